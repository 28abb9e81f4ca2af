"""Damage, locks, full disks and kills cost no more than they must."""

import datetime
import json
import random
import resource
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

import msqt
from games import DAY, daily, record
from msqt.cli import main
from msqt.records import dailies, rescue
from msqt.records.saver import Saver
from msqt.records.statistics import damaged_games, history
from msqt.records.store import Store
from msqt.rules.move import Action, Move

VERSION_1 = Path(__file__).parents[1] / "fixtures" / "store-1.sqlite"
PAGE = 4096


@pytest.fixture
def store(home):
    return Store(home, patience=0.05)


def connect(store):
    return closing(sqlite3.connect(store.path, isolation_level=None))


@contextmanager
def full_disk():
    limits, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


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

    told = []
    assert len(Saver(store, told.append).use_store(history)) == left
    assert (f"{left:,} games were saved" in told[0], dailies.was_attempted(store, DAY)) == (True, True)


@pytest.mark.parametrize(
    "change",
    ["width = 'wide'", "day = '2027-02-31'", "began = 1e300", "variant = CAST(x'ff80' AS TEXT)", "hints = x'00'"],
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
        saver = Saver(store, lambda _problem: None)
        saver.save(record())
        assert saver.secure(1)
        saver.close()
    for _ in range(2):
        rescue.take_in(store)
        assert [game.outcome for game in history(store)] == ["lost", "won"]
    assert list(rescue.waiting_folder(store).iterdir()) == []


def test_a_full_disk_is_admitted_and_leaves_no_empty_file(store, home, capsys):
    store.save([record()])
    saver = Saver(store, lambda _problem: None)
    with full_disk():
        with pytest.raises(msqt.Error):
            store.reset()
        status = main(["generate", "-o", str(home / "board.txt")])
        saver.save(record())
        secured = saver.secure(5)
        saver.close()
    assert (status, secured, "board.txt" in capsys.readouterr().err) == (1, False, True)
    assert ([path.name for path in home.rglob("*") if path.is_file()], len(history(store))) == (["games.sqlite"], 1)


def test_a_long_game_is_saved_a_part_at_a_time(store):
    game = record("playing")
    for count in 999, 1000, 2500, 2501:
        game = game._replace(moves=tuple(Move(Action.FLAG, (0, 2), n / 8) for n in range(count)))
        store.save([game])
        assert tuple(store.load(1).moves) == game.moves
    assert store.select("SELECT length(moves) FROM games") == [(501 * 11,)]


def test_a_kill_during_the_migration_loses_nothing(tmp_path):
    folders = [tmp_path / str(number) for number in range(300)]
    for folder in folders:
        folder.mkdir()
        shutil.copy(VERSION_1, folder / "games.sqlite")
    expected, rng = history(Store(folders.pop())), random.Random(1)
    victim = """if 1:
        import pathlib, sys
        from msqt.records.store import Store
        print(flush=True)
        for folder in sys.argv[1:]:
            Store(pathlib.Path(folder)).select("SELECT 1")
        input()
    """
    for first in range(6):
        command = [sys.executable, "-c", victim, *folders[first::6]]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
            process.stdout.readline()
            time.sleep(rng.uniform(0.002, 0.02))
            process.kill()
    assert len(expected) == 2
    assert all(history(Store(folder)) == expected for folder in folders)


@pytest.mark.parametrize("way", ["link", "saved", "generate"])
def test_a_daily_whose_mines_were_shown_stays_seen_after_a_reset(store, way):
    board = msqt.daily(DAY)
    store.save([record()])
    assert not dailies.was_attempted(store, DAY)
    if way == "generate":
        assert main(["generate", "intermediate", "--no-guess", "--seed", f"{DAY:%Y%m%d}"]) == 0
    elif way == "link":
        store.save([record("abandoned", board=board, known=True)])
    else:
        store.save([], [board])
    store.reset()
    assert [dailies.was_attempted(store, DAY + datetime.timedelta(days)) for days in (0, 1)] == [True, False]


def test_a_daily_from_the_future_leaves_the_streak_alone(store):
    store.save([daily(days_ago, board=msqt.daily(DAY)) for days_ago in (2, -400, 1, 0)])
    assert dailies.summary(history(store), DAY).streak == 3
