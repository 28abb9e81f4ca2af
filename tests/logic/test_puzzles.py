import random
from collections import Counter
from itertools import combinations

import numpy as np
import pytest

import boards
import model
import msqt
from msqt.logic.difficulty import puzzle_near
from msqt.logic.fair import any_layout
from msqt.logic.mistakes import as_puzzle, mistakes_in, turns
from msqt.logic.techniques import REACH, TECHNIQUES, read
from msqt.rules.arrays import cells_of


def ways(clues):
    """Every way to give some (cells, need) their mines."""
    found, decided = [set()], set()
    for cells, need in clues:
        fresh = sorted(cells - decided)
        found = [
            m | set(more)
            for m in found
            if len(m & cells) <= need
            for more in combinations(fresh, need - len(m & cells))
        ]
        decided |= cells
    return found, decided


def slow_technique(position):
    hidden, mines = set(cells_of(position.numbers < 0)), set()
    counted = [
        (hidden & set(model.around(position.spec, c)), position.numbers[c]) for c in cells_of(position.numbers >= 0)
    ]
    for name, size in ("one", 1), ("two", 2), ("several", None):
        before = None
        while before != (before := set(mines)):
            clues = [(cells - mines, need - len(cells & mines)) for cells, need in counted if cells - mines]
            for chosen in combinations(clues, size) if size else [clues]:
                found, cells = ways(chosen)
                if cells - set().union(*found):
                    return name
                mines |= set.intersection(*found)
    return "count" if 0 in model.probabilities(position).values() else "guess"


@pytest.mark.parametrize("technique", TECHNIQUES)
@pytest.mark.parametrize("variant", [*boards.VARIANTS, "pentagon", "square-wrap"])
def test_a_puzzle_needs_exactly_its_technique(variant, technique):
    made = [msqt.puzzle(technique, variant, seed=seed) for seed in range(3)]
    made += [puzzle_near(REACH[technique][-1] * 0.6, technique, variant, 9).position] * (variant == "square")
    assert (len(set(made)), made[0]) == (len(made), msqt.puzzle(technique, variant, seed=0))
    for position in made:
        analysis = msqt.analyse(position)
        assert (slow_technique(position), position.spec.variant) == (technique, variant)
        assert max(position.numbers.shape) <= 10
        assert not (position.flags & ~analysis.mined).any()
        assert all(
            position.numbers[c] >= 0
            for zero in cells_of(position.numbers == 0)
            for c in model.around(position.spec, zero)
        )
        if technique == "guess":
            wins = np.unique(msqt.win_chances(position).round(9))
            assert wins[-1] - 0.05 + 1e-9 >= wins[-2] > 0


def test_what_is_no_technique_variant_or_seed_is_refused():
    for arguments, seed in (["three"], 1), ([None], 1), (["one", "round"], 1), (["one"], -1):
        with pytest.raises(msqt.Error):
            msqt.puzzle(*arguments, seed=seed)


@pytest.mark.parametrize("variant", boards.VARIANTS)
def test_the_arrangement_shown_for_a_wrong_answer_fits(variant):
    analysis = msqt.analyse(position := msqt.puzzle("two", variant, seed=1))
    for cell in cells_of((position.numbers < 0) & ~analysis.safe):
        board = any_layout(position, 0, [cell])
        assert (
            board.mines[cell],
            (np.where(board.mines, -1, board.numbers) == position.numbers)[position.numbers >= 0].all(),
        ) == (1, 1)


@pytest.mark.parametrize(
    ("variant", "height", "others"),
    [
        *[("square", 6, 7), ("knight", 7, 7), ("hex", 6, 1), ("hex", 7, 1)],
        *[("cross-wrap", 6, 7), ("octagon", 6, 3), ("triangle", 6, 1), ("own-ghik", 6, 3)],
    ],
)
def test_a_turned_position_is_the_same_problem(variant, height, others):
    position = boards.scattered(msqt.generate(msqt.Spec(8, height, 12, variant), (2, 2), seed=1), random.Random(1), 4)
    turned = turns(position)
    assert len({position, *turned}) == 1 + others
    for each in turned:
        assert np.sort(msqt.analyse(each).probability, None) == pytest.approx(
            np.sort(msqt.analyse(position).probability, None)
        )


def rash_game(variant, technique, rng):
    """Play by logic until this technique is called for, and then guess."""
    while True:
        game = msqt.Game(msqt.generate(msqt.Spec(16, 14, 48, variant), (8, 8), seed=rng.getrandbits(32)))
        while game.status == "playing" and (reading := read(game.position)).technique != technique:
            for cell in reading.safe or [rng.choice(cells_of(~game.board.mines & (game.position.numbers < 0)))]:
                game.open(cell)
        analysis = msqt.analyse(game.position)
        rash = analysis.mined if technique == "guess" else game.board.mines
        if game.status == "playing" and rash.any():
            game.open(rng.choice(cells_of(rash)))
            if mistakes := mistakes_in(game.board, game.moves):
                return mistakes[-1]


@pytest.mark.parametrize("variant", boards.VARIANTS)
@pytest.mark.slow
def test_a_mistake_is_cut_down_and_still_needs_its_technique(variant):
    rng, sizes = random.Random(1), Counter()
    for technique in TECHNIQUES * 2:
        mistake = rash_game(variant, technique, rng)
        analysis = msqt.analyse(position := as_puzzle(mistake, 1))
        assert (mistake.technique, mistake.fatal, (position.flags & ~analysis.mined).any()) == (technique, True, False)
        if technique == "guess":
            assert (analysis.mined & ~position.flags).sum() == 1
        else:
            assert read(position).technique == technique
        sizes[technique] += position.numbers.size / 2
    assert max(sizes["one"], sizes["two"]) < 16 * 14 / 2
