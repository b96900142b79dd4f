"""Which operations run in lanes, in which representation, and by which formulas."""
