import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

import games
import learner
import msqt
from boards import COIN_TOSS, COIN_TOSS_PROVEN, RASH
from msqt.app.board.intents import Intent
from msqt.app.review.screen import review
from msqt.model.learning import Answer, Mistakes, Progress
from msqt.model.record import Terms
from msqt.rules.arrays import cells_of
from msqt.rules.move import Action, Move
from msqt.storage import learning, rescue
from msqt.storage.history import history
from msqt.storage.store import Store
from seat import Seat

pytestmark = pytest.mark.usefixtures("seeded_puzzles")

DAY = 24 * 3600


def test_a_missed_mistake_returns_sooner_and_a_solved_one_later_until_it_retires():
    progress, waits, now = Progress(), [], 0.0
    for number, solved in enumerate([True, True, False, True, True, True, True]):
        progress.add(Answer(str(number), now, "mistake", "key", solved))
        waits.append((progress.due["key"] - now) / DAY)
        now = progress.due["key"]
    assert waits == [1, 4, 600 / DAY, 1, 4, 14, float("inf")]


def test_only_a_due_mistake_moves_on_and_an_unknown_kind_of_answer_is_none():
    progress = Progress(Answer(str(at), at, "mistake", "key", True) for at in (0, 1, DAY - 1))
    progress.add(Answer("new", 0, "race", "key", True))
    assert progress.due == {"key": DAY}
    progress.add(Answer("miss", 5, "mistake", "key", False))
    assert progress.due == {"key": 605}


def lost_game(number):
    board = msqt.generate(msqt.Spec(9, 9, 10), (4, 4), seed=number, no_guess=True)
    return games.record("lost")._replace(
        key=str(number), began=float(number), board=board, moves=(Move(Action.OPEN, cells_of(board.mines)[0]),)
    )


def test_stored_games_are_looked_through_once_and_the_latest_first(tmp_path):
    store = Store(tmp_path)
    store.save([*map(lost_game, range(5)), lost_game(4)._replace(key="retried")])
    before = [entry._replace(avoidable=int(entry.number > 1)) for entry in history(store)]
    learning.put_examined(store, [learning.examine(next(learning.unexamined(store)))])
    found = learning.learnt(store, 0)[1]
    assert (found.games_left, [each.board for each in found.upcoming]) == (5, [lost_game(4).board])
    with closing(sqlite3.connect(store.path)) as database, database:
        database.execute("UPDATE games SET layout = x'00' WHERE key = '0'")
    assert len(list(learning.unexamined(store))) == 5
    found = games.examine(store)
    assert list(learning.unexamined(store)) == []
    assert (
        found.found,
        sum(lost for _cause, lost in found.losses),
        [entry._replace(cause=None) for entry in history(store)],
    ) == (4, 5, before)
    assert [bool(entry.cause) for entry in history(store)] == [False] + [True] * 5
    store.reset()
    assert len(games.examine(store).upcoming) == 4


def test_a_loss_offers_practice_which_is_stored_and_rescued():
    seat = Seat(RASH)
    seat.open((0, 4))
    assert "practise" in seat.buttons
    seat.run("practise")
    learner.solve(seat.app)
    assert "This puzzle will come back in 1 day. That was the last for now." in seat.heard[-1]
    seat.run("go_on")
    assert seat.scene.message.title == "That guess was avoidable"
    seat.quit()
    rescue.replace_damaged(seat.store)
    later = [games.examine(seat.store, time.time() + wait) for wait in (0, DAY)]
    assert [(found.due, len(found.upcoming)) for found in later] == [(0, 0), (1, 1)]


def test_a_guess_on_a_proven_mine_comes_back_as_a_mine_to_find():
    seat = Seat(COIN_TOSS)
    seat.open(*COIN_TOSS_PROVEN, (0, 2))
    seat.run("practise")
    solving = seat.app.board.solving
    for cell in cells_of(solving.game.position.numbers < 0):
        seat.app.act(Intent.QUESTION, cell)
    assert seat.scene.message.title == "Find the cell that must be a mine"
    seat.app.act(Intent.MARK, solving.answers[0])
    assert seat.scene.message.title == "Solved"


def test_practising_a_mistake_again_and_again_does_not_retire_it():
    seat = Seat(RASH)
    seat.open((0, 4))
    for _ in range(4):
        seat.run("practise")
        learner.solve(seat.app)
        assert "This puzzle will come back in 1 day." in seat.heard[-1]
        seat.run("dismiss")


@pytest.mark.parametrize("way_in", ["practise", "learn"])
def test_every_due_mistake_is_offered_before_the_last_is_called_so(way_in, tmp_path):
    Store(tmp_path).save(map(lost_game, range(12)))
    seat, told = Seat(RASH, folder=tmp_path), []
    seat.open((0, 4))
    if page := seat.run(way_in):
        page.practise()
    while seat.scene.title == "Your mistakes":
        learner.solve(seat.app)
        told.append("That was the last for now." in seat.heard[-1])
        seat.run("go_on")
    assert (told, seat.profile.mistakes.due) == ([False] * 12 + [True], 0)


def test_the_search_for_mistakes_rests_while_the_clock_runs(tmp_path):
    Store(tmp_path).save(map(lost_game, range(3)))
    seat = Seat(RASH, folder=tmp_path)
    seat.app.act(Intent.FLAG, (0, 4))
    seat.profile.look_for_mistakes()
    assert seat.profile.mistakes.games_left == 3
    seat.run("pause")
    assert seat.profile.mistakes[:2] == (3, 3)
    seat.run("pause")
    seat.new_game()
    seat.run("learn")
    assert seat.profile.mistakes.games_left == 0


def someone_s_replay(seat):
    record = lost_game(1)._replace(terms=Terms(known=True, player="Someone"), ranked=False)
    review(seat.app, record, imported=True)
    return record


def test_a_replay_s_guesses_join_the_mistakes_only_once_it_is_claimed(tmp_path):
    record = someone_s_replay(seat := Seat(folder=tmp_path))
    seat.run("practise")
    learner.solve(seat.app)
    seat.run("go_on learn")
    assert seat.profile.mistakes == Mistakes(0, 0, [], [], 0)
    seat.run("back claim")
    assert ("claim" in seat.scene.enabled, seat.profile.mistakes[:2], len(seat.profile.mistakes.losses)) == (
        0,
        (1, 1),
        1,
    )
    seat.quit()
    review((seat := Seat(folder=tmp_path)).app, record)
    assert ("claim" in seat.scene.enabled, seat.profile.mistakes.due) == (False, 1)


@pytest.mark.parametrize(("began", "due"), [(0.0, 1), (2.0, 0)])
@pytest.mark.parametrize("order", [1, -1])
def test_a_retry_does_not_take_over_a_replay_s_guess_nor_a_replay_the_player_s(tmp_path, began, due, order):
    replay = lost_game(1)._replace(terms=Terms(known=True, player=""))
    (store := Store(tmp_path)).save([replay, lost_game(1)._replace(key="own", began=began)][::order])
    assert games.examine(store).due == due


def test_answers_that_the_last_release_left_waiting_are_taken_in(tmp_path):
    (folder := tmp_path / "unsaved").mkdir()
    shutil.copy(Path(__file__).parents[1] / "fixtures" / "store-3.sqlite", folder / "1.sqlite")
    rescue.take_in(store := Store(tmp_path))
    progress, mistakes = learning.learnt(store, 2e9)
    assert (progress.finished, progress.rating.skills["two"].solved, len(mistakes.upcoming)) == ({"opening": 0}, 1, 1)
