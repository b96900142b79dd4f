"""Proofs of kernels from their text in assembly, with a decoder for each instruction set."""
