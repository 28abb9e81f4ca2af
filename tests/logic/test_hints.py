import random
from functools import cache

import numpy as np
import pytest

import boards
import model
import msqt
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


def hinted_play(variant, seed):
    """Each position of a hard game that follows its hints, with none, some or all of the known mines flagged."""
    rng = random.Random(seed)
    game = msqt.Game(msqt.generate(msqt.Spec(8, 7, 16, variant), (3, 3), seed=seed, grade="hard"))
    while game.status == "playing":
        for cell in cells_of(msqt.analyse(game.position).mined & ~game.position.flags):
            if rng.random() < seed % 3 / 2:
                game.flag(cell)
        hint = msqt.hint(game.position, near=(3, 3))
        yield game.board, game.position, hint
        game.open(hint.cell)


@pytest.mark.parametrize("variant", boards.VARIANTS)
def test_the_clues_prove_the_cell_and_none_is_spare(variant):
    hard = 0
    for seed in range(24):
        for _, position, hint in hinted_play(variant, seed):
            flags, clues = set(cells_of(position.flags)), list(hint.clues)
            assert (hint.kind, hint.probability) == ("safe", 0)
            assert proves(position, flags, clues, hint.uses_count, hint.cell)
            assert not (hint.uses_count and proves(position, flags, clues, False, hint.cell))
            for spare in clues:
                assert not proves(position, flags, [c for c in clues if c != spare], hint.uses_count, hint.cell)
            hard += len(clues) > 2 or hint.uses_count
    assert hard >= 24


@pytest.mark.parametrize("variant", boards.VARIANTS)
def test_every_step_is_true_and_the_last_one_reaches_the_cell(variant):
    for seed in range(24, 60):
        for board, _, hint in hinted_play(variant, seed):
            assert hint.cell in hint.steps[-1].safe
            assert {clue for step in hint.steps for clue in step.clues} == set(hint.clues)
            assert ("mine count" in hint.text or "the last" in hint.text) == hint.uses_count
            assert "this" not in hint.spoken.lower().replace("this is", "").replace("this one has", "")
            for step in hint.steps:
                if not step.supposed:
                    assert not any(board.mines[cell] for cell in step.safe)
                    assert all(board.mines[cell] for cell in step.mined)


@pytest.mark.parametrize("variant", boards.VARIANTS)
def test_no_safe_cell_has_a_proof_of_one_or_two_clues_that_is_shorter(variant):
    for seed in range(6):
        for _, position, hint in hinted_play(variant, seed):
            flags, numbers = set(cells_of(position.flags)), cells_of(position.numbers >= 0)
            for cell in cells_of(msqt.analyse(position).safe) if len(hint.clues) > 1 else []:
                for first in set(model.around(position.spec, cell)).intersection(numbers):
                    shorter = [[first]] + [[first, second] for second in numbers if len(hint.clues) > 2]
                    assert not any(proves(position, flags, clues, False, cell) for clues in shorter)


WORDINGS = {
    ("00000 01110 01F10 011## 000##", 2): "This 1 already touches a mine, so its other hidden neighbours are safe.",
    ("1#### 1#### ##### ##### #####", 4): (
        "The upper 1 needs one mine, which can only be in the two cells it shares with the lower 1. "
        "That is all the lower 1 needs, so its other two cells are safe."
    ),
    ("1#### ##### ##### ##### ####2", 3): (
        "Use the mine count. The last 3 mines are all needed by these numbers, so every other cell is safe."
    ),
}


@pytest.mark.parametrize(("picture", "mines"), WORDINGS)
def test_wording(picture, mines):
    assert msqt.hint(boards.position(picture, mines), near=(3, 3)).text == WORDINGS[picture, mines]


@pytest.mark.parametrize(
    ("picture", "mines", "name"),
    [("##### 11211", 2, "1-2-1"), ("######## 11122111", 4, "1-2-2-1"), ("##### 12221", 3, None)],
)
def test_patterns_are_named_only_where_they_are(picture, mines, name):
    width = len(picture.split()[0])
    position = boards.position(picture + f" {'0' * width}" * 3, mines)
    texts = " ".join(msqt.hint(position, near=(0, column)).text for column in range(width))
    assert f"a {name} pattern" in texts if name else "pattern" not in texts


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
    assert hint.text == "No cell can be proven safe. The best guess is this cell: 86% safe."


def test_a_guess_on_an_estimate_says_so():
    numbers = np.full((40, 60), -1)
    numbers[1::2, 1::2] = 3
    hint = msqt.hint(msqt.Position(msqt.Spec(60, 40, 700), numbers))
    assert hint.kind == "guess"
    assert "too wide to be sure" in hint.text


def test_a_won_position_has_no_hint():
    with pytest.raises(msqt.Error, match="already open"):
        msqt.hint(boards.position("#1000 11000 00000 00000 00000", 1))
