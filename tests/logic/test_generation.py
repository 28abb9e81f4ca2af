import datetime
import random
from itertools import combinations, islice

import ms_toollib
import numpy as np
import pytest

import boards
import model
import msqt
from msqt.logic import generation


def is_cleared_by_logic(board):
    game = msqt.Game(board)
    boards.open_proven(game)
    return game.status == "won"


@pytest.mark.parametrize("case", boards.cases("deals"))
def test_known_deals(case):
    board = msqt.generate(boards.spec_of(case), tuple(case["start"]), seed=case["seed"])
    assert boards.layout(board) == case["layout"]
    assert (board.bbbv, msqt.grade(board), board.seed) == (case["bbbv"], case["grade"], case["seed"])


@pytest.mark.parametrize("case", boards.cases("daily"))
def test_known_dailies(case):
    board = msqt.daily(datetime.date.fromisoformat(case["date"]))
    assert (boards.layout(board), board.bbbv, board.start) == (case["layout"], case["bbbv"], (8, 8))


def test_a_moment_gives_the_daily_of_its_utc_date():
    moment = datetime.datetime.fromisoformat("2027-01-01T01:00+02:00")
    assert msqt.daily(moment) == msqt.daily(datetime.date(2026, 12, 31))


def test_bbbv_agrees_with_ms_toollib():
    rng = random.Random(1)
    for _ in range(100):
        board = boards.random_board(rng, "square", 60, 40)
        assert board.bbbv == ms_toollib.cal_bbbv(np.where(board.mines, -1, board.numbers).tolist())


@pytest.mark.parametrize("variant", boards.VARIANTS)
def test_a_board_has_a_grade_exactly_when_analysis_clears_it(variant):
    rng = random.Random(2)
    for _ in range(400):
        board = boards.random_board(rng, variant, 12, 10)
        assert (msqt.grade(board) is not None) == is_cleared_by_logic(board)


@pytest.mark.parametrize("variant", boards.EVERY_KIND)
def test_any_settings_give_a_no_guess_board(variant):
    rng = random.Random(3)
    for widest, tallest in [(7, 7)] * 150 + [(60, 40)] * 25:
        board = boards.random_board(rng, variant, widest, tallest, no_guess=True)
        assert not any(board.mines[cell] for cell in model.around(board.spec, board.start))
        assert msqt.grade(board) is not None
        assert board == msqt.generate(board.spec, board.start, seed=board.seed, no_guess=True)


@pytest.mark.parametrize("variant", boards.EVERY_KIND)
def test_the_densest_boards_are_cleared_by_analysis(variant):
    for size in (5, 5, 11), (30, 16, 216), (60, 40, 1080):
        assert is_cleared_by_logic(msqt.generate(boards.fitting(*size, variant), (0, 0), seed=4, no_guess=True))


@pytest.mark.parametrize("variant", boards.VARIANTS)
@pytest.mark.parametrize("size", [*boards.PRESETS, (20, 20, 130)])
@pytest.mark.parametrize("grade", generation.GRADES)
def test_every_grade_can_be_had(variant, size, grade):
    assert msqt.grade(msqt.generate(boards.fitting(*size, variant), (4, 4), seed=5, grade=grade)) == grade


def test_settings_on_which_every_layout_needs_a_guess_are_refused_in_a_few_batches():
    spec, start = msqt.Spec(5, 5, 8, "own-adhijl-wrap"), (0, 3)
    free = [cell for cell in model.cells(spec) if cell not in (start, *model.around(spec, start))]
    for mines in combinations(free, spec.mines):
        layout = np.reshape([cell in mines for cell in model.cells(spec)], (5, 5))
        assert msqt.grade(msqt.Board(spec, layout, start)) is None
    with pytest.raises(msqt.Error, match="No no-guess board"):
        list(islice(generation.generate_in_batches(spec, start, seed=1, no_guess=True), 5))


def test_a_grade_that_cannot_be_had_is_refused():
    with pytest.raises(msqt.Error, match=r"No hard board.*more mines"):
        msqt.generate(msqt.Spec(60, 40, 1), (20, 30), seed=1, grade="hard")


@pytest.mark.parametrize("variant", boards.VARIANTS)
def test_presets_keep_a_solvable_first_deal_and_no_other(variant):
    spec = msqt.Spec(30, 16, 99, variant)
    for seed in range(60):
        first = msqt.generate(spec, (8, 15), seed=seed)
        kept = msqt.generate(spec, (8, 15), seed=seed, no_guess=True)
        shared = (first.mines & kept.mines).sum()
        assert shared == 99 if msqt.grade(first) else shared < 40


@pytest.mark.parametrize(("variant", "least"), [("square", 190), ("hex", 160), ("knight", 180)])
def test_dense_boards_stay_natural(variant, least):
    spec = msqt.Spec(30, 16, 216, variant)
    assert np.mean([msqt.generate(spec, (8, 15), seed=s, no_guess=True).bbbv for s in range(100)]) >= least


def test_no_row_or_column_is_always_empty_or_full():
    spec = msqt.Spec(60, 40, 900)
    share = np.mean([msqt.generate(spec, (20, 30), seed=s, no_guess=True).mines for s in range(200)], axis=0)
    for lines in share.mean(axis=0), share.mean(axis=1):
        assert 0.25 < lines.min() <= lines.max() < 0.55


def test_no_guess_boards_are_not_won_by_the_first_click_where_better_exist():
    spec = msqt.Spec(5, 5, 11)
    assert all(msqt.generate(spec, (2, 2), seed=seed, no_guess=True).bbbv > 1 for seed in range(200))


def test_without_a_seed_boards_differ_and_record_theirs():
    one, other = (msqt.generate(msqt.Spec(30, 16, 99), (0, 0)) for _ in range(2))
    assert one != other
    assert one == msqt.generate(one.spec, (0, 0), seed=one.seed)


def test_a_board_without_a_start_has_no_grade():
    with pytest.raises(msqt.Error, match="no start cell"):
        msqt.grade(boards.board("*.... ..... ..... ..... ....."))
