"""The lessons, which are data in resources/lessons.toml."""

import tomllib
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from msqt.logic.techniques import Technique
from msqt.resource import RESOURCES
from msqt.rules.arrays import cells_of
from msqt.rules.board import Board
from msqt.rules.game import Game
from msqt.rules.spec import Cell, Spec


class Exercise(NamedTuple):
    board: Board
    numbers: dict[Cell, int]  # that are open at the start
    flags: list[Cell]
    to_open: list[Cell]  # for a guess, any one of them
    to_flag: list[Cell]
    technique: Technique
    pattern: list[int]
    tip: str

    def game(self) -> Game:
        game = Game(self.board)
        for cell in self.numbers:
            game.open(cell)
        for cell in self.flags:
            game.flag(cell)
        return game


class Lesson(NamedTuple):
    name: str  # which is stored
    title: str
    picture: str
    idea: list[str]
    chords: bool  # its cells are to be opened by a chord
    exercises: list[Exercise]  # the first is only shown


@cache
def lessons() -> list[Lesson]:
    return [
        Lesson(
            each["name"],
            each["title"],
            each["picture"],
            each["idea"],
            each.get("chords", False),
            [_exercise(board, each.get("variant", "square")) for board in each["board"]],
        )
        for each in tomllib.loads((RESOURCES / "lessons.toml").read_text("utf-8"))["lesson"]
    ]


def _exercise(data: dict[str, Any], variant: str) -> Exercise:
    grid = np.array([row.split() for row in data["cells"].splitlines()])
    mines = np.isin(grid, list("*FxV"))
    return Exercise(
        Board(Spec(grid.shape[1], grid.shape[0], int(mines.sum()), variant), mines),
        {cell: int(grid[cell]) for cell in cells_of(np.char.isdigit(grid))},
        cells_of(grid == "F"),
        cells_of(np.isin(grid, list("vV"))),
        cells_of(grid == "x"),
        data["technique"],
        data.get("pattern", []),
        data.get("tip", ""),
    )
