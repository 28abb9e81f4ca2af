"""The game as it is played, without a window. Start at `session`."""
