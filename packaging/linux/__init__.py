"""The .deb, and how msqt fits into a Linux desktop."""
