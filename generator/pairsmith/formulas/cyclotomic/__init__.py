"""Arithmetic in the cyclotomic subgroup of Fp^k."""
