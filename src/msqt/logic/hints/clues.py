"""Finding the fewest clues that prove a cell safe. Cells are flat indices here."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from msqt._core.proof import Prover
from msqt.logic.workspace import workspace
from msqt.rules.arrays import Mask, flat_bytes
from msqt.rules.position import Position
from msqt.rules.spec import grid_of

_SETS_TRIED = 20_000  # after so many, a proof with nothing to spare stands in for the smallest one
_TARGETS_TRIED = 24
_PROVER_WORK = 200_000_000


class Clue(NamedTuple):
    cell: int
    number: int
    need: int  # its number less the known mines around it
    hidden: frozenset[int]  # without those mines


class Proof(NamedTuple):
    target: int
    clues: frozenset[int]
    uses_count: bool


class Evidence:
    """The clues of a position, given some mines as known."""

    def __init__(self, position: Position, known_mines: Mask) -> None:
        grid, numbers = grid_of(position.spec), position.numbers.ravel()
        unknown = (position.numbers < 0) & ~known_mines
        needs = numbers - grid.count_around(flat_bytes(known_mines))
        self.unknown = frozenset(np.flatnonzero(unknown).tolist())
        self.mines_left = position.spec.mines - int(known_mines.sum())
        self.clues = {
            cell: Clue(cell, int(numbers[cell]), int(needs[cell]), self.unknown.intersection(grid.around(cell)))
            for cell in np.flatnonzero((numbers >= 0) & (grid.count_around(flat_bytes(unknown)) > 0)).tolist()
        }
        self._counting: dict[int, list[int]] = defaultdict(list)
        for clue in self.clues.values():
            for cell in clue.hidden:
                self._counting[cell].append(clue.cell)
        self._linked = {
            clue.cell: {other for cell in clue.hidden for other in self._counting[cell]} for clue in self.clues.values()
        }
        self._prover = workspace(Prover, position.spec)
        self._prover.load(numbers, flat_bytes(known_mines), position.spec.mines)

    def shortest_proofs(self, targets: list[int]) -> list[Proof]:
        """Return proofs of some of these safe cells, all with the same, least, number of clues."""
        singles = [
            Proof(target, frozenset([clue]), False)
            for target in targets
            for clue in self._counting[target]
            if self.clues[clue].need == 0
        ]
        if singles:
            return singles
        if self.mines_left == 0:
            return [Proof(targets[0], frozenset(), True)]
        proofs = self._small_proofs(targets) or list(self._lean_proofs(targets, uses_count=False))
        proofs = proofs or list(self._lean_proofs(targets, uses_count=True))
        # The prover's budget is tighter than the analysis had; everything together is a proof.
        proofs = proofs or [Proof(targets[0], frozenset(self.clues), True)]
        fewest = min(len(proof.clues) for proof in proofs)
        return [proof for proof in proofs if len(proof.clues) == fewest]

    def _small_proofs(self, targets: list[int]) -> list[Proof]:
        """Try every connected pair of clues around each target, then every triple, and so on."""
        sets = {target: {frozenset([clue]) for clue in self._counting[target]} for target in targets}
        proofs: list[Proof] = []
        tried = 0
        while not proofs and any(sets.values()):
            for target, smaller in sets.items():
                if tried + len(smaller) > _SETS_TRIED:
                    return proofs
                sets[target] = {clues | {other} for clues in smaller for other in self._beside(clues)}
                tried += len(sets[target])
                proofs += [
                    Proof(target, clues, False) for clues in sets[target] if self._prover.proves(clues, target, False)
                ]
        return proofs

    def _beside(self, clues: Iterable[int]) -> set[int]:
        return set[int]().union(*(self._linked[clue] for clue in clues)).difference(clues)

    def _lean_proofs(self, targets: list[int], *, uses_count: bool) -> Iterator[Proof]:
        """For each target, widen the circle of clues until it is a proof, then drop all that can go."""
        found = 0
        for target in targets:
            clues = self._enough_clues(target, uses_count)
            if clues is None:
                continue
            for clue in clues[::-1]:
                fewer = [other for other in clues if other != clue]
                if self._prover.spent < 4 * _PROVER_WORK and self._prover.proves(fewer, target, uses_count):
                    clues = fewer
            yield Proof(target, frozenset(clues), uses_count)
            found += 1
            if found == (3 if uses_count else _TARGETS_TRIED) or self._prover.spent > _PROVER_WORK:
                return

    def _enough_clues(self, target: int, uses_count: bool) -> list[int] | None:
        """Return clues that prove the target, the ones that a proof should rather keep first."""
        if uses_count:
            clues = sorted(self.clues, key=lambda cell: len(self.clues[cell].hidden) - 2 * self.clues[cell].need)
            return clues if self._prover.proves(clues, target, True) else None
        clues = list(self._counting[target])
        while not self._prover.proves(clues, target, False):
            if not (further := self._beside(clues)):
                return None
            clues += sorted(further)
        return clues
