import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import ms_toollib
import numpy as np
import pytest

import boards
import model
import msqt


def assert_matches(position, expected):
    analysis = msqt.analyse(position)
    assert analysis.exact
    for cell in model.cells(position.spec):
        chance = expected.get(cell)
        assert analysis.probability[cell] == pytest.approx(float(chance or 0), abs=1e-9)
        assert (analysis.safe[cell], analysis.mined[cell]) == (chance == 0, chance == 1)


@pytest.mark.parametrize("case", boards.cases("positions"))
def test_known_positions(case):
    position = boards.position(" ".join(case["view"]), case["mines"], case["variant"])
    hidden = [cell for cell in model.cells(position.spec) if position.numbers[cell] < 0]
    assert_matches(position, dict(zip(hidden, case["probability"], strict=True)))


@pytest.mark.parametrize("case", boards.cases("variants"), ids=lambda case: case["variant"])
def test_known_positions_of_other_variants(case):
    spec = boards.spec_of(case)
    for known in case["positions"]:
        position = msqt.Position(spec, np.reshape(known["view"], (spec.height, spec.width)))
        hidden = [cell for cell in model.cells(spec) if position.numbers[cell] < 0]
        assert_matches(position, dict(zip(hidden, known["probability"], strict=True)))


def test_any_neighbourhood_agrees_with_brute_force_up_to_the_largest_number():
    rng, seen = random.Random(3), set()
    for _ in range(400):
        spec = boards.fitting(5, 5, 1, boards.random_variant(rng))
        cells = model.cells(spec)
        crowded = rng.choice(cells)  # a random layout hardly ever has a large number
        mines = [cell for cell in model.around(spec, crowded) if rng.random() < 0.85]
        mines += rng.sample([cell for cell in cells if cell not in (crowded, *mines)], 3)
        mines = set(mines[: len(cells) * 45 // 100])
        board = msqt.Board(replace(spec, mines=len(mines)), np.reshape([c in mines for c in cells], (spec.height, -1)))
        shown = [cell == crowded or (cell not in mines and rng.random() < 0.7) for cell in cells]
        position = msqt.Position(board.spec, np.where(np.reshape(shown, board.mines.shape), board.numbers, -1))
        assert_matches(position, model.probabilities(position))
        seen |= set(position.numbers.flat)
    assert seen == set(range(-1, 13))


@pytest.mark.parametrize("variant", boards.VARIANTS)
def test_agrees_with_brute_force(variant):
    rng = random.Random(1)
    for _ in range(150):
        position = boards.scattered(boards.random_board(rng, variant, 6, 6), rng, rng.randrange(8))
        assert_matches(position, model.probabilities(position))


@pytest.mark.parametrize("variant", boards.EVERY_KIND)
def test_an_altered_position_is_refused_exactly_when_nothing_fits(variant):
    rng, refused = random.Random(2), 0
    for _ in range(150):
        true = boards.scattered(boards.random_board(rng, variant, 6, 5), rng, rng.randrange(6))
        numbers, spec = true.numbers.copy(), true.spec
        if rng.random() < 0.5:
            numbers[rng.choice(model.cells(spec))] = rng.randrange(5)
        else:
            spec = msqt.Spec(spec.width, spec.height, rng.randint(1, 11), variant)
        position = msqt.Position(spec, numbers)
        if (expected := model.probabilities(position)) is None:
            refused += 1
            with pytest.raises(msqt.Error, match="impossible"):
                msqt.analyse(position)
        else:
            assert_matches(position, expected)
    assert 30 < refused < 140


@pytest.mark.slow
def test_probabilities_agree_with_ms_toollib():
    for seed in range(12):
        for position in boards.lucky_play(msqt.generate(msqt.Spec(30, 16, 99), (8, 15), seed=seed))[::5]:
            hidden = position.numbers < 0
            theirs = ms_toollib.cal_probability_onboard(np.where(hidden, 10, position.numbers).tolist(), 99)[0]
            assert msqt.analyse(position).probability[hidden] == pytest.approx(np.array(theirs)[hidden])


@pytest.mark.parametrize("variant", boards.EVERY_KIND)
def test_ordinary_expert_play_is_exact(variant):
    for seed in range(15):
        board = msqt.generate(msqt.Spec(30, 16, 99, variant), (8, 15), seed=seed)
        for position in boards.lucky_play(board):
            analysis = msqt.analyse(position)
            assert analysis.exact
            assert analysis.probability.sum() == pytest.approx(99)


@pytest.mark.parametrize("variant", ["square", "knight"])
@pytest.mark.slow
def test_a_position_too_wide_to_count_is_estimated_and_still_sound(variant):
    board = msqt.generate(msqt.Spec(60, 40, 800, variant), (20, 30), seed=3)
    position = boards.too_wide(board)
    analysis = msqt.analyse(position)
    assert not analysis.exact
    assert (analysis.safe | analysis.mined).any()
    assert not (analysis.safe & board.mines).any()
    assert not (analysis.mined & ~board.mines).any()
    unproven = (position.numbers < 0) & ~analysis.safe & ~analysis.mined
    chances = analysis.probability[unproven]
    assert ((chances > 0) & (chances < 1)).all()
    assert analysis.probability.sum() == pytest.approx(800, rel=0.01)


def test_estimates_come_true_as_often_as_they_say():
    board = msqt.generate(msqt.Spec(60, 40, 800, "knight"), (20, 30), seed=3)
    shown = ~board.mines & (np.random.default_rng(1).random((40, 60)) < 0.25)
    analysis = msqt.analyse(msqt.Position(board.spec, np.where(shown, board.numbers, -1)))
    assert not analysis.exact
    unproven = ~shown & ~analysis.safe & ~analysis.mined
    chances, truth = analysis.probability[unproven], board.mines[unproven]
    for likely in (chances < 0.25, chances > 0.55):
        assert truth[likely].mean() == pytest.approx(chances[likely].mean(), abs=0.06)


def test_counts_far_beyond_a_double_stay_exact():
    numbers = np.full((40, 60), -1)
    numbers[1::3, 1::3] = 4
    analysis = msqt.analyse(msqt.Position(msqt.Spec(60, 40, 1080), numbers))
    assert analysis.exact
    assert analysis.probability[0, 0] == pytest.approx(1 / 2)
    assert analysis.probability[39, 0] == pytest.approx(40 / 60)


def test_the_count_proves_cells_however_faint_the_arrangement():
    # 100 pairs of 1s each hold one shared mine or two of their own, and the count forces the former.
    numbers = np.full((40, 60), -1)
    numbers[1:39:4, 1::6] = numbers[1:39:4, 3::6] = 1
    analysis = msqt.analyse(msqt.Position(msqt.Spec(60, 40, 100), numbers))
    assert analysis.exact
    assert analysis.probability[1, 2] == pytest.approx(1 / 3)
    assert analysis.safe.sum() == 2400 - 200 - 300


def test_flags_are_never_evidence():
    plain = msqt.analyse(boards.position("1#### ##### ##### ##### #####", 3))
    flagged = msqt.analyse(boards.position("1F### FF### ##### ##### ####F", 3))
    assert (plain.probability == flagged.probability).all()


def test_two_threads_get_what_one_gets():
    def work(seed):
        board = msqt.generate(msqt.Spec(30, 16, 150, "knight"), (8, 15), seed=seed, no_guess=True)
        return board, msqt.analyse(msqt.Game(board).position).probability.tolist()

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(work, range(60))) == list(map(work, range(60)))
