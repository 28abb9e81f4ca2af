"""The games that have been played: their store, and the statistics derived from them."""
