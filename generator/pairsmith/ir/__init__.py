"""Internal: straight-line programs over field values, whole integers and words."""
