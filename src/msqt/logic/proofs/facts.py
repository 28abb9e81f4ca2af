"""Clues, and the steps that are taken with them. A set of cells is an int, with a bit for each."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

Cells = int
COUNTER = -1  # the cell of the mine count, which is a clue that counts every cell


def cells_in(cells: Cells) -> Iterator[int]:
    while cells:
        lowest = cells & -cells
        yield lowest.bit_length() - 1
        cells ^= lowest


def union(sets: Iterable[Cells]) -> Cells:
    whole = 0
    for cells in sets:
        whole |= cells
    return whole


class Settled(NamedTuple):
    safe: Cells = 0
    mined: Cells = 0

    @property
    def cells(self) -> Cells:
        return self.safe | self.mined

    def plus(self, more: "Settled") -> "Settled":
        return Settled(self.safe | more.safe, self.mined | more.mined)

    def opposite(self) -> "Settled":
        return Settled(self.mined, self.safe)


class Clue(NamedTuple):
    cell: int
    number: int
    need: int  # its number less the mines known around it
    hidden: Cells  # that could still go either way
    reach: Cells  # those that could when the argument began

    def given(self, known: Settled) -> "Clue":
        need = self.need - (self.hidden & known.mined).bit_count()
        return Clue(self.cell, self.number, need, self.hidden & ~known.cells, self.reach)


Side = tuple[Clue, ...]  # clues that share no cell, so that their needs add up


def need_of(side: Side) -> int:
    return sum(clue.need for clue in side)


def hidden_of(side: Iterable[Clue]) -> Cells:
    return union(clue.hidden for clue in side)


class Rule(Enum):
    PLAIN = auto()  # each of `ours` has just as many cells as mines, whatever else is known
    BALANCE = auto()  # `ours` needs its own cells, and all that `theirs` can take. One side may be empty
    BROKEN = auto()  # `ours` needs more than that, which ends a supposition
    REFUTED = auto()  # supposing the opposite fails, by the steps in `inner`
    EVERY_WAY = auto()  # shown by trying all arrangements


class Deduction(NamedTuple):
    rule: Rule
    ours: Side = ()
    theirs: Side = ()
    settles: Settled = Settled()
    uses: Cells = 0  # the settled cells that it rests on
    inner: tuple["Deduction", ...] = ()

    @property
    def clues(self) -> Side:
        return self.ours + self.theirs

    def walk(self) -> Iterator["Deduction"]:
        """Yield the steps under its supposition, at any depth, and then itself."""
        for step in self.inner:
            yield from step.walk()
        yield self
