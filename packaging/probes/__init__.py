"""Scripts that try an installed msqt from the outside, wherever it was installed."""
