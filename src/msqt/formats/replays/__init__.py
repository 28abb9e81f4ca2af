"""Other programs' replays. Each reader gives a Recording, and `clicks` plays it."""
