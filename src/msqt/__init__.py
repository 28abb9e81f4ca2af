"""A Minesweeper that is never unfair and can explain every move. Importing this loads no Qt."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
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

# Each name loads at its first use, since the game starts sooner without most of them.
_HOMES = {
    "formats.exchange": "dumps loads",
    "formats.pictures.reading": "Reading read_picture",
    "logic.analysis": "Analysis analyse",
    "logic.fair": "FairGame",
    "logic.generation": "daily generate grade",
    "logic.guessing": "best_guess win_chances",
    "logic.puzzles": "puzzle",
    "rules.board": "Board",
    "rules.error": "Error",
    "rules.game": "Game",
    "rules.position": "Position",
    "rules.spec": "Spec",
    "rules.variants": "neighbourhood",
    "words.hints": "Hint hint",
    "words.review": "review",
}


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


if not TYPE_CHECKING:  # or a type checker would accept any name

    def __getattr__(name: str) -> object:
        for module, names in _HOMES.items():
            if name in names.split():
                return globals().setdefault(name, getattr(import_module(f"msqt.{module}"), name))
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
