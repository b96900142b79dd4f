"""The audit of a curve."""
