"""The group law on a curve, and tables of multiples."""
