"""The Windows installer, built and tried on Linux."""
