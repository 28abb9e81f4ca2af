import gzip
import random
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import pytest

import games
import msqt
from boards import RASH
from games import DAY, daily, record
from msqt.logic.race import Run
from msqt.model import dailies
from msqt.model.history import Category, Merged, summaries
from msqt.model.learning import Answer, Unfinished
from msqt.rules import trail
from msqt.rules.move import Action, Move
from msqt.storage import backup, history, learning, schema
from msqt.storage.merge import merge
from msqt.storage.store import Store

FIXTURES = Path(__file__).parents[1] / "fixtures"
CLASSIC = Category.of(games.BOARD.spec, "classic")


@pytest.fixture
def ours(tmp_path):
    return Store(tmp_path / "ours")


@pytest.fixture
def theirs(tmp_path):
    return Store(tmp_path / "theirs")


def ignore(_share):
    pass


def backed_up(store):
    path = store.path.parent.with_suffix(".gz")
    assert isinstance(backup.write(store, path, ignore), int)
    return path


def take_in(store, path, advance=ignore):
    with backup.opened(path, ignore) as other:
        return merge(store, other, advance)


def everything(store):
    return [store.load(number) for (number,) in store.select("SELECT id FROM games ORDER BY id")]


def long_game(began):
    moves = tuple(Move(Action.FLAG, (0, 2), began + step / 100) for step in range(2100))
    return record("abandoned", began=began)._replace(moves=moves, trail=trail.pack([[0, 1, 2], [began, 3, 4]]))


@pytest.mark.parametrize("seed", range(5))
def test_games_from_two_computers_add_up_as_if_played_on_one(ours, theirs, tmp_path, seed):
    rng = random.Random(seed)
    played = [record(rng.choice(["won", "won", "lost"]), rng.uniform(1, 99), began=at) for at in range(40)]
    played[7:9] = long_game(7), long_game(8)
    played[20] = record(began=20, known=True, rival=Run(3.0, bytes(30), 2), tries=2)
    places = [rng.choice([[ours], [theirs], [ours, theirs]]) for _ in played]
    for store in ours, theirs:
        store.save(game for game, stores in zip(played, places, strict=True) if store in stores)
    (one := Store(tmp_path)).save(played)
    ours_before, theirs_before = backed_up(ours), backed_up(theirs)
    assert take_in(ours, theirs_before) == Merged(places.count([theirs]), places.count([ours, theirs]), 0, 0)
    take_in(theirs, ours_before)
    assert everything(ours) == everything(theirs) == played
    assert history.summary_of(ours, CLASSIC, DAY) == history.summary_of(one, CLASSIC, DAY)
    assert (take_in(ours, backed_up(theirs)), everything(ours)) == (Merged(0, 40, 0, 0), played)


@pytest.mark.parametrize("earlier", ["won", "lost"])
@pytest.mark.parametrize("flipped", [False, True])
def test_of_two_attempts_at_a_daily_the_earlier_counts_and_the_days_join_up(ours, theirs, earlier, flipped):
    first, second = (theirs, ours) if flipped else (ours, theirs)
    first.save([daily(2, began=1), daily(1, earlier, began=2, seconds=50)])
    second.save([daily(1, began=3, seconds=1), daily(0, began=4)])
    take_in(ours, backed_up(theirs))
    (summary,), (totals,) = summaries(entries := history.history(ours), DAY).values(), history.overview(ours).boards
    assert [(entry.ranked, entry.practice) for entry in entries] == [(1, 0), (1, 0), (0, 1), (1, 0)]
    assert (summary.streak, summary.best_time, totals.played, totals.best_time) == (
        3 if earlier == "won" else 1,
        5,
        3,
        5,
    )
    assert dailies.standing(entries, DAY)[0] == "won"
    assert history.was_attempted(ours, DAY)


def test_what_was_learnt_on_both_is_kept(ours, theirs):
    shared, move = Answer("a", 1.0, "lesson", "opening"), Move(Action.OPEN, (0, 0))
    ours.save(
        [shared, Answer("b", 2.0, "rush", "timed", score=9), Unfinished("x", 5, (move,)), Unfinished("y", 5, (move,))]
    )
    theirs.save([shared, Answer("c", 3.0, "puzzle", "two", score=900), Unfinished("x", 4, slips=3), Unfinished("y", 6)])
    theirs.save([record("lost", board=RASH)._replace(moves=(Move(Action.OPEN, (0, 4)),)), msqt.daily(DAY)])
    games.examine(theirs)
    assert take_in(ours, backed_up(theirs)).answers == 1
    progress, mistakes = learning.learnt(ours, 0)
    assert (progress.finished, progress.best_rush, progress.rating.skills["two"].solved) == (
        {"opening": 0},
        {"timed": 9},
        1,
    )
    assert (progress.unfinished, mistakes.found, mistakes.games_left) == ({"x": Unfinished("x", 5, (move,))}, 1, 0)
    assert history.was_attempted(ours, DAY)


@pytest.mark.parametrize("finished_here", [False, True])
def test_a_game_that_was_in_progress_in_the_backup_is_not_doubled(ours, theirs, finished_here):
    ours.save([record("playing")._replace(moves=record().moves[:1], seconds=1)])
    assert take_in(theirs, early := backed_up(ours)).added == 1
    assert (take_in(ours, early).added, theirs.resume().key != ours.in_progress().key) == (0, True)
    assert take_in(theirs, early).added == 0
    finisher = ours if finished_here else theirs
    finisher.save([won := record()._replace(key=finisher.resume().key)])
    take_in(ours, backed_up(theirs))
    assert everything(ours) == [won]


def test_a_game_in_progress_that_went_another_way_is_kept(ours, theirs):
    ours.save([mine := record("playing")])
    theirs.save([other := record("lost")])
    take_in(ours, backed_up(theirs))
    assert everything(ours) == [mine, other]


@pytest.mark.parametrize("flipped", [False, True])
@pytest.mark.parametrize("practice", [False, True])
def test_a_game_abandoned_on_one_computer_gives_way_to_its_end_on_the_other_but_not_to_practice(
    ours, theirs, flipped, practice
):
    left, won = record("abandoned", began=1)._replace(moves=record().moves[:1]), record(began=1, practice=practice)
    for store, game in zip((theirs, ours) if flipped else (ours, theirs), (left, won), strict=True):
        store.save([game])
    take_in(ours, backed_up(theirs))
    assert {game.key for game in everything(ours)} == {won.key, *[left.key] * practice}


def test_practice_after_an_undo_is_not_brought_back_once_it_has_ended(ours, theirs):
    ours.save([lost := record("lost", began=1)])
    theirs.save([lost, sequel := record("playing", began=1, practice=True, sequel=True)])
    ended = backed_up(ours)
    take_in(ours, backed_up(theirs))
    take_in(theirs, ended)
    assert (everything(ours), everything(theirs)) == ([lost], [lost, sequel])


def test_practice_that_took_moves_back_is_still_one_game(ours, theirs):
    theirs.save([record("playing", 5, began=1, practice=True)])
    ours.save([later := record("playing", 9, began=1, practice=True)._replace(moves=())])
    take_in(ours, backed_up(theirs))
    assert everything(ours) == [later]


@pytest.mark.parametrize("name", ["store-1.sqlite", "store-3.sqlite"])
def test_a_store_of_any_release_is_merged_and_left_as_it_was(ours, theirs, tmp_path, name):
    shutil.copy(FIXTURES / name, old := tmp_path / "old #1 %20.sqlite")
    theirs.path.parent.mkdir()
    shutil.copy(old, theirs.path)
    expected = sorted(everything(theirs), key=lambda game: game.began)
    assert (take_in(ours, old).added, everything(ours)) == (len(expected), expected)
    assert (learning.learnt(ours, 0)[1], old.read_bytes()) == (
        learning.learnt(theirs, 0)[1],
        (FIXTURES / name).read_bytes(),
    )


def changed(store, *statements):
    with closing(sqlite3.connect(store.path)) as database, database:
        for statement in statements:
            database.execute(statement)
    return store.path.read_bytes()


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda store: backed_up(store).read_bytes()[:-5], "damaged or cut short"),
        (lambda store: store.path.read_bytes()[:-5000], "damaged or cut short"),
        (lambda store: store.path.read_bytes()[:50], "damaged or cut short"),
        (lambda store: (data := store.path.read_bytes())[:4096] + bytes(4096) + data[8192:], "damaged or cut short"),
        (lambda store: changed(store, "DROP TABLE answers"), "damaged or cut short"),
        (lambda store: changed(store, "ALTER TABLE answers ADD COLUMN more"), "damaged or cut short"),
        (lambda store: changed(store, "PRAGMA user_version = 2"), "damaged or cut short"),
        (lambda store: changed(store, f"PRAGMA user_version = {len(schema.MIGRATIONS) + 1}"), "from a newer msqt"),
        (lambda store: gzip.compress(changed(store, "PRAGMA user_version = 99")), "from a newer msqt"),
        (lambda store: changed(store, "PRAGMA application_id = 7"), "not a backup"),
        (lambda _store: gzip.compress(b"a letter"), "not a backup"),
    ],
)
def test_a_damaged_newer_or_foreign_file_is_refused_and_changes_nothing(ours, theirs, tmp_path, spoil, reason):
    ours.save([record()])
    theirs.save([record() for _ in range(60)])
    before = ours.path.read_bytes()
    (path := tmp_path / "bad").write_bytes(spoil(theirs))
    with pytest.raises(msqt.Error, match=reason):
        take_in(ours, path)
    assert (ours.path.read_bytes(), [*ours.path.parent.iterdir()]) == (before, [ours.path])


def test_a_changed_byte_in_a_backup_never_changes_what_is_merged(theirs):
    """Now and then, two ways of packing unpack to the same bytes."""
    theirs.save([record() for _ in range(20)])
    data, rng, opened = (path := backed_up(theirs)).read_bytes(), random.Random(1), []
    for at in rng.sample(range(30, len(data)), 40):
        path.write_bytes(spoilt := data[:at] + bytes([data[at] ^ 0x55]) + data[at + 1 :])
        with suppress(msqt.Error), backup.opened(path, ignore):
            opened.append(gzip.decompress(spoilt))
    assert set(opened) <= {gzip.decompress(data)}


def test_a_game_that_was_damaged_before_the_backup_costs_only_itself(ours, theirs):
    theirs.save([record(), good := record()])
    changed(theirs, "UPDATE games SET seconds = 'x' WHERE id = 1")
    assert (take_in(ours, backed_up(theirs)), everything(ours)) == (Merged(1, 0, 1, 0), [good])


def test_a_merge_that_is_stopped_at_any_point_changes_nothing(ours, theirs, monkeypatch):
    def advance(share):
        shares.append(share)
        if len(shares) == stop:
            raise KeyError

    monkeypatch.setattr("msqt.storage.merge._BATCH", 5)
    ours.save(before := [record(began=at) for at in range(0, 20, 2)])
    theirs.save(record(began=at) for at in range(1, 20, 2))
    for stop in range(1, 6):  # noqa: B007 - `advance` reads it
        shares = []
        with pytest.raises(KeyError):
            take_in(ours, backed_up(theirs), advance)
        assert everything(ours) == before
    assert (shares == sorted(set(shares)), shares[0], shares[-1]) == (True, 0, 1)


def test_a_backup_that_fails_leaves_the_file_before_it_and_never_replaces_the_store(ours, tmp_path):
    def stop(share):
        if share > 0.5:
            raise KeyError

    ours.save(saved := [record()])
    before = (path := backed_up(ours)).read_bytes()
    with pytest.raises(KeyError):
        backup.write(ours, path, stop)
    assert "Cannot write" in str(backup.write(ours, tmp_path / "no such folder" / "b.gz", ignore))
    assert "is where your games are kept" in str(backup.write(ours, ours.path, ignore))
    assert (path.read_bytes(), everything(ours), [*tmp_path.glob("*.part")]) == (before, saved, [])
