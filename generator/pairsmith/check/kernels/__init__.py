"""Proofs that programs over machine words meet the contracts of kernels."""
