"""Programs for fixed exponents: addition chains, and polynomials in the seed and Frobenius."""
