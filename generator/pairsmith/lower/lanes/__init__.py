"""Traced formulas as routines over lanes. `lowering` has the stages."""
