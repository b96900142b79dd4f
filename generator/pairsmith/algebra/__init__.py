"""Internal: fields, towers, curves, lattices and signed digits."""
