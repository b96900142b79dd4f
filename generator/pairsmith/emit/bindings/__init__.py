"""Packages for other languages, which call the C API."""
