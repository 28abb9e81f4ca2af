"""What the three installers share: the frozen program, its icons and its licence notices."""
