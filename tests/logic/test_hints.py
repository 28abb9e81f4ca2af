import random
import re
from functools import cache

import numpy as np
import pytest

import boards
import model
import msqt
from msqt.logic.proofs import chase
from msqt.logic.techniques import obvious_mines, read
from msqt.rules.arrays import cells_of


def proves(position, known_mines, clues, with_count, target):
    """An independent checker: is there no arrangement that fits just these facts and mines the target?"""
    spec = position.spec
    unknown = set(cells_of(position.numbers < 0)) - known_mines - {target}
    mines = known_mines | {target}
    around = [set(model.around(spec, clue)) for clue in clues]
    needs = tuple(int(position.numbers[clue]) - len(cells & mines) for clue, cells in zip(clues, around, strict=True))
    cells = sorted(unknown & set().union(*around), key=lambda cell: cell[::-1])
    room = [[len(counted.intersection(cells[index:])) for counted in around] for index in range(len(cells) + 1)]

    @cache
    def fits(index, needs, left):
        if any(not 0 <= need <= free for need, free in zip(needs, room[index], strict=True)):
            return False
        if index == len(cells):
            return not with_count or 0 <= left <= len(unknown) - len(cells)
        mined = tuple(need - (cells[index] in counted) for need, counted in zip(needs, around, strict=True))
        return fits(index + 1, needs, left) or fits(index + 1, mined, left - with_count)

    return not fits(0, needs, spec.mines - len(mines))


@pytest.mark.slow
@pytest.mark.parametrize("variant", boards.VARIANTS)
def test_the_clues_prove_the_cell_and_none_is_spare(variant):
    hard = 0
    for seed in range(24):
        for _, position, hint in boards.hinted_play(variant, seed):
            flags, clues = set(cells_of(position.flags)), list(hint.clues)
            assert (hint.kind, hint.probability) == ("safe", 0)
            assert proves(position, flags, clues, hint.uses_count, hint.cell)
            assert not (hint.uses_count and proves(position, flags, clues, False, hint.cell))
            for spare in clues:
                assert not proves(position, flags, [c for c in clues if c != spare], hint.uses_count, hint.cell)
            hard += len(clues) > 2 or hint.uses_count
    assert hard >= 24


@pytest.mark.slow
@pytest.mark.parametrize("variant", boards.VARIANTS)
def test_every_step_is_true_and_the_last_one_reaches_the_cell(variant):
    for seed in range(24, 60):
        for board, _, hint in boards.hinted_play(variant, seed):
            assert hint.cell in hint.steps[-1].safe
            assert {clue for step in hint.steps for clue in step.clues} >= set(hint.clues)
            assert ("mine count" in hint.text) == hint.uses_count
            assert "this cell" not in hint.spoken.lower()
            for step in hint.steps:
                if not step.supposed:
                    assert not any(board.mines[cell] for cell in step.safe)
                    assert all(board.mines[cell] for cell in step.mined)


@pytest.mark.slow
@pytest.mark.parametrize("variant", boards.VARIANTS)
def test_the_mines_of_single_numbers_share_one_step_and_a_simple_reason_gets_no_supposition(variant):
    together = 0
    for seed in range(0, 60, 3):
        for _, position, hint in boards.hinted_play(variant, seed):
            plain = set(cells_of(obvious_mines(position)))
            steps = [step for step in hint.steps if step.mined and plain.issuperset(step.mined) and not step.supposed]
            assert steps in ([], [hint.steps[0]])
            together += bool(steps) and len(steps[0].clues) > 1
            if read(position).technique == "one":
                assert len(hint.steps) <= 2
            assert read(position).technique not in ("one", "two") or len(hint.steps) <= 4
            assert len(hint.clues) + hint.uses_count > 2 or not any(step.supposed for step in hint.steps)
    assert together


WORDINGS = {
    ("00000 01110 01F10 011## 000##", 2): (
        "This cell is safe. The 1 at row 3, column 4 has its mine. So its other cells are safe."
    ),
    ("1#### 1#### ##### ##### #####", 4): (
        "This cell is safe. The 1-1 pattern. The 1 at row 1, column 1 has its mine in 2 shared cells. "
        "That fills the 1 at row 2, column 1, so its other cells are safe."
    ),
    ("1#### ##### ##### ##### ####2", 3): (
        "This cell is safe. The mine count leaves 3 mines. The 1 at row 1, column 1 and the 2 at row 5, column 5 "
        "need 3 more mines in all. So the 17 remaining cells are safe."
    ),
}


@pytest.mark.parametrize(("picture", "mines"), WORDINGS)
def test_wording(picture, mines):
    assert msqt.hint(boards.position(picture, mines), near=(3, 3)).text == WORDINGS[picture, mines]


def test_speech_names_the_shared_cells_and_the_safe_ones():
    assert msqt.hint(boards.position("1#### 1#### ##### ##### #####", 4)).spoken == (
        "The cell at row 3, column 1 is safe. The 1-1 pattern. "
        "The 1 at row 1, column 1 has its mine in one of the cells at row 1, column 2 and row 2, column 2. "
        "The 1 at row 2, column 1 counts those cells too: "
        "row 1, column 2 and row 2, column 2. It needs one mine. "
        "That fills the 1 at row 2, column 1, so its other cells are safe: row 3, column 1 and row 3, column 2."
    )


@pytest.mark.parametrize(
    ("picture", "mines", "near", "name"),
    [
        ("###### ###### ###F31 ###210 ###100 ###100", 8, (3, 2), "The 1-1 pattern"),
        ("###100 ###310 ###F10 ###321 ###### ######", 9, (4, 3), "A 1-1 in disguise"),
        ("###### ###### ###### F2123# 11002# 00001#", 9, (2, 1), "The 1-2 pattern"),
        ("###F10 ###310 ###100 ###100 ###100 ###100", 8, (3, 2), "A 1-2 in disguise"),
        ("0001## 0002## 0001## 0001## 0001## 0001##", 6, (1, 4), "Half of a 1-2-1 pattern"),
        ("0000000 1221011 2FF101F ##31011 ##21221 ####### #######", 10, (5, 2), "Half of a 1-2-2-1 pattern"),
        ("###### 12#### 01#### 014### 01#### 01####", 7, (0, 2), None),
    ],
)
def test_patterns_are_named_only_where_they_are(picture, mines, near, name):
    found = re.search(r"[A-Z][a-z ]* \d-\d[^.]*", msqt.hint(boards.position(picture, mines), near=near).text)
    assert (found and found[0]) == name


def test_the_nearest_of_equal_cells_is_chosen():
    position = boards.position("0#### ##### ##### ##### ####0", 5)
    assert [msqt.hint(position, near=near).cell for near in [(0, 4), (4, 2), (2, 2)]] == [(0, 1), (4, 3), (1, 1)]


def test_a_wrong_flag_comes_first_and_is_never_reasoned_from():
    hint = msqt.hint(boards.position("1#### 1#### F#### ##### ####0", 4), near=(4, 4))
    assert (hint.kind, hint.cell, hint.clues) == ("wrong_flag", (2, 0), ((0, 0), (1, 0)))
    assert hint.spoken.startswith("The flag at row 3, column 1 is on a safe cell.")


def test_an_unproven_flag_is_not_trusted():
    hint = msqt.hint(boards.position("1F### ##### ##### ##### #####", 4))
    assert (hint.kind, hint.clues, hint.probability) == ("guess", (), pytest.approx(3 / 21))
    assert hint.text.startswith("No cell can be proven safe. The best guess is this cell: 86% safe.")


@pytest.mark.slow
def test_a_guess_on_an_estimate_says_so():
    numbers = np.full((40, 60), -1)
    numbers[1::2, 1::2] = 3
    hint = msqt.hint(msqt.Position(msqt.Spec(60, 40, 700), numbers))
    assert hint.kind == "guess"
    assert "too wide to be sure" in hint.text


def test_a_won_position_has_no_hint():
    with pytest.raises(msqt.Error, match="already open"):
        msqt.hint(boards.position("#1000 11000 00000 00000 00000", 1))


@pytest.mark.parametrize("variant", boards.VARIANTS)
def test_a_dense_endgame_always_gets_a_true_hint(variant):
    rng, counted = random.Random(3), 0
    for _ in range(150):
        board = msqt.generate(msqt.Spec(6, 6, rng.randint(12, 16), variant), (3, 3), seed=rng.getrandbits(64))
        position = boards.scattered(board, rng, rng.randint(8, 18))
        if (position.numbers < 0).sum() > board.spec.mines:
            flags = msqt.analyse(position).mined & (rng.random() < 0.8)
            hint = msqt.hint(position := msqt.Position(board.spec, position.numbers, flags))
            assert hint.kind == "guess" or proves(
                position, set(cells_of(flags)), hint.clues, hint.uses_count, hint.cell
            )
            counted += hint.uses_count
    assert counted or variant == "hex"


@pytest.mark.parametrize(
    ("case", "reason"),
    [
        ("count-alone", "mine count"),
        ("three-numbers", "shared cells"),
        ("knight-cases", "Take two cases"),
        ("ticks-on-mines", "Suppose"),
    ],
)
def test_hard_cases_get_a_reason(case, reason):
    text = msqt.hint(boards.coach_position(case)).text
    assert (text.startswith("This cell is safe."), reason in text, "every way" in text) == (True, True, False)


def test_a_proof_beyond_the_budget_for_cases_still_ends(monkeypatch):
    monkeypatch.setattr(chase, "MOST_WORK", 0)
    hint = msqt.hint(position := boards.coach_case("knight-cases"))
    assert ("every way" in hint.text, hint.steps[-1].safe) == (True, (hint.cell,))
    assert proves(position, set(cells_of(position.flags)), hint.clues, hint.uses_count, hint.cell)


def test_a_guess_that_is_not_the_safest_says_why():
    hint = msqt.hint(boards.coach_case("riskier-guess"))
    assert (hint.cell, hint.probability) == ((5, 0), 0.5)
    said = "must be faced anyway", "wins 47% of games", "is safer, but only puts off the risk. It is 95% safe."
    assert all(each in hint.text for each in said)
