"""Hashing to a curve: expanders, suites and a plain reference."""
