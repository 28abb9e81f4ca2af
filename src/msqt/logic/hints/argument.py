"""Turning a set of clues into the steps that a person would take with them.

The simplest rule that applies is used each time: one number, two numbers, the mine count.
Where those stall, the argument supposes a mine and follows the same rules to a contradiction.
Steps that the conclusion does not rest on are dropped at the end.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from enum import IntEnum, auto
from itertools import combinations

from msqt.logic.hints.clues import Clue

Cells = frozenset[int]
_MOST_CLUES_FOR_DETOURS = 30


class Rule(IntEnum):
    """In rising order of difficulty."""

    SATISFIED = auto()  # a number has all its mines
    FILLED = auto()  # a number needs all its hidden cells
    NONE_LEFT = auto()  # the counter is at zero
    OVERLAP = auto()  # the first number needs its own cells and all that the second can give
    ALL_NEEDED = auto()  # some numbers need every mine that is left
    ALL_ELSEWHERE = auto()  # the mines that they cannot hold fill every other cell
    SUPPOSE = auto()
    # The ways in which a supposition fails:
    TOO_MANY = auto()
    TOO_FEW = auto()
    CLASH = auto()  # the first number cannot get enough without overfilling the second
    COUNT_EXCEEDED = auto()
    COUNT_UNREACHED = auto()
    NO_ARRANGEMENT = auto()  # shown by trying them all


@dataclass(frozen=True, eq=False)
class Deduction:
    rule: Rule
    clues: tuple[Clue, ...] = ()  # as they stood before this step
    safe: Cells = frozenset()
    mined: Cells = frozenset()
    mines_left: int | None = None  # if the step uses the count
    supposed: bool = False  # its cells hold only under a supposition
    rests_on: tuple["Deduction", ...] = field(default=(), repr=False)


class Argument:
    """What has been deduced from some clues so far, and by which steps."""

    def __init__(self, clues: Iterable[Clue], unknown: Cells, mines_left: int | None) -> None:
        self._given = {clue.cell: clue for clue in clues}
        self._clues = dict(self._given)
        self._unknown, self._mines_left = unknown, mines_left
        self._reasons: dict[int, Deduction] = {}
        self._steps: list[Deduction] = []

    def prove_safe(self, target: int) -> list[Deduction]:
        """Return the steps, in order, that show the target to be safe. The clues must prove it."""
        while target not in self._reasons:
            if steps := self._easiest():
                self._take(next((step for step in steps if target in step.safe), steps[0]))
            elif detour := self._refute(target, mine=True) or self._shortest_detour():
                self._steps += detour[:-1]
                self._take(detour[-1])
            else:
                self._take(self._by_exhaustion(target))
        return self._leading_to(self._reasons[target])

    def _take(self, step: Deduction) -> None:
        settled = step.safe | step.mined
        self._steps.append(step)
        self._reasons.update(dict.fromkeys(settled, step))
        self._unknown -= settled
        if self._mines_left is not None:
            self._mines_left -= len(step.mined)
        for clue in list(self._clues.values()):
            if not clue.hidden.isdisjoint(settled):
                need = clue.need - len(clue.hidden & step.mined)
                self._clues[clue.cell] = clue._replace(need=need, hidden=clue.hidden - settled)
                if need == 0 and clue.hidden <= settled:
                    del self._clues[clue.cell]

    def _step(
        self, rule: Rule, *clues: Clue, safe: Cells = frozenset(), mined: Cells = frozenset(), count: bool = False
    ) -> Deduction:
        used = self._reasons if count else {cell for clue in clues for cell in self._given[clue.cell].hidden}
        reasons = tuple({self._reasons[cell]: None for cell in used if cell in self._reasons})
        return Deduction(rule, clues, safe, mined, self._mines_left if count else None, rests_on=reasons)

    def _leading_to(self, last: Deduction) -> list[Deduction]:
        needed = {last}
        for step in reversed(self._steps):
            if step in needed:
                needed.update(step.rests_on)
        return [step for step in self._steps if step in needed]

    def _easiest(self) -> list[Deduction]:
        return list(self._singles()) or list(self._overlaps()) or list(self._counts())

    def _singles(self) -> Iterator[Deduction]:
        for clue in self._clues.values():
            if clue.need == 0:
                yield self._step(Rule.SATISFIED, clue, safe=clue.hidden)
            elif clue.need == len(clue.hidden):
                yield self._step(Rule.FILLED, clue, mined=clue.hidden)

    def _pairs(self) -> Iterator[tuple[Clue, Clue, int]]:
        """Yield overlapping clues both ways round, with what the first lacks if given all it can get."""
        for one, other in combinations(self._clues.values(), 2):
            if not one.hidden.isdisjoint(other.hidden):
                yield one, other, one.need - other.need - len(one.hidden - other.hidden)
                yield other, one, other.need - one.need - len(other.hidden - one.hidden)

    def _overlaps(self) -> Iterator[Deduction]:
        for heavy, light, lack in self._pairs():
            if lack == 0 and heavy.hidden != light.hidden:
                safe, mined = light.hidden - heavy.hidden, heavy.hidden - light.hidden
                yield self._step(Rule.OVERLAP, heavy, light, safe=safe, mined=mined)

    def _packings(self) -> Iterator[tuple[list[Clue], int, Cells]]:
        """Yield clues that share no cell, the mines that they leave over, and the cells outside them."""
        if self._mines_left is None:
            return
        yield [], self._mines_left, self._unknown
        by_need = sorted(self._clues.values(), key=lambda clue: (-clue.need, len(clue.hidden)))
        for first in by_need[:_MOST_CLUES_FOR_DETOURS]:
            packed, covered = [], set[int]()
            for clue in (first, *by_need):
                if covered.isdisjoint(clue.hidden):
                    packed.append(clue)
                    covered |= clue.hidden
            yield packed, self._mines_left - sum(clue.need for clue in packed), self._unknown - covered

    def _counts(self) -> Iterator[Deduction]:
        for packed, spare, outside in self._packings():
            if outside and spare == 0:
                yield self._step(Rule.ALL_NEEDED if packed else Rule.NONE_LEFT, *packed, safe=outside, count=True)
            elif outside and spare == len(outside):
                yield self._step(Rule.ALL_ELSEWHERE, *packed, mined=outside, count=True)

    def _contradictions(self) -> Iterator[Deduction]:
        for clue in self._clues.values():
            if not 0 <= clue.need <= len(clue.hidden):
                yield self._step(Rule.TOO_MANY if clue.need < 0 else Rule.TOO_FEW, clue)
        if any(self._singles()):
            return  # follow the easy steps first: they often end in a plainer contradiction
        for heavy, light, lack in self._pairs():
            if lack > 0:
                yield self._step(Rule.CLASH, heavy, light)
        for packed, spare, outside in self._packings():
            if not 0 <= spare <= len(outside):
                yield self._step(Rule.COUNT_EXCEEDED if spare < 0 else Rule.COUNT_UNREACHED, *packed, count=True)

    def _refute(self, cell: int, *, mine: bool) -> list[Deduction]:
        """Return steps from a supposition to its failure, the last one settling the cell; or none."""
        trial = Argument(self._given.values(), self._unknown, self._mines_left)
        trial._clues, trial._reasons = dict(self._clues), dict(self._reasons)
        one, none = frozenset([cell]), frozenset[int]()
        safe, mined = (none, one) if mine else (one, none)
        trial._take(Deduction(Rule.SUPPOSE, safe=safe, mined=mined, supposed=True))
        while (failure := next(trial._contradictions(), None)) is None:
            if not (steps := trial._easiest()):
                return []
            trial._take(replace(steps[0], supposed=True))
        trial._steps.append(replace(failure, safe=mined, mined=safe))
        return trial._leading_to(trial._steps[-1])

    def _shortest_detour(self) -> list[Deduction]:
        """Settle some other cell by supposition."""
        if len(self._clues) > _MOST_CLUES_FOR_DETOURS:
            return []
        cells = sorted({cell for clue in self._clues.values() for cell in clue.hidden})
        detours = (self._refute(cell, mine=mine) for cell in cells for mine in (True, False))
        return min(filter(None, detours), key=len, default=[])

    def _by_exhaustion(self, target: int) -> Deduction:
        clues, count = self._clues.values(), self._mines_left is not None
        outside = self._unknown.difference(*(clue.hidden for clue in clues))
        if target in outside:
            return self._step(Rule.ALL_NEEDED, *clues, safe=outside, count=count)
        return self._step(Rule.NO_ARRANGEMENT, *clues, safe=frozenset([target]), count=count)
