"""Maps from a field to a curve, for hashing."""
