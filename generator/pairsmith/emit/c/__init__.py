"""Writing C."""
