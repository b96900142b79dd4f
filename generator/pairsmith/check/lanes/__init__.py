"""The proofs of code in lanes: its kernels from their text, and the routines that call them."""
