import random

import pytest

import boards
import model
import msqt
from msqt.logic.assist import FLAGS, ONE_NUMBER, TWO_NUMBERS, assist, most_that_leaves_a_move
from msqt.rules.arrays import cells_of


def slowly(board, pairs):
    """What one number, or two, can open and prove mined, by trying them all again and again."""
    opened, mines = model.flood(board, board.start), set()
    while True:
        unknown = {cell: set(model.around(board.spec, cell)) - opened - mines for cell in opened}
        needs = [(cells, sum(board.mines[cell] for cell in cells)) for cells in unknown.values() if cells]
        found = set()
        for cells, need in needs:
            for others, their_need in [(set(), 0), *needs * pairs]:
                if need - their_need == len(cells - others) and (cells & others or not others):
                    found |= cells ^ others
            found |= set() if need else cells
        if not found:
            return opened, mines
        opened |= {cell for cell in found if not board.mines[cell]}
        mines |= {cell for cell in found if board.mines[cell]}


@pytest.mark.parametrize("step", [ONE_NUMBER, TWO_NUMBERS])
@pytest.mark.parametrize("variant", boards.EVERY_KIND)
def test_the_assist_does_all_that_its_rules_prove_whatever_the_flags(variant, step):
    rng = random.Random(1)
    for _ in range(30):
        game = msqt.Game(board := boards.random_board(rng, variant, 9, 8))
        hidden = cells_of(game.position.numbers < 0)
        own = set(rng.sample(hidden, len(hidden) // 4)) if game.status == "playing" else set()
        for cell in own:
            game.flag(cell)
        assist(game, step, 0)
        opened, mines = slowly(board, step == TWO_NUMBERS)
        assert (set(cells_of(game.position.numbers >= 0)), game.clicks) == (opened, len(own))
        assert game.status == "won" or set(cells_of(game.position.flags)) == mines | (own - opened)
        assert msqt.review(game) == []


def test_the_first_step_flags_only_what_a_number_shows_at_a_glance():
    game = msqt.Game(boards.COIN_TOSS)
    assert assist(game, FLAGS, 0) == ([], [(1, 2), (3, 3), (4, 3)])


@pytest.mark.parametrize(("grade", "step"), [("easy", FLAGS), ("medium", ONE_NUMBER), ("hard", TWO_NUMBERS)])
def test_a_board_from_elsewhere_gets_the_most_assist_that_leaves_a_move(grade, step):
    game = msqt.Game(msqt.generate(msqt.Spec(16, 16, 40), (8, 8), seed=2, grade=grade))
    assert most_that_leaves_a_move(game, TWO_NUMBERS) == step
