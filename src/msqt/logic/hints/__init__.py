"""Hints: find the fewest clues (clues), argue from them (argument), and say it (wording)."""
