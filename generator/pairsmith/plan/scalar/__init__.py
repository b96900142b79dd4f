"""Multiplication by a scalar that is known only at run time."""
