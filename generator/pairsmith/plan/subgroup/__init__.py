"""Membership tests and cofactor clearing."""
