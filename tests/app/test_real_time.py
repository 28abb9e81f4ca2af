import sqlite3
from contextlib import closing

import pytest

import boards
import games
import msqt
import replay_files
from boards import COIN_TOSS, COIN_TOSS_PROVEN
from msqt.app.review.screen import review
from msqt.app.review.words import on_a_pause
from msqt.app.sharing.opening import record_of
from msqt.formats import exchange
from msqt.logic.pace import pace_of
from msqt.logic.review import turns_of
from msqt.logic.techniques import read
from msqt.model.history import Category, summaries
from msqt.model.learning import Answer
from msqt.rules import trail
from msqt.rules.arrays import cells_of
from msqt.rules.faces import Face
from msqt.rules.move import Action, Move
from msqt.storage.history import best_beside, each_game, history
from msqt.storage.store import Store
from seat import Seat


def lost_in_four_seconds():
    seat = Seat(COIN_TOSS)
    for cell in *COIN_TOSS_PROVEN, (0, 0):
        seat.app.board.trace(*trail.middle_of(COIN_TOSS.spec, cell))
        seat.open(cell)
        seat.wait(1)
    return seat


@pytest.mark.parametrize(("commands", "speed"), [("", 1), ("faster faster", 4), ("slower slower", 0.25)])
def test_a_review_plays_at_the_true_pace_with_the_pointer_and_its_clicks(commands, speed):
    seat = lost_in_four_seconds()
    seat.run(f"review autoplay {commands}")
    assert ({"slower", "faster"} <= seat.scene.enabled) == (speed == 1)
    seat.wait(2.15 / speed)
    scene = seat.scene
    assert (scene.seconds, scene.timeline.now, scene.timeline.total) == (pytest.approx(2.1, abs=0.08), 3, 4)
    assert (scene.faces[3, 4] >= 0, scene.faces[4, 4], scene.pointer.path[-1]) == (True, Face.HIDDEN, (72, 56))
    assert [click[:2] for click in scene.pointer.clicks] == [((3, 4), Action.OPEN)]
    seat.run("autoplay")
    assert (seat.scene.pointer, seat.scene.message.title, seat.app.board.wake_after()) == (
        None,
        "A proven move · Move 4 of 5",
        None,
    )
    seat.run("autoplay")
    seat.wait(3 / speed)
    assert (seat.scene.message.title, seat.app.board.wake_after()) == ("The whole game", None)


def test_the_trail_is_saved_when_the_clock_stops_and_goes_on_after_a_resume(tmp_path):
    seat = Seat(COIN_TOSS, folder=tmp_path)
    seat.open(COIN_TOSS_PROVEN[0])
    seat.app.board.trace(1, 2)
    seat.wait(1)
    assert seat.saved[0].trail == b""
    seat.quit()
    seat = Seat(folder=tmp_path)
    seat.app.board.trace(9, 9)
    seat.run("pause")
    seat.app.board.trace(3, 4)
    seat.open((0, 0))
    assert trail.unpack(seat.saved[0].trail).tolist() == [[0, 1, 2], [1000, 3, 4]]


def steady_game(slow):
    """A third of a second for each click, but for those that `slow` puts in or delays."""
    game, time = msqt.Game(msqt.generate(msqt.Spec(30, 16, 99), (8, 15), seed=2, grade="hard")), 0.0
    while game.status == "playing":
        hint = msqt.hint(game.position, near=game.last_move.cell if game.last_move else None)
        for action, cell, wait in slow(game, hint) or [(Action.OPEN, hint.cell, 0.3)]:
            game.make(Move(action, cell, time := time + wait))
    return pace_of(game.board, game.moves, list(turns_of(game.board, game.moves)))


@pytest.mark.slow
def test_a_pause_is_put_down_to_flagging_looking_or_logic_as_it_was():
    seen = set()

    def slow(game, hint):
        kind = "flags" if len(game.moves) == 20 else "look" if len(game.moves) == 60 else read(game.position).technique
        if kind in seen or kind in ("one", "two"):
            return None
        seen.add(kind)
        flags = cells_of(msqt.analyse(game.position).mined)[:8] * (kind == "flags")
        return [
            *((Action.FLAG, cell, 0.3) for cell in flags),
            (Action.OPEN, hint.cell, {"flags": 0.3, "look": 9}.get(kind, 5)),
        ]

    pace = steady_game(slow)
    told = [on_a_pause(pause).split(". ", 1)[1] for pause in pace.pauses]
    assert [round(pause.seconds) for pause in pace.pauses] == [9, 5, 3]
    assert [text[:18] for text in told] == ["One number was eno", "It took the mine c", "Most went on 8 fla"]
    assert (list(pace.solved), "8 flags" in told[2]) == (sorted(pace.solved), True)


def test_an_imported_game_is_kept_once_sets_no_record_and_can_be_practised_and_retried(tmp_path):
    board = msqt.Board(boards.RASH.spec, boards.RASH.mines)
    events = [(0, "lc", 8, 56), (0, "lr", 8, 56), (500, "lc", 72, 8), (600, "lr", 72, 8)]
    record, store = record_of(exchange.read(replay_files.avf(board, events, b"<i>Ann"))), Store(tmp_path)
    store.save([record, record_of(exchange.read(replay_files.rawvf(board, events, b"<i>Ann")))])
    assert (len(history(store)), summaries(history(store), games.DAY)) == (1, {})
    store.save([Answer("claim", 0.0, "replay", record.key)])
    assert [each.cell for each in games.examine(store).upcoming] == [(0, 4)]
    seat = Seat()
    review(seat.app, store.load(1))
    assert seat.scene.title.endswith("Replay of <i>Ann")
    before = seat.scene.faces
    seat.run("retry")
    assert ((seat.scene.faces == before).all(), "Ann" in seat.scene.title) == (True, False)


def test_an_older_game_gets_its_figures_when_it_is_examined(tmp_path):
    store = Store(tmp_path)
    store.save([games.record(), games.record("lost")])
    won, lost = each_game(store, in_full=True)
    expected = [won._replace(avoidable=0), lost._replace(avoidable=1, cause="one")]
    with closing(sqlite3.connect(store.path)) as database, database:
        database.execute("UPDATE games SET flagged = NULL, zini = NULL, chords = NULL")
    games.examine(store)
    assert list(each_game(store, in_full=True)) == expected
    assert expected[0][-8:] == (1, 1, 0, 2, 1, 1, 2, 2)


def test_the_best_beside_a_game_is_another_of_its_size(tmp_path):
    store = Store(tmp_path)
    records = [
        games.record(seconds=3),
        games.record(seconds=4),
        games.record(seconds=1, mode="fair"),
        games.record(seconds=2, known=True),
    ]
    store.save(records)
    assert [best_beside(store, Category.of_game(record), record.key).seconds for record in records] == [4, 3, 3, 3]
