"""A proof for the eye and for the ear: its moments, and their sentences, diagrams and titles."""
