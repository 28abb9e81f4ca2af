"""Fair, Strict, the assist and undo, as an app plays and stores them."""

import datetime

import pytest

import boards
import msqt
from boards import COIN_TOSS, COIN_TOSS_PROVEN, RASH, TWO
from msqt.app.board.intents import Intent
from msqt.app.events import Moved
from msqt.app.review.screen import review
from msqt.logic.assist import FLAGS, ONE_NUMBER, TWO_NUMBERS
from msqt.model import stakes
from msqt.model.history import summaries
from msqt.model.record import Terms
from msqt.model.settings import NextGame
from msqt.rules.arrays import cells_of
from msqt.rules.faces import Face
from msqt.rules.metrics import measure
from msqt.rules.move import Action, Move
from msqt.storage.history import history
from msqt.storage.store import Store
from msqt.words.diagram import Look
from seat import Seat

MEDIUM = msqt.generate(msqt.Spec(30, 16, 99), (8, 8), seed=2, grade="medium")


def next_safe(seat):
    return cells_of(msqt.analyse(seat.app.board.position).safe)[0]


def stored(seat):
    assert seat.saved
    return seat.store


def test_clicks_made_during_a_ruling_are_kept_in_order_with_their_times():
    seat = Seat(COIN_TOSS, Terms("fair"))
    seat.held = []
    seat.open((0, 0))
    seat.wait(1)
    seat.app.act(Intent.MARK, (1, 2))
    seat.app.act(Intent.MARK, (1, 2))
    seat.open((2, 3))
    assert (seat.scene.faces[0, 0], set(seat.looks), "undo" in seat.scene.enabled) == (
        -1,
        {(0, 0), (1, 2), (2, 3)},
        False,
    )
    seat.wait(1)
    seat.release()
    made = [(Action.OPEN, (0, 0), 0), (Action.FLAG, (1, 2), 1), (Action.QUESTION, (1, 2), 1), (Action.OPEN, (2, 3), 1)]
    assert ([move[:3] for move in seat.saved[0].moves], seat.scene.faces[0, 0], seat.looks) == (made, 1, {})


def test_clicks_that_waited_behind_a_loss_are_dropped():
    seat = Seat(RASH, Terms("strict"))
    seat.held = []
    seat.open((1, 4), (1, 3))
    seat.release()
    assert [(record.outcome, len(record.moves)) for record in seat.saved] == [("lost", 1)]


def test_nothing_shows_whether_the_layout_moved():
    other = boards.board(".**.. ..*.. ..... ...*. ...*.", start=(3, 0))
    seats = [Seat(board, Terms("fair")) for board in (COIN_TOSS, other)]
    for seat in seats:
        seat.open(*COIN_TOSS_PROVEN, (0, 0))
    moved, stayed = (seat.scene._replace(faces=seat.scene.faces.tolist()) for seat in seats)
    assert (moved, seats[0].heard) == (stayed, seats[1].heard)
    seat.new_game(NextGame(mode="fair"))
    seat.open((4, 4))
    assert seat.attempt.game.board.seed is None


def test_a_strict_loss_shows_the_safe_move():
    seat = Seat(RASH, Terms("strict"))
    before = seat.attempt.game.position
    seat.open((1, 4))
    look = seat.looks[cell := seat.scene.diagram.cell]
    assert (look, bool(msqt.analyse(before).safe[cell]), cell in seat.scene.focus) == (Look.ANSWER_SAFE, True, True)
    assert "Strict punishes a needless guess" in seat.heard[-1]
    assert f"Safe instead: row {cell[0] + 1}, column {cell[1] + 1}." in seat.heard[-1]


@pytest.mark.parametrize("mode", ["fair", "strict"])
def test_the_alert_the_hint_and_the_review_say_that_a_forced_guess_is_free(mode):
    seat = Seat(COIN_TOSS, Terms(mode), guess_alert=True)
    seat.open(*COIN_TOSS_PROVEN)
    assert "not a proven mine will be safe" in seat.heard[-1]
    seat.run("hint")
    assert "cannot lose" in seat.heard[-1]
    assert not stakes.may_share(seat.app.board.stake)
    seat.quit()
    resumed = Seat(folder=seat.store.path.parent)
    resumed.run("pause")
    resumed.open((0, 0))
    store = stored(resumed)
    [entry] = history(store)
    assert (entry.mode, entry.outcome, entry.ranked) == (mode, "won", True)
    review(resumed.app, store.load(entry.number))
    assert "survive" not in resumed.heard[-1]
    resumed.run("previous_move")
    assert "a forced guess cannot lose" in resumed.heard[-1]


def test_the_assists_moves_are_one_batch_and_no_clicks():
    seat = Seat(MEDIUM, Terms(assist=ONE_NUMBER))
    seat.events.clear()
    seat.open(next_safe(seat))
    while not seat.events[0].assist_flagged:
        seat.events.clear()
        seat.open(next_safe(seat))
    assert [type(event) for event in seat.events] == [Moved]
    moved = seat.events[0]
    assert seat.heard[-1].endswith(
        f"; the assist opened {len(moved.assist_opened)} and flagged {len(moved.assist_flagged)}"
    )
    assert (measure(seat.attempt.game).clicks, seat.attempt.game.moves) == (len(seat.heard) - 1, seat.saved[0].moves)


def test_each_step_of_the_assist_has_statistics_of_its_own():
    seat = Seat()
    for step in 0, FLAGS, FLAGS, ONE_NUMBER:
        seat.play(COIN_TOSS, Terms(assist=step))
        seat.open(*COIN_TOSS_PROVEN, (0, 1))
    totals = summaries(history(stored(seat)), datetime.date.today())
    assert {category.assist: total.won for category, total in totals.items()} == {0: 1, FLAGS: 2, ONE_NUMBER: 1}
    assert (seat.scene.message.title, stakes.run_to_share(seat.saved[-1])) == ("You won", None)


@pytest.mark.parametrize("variant", boards.VARIANTS)
@pytest.mark.parametrize("size", [(9, 9, 10), (12, 10, 20)])
def test_a_board_that_the_assist_would_clear_is_not_dealt(variant, size):
    seat = Seat()
    for step in [ONE_NUMBER, TWO_NUMBERS] * 5:
        seat.new_game(NextGame(msqt.Spec(*size, variant), assist=step))
        seat.open((4, 4))
        assert (seat.attempt.game.status, seat.attempt.terms.assist) == ("playing", step)


def test_settings_with_only_obvious_boards_are_refused_with_the_cause():
    seat = Seat()
    seat.new_game(NextGame(msqt.Spec(60, 40, 1), assist=TWO_NUMBERS))
    seat.open((4, 4))
    assert "Choose more mines or less assist" in seat.scene.message.text


def test_ten_undos_store_no_extra_games_and_the_loss_stays():
    seat = Seat(COIN_TOSS)
    seat.open(*COIN_TOSS_PROVEN)
    first = seat.attempt.game
    for _ in range(10):
        seat.open((0, 0))
        assert "continue" in seat.buttons
        seat.run("undo")
        assert (seat.scene.faces[0, 0], "Practice" in seat.scene.title) == (Face.HIDDEN, True)
    assert (first.status, seat.saved[-1].terms.sequel) == ("lost", True)
    seat.open((0, 1))
    assert (seat.scene.message.title.startswith("You won"), "undo" in seat.scene.enabled) == (True, False)
    store = stored(seat)
    assert store.select("SELECT outcome, ranked FROM games") == [("lost", 1)]


def test_undo_in_a_ranked_game_asks_and_takes_back_the_assists_moves_too():
    seat = Seat(MEDIUM, Terms(assist=ONE_NUMBER))
    before = seat.scene.faces
    assert "undo" not in seat.scene.enabled
    seat.open(cell := next_safe(seat), MEDIUM.start)
    seat.run("undo")
    seat.answer(agreed=False)
    assert seat.scene.faces[cell] >= 0
    seat.run("undo")
    seat.answer(agreed=True)
    assert ((seat.scene.faces == before).all(), seat.heard[-1].startswith("Move taken back")) == (True, True)
    seat.new_game()
    assert stored(seat).select("SELECT outcome, ranked FROM games") == [("abandoned", 1)]


def test_the_first_click_cannot_be_taken_back():
    seat = Seat()
    seat.open((4, 4))
    seat.app.run("undo")
    assert seat.heard[-1] == "“Undo” cannot be used now."


def test_moves_that_replace_stored_ones_are_stored(tmp_path):
    seat, store = Seat(TWO), Store(tmp_path)
    record = seat.app.board.record
    for cell, start in ((0, 0), 0), ((0, 2), 5000):
        moves = tuple(Move(Action.FLAG, cell, start + time) for time in range(2100))
        store.save([record._replace(moves=moves)])
        assert store.load(1).moves == moves


@pytest.mark.parametrize(("intent", "finishing"), [(Intent.FINISH, False), (Intent.OPEN, True)])
def test_finishing_a_number_flags_or_chords_as_ranked_play(intent, finishing):
    seat = Seat(COIN_TOSS, finishing=finishing)
    for cell in (3, 2), (4, 2), (3, 2):
        seat.app.act(intent, cell)
    assert seat.heard[1:] == ["Needs 2 flags, has 0", "Planted 2 flags, 3 mines left", "Opened 1 cell"]
    game = seat.attempt.game
    assert (cells_of(game.position.flags), game.clicks, seat.saved[0].ranked) == ([(3, 3), (4, 3)], 4, True)


@pytest.mark.parametrize("seed", range(13))
def test_guess_alert_comes_back_when_a_lucky_guess_is_taken_back(seed):
    seat = Seat(
        board := msqt.generate(msqt.Spec(30, 16, 130), (8, 8), seed=seed), Terms(practice=True), guess_alert=True
    )
    while seat.scene.message.title != "Time to guess":
        seat.open(next_safe(seat))
    hidden = ~board.mines & (seat.scene.faces < 0)
    seat.open((cells_of(hidden & (board.numbers == 0)) or cells_of(hidden))[0])
    seat.run("undo")
    assert seat.scene.message.title == "Time to guess"
