"""Boards and positions as links, as text, and in other programs' files."""
