"""The public C API of a library: its records, and the table from which they are read."""
