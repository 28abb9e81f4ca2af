"""The game as a screen reader sees and hears it."""
