"""Controls, and the widgets around the board."""
