"""A Minesweeper that is never unfair and can explain every move. Importing this loads no Qt."""

from typing import TYPE_CHECKING

from msqt.formats.exchange import dumps, loads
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

if TYPE_CHECKING:
    from msqt.formats.pictures.reading import Reading, read_picture

__all__ = [
    "Analysis", "Board", "Error", "FairGame", "Game", "Hint", "Position", "Reading", "Spec",
    "analyse", "best_guess", "daily", "dumps", "generate", "grade", "hint", "loads", "neighbourhood",
    "puzzle", "read_picture", "review", "win_chances",
]  # fmt: skip


def __getattr__(name: str) -> object:
    """The game starts sooner without the reader of screenshots."""
    if name not in ("Reading", "read_picture"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from msqt.formats.pictures import reading

    return getattr(reading, name)
