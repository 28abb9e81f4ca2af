"""The kernels run without bounds checks, so each must check what Python hands it."""

import numpy as np
import pytest

from msqt._core.blobs import blobs
from msqt._core.cascade import bbbv, cascade
from msqt._core.generator import Generator
from msqt._core.grid import Grid
from msqt._core.guess import Guesser
from msqt._core.layout import first_deal
from msqt._core.obvious import Obvious
from msqt._core.parts import closed_parts
from msqt._core.proof import Prover
from msqt._core.redraw import Redraw
from msqt._core.solver import Contradiction, Solver
from msqt._core.tally import Tally
from msqt.rules.variants import neighbour_grid

GRID = neighbour_grid("square", 5, 5)
NUMBERS, MASK = np.zeros(25, np.int8), np.zeros(25, np.uint8)
NONE = [-1] * 7


@pytest.mark.parametrize(
    "call",
    [
        lambda: Grid([[1, *NONE], [-1, *NONE]]),
        lambda: Grid([[0, *NONE]]),
        lambda: Grid([[2, *NONE], [0, *NONE]]),
        lambda: Grid([[1, *[-1] * 12], [0, *[-1] * 12]]),
        lambda: GRID.around(25),
        lambda: GRID.count_around(MASK[:24]),
        lambda: cascade(GRID, NUMBERS, MASK, -1),
        lambda: cascade(GRID, NUMBERS, MASK[:3], 0),
        lambda: bbbv(GRID, NUMBERS[:3], MASK, MASK),
        lambda: first_deal(GRID, 17, 12, 0),
        lambda: first_deal(GRID, 1, 25, 0),
        lambda: Generator(GRID).find(30, 0, 0, 1, ["easy"], False, False),
        lambda: Generator(GRID).grade(MASK[:3], 0),
        lambda: Generator(GRID).grade(MASK + 1, 0),
        lambda: Solver(GRID).analyse(NUMBERS[:24], 1),
        lambda: Guesser(GRID).choose(NUMBERS[:24], 1),
        lambda: Prover(GRID).load(NUMBERS, MASK[:24], 1),
        lambda: Guesser(GRID).win_chances(NUMBERS[:24], 1, 9),
        lambda: Guesser(GRID).appraise(NUMBERS, 1, 25),
        lambda: Tally(GRID).load(NUMBERS[:24], 1),
        lambda: Tally(GRID).can_hold(MASK[:24], 1),
        lambda: Tally(GRID).chance_all_safe([25]),
        lambda: Redraw(GRID).draw(NUMBERS[:24], MASK, [], False, 0),
        lambda: Redraw(GRID).draw(NUMBERS, MASK[:24], [], False, 0),
        lambda: Redraw(GRID).draw(NUMBERS - 1, MASK, [25], False, 0),
        lambda: Redraw(GRID).draw(NUMBERS - 1, MASK, [3, 3], False, 0),
        lambda: Obvious(GRID).play(NUMBERS, NUMBERS[:24], True),
        lambda: closed_parts(GRID, NUMBERS, MASK, MASK[:24]),
        lambda: Prover(GRID).proves([25], 0, False),
        lambda: Prover(GRID).proves([3], 0, False),
    ],
)
def test_what_does_not_fit_the_grid_is_refused(call):
    with pytest.raises((ValueError, IndexError)):
        call()


@pytest.mark.parametrize("variant", ["square", "hex", "knight", "triangle", "octagon-wrap", "own-abcdeh-wrap"])
def test_nonsense_positions_end_in_an_answer_or_a_contradiction(variant):
    rng, grid = np.random.default_rng(1), neighbour_grid(variant, 12, 10)
    solver, guesser, answers = Solver(grid), Guesser(grid), 0
    for _ in range(500):
        numbers = np.where(rng.random(120) < rng.random() / 3, rng.integers(0, rng.choice([3, 5, 13, 127]), 120), -1)
        numbers, mines = numbers.astype(np.int8), int(rng.integers(-2, 60))
        try:
            chances = np.frombuffer(solver.analyse(numbers, mines)[0])
        except Contradiction:
            continue
        answers += 1
        assert ((chances >= 0) & (chances <= 1)).all()
        if mines >= 0:  # otherwise the count is unknown
            assert chances.sum() == pytest.approx(mines)
            assert numbers[guesser.choose(numbers, mines)] < 0
    assert 30 < answers < 450


def test_blobs_join_at_corners_and_may_be_as_many_as_can_fit():
    parts, boxes = blobs(np.array([[1, 0, 0, 1], [0, 1, 0, 1], [1, 0, 0, 0]], np.uint8))
    assert parts.tolist() == [[0, -1, -1, 1], [-1, 0, -1, 1], [0, -1, -1, -1]]
    assert boxes.tolist() == [[0, 3, 0, 2], [0, 2, 3, 4]]
    (dots := np.zeros((5, 7), np.uint8))[::2, ::2] = 1
    assert (len(blobs(dots)[1]), len(blobs(dots[:0])[1])) == (12, 0)
