"""Internal: field kernels on request, and their printers."""
