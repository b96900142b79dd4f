"""Internal: arguments and printing."""
