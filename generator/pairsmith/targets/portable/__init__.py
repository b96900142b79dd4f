"""Kernels in C99, which every target has."""
