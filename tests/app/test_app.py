import numpy as np
import pytest

import games
import msqt
from boards import COIN_TOSS, COIN_TOSS_PROVEN, TWO
from msqt.app.board.intents import Intent
from msqt.app.commands import COMMANDS
from msqt.app.events import Ended, Moved
from msqt.app.game.attempt import Phase
from msqt.app.review.screen import review
from msqt.app.screen import Presence
from msqt.model.record import Terms
from msqt.model.settings import NextGame
from msqt.rules.arrays import cells_of
from msqt.rules.faces import Face
from msqt.rules.move import Action
from msqt.storage import rescue
from msqt.storage.store import Store
from msqt.words.cells import row_in_runs
from seat import Seat, play_hint_lose_review_and_retry

EXPERT = NextGame(msqt.Spec(30, 16, 99))


def test_a_whole_round():
    play_hint_lose_review_and_retry()


def test_the_first_click_is_a_move_like_any_other():
    seat = Seat()
    seat.new_game(EXPERT)
    seat.app.act(Intent.MARK, (3, 3))
    assert (seat.scene.message.title, seat.saved) == ("Open a cell first", [])
    seat.open((3, 3))
    (moved,) = (event for event in seat.events if isinstance(event, Moved))
    assert (moved.action, sorted(moved.changed)) == (Action.OPEN, cells_of(seat.scene.faces >= 0))
    (record,) = seat.saved
    assert (record.ranked, record.terms.grade) == (True, msqt.grade(record.board))
    assert msqt.Game.replay(record.board, record.moves).position == seat.app.board.position


def test_a_slow_deal_shows_progress_ignores_blind_clicks_and_starts_the_clock_when_it_comes():
    seat = Seat()
    seat.new_game(EXPERT)
    seat.held = []
    seat.open((3, 3), (9, 9))
    assert not seat.scene.message.busy
    seat.wait(0.3)
    assert seat.scene.message.busy
    seat.wait(5)
    seat.release()
    assert ([move.cell for move in seat.saved[0].moves], seat.scene.seconds) == ([(3, 3)], 0)
    assert not seat.scene.message.busy


@pytest.mark.parametrize("command", ["dismiss", "new"])
def test_a_deal_that_is_no_longer_wanted_is_dropped(command):
    seat = Seat()
    seat.held = []
    seat.open((3, 3))
    seat.run(command)
    seat.release()
    assert (seat.attempt.game, seat.saved) == (None, [])


def test_one_input_is_one_call_of_the_view_and_a_result_is_stored_before_it():
    seat, calls = Seat(TWO), []

    def view(events):
        on_disk = rescue.copy_of(seat.store).select("SELECT outcome FROM games")
        calls.append(({type(event) for event in events}, on_disk))

    seat.app.view = view
    seat.open((0, 0))
    assert [call for call in calls if call[0]] == [({Moved, Ended}, [("lost",)])]
    assert calls[0][0]


def test_a_scene_is_frozen_and_gives_no_mine_away():
    seat = Seat(TWO, Terms(practice=True))
    seat.run("odds hint")
    before = seat.scene
    for change in (before.faces, (0, 0)), (before.diagram.marks, (0, 0)), (before.odds, (0, 0)):
        with pytest.raises((TypeError, ValueError)):
            change[0][change[1]] = 1
    seat.open((0, 1))
    assert set(before.faces.flat) == {Face.HIDDEN, 2}
    assert before.faces[0, 1] == Face.HIDDEN


@pytest.mark.parametrize(("presence", "resumes"), [(Presence.INTERRUPTED, True), (Presence.AWAY, False)])
def test_the_clock_stands_and_the_board_is_hidden_while_the_player_cannot_play(presence, resumes):
    seat = Seat(TWO, Terms(practice=True))
    seat.open((0, 1))
    seat.run("odds hint status")
    seat.wait(1.5)
    seat.app.set_presence(presence)
    assert (seat.scene.paused, seat.scene.diagram.marks, seat.scene.odds, seat.scene.message.title) == (
        True,
        {},
        {},
        "Paused",
    )
    seat.wait(60)
    seat.app.set_presence(Presence.HERE)
    seat.wait(1)
    assert (seat.scene.paused, seat.attempt.clock.elapsed) == (not resumes, 1.5 + resumes)


def test_a_running_game_is_saved_every_second_and_an_idle_one_needs_no_timer():
    seat = Seat(TWO)
    assert seat.app.board.wake_after() is None
    seat.open((0, 1))
    seat.wait(3.5)
    assert (seat.saved[0].seconds, seat.scene.seconds) == (3, 3)
    seat.run("pause")
    assert (seat.saved[0].seconds, seat.app.board.wake_after()) == (3.5, None)


@pytest.mark.parametrize("interruption", [lambda seat: seat.open((2, 2)), lambda seat: seat.run("pause")])
def test_a_late_hint_is_dropped_and_not_charged(interruption):
    seat = Seat(TWO)
    seat.open((0, 1))
    seat.held = []
    seat.run("hint")
    interruption(seat)
    seat.release()
    assert (seat.attempt.hints, seat.scene.diagram.marks) == (0, {})


def test_a_game_waits_paused_behind_a_review_whose_odds_go_with_it():
    seat = Seat(TWO)
    seat.open((0, 1))
    review(seat.app, games.record("lost"))
    seat.run("odds")
    seat.open((0, 0))
    assert (bool(seat.scene.odds), "This is a review" in seat.scene.message.text) == (True, True)
    seat.wait(30)
    seat.run("dismiss dismiss pause")
    assert (seat.scene.spec, seat.scene.seconds, seat.scene.odds, seat.saved[0].ranked) == (TWO.spec, 0, {}, True)


def test_every_enabled_command_has_a_label():
    seat, seen = Seat(COIN_TOSS), set()
    seat.app.view = lambda _events: seen.update(seat.scene.enabled, seat.scene.toolbar, seat.scene.message.buttons)
    seat.run("hint")
    seat.open((3, 3))
    seat.run("review next_step next_move")
    assert len(seen) > 12
    assert seen < COMMANDS.keys()


@pytest.mark.parametrize("slow", [lambda seat: seat.run("hint"), lambda seat: seat.new_game(EXPERT, 1)])
def test_nothing_arrives_for_the_board_behind_a_review(slow):
    seat = Seat(TWO)
    seat.held = []
    slow(seat)
    late, seat.held = seat.held, None
    review(seat.app, games.record("lost"))
    seat.events.clear()
    seat.held = late
    seat.release()
    assert seat.events == []


def test_a_night_of_sleep_pauses_the_game_and_is_not_counted():
    seat = Seat(TWO)
    seat.open((0, 1))
    seat.wait(3)
    seat.time += 8 * 3600
    seat.app.wake()
    assert (seat.attempt.phase, seat.scene.seconds) == (Phase.PAUSED, 3)


def test_a_press_on_the_board_stops_a_replay_and_a_proof_ends_with_the_ways_on():
    seat = Seat(COIN_TOSS)
    seat.open(tuple(cells_of(COIN_TOSS.mines)[-1]))
    seat.run("review autoplay")
    seat.open((1, 1))
    assert "autoplay" not in seat.scene.switched_on
    while "next_step" in seat.scene.enabled:
        seat.run("next_step")
    assert {"previous_picture", "retry"} <= seat.buttons


def test_a_number_with_nothing_to_finish_points_to_the_ways_on():
    seat = Seat(COIN_TOSS)
    seat.app.key_for = {"next_number": "N", "hint": "H"}.get
    seat.app.act(Intent.FINISH, (4, 0))
    assert seat.heard[-1] == "This cell is done. N goes to an unfinished number, and H gives a hint."
    seat.app.key_for = lambda _command: ""
    seat.app.act(Intent.FINISH, (4, 0))
    assert seat.heard[-1] == "This cell is done."


def test_a_row_is_read_with_no_count_before_a_number():
    faces = np.array([[0, 0, 0, 1, 1, 2, Face.FLAG, Face.FLAG, Face.HIDDEN, 3, Face.HIDDEN, Face.HIDDEN]])
    assert row_in_runs(faces, 0) == "Row 1 of 1: 3 empty cells; 1; 1; 2; 2 flags; hidden; 3; 2 hidden cells."


def test_a_notice_of_the_store_gives_way_to_news_and_comes_back_until_it_is_closed(tmp_path):
    Store(tmp_path).path.write_bytes(b"This is no database." * 100)
    (seat := Seat(COIN_TOSS, folder=tmp_path)).collect()
    notice = seat.scene.message
    assert (notice.title, "damaged" in notice.text, seat.heard[-1]) == ("Saved Games", True, notice.spoken)
    seat.open(COIN_TOSS_PROVEN[0])
    assert (seat.scene.message, "dismiss" in seat.buttons) == (notice, True)
    for news in "hint", "learn":
        seat.run(news)
        assert seat.scene.message != notice
        seat.run("dismiss")
        assert seat.scene.message == notice
    seat.run("dismiss")
    seat.open(COIN_TOSS_PROVEN[1])
    assert (seat.scene.message != notice, seat.heard.count(notice.spoken)) == (True, 1)
