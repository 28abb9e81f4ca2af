import copy
import pickle
import random

import pytest

import boards
import model
import msqt
from msqt.rules.arrays import cells_of
from msqt.rules.board import with_start
from msqt.rules.clock import Clock
from msqt.rules.metrics import format_time, measure
from msqt.rules.move import Action, Move, Mover
from msqt.rules.spec import neighbours

TWO = """
    *.*..
    .....
    .....
    .....
    ....*
"""


@pytest.fixture
def game():
    """Only the 2 at (1, 1) is open."""
    return msqt.Game(boards.board(TWO, start=(1, 1)))


def opened(game):
    return set(cells_of(game.position.numbers >= 0))


@pytest.mark.parametrize("variant", boards.EVERY_KIND)
def test_neighbours_numbers_and_3bv_agree_with_the_model(variant):
    rng = random.Random(1)
    for _ in range(60):
        board = boards.random_board(rng, variant, 12, 9)
        assert board.bbbv == model.bbbv(board)
        assert board.numbers[board.start] == 0
        for cell in model.cells(board.spec):
            assert neighbours(board.spec, cell) == model.around(board.spec, cell)
            assert board.numbers[cell] == model.number(board, cell)


@pytest.mark.parametrize("variant", boards.EVERY_KIND)
def test_random_moves_agree_with_the_model(variant):
    rng = random.Random(2)
    for _ in range(150):
        board = boards.random_board(rng, variant, 10, 8)
        game, shown, flags = msqt.Game(board), model.flood(board, board.start), set()
        while game.status == "playing":
            cell, move = rng.choice(model.cells(board.spec)), rng.choice(["open", "flag", "flag", "chord", "chord"])
            around = model.around(board.spec, cell)
            chorded = move == "chord" and cell in shown and len(flags.intersection(around)) == model.number(board, cell)
            hit = set(around if chorded else [cell] if move == "open" else []) - flags - shown
            mines = {other for other in hit if board.mines[other]}
            fresh = set().union(*(model.flood(board, other, flags | shown) for other in hit - mines))
            toggled = {cell} - shown if move == "flag" else set()
            assert sorted(getattr(game, move)(cell)) == sorted(fresh | mines | toggled)
            shown, flags = shown | fresh, flags ^ toggled
            cleared = len(shown) + board.spec.mines == board.mines.size
            assert game.status == ("lost" if mines else "won" if cleared else "playing")
            assert (opened(game), set(cells_of(game.position.flags))) == (shown, flags)
        assert msqt.Game.replay(board, game.moves).position == game.position


@pytest.mark.parametrize("flags", [[(0, 0)], [(0, 0), (0, 1), (0, 2)]])
def test_a_chord_with_too_few_or_too_many_flags_opens_nothing(game, flags):
    for cell in flags:
        game.flag(cell)
    assert game.chord((1, 1)) == []


def test_a_question_mark_is_no_flag_and_can_be_opened(game):
    game.flag((0, 0))
    game.make(Move(Action.QUESTION, (0, 1)))
    assert (cells_of(game.questions), game.position.flags.sum(), game.chord((1, 1))) == ([(0, 1)], 1, [])
    assert game.open((0, 1)) == [(0, 1)]
    assert not game.questions.any()


def test_a_chord_on_a_wrong_flag_detonates(game):
    game.flag((0, 0))
    game.flag((0, 1))
    game.chord((1, 1))
    assert (game.status, game.exploded, game.position.numbers[0, 2]) == ("lost", [(0, 2)], -1)
    assert game.open((0, 4)) == game.flag((0, 4)) == []


def test_flagging_every_mine_does_not_win(game):
    for cell in cells_of(game.board.mines):
        game.flag(cell)
    assert (game.open((0, 0)), game.status) == ([], "playing")


def test_one_mine_on_the_largest_board_is_cleared_by_one_cascade():
    game = msqt.Game(msqt.generate(msqt.Spec(60, 40, 1), (0, 0), seed=1))
    assert (len(opened(game)), game.status) == (2399, "won")


def test_a_position_is_a_snapshot(game):
    before = game.position
    game.open((3, 0))
    assert (before.numbers >= 0).sum() == 1
    for array in before.numbers, before.flags, game.board.mines, game.board.numbers, msqt.analyse(before).safe:
        with pytest.raises(ValueError, match="WRITEABLE"):
            array.flags.writeable = True


def test_metrics_count_wasted_clicks_and_solved_3bv(game):
    for move in Move(Action.OPEN, (1, 1), 0), Move(Action.OPEN, (3, 0), 1), Move(Action.OPEN, (0, 0), 4):
        game.make(move)
    metrics = measure(game)
    assert (metrics.bbbv, metrics.solved, metrics.clicks, metrics.speed) == (2, 1, 3, 0.25)
    assert metrics.efficiency == pytest.approx(100 / 3)


def test_a_board_without_a_start_begins_in_its_largest_opening():
    assert with_start(boards.board("..*..... ..*..... ..*..... ..*..... ..*.....")).start == (0, 4)
    dense = with_start(boards.board("*.... .*.*. ..... .*.*. ....."))
    assert (dense.start, dense.numbers[dense.start]) == ((0, 1), 2)


def test_the_clock_counts_only_while_it_runs():
    times = iter([100.0, 103.5, 200.0, 201.0])
    clock = Clock(now=lambda: next(times))
    clock.start()
    clock.stop()
    clock.start()
    assert clock.elapsed == 4.5


@pytest.mark.parametrize(
    ("seconds", "text"), [(0, "0.00"), (0.29, "0.29"), (59.999, "59.99"), (127.25, "2:07.25"), (3700, "1:01:40.00")]
)
def test_times_are_written_like_a_stopwatch(seconds, text):
    assert format_time(seconds) == text


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))])
def test_copies_are_independent_and_stay_read_only(game, duplicate):
    game.flag((0, 2))
    twin, board, position = map(duplicate, (game, game.board, game.position))
    assert (twin.position, board, position) == (game.position, game.board, game.position)
    twin.open((0, 0))
    assert (game.status, board.mines.flags.writeable, position.flags.flags.writeable) == ("playing", False, False)


def test_undo_takes_back_a_move_with_the_assists_moves_after_it(game):
    game.open((0, 1))
    before = game.position
    game.open((3, 0))
    game.make(Move(Action.FLAG, (0, 0), by=Mover.ASSIST))
    assert (measure(game).clicks, game.ever_flagged) == (2, False)
    game.undo()
    assert (game.position, len(game.moves)) == (before, 1)
    game.open((0, 0))
    game.undo()
    assert (game.status, game.position) == ("playing", before)


def test_a_layout_is_redrawn_only_if_it_fits_what_is_open(game):
    game.flag((0, 0))
    for picture in "*.... ..... ..... ...*. ....*", "*.*.. ..... ..... ..... ...**":
        with pytest.raises(msqt.Error, match="does not fit"):
            game.redraw(boards.board(picture, start=(1, 1)))
    game.redraw(boards.board("**... ..... ..... ..... ....*", start=(1, 1)))
    game.open((0, 2))
    assert (game.status, msqt.Game.replay(game.board, game.moves).position) == ("playing", game.position)


def test_a_game_pickled_by_the_first_release_opens():
    board = boards.board(TWO, start=(1, 1))
    stored = b"cmsqt.rules.game\nreplay\n" + pickle.dumps((board, (Move(Action.FLAG, (0, 0)),)), 0)[:-1] + b"R."
    assert cells_of(pickle.loads(stored).position.flags) == [(0, 0)]
