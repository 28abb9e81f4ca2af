"""Analysing any position: one that is set up by hand, pasted, or read from a screenshot."""
