"""Products, squares, inverses and Frobenius maps in a tower of fields."""
