"""Proofs that traced formulas meet their claims."""
