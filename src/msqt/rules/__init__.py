"""The rules of the game: boards, moves and what a player sees."""
