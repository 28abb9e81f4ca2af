"""What follows from a position: analysis, no-guess boards, hints and reviews."""
