"""Internal: the proofs. Nothing here imports the code that it checks."""
