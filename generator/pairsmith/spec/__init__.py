"""Internal: curve files, read into a checked description."""
