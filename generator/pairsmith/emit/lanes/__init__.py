"""The files of the code in lanes."""
