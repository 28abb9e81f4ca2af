"""The deductions that the path teaches, in its order. They are narrower than the solver's, as a learner's are."""

from collections.abc import Iterator
from itertools import combinations
from typing import Literal, NamedTuple, get_args

import numpy as np

from msqt.logic.proofs import rules
from msqt.logic.proofs.clues import Clues
from msqt.logic.proofs.facts import Cells, Clue, Settled, cells_in
from msqt.rules.position import Position
from msqt.rules.spec import Cell

Idea = Literal["one", "1-1", "1-2", "counting", "corners", "three", "count"]
IDEAS: tuple[Idea, ...] = get_args(Idea)
_PAIRS: dict[tuple[int, int], Idea] = {(1, 1): "1-1", (2, 1): "1-2"}  # by what each number needs


class Insight(NamedTuple):
    idea: Idea
    clues: tuple[Clue, ...]
    settles: Settled


def insights(position: Position, mines: Cells = 0) -> Iterator[Insight]:
    """Yield every deduction that tells more than these known mines do, those of the earliest idea first."""
    clues, known = Clues.of(position, np.zeros(position.numbers.shape, bool)), Settled(mined=mines)
    for idea, (ours, theirs) in _trials(clues, known, position.spec.width):
        if step := rules.weigh(ours, theirs, known):
            yield Insight(idea, step.clues, step.settles)


def easiest_cells(position: Position) -> list[Cell]:
    """Return safe cells that the earliest ideas find, or none if it takes more than the path teaches."""
    mines = 0
    while insight := next(insights(position, mines), None):
        if insight.settles.safe:
            return [divmod(index, position.spec.width) for index in cells_in(insight.settles.safe)]
        mines |= insight.settles.mined
    return []


def _trials(clues: Clues, known: Settled, width: int) -> Iterator[tuple[Idea, rules.Sides]]:
    left = {clue: given for clue in clues.numbers.values() if (given := clue.given(known)).hidden}
    for clue in left:
        yield from (("one", ((), (clue,))), ("one", ((clue,), ())))
    beside = {
        clue: [other for other in clues.beside(clue) if other.hidden & given.hidden] for clue, given in left.items()
    }
    pairs = [
        (idea, ((ours,), (theirs,)))
        for ours in left
        for theirs in beside[ours]
        if (idea := _idea_of_a_pair(ours, theirs, left, width))
    ]
    yield from sorted(pairs, key=lambda pair: IDEAS.index(pair[0]))
    for clue in left:
        for two in combinations(beside[clue], 2):
            if not left[two[0]].hidden & left[two[1]].hidden:
                yield from (("three", (two, (clue,))), ("three", ((clue,), two)))
    if counter := clues.counter:
        for sides in ((), (counter,)), *rules.against_the_count(counter, clues.numbers, known):
            yield "count", sides


def _idea_of_a_pair(ours: Clue, theirs: Clue, left: dict[Clue, Clue], width: int) -> Idea | None:
    if abs(ours.cell - theirs.cell) in (1, width):
        if _is_on_a_wall(ours, theirs):
            return _PAIRS[ours.need, theirs.need]
        if _is_on_a_wall(left[ours], left[theirs]):
            return "counting"
    return "corners" if (left[ours].need, left[theirs].need) in _PAIRS else None


def _is_on_a_wall(ours: Clue, theirs: Clue) -> bool:
    """Whether they make one of the two patterns: they share two cells, and neither has more than one other."""
    shared, cells = (ours.hidden & theirs.hidden).bit_count(), (ours.hidden.bit_count(), theirs.hidden.bit_count())
    return (ours.need, theirs.need) in _PAIRS and shared == 2 and cells[0] == ours.need + 1 and cells[1] <= 3
