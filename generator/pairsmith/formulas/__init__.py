"""Internal: tower, point and line formulas, each written once."""
