"""A game in progress: its state, its coach and its review."""
