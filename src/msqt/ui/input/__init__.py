"""Turning the mouse, fingers and keys into moves."""
