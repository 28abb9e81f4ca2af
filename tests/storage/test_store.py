import multiprocessing
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import games
import msqt
from boards import RASH
from games import BOARD, DAY, daily, record
from msqt.logic.race import Run
from msqt.rules import trail
from msqt.storage import learning, schema
from msqt.storage.history import history, was_attempted
from msqt.storage.keeper import Keeper
from msqt.storage.learning import learnt
from msqt.storage.store import Store

FIXTURE = Path(__file__).parents[1] / "fixtures" / "store-1.sqlite"


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "home")


def execute(store, statement):
    with closing(sqlite3.connect(store.path)) as database, database:
        return database.execute(statement).fetchall()


def keep(store, *records):
    """Save through a Keeper, and return what the player was told."""
    keeper = Keeper(store.path.parent, (told := []).append)
    for each in records:
        keeper.keep(each)
        games.through(keeper)
    keeper.close()
    return told


def test_a_game_comes_back_whole(store):
    board = msqt.Board(BOARD.spec, BOARD.mines, (0, 1), seed=2**64 - 1)
    saved = daily(
        0, "lost", board=board, hints=2, grade="hard", practice=True, rival=Run(3.25, bytes(range(30)), 2), tries=3
    )
    store.save([saved])
    assert (store.load(1), store.load(1).board.seed) == (saved, 2**64 - 1)


def test_reading_creates_nothing(store):
    assert (history(store), store.resume(), store.path.parent.exists()) == ([], None, False)


def test_two_processes_on_one_game_in_progress_each_keep_theirs(store):
    first = record("playing")
    store.save([first])
    second = store.resume()
    store.save([first._replace(outcome="lost"), second._replace(outcome="won")])
    assert sorted(entry.outcome for entry in history(store)) == ["lost", "won"]


@pytest.mark.slow
def test_two_processes_lose_nothing(store):
    with multiprocessing.get_context("spawn").Pool(2) as pool:
        pool.map(store.save, [[record()] for _ in range(200)], chunksize=5)
    assert len(history(store)) == 200


@pytest.mark.parametrize("damage", ["garbage", "cut", "no table", "another program"])
@pytest.mark.slow
def test_a_damaged_store_is_set_aside_whole(store, damage):
    store.save([record() for _ in range(200)])
    if damage in ("garbage", "cut"):
        store.path.write_bytes(b"not a database" * 99 if damage == "garbage" else store.path.read_bytes()[:9000])
    else:
        execute(store, "DROP TABLE games" if damage == "no table" else "PRAGMA application_id = 7")
    before = store.path.read_bytes()
    (message,) = keep(store, record(), record())
    (aside,) = store.path.parent.glob("*damaged*")
    assert (aside.read_bytes(), len(history(store))) == (before, 202 if damage == "another program" else 2)
    assert str(aside) in message


def test_a_damaged_game_is_reported_once_and_harms_no_other(store):
    store.save([record(), record("playing")])
    execute(store, "UPDATE games SET moves = x'00' WHERE id = 2")
    with pytest.raises(msqt.Error, match="damaged"):
        store.resume()
    assert (store.resume(), store.load(1).outcome) == (None, "won")


def test_a_newer_store_is_left_untouched(store):
    store.save([record()])
    execute(store, "PRAGMA user_version = 999")
    before = store.path.read_bytes()
    (message,) = keep(store, record(), record())
    assert "newer msqt" in message
    assert ([path.name for path in store.path.parent.iterdir()], store.path.read_bytes()) == (["games.sqlite"], before)


def test_an_unusable_folder_gives_one_message(tmp_path):
    (tmp_path / "file").touch()
    (message,) = keep(Store(tmp_path / "file" / "home"), record(), record())
    assert re.search("cannot be used: (Not a directory|File already exists). You can play on", message)


@pytest.mark.full_disk
def test_games_wait_out_a_full_disk(store):
    store.save([record()])
    keeper = Keeper(store.path.parent, (told := []).append)
    with games.full_disk(100):
        for _ in range(3):
            keeper.keep(record())
            games.through(keeper)
    keeper.keep(record())
    games.through(keeper)
    keeper.close()
    assert (len(told), len(history(store))) == (1, 5)


def test_reset_keeps_a_backup_and_the_game_in_progress(store, tmp_path):
    store.save([record(), record("lost"), record("playing")])
    shutil.copy(store.reset(), tmp_path / "games.sqlite")
    assert (history(store), len(history(Store(tmp_path))), store.resume().outcome) == ([], 2, "playing")


def test_version_1_still_opens(tmp_path):
    shutil.copy(FIXTURE, tmp_path / "games.sqlite")
    store = Store(tmp_path)
    assert [(entry.outcome, entry.time, entry.day) for entry in history(store)] == [
        ("won", 15, None),
        ("lost", 5, str(DAY)),
    ]
    assert store.resume()._replace(key="") == record("playing", mode="no-guess", grade="easy")._replace(key="")


def test_version_3_still_opens(tmp_path):
    shutil.copy(FIXTURE.with_name("store-3.sqlite"), (store := Store(tmp_path)).path)
    assert [(entry.outcome, entry.time, entry.mode, entry.assist, entry.player) for entry in history(store)] == [
        ("won", 17, "fair", 1, None),
        ("lost", 5, "classic", 0, None),
        ("won", 5, "classic", 0, "王喆"),
        ("won", 9, "daily", 0, None),
    ]
    assert trail.unpack(store.load(1).trail).tolist() == [[0, 1, 2], [500, 30, 40]]
    assert [was_attempted(store, DAY.replace(day=day)) for day in (10, 11, 12)] == [True, True, False]
    progress, mistakes = learnt(store, 1.8e9 + 24 * 3600)
    assert (progress.finished, progress.rating.skills["two"].solved) == ({"opening": 0}, 1)
    assert (mistakes.found, mistakes.due, mistakes.upcoming[0].board) == (1, 1, RASH)
    resumed = store.resume()
    assert (len(resumed.moves), resumed.terms.sequel, resumed.hint_paid) == (1001, True, True)


def test_the_losses_of_version_3_are_looked_through_again_for_their_cause(tmp_path):
    shutil.copy(FIXTURE.with_name("store-3.sqlite"), (store := Store(tmp_path)).path)
    with closing(sqlite3.connect(store.path)) as database, database:
        database.execute("UPDATE games SET examined = 1")
    assert (learnt(store, 0)[1].games_left, learnt(store, 0)[1].losses) == (1, [])
    learning.put_examined(store, map(learning.examine, list(learning.unexamined(store))))
    assert (learnt(store, 0)[1].losses, history(store)[1].cause) == ([("one", 1)], "one")


def test_a_migration_applies_whole_or_not_at_all(tmp_path, monkeypatch):
    store, released = Store(tmp_path), schema.MIGRATIONS
    shutil.copy(FIXTURE, store.path)
    addition = "ALTER TABLE games ADD COLUMN note TEXT"
    monkeypatch.setattr(schema, "MIGRATIONS", [*released, (addition, "INSERT INTO games (id) VALUES (1)")])
    with pytest.raises(msqt.Error):
        history(store)
    assert store.path.read_bytes() == FIXTURE.read_bytes()
    monkeypatch.setattr(schema, "MIGRATIONS", [*released, (addition,)])
    assert (len(history(store)), execute(store, "PRAGMA user_version")) == (2, [(len(released) + 1,)])
