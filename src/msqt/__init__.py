"""A Minesweeper that is never unfair and can explain every move. Importing this loads no Qt."""

from msqt.logic.analysis import Analysis, analyse
from msqt.logic.generation import daily, generate, grade
from msqt.rules.board import Board
from msqt.rules.error import Error
from msqt.rules.game import Game
from msqt.rules.position import Position
from msqt.rules.spec import Spec

__all__ = ["Analysis", "Board", "Error", "Game", "Position", "Spec", "analyse", "daily", "generate", "grade"]
