"""Elements of Fp in vectors of eight lanes: the two representations, and their kernels."""
