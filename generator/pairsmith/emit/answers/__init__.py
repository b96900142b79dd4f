"""Known answers for the harness, from the textbook reference."""
