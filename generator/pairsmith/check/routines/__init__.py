"""Proofs that lowered routines compute their formulas, within the bounds of their kernels."""
