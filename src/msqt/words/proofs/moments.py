"""A proof in the order of its telling, with no more settled at each moment than the rest goes on with."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from msqt.logic.proofs.facts import COUNTER, Cells, Clue, Deduction, Rule, Settled, Side, hidden_of, union
from msqt.logic.proofs.proving import Proof
from msqt.rules.spec import index_of


class Kind(Enum):
    PLAIN = auto()  # the mines of single numbers
    FULL = auto()  # a number has all its mines, or too many
    TIGHT = auto()  # a number needs all its cells, or more
    AT_LEAST = auto()  # some numbers put so many mines in shared cells that others are full
    AT_MOST = auto()  # some allow so few there that others need all their own
    COUNT = auto()
    EVERY_WAY = auto()
    SUPPOSE = auto()
    FIRST_CASE = auto()
    SECOND_CASE = auto()


class Share(NamedTuple):
    """What one number says of some of its cells."""

    clue: Clue
    cells: Cells
    sign: str
    mines: int


@dataclass(frozen=True)
class Moment:
    kind: Kind
    step: Deduction
    told: Settled  # what it adds
    proven: Settled  # before it
    supposed: Settled
    claim: Settled = field(default=Settled())  # whose opposite was supposed first
    concludes: bool = False  # it breaks the last case, and so proves the claim

    @property
    def breaks(self) -> bool:
        return self.step.rule is Rule.BROKEN

    @property
    def opens(self) -> bool:
        """Whether a chain starts here."""
        return self.step.rule is Rule.REFUTED

    @property
    def supposing(self) -> bool:
        return self.opens or bool(self.supposed.cells)

    @cached_property
    def numbers(self) -> Side:
        return tuple(clue for clue in self.step.clues if clue.cell != COUNTER)

    @property
    def counter(self) -> Clue | None:
        return next((clue for clue in self.step.clues if clue.cell == COUNTER), None)

    @cached_property
    def givers(self) -> Side:
        """The numbers that get an outline."""
        sides = {Kind.AT_LEAST: self.step.ours, Kind.AT_MOST: self.step.theirs, Kind.COUNT: self.numbers}
        return sides.get(self.kind, ())

    @cached_property
    def takers(self) -> Side:
        return tuple(clue for clue in self.numbers if clue not in self.givers)

    @cached_property
    def shares(self) -> list[Share]:
        shared, shares = hidden_of(self.step.ours) & hidden_of(self.step.theirs), []
        for clue in self.givers:
            own = (clue.hidden & ~shared).bit_count()
            sign = "" if not own else "≤" if self.kind is Kind.AT_MOST else "≥"
            shares.append(Share(clue, clue.hidden & shared, sign, clue.need - own * (sign == "≥")))
        return shares


def moments_of(proof: Proof) -> list[Moment]:
    return list(_moments(proof.steps, Settled(), Settled(), 1 << index_of(proof.position.spec, proof.cell)))


def _moments(steps: Sequence[Deduction], proven: Settled, supposed: Settled, goal: Cells) -> Iterator[Moment]:
    for index, step in enumerate(steps):
        after = [each for outer in steps[index + 1 :] for each in outer.walk()]
        later = goal | union(clue.reach for each in after for clue in each.clues)
        told = step.settles
        if step.inner:
            opening = Moment(
                Kind.FIRST_CASE if supposed.cells else Kind.SUPPOSE, step, told.opposite(), proven, supposed
            )
            chain = [opening, *_moments(step.inner, proven, supposed.plus(told.opposite()), 0)]
            if supposed.cells:
                yield from (*chain, Moment(Kind.SECOND_CASE, step, told, proven, supposed))
            else:
                yield from (replace(each, claim=told, concludes=each is chain[-1]) for each in chain)
        else:
            # A number that is full does not care which of its other cells are safe.
            roomy = union(clue.reach for each in after if each.ours for clue in each.clues)
            safe = told.safe if told.safe & goal else told.safe & (roomy if supposed.cells else later)
            told = Settled(safe, told.mined if told.mined & later else 0)
            yield Moment(_kind(step, told), step, told, proven, supposed)
        proven, supposed = (proven, supposed.plus(told)) if supposed.cells else (proven.plus(told), supposed)


def _kind(step: Deduction, told: Settled) -> Kind:
    if step.rule in (Rule.PLAIN, Rule.EVERY_WAY):
        return Kind[step.rule.name]
    if any(clue.cell == COUNTER for clue in step.clues):
        return Kind.COUNT
    if not (step.ours and step.theirs):
        return Kind.TIGHT if step.ours else Kind.FULL
    return Kind.AT_MOST if told.mined and not told.safe else Kind.AT_LEAST
