"""A Minesweeper that is never unfair and can explain every move. Importing this loads no Qt."""

from msqt.formats.exchange import dumps, loads
from msqt.formats.pictures.reading import Reading, read_picture
from msqt.logic.analysis import Analysis, analyse
from msqt.logic.fair import FairGame
from msqt.logic.generation import daily, generate, grade
from msqt.logic.guessing import best_guess, win_chances
from msqt.logic.puzzles import puzzle
from msqt.rules.board import Board
from msqt.rules.error import Error
from msqt.rules.game import Game
from msqt.rules.position import Position
from msqt.rules.spec import Spec
from msqt.rules.variants import neighbourhood
from msqt.words.hints import Hint, hint
from msqt.words.review import review

__all__ = [
    "Analysis", "Board", "Error", "FairGame", "Game", "Hint", "Position", "Reading", "Spec",
    "analyse", "best_guess", "daily", "dumps", "generate", "grade", "hint", "loads", "neighbourhood",
    "puzzle", "read_picture", "review", "win_chances",
]  # fmt: skip
