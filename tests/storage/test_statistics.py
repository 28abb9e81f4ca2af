import csv
import io
import json
import random
import sqlite3
from contextlib import closing

import pytest

import boards
from games import BOARD, DAY, daily, examine, record
from msqt.app.daily.playing import daily_to_share
from msqt.app.statistics.report import report_on
from msqt.model import export
from msqt.model.history import Category, Summary, summaries
from msqt.storage.history import history, overview, summary_of
from msqt.storage.store import Store


@pytest.fixture
def stored(tmp_path):
    def store(*records):
        Store(tmp_path).save(records)
        return history(Store(tmp_path))

    return store


def test_streaks_and_best_times(stored):
    wins = [record(seconds=9.0), record(seconds=1.0, hints=1), record(seconds=3700.0)]
    entries = stored(*wins, record("abandoned"), record(), record("lost", 0.5), record(seconds=20.0), record("playing"))
    assert summaries(entries, DAY) == {Category.of(BOARD.spec, "classic"): Summary(7, 5, 1, 3, 5.0)}
    assert [entry.time for entry in entries[:3]] == [9, 11, 3700]


def test_practice_known_layouts_and_one_click_wins_are_listed_but_count_for_nothing(stored):
    one_click = boards.board("*.... ..... ..... ..... .....", start=(4, 4))
    entries = stored(record(practice=True), record(known=True), record(board=one_click))
    assert (len(entries), summaries(entries, DAY)) == (3, {})


def test_variants_and_modes_never_mix(stored):
    hexes = boards.board("*.*.. ..... ..... ..... .....", (4, 4), "hex")
    assert len(summaries(stored(record(), record(mode="no-guess"), record(board=hexes)), DAY)) == 3


@pytest.mark.parametrize(
    ("games", "streak", "best"),
    [
        ([daily(2), daily(1), daily(0)], 3, 3),
        ([daily(2), daily(1)], 2, 2),
        ([daily(3), daily(2)], 0, 2),
        ([daily(3), daily(2), daily(0)], 1, 2),
        ([daily(1), daily(0, "lost"), daily(0)], 0, 1),
        ([daily(2), daily(0), daily(1, practice=True)], 1, 1),
    ],
)
def test_the_daily_streak_counts_first_attempts_on_consecutive_days(stored, games, streak, best):
    (summary,) = summaries(stored(*games), DAY).values()
    assert (summary.streak, summary.best_streak) == (streak, best)


def test_the_shared_line(stored):
    (entry,) = stored(daily(0, seconds=61.5, hints=2))
    assert daily_to_share(entry, 4) == "msqt daily 2027-03-10 · won in 1:21.50 · 3BV 2 · streak 4 · 2 hints"


def test_exports_agree_and_keep_text_as_text(stored, tmp_path):
    stored(record(seconds=4.0, hints=1))
    with closing(sqlite3.connect(Store(tmp_path).path)) as database, database:
        database.execute("UPDATE games SET grade = '=1+1'")
    (row,) = csv.DictReader(io.StringIO("".join(export.as_csv(stored))))
    exported = json.loads("".join(export.as_json(stored)))
    assert (row["grade"], row["time"], row["bbbv_per_second"], row["efficiency"]) == ("'=1+1", "14.0", "0.5", "100.0")
    assert row["estimated_time"] == row["time"]
    assert (exported["games"][0]["time"], exported["boards"][0]["best_time"]) == (14, 14)


def test_the_quick_summary_agrees_with_the_history(stored, tmp_path):
    rng, category = random.Random(1), Category.of(BOARD.spec, "classic")
    for _ in range(60):
        outcome = rng.choice(["lost", "won", "won", "abandoned", "playing"])
        entries = stored(record(outcome, rng.uniform(1, 30), hints=rng.randrange(2), practice=rng.random() < 0.2))
        assert summary_of(Store(tmp_path), category, DAY) == summaries(entries, DAY).get(category)


def test_bests_and_averages(tmp_path):
    store = Store(tmp_path)
    slow = [record(seconds=10.0 + number, grade="easy") for number in range(12)]
    plain = record(seconds=30.0, grade="hard")
    plain = plain._replace(moves=plain.moves[1:])
    store.save([*slow, plain, record("lost"), record(seconds=1.0, practice=True), record(seconds=2.0, mode="fair")])
    examine(store)
    fair, classic = overview(store).boards
    assert (fair[1:], classic[1:]) == ((1, 1, 2.0, 1.0), (14, 13, 10.0, 0.2))
    entries = history(store, classic.category)
    whole = report_on(entries)
    assert [best.time for best, _text in whole.bests] == [10, 10, 30]
    assert [figure[:2] for figure in whole.figures + whole.more] == [
        ("Best", "10.00"),
        ("Last 12", "17.16"),
        ("Won 13 of 14", "93%"),
        ("Streak · best 13", "0"),
        ("Last 5", "21.60"),
        ("Avoidable losses", "1 of 1"),
    ]


def test_a_game_with_a_hint_sets_no_record_but_its_time(tmp_path):
    (store := Store(tmp_path)).save([record(seconds=20.0), record(seconds=1.0, hints=1)])
    (time, _text), (speed, _text), _efficiency = report_on(history(store)).bests
    assert (time.time, speed.time, overview(store).boards[0][3:]) == (11, 20, (11, 0.1))
