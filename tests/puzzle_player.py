"""A made-up player of fixed skill, who knows nothing of how a puzzle's difficulty is measured.

It looks at a few neighbouring numbers at a time, as many as it can grasp, and guesses when its patience ends.
"""

from typing import NamedTuple

import numpy as np

import msqt
from msqt.logic.difficulty import puzzle_near
from msqt.logic.proofs.clues import Clues, Evidence
from msqt.logic.proofs.facts import cells_in, hidden_of
from msqt.logic.solving import Solving
from msqt.model.rating import Rating
from msqt.rules.arrays import cells_of
from msqt.rules.move import Action, Move


class PuzzlePlayer(NamedTuple):
    grasp: int  # numbers at once, the counter being one
    patience: int  # looks, for each move
    slips: float  # the chance of one, for each number that a deduction takes

    def solves(self, puzzle, rng):
        solving = Solving(puzzle)
        while not solving.solved:
            move = Move(Action.OPEN, self._choose(solving.game.position, rng))
            if solving.miss_in(move):
                return False
            solving.make(move)
        return True

    def career(self, puzzles, rng, rating=None):
        """Yield each puzzle of the stream, whether it was solved, and the rating after it."""
        rating = rating or Rating()
        for number in range(puzzles):
            puzzle = puzzle_near(rating.wanted, rating.next_technique(rng), "square", rng.getrandbits(64))
            rating.add(number, puzzle.technique, puzzle.difficulty, solved=(solved := self.solves(puzzle, rng)))
            yield puzzle, solved, rating.value

    def _choose(self, position, rng):
        mines, width = position.flags.copy(), position.spec.width
        clues = Clues.of(position, mines)
        for _look in range(self.patience):
            group = self._some_of(clues, rng)
            cells, named = list(cells_in(hidden_of(group))), [clue.cell for clue in group]
            for mine in False, True:
                evidence = Evidence(position, mines, mine=mine)
                if proven := [divmod(cell, width) for cell in cells if evidence.proves(named, cell)]:
                    if rng.random() > (1 - self.slips) ** len(
                        evidence.trimmed(named, proven[0][0] * width + proven[0][1])
                    ):
                        return rng.choice(cells_of((position.numbers < 0) & ~position.flags))
                    if not mine:
                        return proven[0]
                    mines[tuple(np.transpose(proven))] = True
                    clues = Clues.of(position, mines)
        return self._guess(position, mines, rng)

    def _some_of(self, clues, rng):
        """With the counter, the numbers need not be neighbours."""
        numbers, size = list(clues.numbers.values()), rng.randint(1, self.grasp)
        if not numbers or (size > 1 and rng.random() < 0.25):
            return [clues.counter, *rng.sample(numbers, min(size - 1, len(numbers)))]
        group = [rng.choice(numbers)]
        while len(group) < size and (
            near := [each for clue in group for each in clues.beside(clue) if each not in group]
        ):
            group.append(rng.choice(near))
        return group

    def _guess(self, position, mines, rng):
        """It can weigh a guess only as far as it grasps the cells."""
        cells = cells_of((position.numbers < 0) & ~mines)
        wins = None if msqt.analyse(position).safe.any() else msqt.win_chances(position)
        if wins is None:
            return rng.choice(cells)
        return max(cells, key=lambda cell: wins[cell] + rng.gauss(0, 0.07 * len(cells) / self.grasp))


PLAYERS = {
    "newcomer": PuzzlePlayer(1, 15, 0.08),
    "casual": PuzzlePlayer(2, 40, 0.04),
    "regular": PuzzlePlayer(3, 100, 0.02),
    "strong": PuzzlePlayer(4, 200, 0.01),
    "expert": PuzzlePlayer(6, 300, 0.005),
}
