"""Damage, locks, full disks and kills cost no more than they must."""

import datetime
import json
import shutil
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest

import games
import msqt
from games import DAY, daily, record, through
from msqt.cli import main
from msqt.model import dailies
from msqt.rules.move import Action, Move
from msqt.storage import rescue
from msqt.storage.history import damaged_games, history, overview, was_attempted
from msqt.storage.keeper import Keeper
from msqt.storage.store import Store

VERSION_1 = Path(__file__).parents[1] / "fixtures" / "store-1.sqlite"
PAGE = 4096


@pytest.fixture
def store(home):
    return Store(home, patience=0.05)


def connect(store):
    return closing(sqlite3.connect(store.path, isolation_level=None))


@pytest.mark.slow
def test_a_zeroed_page_costs_only_the_games_on_it(store, capsys):
    store.save([*(record() for _ in range(2000)), daily(0)])
    with connect(store) as database:
        (key,) = database.execute("SELECT key FROM games WHERE id = 1000").fetchone()
    data = store.path.read_bytes()
    pages = [data[start : start + PAGE] for start in range(0, len(data), PAGE)]
    (hit,) = [page for page in pages if page[0] == 13 and key.encode() in page]  # 13 marks a table's leaf
    store.path.write_bytes(b"".join(bytes(PAGE) if page is hit else page for page in pages))
    left = 2001 - int.from_bytes(hit[3:5])

    assert main(["stats", "--json"]) == 0
    out, err = capsys.readouterr()
    assert len(json.loads(out)["games"]) == left
    assert f"{left:,} games could be read" in err

    keeper = Keeper(store.path.parent, (told := []).append)
    assert len(through(keeper, lambda: keeper.read(history))) == left
    keeper.close()
    assert (f"{left:,} games were saved" in told[0], was_attempted(store, DAY)) == (True, True)


@pytest.mark.parametrize(
    "change",
    [
        *("width = 'wide'", "day = '2027-02-31'", "began = 1e300", "hints = x'00'"),
        *("variant = CAST(x'ff80' AS TEXT)", "variant = 'hex-wrap'", "variant = 'own-gi'"),
    ],
)
def test_a_bad_value_costs_its_game_alone(store, capsys, change):
    store.save([record(), record(), record("lost")])
    with connect(store) as database:
        database.execute(f"UPDATE games SET {change} WHERE id = 2")
    assert ([game.outcome for game in history(store)], damaged_games(store)) == (["won", "lost"], 1)
    assert main(["stats", "--csv"]) == 0
    out, err = capsys.readouterr()
    assert (len(out.splitlines()), err) == (3, "msqt: 1 game is damaged, and is left out.\n")


def test_a_game_waits_beside_a_held_store_and_goes_in_once(store):
    store.save([record("lost")])
    with connect(store) as other:
        other.execute("BEGIN EXCLUSIVE")
        keeper = Keeper(store.path.parent, lambda _problem: None)
        keeper.keep(record())
        assert keeper.secure(1)
        keeper.close()
    for _ in range(2):
        rescue.take_in(store)
        assert [game.outcome for game in history(store)] == ["lost", "won"]
    assert list(store.path.with_name("unsaved").iterdir()) == []


@pytest.mark.full_disk
def test_a_full_disk_is_admitted_and_leaves_no_empty_file(store, home, capsys):
    store.save([record()])
    keeper = Keeper(store.path.parent, lambda _problem: None)
    with games.full_disk():
        with pytest.raises(msqt.Error):
            store.reset()
        status = main(["generate", "-o", str(home / "board.txt")])
        keeper.keep(record())
        secured = keeper.secure(5)
        keeper.close()
    assert (status, secured, "board.txt" in capsys.readouterr().err) == (1, False, True)
    assert ([path.name for path in home.rglob("*") if path.is_file()], len(history(store))) == (["games.sqlite"], 1)


def test_a_long_game_is_saved_a_part_at_a_time(store):
    game = record("playing")
    for count in 999, 1000, 2500, 2501:
        game = game._replace(moves=tuple(Move(Action.FLAG, (0, 2), n / 8) for n in range(count)))
        store.save([game])
        assert tuple(store.load(1).moves) == game.moves
    assert store.select("SELECT length(moves) FROM games") == [(501 * 11,)]


KILLED = """
import multiprocessing, os, pathlib, sqlite3, sys
from msqt.storage.store import Store

def migrate(folder, statements):
    def connect(*arguments, connect=sqlite3.connect, **options):
        (database := connect(*arguments, **options)).execute("PRAGMA cache_spill = 1")  # so that the file changes
        database.set_trace_callback(lambda _statement: next(to_live) or os._exit(1))
        return database

    sqlite3.connect, to_live = connect, iter([True] * statements + [False])
    Store(pathlib.Path(folder)).select("SELECT 1")

if __name__ == "__main__":
    for statements, folder in enumerate(sys.argv[1:]):
        (victim := multiprocessing.Process(target=migrate, args=(folder, statements))).start()
        victim.join()
"""


@pytest.mark.slow
def test_a_kill_at_each_step_of_the_migration_loses_nothing(tmp_path):
    folders = [tmp_path / str(number) for number in range(61)]
    for folder in folders:
        folder.mkdir()
        shutil.copy(VERSION_1, folder / "games.sqlite")
    expected = history(Store(folders.pop()))
    (script := tmp_path / "killed.py").write_text(KILLED)
    subprocess.run([sys.executable, "-W", "ignore", script, *folders], check=True)
    half_done = [(folder / "games.sqlite-journal").exists() for folder in folders]
    assert (len(expected), sum(half_done) >= 20, half_done[-1]) == (2, True, False)
    assert all(history(Store(folder)) == expected for folder in folders)


@pytest.mark.parametrize("form", [[], ["--json"]])
@pytest.mark.full_disk
def test_the_first_release_s_history_is_read_where_it_cannot_be_migrated(store, capsys, form):
    store.path.parent.mkdir()
    shutil.copy(VERSION_1, store.path)
    with games.full_disk():
        status = main(["stats", *form])
    cramped = capsys.readouterr()
    assert (status, store.path.read_bytes()) == (0, VERSION_1.read_bytes())
    assert (main(["stats", *form]), capsys.readouterr(), "15.0" in cramped.out) == (0, cramped, True)


@pytest.mark.slow
def test_stats_counts_the_games_that_wait_and_a_daily_that_is_generated_meanwhile_is_seen(store, capsys):
    store.save([record("lost")])
    with connect(store) as other:
        other.execute("BEGIN IMMEDIATE")
        rescue.set_aside(store, [record()])
        assert main(["stats", "--json"]) == 0
        assert [game["outcome"] for game in json.loads(capsys.readouterr().out)["games"]] == ["lost", "won"]
        assert main(["generate", "intermediate", "--no-guess", "--seed", f"{DAY:%Y%m%d}"]) == 0
    rescue.take_in(store)
    assert was_attempted(store, DAY)


def test_a_sequel_that_ended_while_the_store_was_held_is_not_resumed(store):
    store.save([sequel := record("playing", sequel=True, practice=True)])
    rescue.set_aside(store, [sequel._replace(outcome="won")])
    rescue.take_in(store)
    assert (store.resume(), history(store)) == (None, [])


@pytest.mark.parametrize(
    ("path", "uri"),
    [(r"\\server\share\a b.sqlite", "file:////server/share/a%20b.sqlite"), (r"C:\a#", "file:///C:/a%23")],
)
def test_a_windows_path_is_given_to_sqlite_with_no_host(path, uri):
    assert rescue.uri_of(PureWindowsPath(path)) == uri


def test_a_waiting_file_that_cannot_be_opened_stops_nothing(store):
    store.save([record()])
    (store.path.with_name("unsaved") / "folder.sqlite").mkdir(parents=True)
    rescue.take_in(store)
    assert len(history(rescue.copy_of(store))) == len(history(store)) == 1


def test_an_old_sqlite_is_not_taken_for_damage_and_needs_no_iif(store, monkeypatch):
    def without_iif(*arguments, connect=sqlite3.connect, **options):
        database = connect(*arguments, **options)
        database.set_authorizer(lambda _action, _first, name, *_: sqlite3.SQLITE_DENY * (name == "iif"))
        return database

    store.save([record()])
    for query in "SELECT from_the_future()", "SELECT 1 FROM games NEW SYNTAX":
        with pytest.raises(msqt.Error, match="cannot be used"):
            store.select(query)
    monkeypatch.setattr(sqlite3, "connect", without_iif)
    assert overview(store).boards[0].best_time == 5


@pytest.mark.parametrize("way", ["link", "saved", "generate"])
def test_a_daily_whose_mines_were_shown_stays_seen_after_a_reset(store, way):
    board = msqt.daily(DAY)
    store.save([record()])
    assert not was_attempted(store, DAY)
    if way == "generate":
        assert main(["generate", "intermediate", "--no-guess", "--seed", f"{DAY:%Y%m%d}"]) == 0
    elif way == "link":
        store.save([record("abandoned", board=board, known=True)])
    else:
        store.save([board])
    store.reset()
    assert [was_attempted(store, DAY + datetime.timedelta(days)) for days in (0, 1)] == [True, False]


def test_a_daily_from_the_future_leaves_the_streak_alone(store):
    store.save([daily(days_ago, board=msqt.daily(DAY)) for days_ago in (2, -400, 1, 0)])
    assert dailies.summary(history(store), DAY).streak == 3


@pytest.mark.full_disk
def test_a_damaged_store_on_a_full_disk_is_salvaged_in_memory_and_not_over_and_over(store, monkeypatch):
    store.save([record() for _ in range(300)])
    store.path.write_bytes(store.path.read_bytes()[: -2 * PAGE])
    tries, replace = [], rescue.replace_damaged
    monkeypatch.setattr(rescue, "replace_damaged", lambda store: (tries.append(store), replace(store))[1])
    with games.full_disk():
        keeper = Keeper(store.path.parent, lambda _problem: None)
        keeper.keep(record("lost"))
        read = [through(keeper, lambda: keeper.read(history)) for _ in range(3)]
        keeper.close()
    assert (len(tries), len(read[-1]) > 200, read[-1][-1].outcome) == (1, True, "lost")


def test_a_result_waits_for_no_read(store):
    keeper, reading = Keeper(store.path.parent, print), threading.Event()
    keeper.send(lambda: reading.wait(30))
    keeper.keep(record())
    assert (keeper.secure(3600), len(history(rescue.copy_of(store)))) == (True, 1)
    reading.set()
    assert (len(through(keeper, lambda: keeper.read(history))), rescue.waiting(store)) == (1, [])
    keeper.close()


def test_stats_says_that_a_store_is_cut_short_and_shows_the_rest(store, capsys):
    store.save([record() for _ in range(300)])
    store.path.write_bytes(store.path.read_bytes()[: -2 * PAGE])
    assert main(["stats", "--json"]) == 0
    out, err = capsys.readouterr()
    assert (len(json.loads(out)["games"]) > 200, "is damaged" in err) == (True, True)
