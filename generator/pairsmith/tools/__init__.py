"""Internal: what works on a curve or on a generated library."""
