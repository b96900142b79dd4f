"""Compiling a generated library, and running or measuring it."""
