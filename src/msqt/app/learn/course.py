"""The path: its islands, which are data in resources/islands.toml, and where on it to go next."""

import tomllib
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import Any, Literal, NamedTuple

import numpy as np

from msqt.formats import link
from msqt.logic.solving import game_at
from msqt.model.learning import Progress
from msqt.resource import RESOURCES
from msqt.rules.arrays import cells_of
from msqt.rules.board import Board
from msqt.rules.error import Error
from msqt.rules.game import Game
from msqt.rules.position import HIDDEN, Position
from msqt.rules.spec import Cell, Spec

Deed = Literal["start", "flag", "open", "chord", "find", "guess", "clear"]


class Step(NamedTuple):
    """The file's first lines say what each field means."""

    do: Deed
    say: str
    cells: str = ""
    outline: Sequence[Cell] = ()
    ring: Sequence[Cell] = ()
    counter: bool = False
    odds: bool = False  # are shown
    hear: str = ""

    @property
    def numbers(self) -> list[Cell]:
        return [*self.outline, *self.ring]

    def game(self, variant: str) -> Game:
        grid = np.array([row.split() for row in self.cells.splitlines()])
        mines, start = np.isin(grid, list("*F")), next(iter(cells_of(grid == "v")), None)
        board = Board(Spec(grid.shape[1], grid.shape[0], int(mines.sum()), variant), mines, start)
        numbers = np.where(np.char.isdigit(grid), board.numbers, HIDDEN)
        return Game.unopened(board) if start else game_at(Position(board.spec, numbers, grid == "F"), board)


class Island(NamedTuple):
    name: str
    title: str
    tip: str
    steps: Sequence[Step]
    boards: Sequence[str]  # links
    variant: str = "square"  # of its lesson
    picture: str = ""
    shortcuts: bool = True  # its lesson takes a move on a number
    shows_how: bool = False  # the strip says which button or touch makes a move

    @property
    def number(self) -> int:
        return islands().index(self) + 1

    @property
    def stops(self) -> list["Stop"]:
        return [Stop(self, number) for number in range(len(self.boards) + 1)]


class Stop(NamedTuple):
    island: Island
    number: int  # of its board, from 1; the lesson is 0

    @property
    def key(self) -> str:
        return f"{self.island.name}/{self.number}" if self.number else self.island.name

    @property
    def board(self) -> Board:
        return link.read(self.island.boards[self.number - 1]).board

    def game(self, progress: Progress) -> Game:
        """Return its board as it was left."""
        with suppress(KeyError, Error):
            if (game := Game.replay(self.board, progress.unfinished[self.key].moves)).status == "playing":
                return game
        return Game(self.board)


@cache
def islands() -> list[Island]:
    def step(outline: Any = (), ring: Any = (), **fields: Any) -> Step:
        return Step(outline=[*map(tuple, outline)], ring=[*map(tuple, ring)], **fields)

    return [
        Island(steps=[step(**fields) for fields in each.pop("step")], **each)
        for each in tomllib.loads((RESOURCES / "islands.toml").read_text("utf-8"))["island"]
    ]


def island_named(name: str) -> Island:
    return next(each for each in islands() if each.name == name)


def next_stop(progress: Progress, island: Island | None = None) -> Stop | None:
    """Return the board that was just left, or else the first stop still to be done after the last that was visited.

    A player who has skipped ahead thus goes on from there, and comes round to the rest at the end.
    """
    stops = [stop for each in ([island] if island else islands()) for stop in each.stops]
    visited = [(progress.visits[stop.key], index) for index, stop in enumerate(stops) if stop.key in progress.visits]
    _when, latest = max(visited, default=(0, 0))
    to_do = (each for each in stops[latest:] + stops[:latest] if each.key not in progress.finished)
    return stops[latest] if stops[latest].key in progress.unfinished else next(to_do, None)
