"""The path of lessons and boards, rated puzzles, Rush, and the player's own mistakes."""
