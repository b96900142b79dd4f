"""Internal: traced formulas to calls of kernels: reductions, ranges and stack slots."""
