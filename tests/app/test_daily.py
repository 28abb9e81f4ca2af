"""The daily counts once, whatever the store is doing and whatever else has shown its mines."""

import datetime
import sqlite3
from contextlib import closing, contextmanager

import numpy as np
import pytest

import games
import msqt
from boards import RASH
from games import DAY
from msqt.app.board.intents import Intent
from msqt.app.events import Copied
from msqt.app.review.screen import review
from msqt.app.sharing.opening import open_source, receive
from msqt.model.settings import NextGame
from msqt.rules.arrays import cells_of
from msqt.storage.store import Store
from seat import Seat

pytestmark = pytest.mark.usefixtures("calendar")
TODAY = msqt.daily(DAY)


@contextmanager
def held(folder, how="IMMEDIATE"):
    Store(folder).save([])
    with closing(sqlite3.connect(Store(folder).path, isolation_level=None)) as other:
        other.execute(f"BEGIN {how}")
        yield


def lost_replay(folder, board):
    game = msqt.Game(board)
    game.open(cells_of(board.mines)[0])
    (path := folder / "lost.evf").write_bytes(msqt.dumps(game, "evf"))
    return str(path)


def flag_a_mine(seat):
    seat.app.act(Intent.FLAG, cells_of(seat.attempt.game.board.mines)[-1])


def ranked(seat):
    return [record.outcome for record in seat.saved if record.ranked]


@pytest.mark.parametrize("begun", [False, True])
@pytest.mark.parametrize("agreed", [False, True])
def test_a_replay_of_the_daily_on_the_board_asks_first_and_makes_it_practice(tmp_path, begun, agreed):
    (seat := Seat()).run("daily")
    if begun:
        flag_a_mine(seat)
    open_source(seat.app, lost_replay(tmp_path, TODAY))
    assert (seat.app.question.yes, seat.scene.timeline) == ("Give Up the Daily", None)
    seat.answer(agreed)
    assert bool(seat.scene.timeline) == agreed
    seat.app.screens[0].resume()
    seat.win()
    assert ranked(seat) == (["abandoned"] * begun if agreed else ["won"])
    assert seat.profile.daily_standing[1] == (not agreed)


@pytest.mark.parametrize("agreed", [False, True])
def test_a_replay_of_a_daily_that_is_still_to_play_asks_first(tmp_path, agreed):
    open_source((seat := Seat()).app, lost_replay(tmp_path, TODAY))
    seat.answer(agreed)
    seat.run("daily")
    assert seat.attempt.terms.practice == agreed


def test_a_replay_asks_only_if_it_gives_away_a_game_that_could_count(tmp_path):
    (seat := Seat()).new_game(NextGame(msqt.Spec(30, 16, 99)))
    seat.open((8, 8))
    open_source(seat.app, lost_replay(tmp_path, RASH))
    assert (seat.app.question, bool(seat.scene.timeline), seat.attempt.terms.practice) == (None, True, False)
    review(seat.app, games.record("lost")._replace(board=seat.attempt.game.board, moves=()))
    seat.answer(agreed=True)
    assert (seat.attempt.terms.practice, ranked(seat)) == (True, ["abandoned"])


def test_a_position_that_comes_with_the_daily_s_layout_makes_it_practice():
    real = ["".join(row) for row in np.where(TODAY.mines, "*", TODAY.numbers.astype(str))]
    view = ["".join(str(number) if number >= 0 else "U" for number in row) for row in msqt.Game(TODAY).position.numbers]
    text = "\n".join(["rows: 16", "columns: 16", "mines: 40", "[real]", *real, "[view]", *view])
    receive((seat := Seat()).app, text)
    seat.answer(agreed=True)
    assert "play_on" in seat.scene.enabled
    seat.run("daily")
    assert seat.attempt.terms.practice


@pytest.mark.parametrize("day", [DAY, DAY - datetime.timedelta(1)])
def test_a_position_on_today_s_daily_asks_first_and_makes_it_practice(day):
    board = msqt.daily(day)
    solved = msqt.Position(board.spec, np.where(board.mines, -1, board.numbers))
    receive((seat := Seat()).app, msqt.dumps(solved, "text"))
    assert bool(seat.app.question) == (day == DAY)
    seat.answer(agreed=True)
    seat.run("daily")
    assert seat.attempt.terms.practice == (day == DAY)


def test_a_replay_ends_the_daily_that_waits_in_the_store_behind_another_game(tmp_path):
    Store(tmp_path).save(
        [games.daily(0, "playing", board=TODAY)._replace(moves=(), ranked=True), games.record("playing")]
    )
    open_source((seat := Seat(folder=tmp_path)).app, lost_replay(tmp_path, TODAY))
    assert [record.outcome for record in seat.saved] == ["abandoned", "playing", "lost"]


def test_a_move_made_while_the_daily_is_looked_up_is_not_given_up(monkeypatch):
    (seat := Seat()).run("daily")
    monkeypatch.setattr(seat.profile, "read_attempted", lambda _job, _day, deliver: late.append(deliver))
    late = []
    seat.run("daily")
    flag_a_mine(seat)
    late.pop()(True)
    assert (seat.attempt.in_progress, seat.attempt.terms.practice, ranked(seat)) == (True, False, ["playing"])


def test_the_daily_counts_once_beside_a_store_from_a_newer_msqt(tmp_path):
    Store(tmp_path).save([])
    with closing(sqlite3.connect(Store(tmp_path).path)) as database:
        database.execute("PRAGMA user_version = 99")
    for practice in False, True:
        (seat := Seat(folder=tmp_path)).run("daily")
        assert seat.attempt.terms.practice == practice
        seat.lose()
        seat.run("daily")
        assert (seat.attempt.terms.practice, seat.quit()) == (True, True)


@pytest.mark.parametrize("how", ["IMMEDIATE", "EXCLUSIVE"])
@pytest.mark.slow
def test_a_loss_that_waits_to_be_saved_is_known_after_a_restart(tmp_path, how):
    with held(tmp_path, how):
        (seat := Seat(folder=tmp_path)).run("daily")
        seat.lose()
        assert seat.quit()
        seat = Seat(folder=tmp_path)
        assert (seat.attempt.game, seat.profile.daily_standing) == (None, ("lost", 0))
        seat.run("daily")
        seat.win()
    assert ([record.outcome for record in seat.saved], ranked(seat)) == (["lost", "won"], ["lost"])


@pytest.mark.slow
def test_a_game_that_is_resumed_and_won_while_the_store_is_held_is_one_game(tmp_path):
    (seat := Seat(folder=tmp_path)).run("daily")
    flag_a_mine(seat)
    seat.quit()
    with held(tmp_path):
        for _start in range(2):
            (seat := Seat(folder=tmp_path)).run("pause")
            flag_a_mine(seat)
            seat.quit()
        (seat := Seat(folder=tmp_path)).run("pause")
        assert len(seat.attempt.game.moves) == 3
        seat.win()
        seat.collect()
        assert [said[:39] for said in seat.heard if "Saved Games" in said] == [
            "Saved Games. Another program is holding"
        ]
        seat.quit()
    seat = Seat(folder=tmp_path)
    assert (seat.attempt.game, ranked(seat)) == (None, ["won"])


def test_a_puzzle_stays_across_midnight_and_the_daily_under_it_becomes_practice(calendar):
    (seat := Seat()).run("daily")
    seat.run("learn").solve("two")
    puzzle = seat.scene.faces
    calendar("2027-03-11T00:01")
    seat.app.wake()
    assert ((seat.scene.faces == puzzle).all(), seat.scene.message.title[:11]) == (True, "Find a safe")
    seat.run("dismiss dismiss")
    assert (seat.scene.title, seat.scene.message.title) == (
        "Daily · Wednesday 10 March 2027 · Practice",
        "A new daily is out",
    )


def test_a_first_move_after_midnight_is_practice_even_before_the_app_has_woken(calendar):
    (seat := Seat()).run("daily")
    calendar("2027-03-11T00:00:01")
    flag_a_mine(seat)
    assert seat.attempt.terms.practice


def test_the_calendar_with_no_window(tmp_path, calendar):
    yesterday = DAY - datetime.timedelta(1)
    Store(tmp_path).save([games.daily(1, seconds=42.0, board=msqt.daily(yesterday))])
    page = (seat := Seat(folder=tmp_path)).run("calendar")
    assert (page.summary.streak, page.way_in, page.result) == (1, "Play", "Not played.")
    page.choose(yesterday)
    page.share()
    assert (page.way_in, seat.events[-2]) == ("Practise", Copied(seat.scene.message.text))
    calendar("2027-03-11T00:01")
    seat.app.wake()
    assert (page.day, page.summary.streak, page.summary.best_streak) == (DAY + datetime.timedelta(1), 0, 1)
    page.play()
    flag_a_mine(seat)
    assert (seat.scene.title, seat.run("calendar").way_in) == ("Daily · Thursday 11 March 2027", "Continue")


def test_a_day_is_named_with_its_weekday_and_none_after_today_can_be_chosen():
    page = (seat := Seat()).run("calendar")
    for days, title in (-3, "Sunday 7 March 2027"), (1, "Wednesday 10 March 2027"):
        page.choose(DAY + datetime.timedelta(days))
        assert seat.scene.message.title == title
