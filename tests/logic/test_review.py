import random

import pytest

import boards
import model
import msqt
from boards import COIN_TOSS, COIN_TOSS_PROVEN
from msqt.logic.mistakes import cause_of_loss
from msqt.logic.pockets import Pockets
from msqt.logic.review import judge, turns_of
from msqt.logic.techniques import read
from msqt.rules.arrays import cells_of
from msqt.rules.move import Action, Move
from msqt.rules.spec import neighbours


def played(board, *cells):
    game = msqt.Game(board)
    for cell in cells:
        game.open(cell)
    return game


def test_a_review_tells_bad_luck_from_a_mistake():
    *proven, fatal = msqt.review(played(COIN_TOSS, (3, 0), *COIN_TOSS_PROVEN, (0, 0)))
    assert [(turn.cell, turn.verdict, turn.safety) for turn in proven] == [
        (cell, "proven", 1) for cell in COIN_TOSS_PROVEN
    ]
    assert (fatal.verdict, fatal.safety, fatal.text[:25]) == ("forced", 0.5, "Bad luck: a forced 50/50.")
    assert msqt.review(played(boards.RASH, (0, 4)))[0].text.startswith("An avoidable guess.")
    assert msqt.review(played(COIN_TOSS, *COIN_TOSS_PROVEN, (0, 2)))[-1].text.startswith("You opened a provable mine.")
    assert msqt.review(played(COIN_TOSS, *COIN_TOSS_PROVEN, (0, 1)))[-1].text.startswith("A forced 50/50.")


def test_a_chord_is_judged_by_the_cell_that_went_off():
    game = msqt.Game(COIN_TOSS)
    game.flag((1, 3)), game.flag((3, 3)), game.chord((2, 2))
    assert [turn[:3] for turn in msqt.review(game)] == [((1, 2), "avoidable", 0)]


def test_a_chord_survives_only_if_all_its_cells_are_safe():
    game = msqt.Game(boards.TWO)
    game.flag((0, 0)), game.flag((0, 2)), game.chord((1, 1))
    (turn,) = turns_of(game.board, game.moves)
    assert (judge(turn).safety, judge(turn).survival) == (0.75, pytest.approx(1 / 28))


def test_an_early_fifty_fifty_is_no_mistake():
    board = boards.coach_case("early-fifty-fifty")
    assert msqt.analyse(msqt.Game(board).position).safe.any()
    assert [turn.verdict for turn in msqt.review(played(board, (0, 0)))] == ["forced"]


@pytest.mark.slow
@pytest.mark.parametrize("variant", boards.VARIANTS)
def test_sealed_pockets_agree_with_the_definition(variant):
    rng, checked, partly = random.Random(1), 0, 0
    while checked < 150:
        board = msqt.generate(boards.fitting(6, 5, rng.randint(9, 13), variant), (2, 2), seed=rng.getrandbits(64))
        position = boards.scattered(board, rng, rng.randint(9, 17))
        analysis = msqt.analyse(position)
        unproven = cells_of((position.numbers < 0) & ~analysis.safe & ~analysis.mined)
        if 0 < len(unproven) <= 9 and (position.numbers < 0).sum() - board.spec.mines <= 4:
            pockets, sealed = Pockets(position, analysis), model.sealed_cells(position)
            assert {cell for cell in unproven if pockets.around(cell)} == sealed
            assert all(
                cell in sealed and analysis.probability[cell] == pytest.approx(0.5) for cell in pockets.coin_tosses()
            )
            checked, partly = checked + 1, partly + (bool(sealed) and analysis.safe.any())
    assert partly


@pytest.mark.slow
def test_a_guess_in_a_position_too_wide_to_count_is_unclear():
    board = msqt.generate(msqt.Spec(60, 40, 800, "knight"), (20, 30), seed=3)
    game = played(board, *cells_of(boards.too_wide(board).numbers >= 0))
    analysis = msqt.analyse(game.position)
    game.open(cells_of((game.position.numbers < 0) & ~analysis.safe & ~analysis.mined)[0])
    *_, last = turns_of(board, game.moves)
    assert (analysis.exact, judge(last).verdict) == (False, "unclear")


def test_only_a_game_is_reviewed():
    with pytest.raises(msqt.Error, match="Expected a Game"):
        msqt.review(COIN_TOSS)


@pytest.mark.parametrize("variant", boards.VARIANTS)
def test_a_loss_is_a_slip_just_when_one_number_proves_its_mine(variant):
    rng, causes = random.Random(1), set()
    for _ in range(40):
        game = msqt.Game(board := boards.random_board(rng, variant))
        opened = game.position.numbers >= 0
        around = [[each for each in neighbours(board.spec, cell) if not opened[each]] for cell in cells_of(opened)]
        proven = {cell for cells in around if all(board.mines[each] for each in cells) for cell in cells}
        for cell in cells_of(board.mines) if game.status == "playing" else ():
            causes.add(cause := cause_of_loss(board, [Move(Action.OPEN, cell)]))
            assert cause in (["slip"] if cell in proven else ["luck", read(game.position).technique])
    assert {"slip", "luck", "one"} < causes
