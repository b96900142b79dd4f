"""A compiler for pairing-friendly elliptic curves."""
