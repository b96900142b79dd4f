"""Internal: fields, towers, curves, lattices and the textbook pairing."""
