"""Proofs that a person can follow, as data. `words` says them."""
