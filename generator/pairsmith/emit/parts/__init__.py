"""Internal: the parts of a library. Each module decides; its templates lay out."""
