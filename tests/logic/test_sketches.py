import random
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

import boards
import model
import msqt
from msqt.logic.clashes import clash_in
from msqt.logic.copies import is_a_copy
from msqt.logic.proofs.proving import prove
from msqt.rules.arrays import cells_of
from msqt.rules.faces import Face
from msqt.rules.sketch import EDGES, Sketch
from msqt.rules.variants import variant_of

PLAIN = [each for each in boards.EVERY_KIND if "wrap" not in each]


def fillings(position, clues):
    """Every way to put mines on the cells that these numbers count, and those cells."""
    ways, decided = [frozenset()], set()
    for clue in clues:
        counted = {cell for cell in model.around(position.spec, clue) if position.numbers[cell] < 0}
        lacking = ((mines, position.numbers[clue] - len(mines & counted)) for mines in ways)
        ways = [mines.union(more) for mines, n in lacking if n >= 0 for more in combinations(counted - decided, n)]
        decided |= counted
    return ways, decided


@pytest.mark.parametrize("variant", boards.EVERY_KIND)
def test_without_a_count_the_verdicts_are_those_of_every_count(variant):
    rng = random.Random(variant)
    for _ in range(12):
        position = replace(
            Sketch.of(boards.scattered(boards.random_board(rng, variant, 6, 5), rng, 2)), mines=None
        ).position
        analysis, (ways, counted) = msqt.analyse(position), fillings(position, cells_of(position.numbers >= 0))
        assert set(cells_of(analysis.mined)) == frozenset.intersection(*ways)
        assert set(cells_of(analysis.safe)) == counted - frozenset.union(*ways)
        for cell in counted:
            weights = [(0.25 ** len(mines), cell in mines) for mines in ways]
            assert analysis.probability[cell] == pytest.approx(
                sum(w for w, mine in weights if mine) / sum(w for w, _ in weights)
            )
        for cell in cells_of(analysis.safe | analysis.mined)[:3]:
            proof = prove(position, analysis, [cell])
            assert not proof.uses_count
            assert {cell in mines for mines in fillings(position, proof.clues)[0]} == {proof.mine}


@pytest.mark.parametrize("variant", PLAIN)
def test_what_is_proven_of_a_piece_is_true_of_its_board(variant):
    rng, proven, (down, across) = random.Random(variant), 0, variant_of(variant).period
    for seed in range(25):
        board = msqt.generate(msqt.Spec(12, 10, 22, variant), (5, 5), seed=seed)
        top, left = rng.randrange(0, 5, down), rng.randrange(0, 6, across)
        bottom, right = rng.randint(top + 2, 10), rng.randint(left + 2, 12)
        cuts = frozenset(edge for edge, cut in zip(EDGES, (top, bottom < 10, left, right < 12), strict=True) if cut)
        piece = Sketch(boards.scattered(board, rng, 25).numbers[top:bottom, left:right], variant, None, cuts)
        analysis, own = msqt.analyse(piece.position), piece.shown != Face.BEYOND
        mines = board.mines[top:bottom, left:right].ravel()
        assert (mines[analysis.mined[own]].all(), mines[analysis.safe[own]].any()) == (True, False)
        proven += analysis.safe[own].sum()
    assert proven > 10


@pytest.mark.parametrize("variant", boards.EVERY_KIND)
def test_no_fewer_numbers_clash_than_those_that_are_given(variant):
    rng, sizes = random.Random(variant), set()
    for _ in range(60):
        faces = boards.scattered(boards.random_board(rng, variant, 6, 5), rng, 5).numbers.copy()
        for cell in rng.sample(cells_of(faces >= 0), 1 + (faces.size < 30 and (faces >= 0).sum() > 1)):
            faces[cell] = max(0, min(8, faces[cell] + rng.choice([-1, 1])))
        position = Sketch(faces, variant).position
        clues = [
            cell
            for cell in cells_of(faces >= 0)
            if faces[cell] or (faces[tuple(zip(*model.around(position.spec, cell), strict=True))] < 0).any()
        ]
        if len(clues) > 12 or fillings(position, clues)[0]:
            continue
        numbers, with_count = clash_in(position)
        assert (fillings(position, numbers)[0], with_count) == ([], False)
        assert all(fillings(position, fewer)[0] for fewer in combinations(clues, len(numbers) - 1))
        sizes.add(len(numbers))
    assert max(sizes) > 1


def test_a_count_that_is_too_low_clashes_with_just_enough_numbers():
    faces = np.full((5, 12), Face.HIDDEN, np.int8)
    faces[2, 1::3] = 1
    assert [len(clash_in(Sketch(faces, mines=mines).position).numbers) for mines in (1, 3, 57)] == [2, 4, 0]


def test_a_copy_is_known_in_part_with_a_slip_and_at_a_later_stage():
    board = msqt.generate(msqt.Spec(16, 16, 40), (8, 8), seed=2, no_guess=True)
    start, solved = msqt.Game(board).position.numbers, np.where(board.mines, -1, board.numbers)
    (slipped := start.copy())[cells_of(start == 1)[0]] = 2
    assert all(
        is_a_copy(copy, start)
        for copy in (start, slipped, solved, solved[2:14, 1:15], np.pad(start, 1, constant_values=-1))
    )
    others = (msqt.Game(msqt.generate(board.spec, (8, 8), seed=seed)).position.numbers for seed in range(100, 300))
    assert not any(is_a_copy(other, start) for other in others)
