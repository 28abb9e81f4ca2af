"""What an argument knows at one moment, and a step from there. A set of cells is an int, with a bit for each."""

from collections.abc import Iterable, Iterator
from enum import IntEnum, auto
from functools import reduce
from operator import or_
from typing import NamedTuple

Cells = int


def cells_in(cells: Cells) -> Iterator[int]:
    while cells:
        lowest = cells & -cells
        yield lowest.bit_length() - 1
        cells ^= lowest


def union(sets: Iterable[Cells]) -> Cells:
    return reduce(or_, sets, 0)


class Clue(NamedTuple):
    cell: int
    number: int
    need: int  # its number less the mines known around it
    hidden: Cells  # that could still go either way
    reach: Cells  # those that could when the argument began


Group = tuple[Clue, ...]  # clues that share no cell, so that their needs add up


def need_of(group: Group) -> int:
    return sum(clue.need for clue in group)


def hidden_of(group: Iterable[Clue]) -> Cells:
    return union(clue.hidden for clue in group)


class Rule(IntEnum):
    """In rising order of difficulty."""

    SATISFIED = auto()  # a number has all its mines
    FILLED = auto()  # a number needs all its hidden cells
    NONE_LEFT = auto()  # the counter is at zero
    OVERLAP = auto()  # `ours` needs its own cells and all that `theirs` can give
    ALL_NEEDED = auto()  # some numbers need every mine that is left
    ALL_ELSEWHERE = auto()  # the mines that they cannot hold fill every other cell
    GROUPS = auto()  # OVERLAP, with several numbers on a side
    REFUTED = auto()  # supposing the opposite fails, by the steps in `inner`
    NO_ARRANGEMENT = auto()  # shown by trying them all
    # The ways in which a supposition fails:
    TOO_MANY = auto()
    TOO_FEW = auto()
    CLASH = auto()  # `ours` cannot get enough without overfilling `theirs`
    COUNT_EXCEEDED = auto()
    COUNT_UNREACHED = auto()


class Deduction(NamedTuple):
    rule: Rule
    ours: Group = ()  # the clues as they stood before this step
    theirs: Group = ()
    safe: Cells = 0
    mined: Cells = 0
    uses: Cells = 0  # the settled cells that it rests on
    mines_left: int | None = None  # if it uses the mine count
    inner: tuple["Deduction", ...] = ()

    @property
    def settles(self) -> Cells:
        return self.safe | self.mined

    def walk(self) -> Iterator["Deduction"]:
        """Yield the steps under its supposition, at any depth, and then itself."""
        for step in self.inner:
            yield from step.walk()
        yield self


class Facts(NamedTuple):
    clues: tuple[Clue, ...]  # the longest unchanged first, so that taking them in order keeps chains short
    unknown: Cells
    mines_left: int | None  # None if the count is not to be used
    safe: Cells = 0
    mined: Cells = 0

    def after(self, safe: Cells, mined: Cells) -> "Facts":
        settled = safe | mined
        kept = [clue for clue in self.clues if not clue.hidden & settled]
        for cell, number, need, hidden, reach in self.clues:
            if hidden & settled:
                clue = Clue(cell, number, need - (hidden & mined).bit_count(), hidden & ~settled, reach)
                if clue.need or clue.hidden:
                    kept.append(clue)
        left = None if self.mines_left is None else self.mines_left - mined.bit_count()
        return Facts(tuple(kept), self.unknown & ~settled, left, self.safe | safe, self.mined | mined)

    def deduce(self, rule: Rule, ours: Group, theirs: Group = (), *, safe: Cells = 0, mined: Cells = 0) -> Deduction:
        uses = union(clue.reach for clue in (*ours, *theirs)) & ~self.unknown
        return Deduction(rule, ours, theirs, safe, mined, uses & self.mined if rule is Rule.TOO_MANY else uses)

    def deduce_by_count(self, rule: Rule, group: Group, *, safe: Cells = 0, mined: Cells = 0) -> Deduction:
        """Deduce with the mine count. That there are too few mines for something needs no cell to be safe."""
        step = self.deduce(rule, group, safe=safe, mined=mined)
        too_few = rule in (Rule.NONE_LEFT, Rule.ALL_NEEDED, Rule.COUNT_EXCEEDED)
        return step._replace(uses=step.uses | self.mined | (0 if too_few else self.safe), mines_left=self.mines_left)
