"""The compiled kernels. Their sources are in src/_core."""
