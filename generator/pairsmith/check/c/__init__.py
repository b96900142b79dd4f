"""Proofs of kernels from their text in C."""
