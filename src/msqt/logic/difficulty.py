"""How hard a puzzle is, on the scale of the player's rating, and the search for one that is so hard.

The weights are a model. They order puzzles as one would expect, and have not been fitted to people's answers.
"""

import random
from math import log2
from typing import NamedTuple

import numpy as np

from msqt.logic.analysis import analyse
from msqt.logic.proofs.facts import Rule
from msqt.logic.proofs.proving import prove
from msqt.logic.puzzles import WORK, positions, too_rare, unfinished
from msqt.logic.solving import Puzzle, right_cells
from msqt.logic.techniques import Technique
from msqt.rules.arrays import cells_of
from msqt.rules.position import Position, choices

_CLOSE_ENOUGH = 50  # points off the mark
_FLAW = 120  # points that are added to that, for each
_TRIES = 200
_MOST_NUMBERS = 10  # beyond which a proof is a chore, however hard


class Demands(NamedTuple):
    """What a position's easiest move takes. The mine count is one of the numbers."""

    numbers: int
    together: int  # the most that must be held in mind at once
    steps: int
    others: int  # unfinished numbers that play no part

    @property
    def difficulty(self) -> int:
        """Each doubling adds the same."""
        weights = {"together": 480, "numbers": 110, "steps": 170}
        doublings = sum(points * log2(getattr(self, name)) for name, points in weights.items())
        return round(200 + doublings + 130 * log2(1 + self.others))


def demands_of(position: Position) -> Demands:
    """A guess takes all the numbers at once, and a step for each cell that is to be weighed."""
    analysis, numbers = analyse(position), {*unfinished(position)}
    if not (safe := cells_of(analysis.safe)):
        unproven = int(np.count_nonzero((position.numbers < 0) & ~analysis.mined))
        return Demands(len(numbers) + 1, len(numbers) + 1, unproven, 0)
    proof = prove(position, analysis, safe)
    at_once = (
        {clue.cell for inner in step.walk() for clue in inner.clues}
        for step in proof.steps
        if step.rule is not Rule.PLAIN
    )
    steps = sum(1 for step in proof.steps for _inner in step.walk())
    return Demands(len(proof.clues) + proof.uses_count, max(map(len, at_once)), steps, len(numbers - {*proof.clues}))


def puzzle_near(difficulty: float, technique: Technique, variant: str, seed: int) -> Puzzle:
    """Return the closest that is found. Raises Error if the variant has hardly any of this technique."""
    rng, found = random.Random(seed), list[tuple[float, Puzzle]]()
    for _try in range(_TRIES):
        side, density = rng.randint(6, max(6, min(10, 6 + int(difficulty) // 400))), rng.uniform(0.1, 0.3)
        made = positions(technique, variant, rng.getrandbits(64), side=side, density=density, work=WORK // _TRIES)
        if not (position := next(made, None)):
            continue
        if technique == "one" and rng.random() < 0.5:  # the mine is then to be found first
            position = Position(position.spec, position.numbers)
        if (demands := demands_of(position)).numbers <= _MOST_NUMBERS:
            puzzle = Puzzle.of(position, technique, rng.getrandbits(64), demands.difficulty)
            found.append((off := abs(puzzle.difficulty - difficulty) + _FLAW * _flaws(puzzle), puzzle))
            if off <= _CLOSE_ENOUGH:
                break
    if not found:
        raise too_rare()
    return min(found, key=lambda each: each[0])[1]


def _flaws(puzzle: Puzzle) -> int:
    """One is to be over in a single move, and another to be solved by luck more than one time in three."""
    return (puzzle.moves == 1) + (3 * len(right_cells(puzzle.position)) > len(choices(puzzle.position)))
