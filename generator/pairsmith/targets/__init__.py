"""Field kernels for each machine: a folder for each target, and `common` for what they share."""
