"""The proof of one of some cells that is quickest to follow."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msqt.logic.analysis import Analysis
from msqt.logic.proofs import rules
from msqt.logic.proofs.chase import Chase, Found
from msqt.logic.proofs.clues import Clues, Evidence, as_cells
from msqt.logic.proofs.facts import COUNTER, Cells, Clue, Deduction, Rule, Settled, hidden_of, union
from msqt.logic.techniques import obvious_mines
from msqt.rules.arrays import Mask
from msqt.rules.position import Position
from msqt.rules.spec import Cell, index_of

_HARD_GOALS = 6  # whose clues are compared, where no one chain leads to any
_DEEPEST = 3  # a supposition, its cases, and theirs


class Proof(NamedTuple):
    position: Position
    known_mines: Mask  # the flags that are provably right, which it takes as given
    numbers: Clues  # of the whole position
    cell: Cell
    mine: bool
    steps: list[Deduction]  # each with its clues as they stand after the steps before
    clues: tuple[Cell, ...]  # none of which is spare, though the steps may use one more to be shorter
    uses_count: bool


class _Argument(NamedTuple):
    goal: int
    steps: list[Deduction]


def prove(position: Position, analysis: Analysis, cells: list[Cell], near: Cell | None = None) -> Proof:
    """The cells must all be proven safe, or all mined. Among equals, the one nearest to `near` wins."""
    spec, mine, flags = position.spec, bool(analysis.mined[cells[0]]), position.flags & analysis.mined
    for cell in cells if mine else ():  # what is to be proven cannot be given
        flags[cell] = False
    row, column = divmod(0 if near is None else index_of(spec, near), spec.width)
    goals = [r * spec.width + c for r, c in sorted(cells, key=lambda c: (c[0] - row) ** 2 + (c[1] - column) ** 2)]
    clues, proven = Clues.of(position, flags), Settled(as_cells(analysis.safe), as_cells(analysis.mined & ~flags))
    if found := Chase(clues, proven, goals, depth=1).find():
        argued = _told(found, clues, goals)
    else:  # cases are too dear to look for among all the clues, so the solver first picks a few that are enough
        basis, goal = _few_enough(clues, Evidence(position, flags | obvious_mines(position), mine=mine), goals)
        basis += [clue.cell for clue in _witnesses(clues, hidden_of(clues.only(basis)))]
        argued = _by_cases(clues.only(basis), proven, goal)
    needed = Evidence(position, flags, mine=mine).trimmed(used := _used(argued.steps), argued.goal)
    if found and needed != used:
        leaner = Chase(few := clues.only(needed), proven, [argued.goal], depth=1).find()
        argued = _told(leaner, few, [argued.goal]) if leaner and leaner.cost <= found.cost else argued
    numbers = tuple(divmod(cell, spec.width) for cell in sorted(needed) if cell != COUNTER)
    return Proof(
        position, flags, clues, divmod(argued.goal, spec.width), mine, argued.steps, numbers, COUNTER in needed
    )


def _few_enough(clues: Clues, evidence: Evidence, goals: list[int]) -> tuple[list[int], int]:
    """Return clues that prove a goal once the mines of single numbers are known, and that goal."""
    plain, bases = Settled(mined=clues.plain), list[tuple[list[int], int]]()
    left = [given for clue in clues.numbers.values() if (given := clue.given(plain)).hidden]
    unfinished = clues.only({clue.cell for clue in left})
    for goal in goals:
        if len(bases) < _HARD_GOALS and (nearby := evidence.nearby(unfinished, goal)):
            bases.append((evidence.trimmed(nearby, goal), goal))
    if bases:
        return min(bases, key=lambda each: len(each[0]))
    left.sort(key=lambda clue: clue.hidden.bit_count() - 2 * clue.need)
    return evidence.trimmed([clue.cell for clue in (clues.counter, *left) if clue], goals[0]), goals[0]


def _by_cases(clues: Clues, proven: Settled, goal: int) -> _Argument:
    """The clues are enough, so if no reason can be found, it is that every arrangement has been tried."""
    for depth in range(1, _DEEPEST + 1):
        chase = Chase(clues, proven, [goal], depth=depth, by_count=True)
        if found := chase.find():
            return _told(found, clues, [goal])
        if chase.exhausted:
            break
    claim, plain = Settled(proven.safe & 1 << goal, proven.mined & 1 << goal), clues.plain
    last = Deduction(Rule.EVERY_WAY, tuple(clue for clue in clues if clue.hidden & ~plain), (), claim, plain)
    return _told(Found([last], 0), clues, [goal])


def _told(found: Found, clues: Clues, goals: list[int]) -> _Argument:
    """Put the mines of single numbers first, and take the steps again with nothing else known."""
    goal = next(cell for cell in goals if found.steps[-1].settles.cells >> cell & 1)
    witnesses = _witnesses(clues, union(step.uses for step in found.steps) | 1 << goal)
    plain = Settled(mined=hidden_of(witnesses))
    steps = [Deduction(Rule.PLAIN, tuple(witnesses), settles=plain)] if witnesses else []
    return _Argument(goal, steps if plain.mined >> goal & 1 else steps + _retaken(found.steps, plain, 1 << goal))


def _witnesses(clues: Clues, cells: Cells) -> list[Clue]:
    """Return few numbers that by themselves prove all those of the cells that can be proven so."""
    wanted, useful, witnesses = cells & clues.plain, clues.full, []
    while useful := [clue for clue in useful if clue.hidden & wanted]:
        witnesses.append(best := max(useful, key=lambda clue: ((clue.hidden & wanted).bit_count(), -clue.need)))
        wanted &= ~best.hidden
    return witnesses


def _retaken(plan: Sequence[Deduction], start: Settled, goal: Cells) -> list[Deduction]:
    """A step may now settle more than it did in the search, and so make a later one needless."""
    taken, known = list[tuple[Deduction, Deduction]](), start
    for planned in plan:
        if step := _again(planned, known):
            taken.append((planned, step))
            known = known.plus(step.settles)
            if step.rule is Rule.BROKEN or known.cells & goal:
                break
    needed, wanted = list[Deduction](), goal
    for planned, step in reversed(taken):
        if step.settles.cells & wanted or step.rule is Rule.BROKEN:
            needed.insert(0, planned)
            wanted |= step.uses
    return [step for _planned, step in taken] if len(needed) == len(taken) else _retaken(needed, start, goal)


def _again(planned: Deduction, known: Settled) -> Deduction | None:
    if planned.inner:
        if planned.settles.cells & known.cells:
            return None
        inner = tuple(_retaken(planned.inner, known.plus(planned.settles.opposite()), 0))
        return planned._replace(inner=inner, uses=union(step.uses for step in inner) & known.cells)
    step = planned if planned.rule is Rule.EVERY_WAY else rules.weigh(planned.ours, planned.theirs, known)
    ours, theirs = (tuple(clue.given(known) for clue in side) for side in (planned.ours, planned.theirs))
    return step and step._replace(ours=ours, theirs=theirs)


def _used(steps: Iterable[Deduction]) -> list[int]:
    """Return the cells of the clues, those of the last step first."""
    clues = [clue.cell for outer in steps for step in outer.walk() for clue in step.clues]
    return list(dict.fromkeys(clues[::-1]))
