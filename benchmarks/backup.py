"""How long do 100,000 games take to back up and to merge, and does the window stay alive meanwhile?

Each store has 100,000 games, which alternate in time with the other's, so that all of them are numbered again.
"""

import random
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from queue import Empty, SimpleQueue

import numpy as np

import msqt
from _common import TESTS, machine, table
from msqt.app.jobs import Queue
from msqt.app.sharing import backup
from msqt.app.start import new_app
from msqt.model.record import Record, Terms
from msqt.rules import trail
from msqt.rules.spec import PRESETS, centre
from msqt.storage.store import Store

sys.path.append(TESTS)
from games import won_in_time

GAMES, KINDS = 100_000, 100


def fill(store, first):
    """A hundred wins at the three presets, each with its pointer's path, are copied a thousand times."""
    rng, records = random.Random(first), []
    for number in range(KINDS):
        spec = msqt.Spec(*rng.choice([*PRESETS.values()]))
        game = won_in_time(msqt.generate(spec, centre(spec), seed=number), rng, 0.3)
        steps = np.random.default_rng(number).integers((15, -6, -6), (40, 7, 7), (4 * len(game.moves), 3))
        outcome = "won", game.moves[-1].time, 0, True, False, trail.pack(steps.cumsum(0))
        records.append(Record(f"{first}-{number}", first + 2 * number, game.board, Terms(), game.moves, *outcome))
    store.save(records)
    with store.connection(write=True) as database:
        database.execute("UPDATE games SET examined = 1")
        [(rest,)] = database.execute("SELECT group_concat(name) FROM pragma_table_info('games') WHERE cid > 2")
        for copy in range(1, GAMES // KINDS):
            changed = f"key || '-{copy}', began + {2 * KINDS * copy}"
            database.execute(
                f"INSERT INTO games (key, began, {rest}) SELECT {changed}, {rest} FROM games WHERE id <= {KINDS}"
            )
            database.execute(f"INSERT INTO trails SELECT key || '-{copy}', points FROM trails WHERE rowid <= {KINDS}")


def watch(folder, start, cancel_at=2.0):
    """Run the app as a window would. Return the seconds, its longest stall in ms, and the bar's in seconds."""
    letters = SimpleQueue()
    app = new_app(Queue(letters.put), folder)
    app.view = lambda events: [event.done(folder.with_suffix(".gz")) for event in events if hasattr(event, "done")]
    began, looks = time.perf_counter(), []
    start(app)
    page = app.page
    while app.scene.message.title in ("", "Open any cell to begin"):
        looks.append((time.perf_counter(), int(100 * page.share)))
        if page.share >= cancel_at and app.page:
            began = time.perf_counter()
            page.close()
        try:
            letters.get(timeout=0.005)()
        except Empty:
            app.wake()
    seconds, (times, shares) = time.perf_counter() - began, np.transpose(looks)
    print(app.scene.message.spoken, file=sys.stderr)
    app.profile.close()
    return seconds, 1000 * np.diff(times).max(), max(np.ptp(times[shares == each]) for each in set(shares))


if __name__ == "__main__":
    machine()
    with tempfile.TemporaryDirectory() as name:
        ours, theirs = Store(Path(name, "ours")), Store(Path(name, "theirs"))
        fill(ours, 1)
        fill(theirs, 2)
        start = time.perf_counter()
        with closing(sqlite3.connect(theirs.path)) as source:
            source.execute("VACUUM INTO ?", (str(Path(name, "copy")),))
        peer, file = time.perf_counter() - start, Path(name, "theirs.gz")
        rows = [("Back Up", *watch(theirs.path.parent, backup.back_up))]
        for label, cancel_at in ("From Cancel, at 70%", 0.7), ("Merge into 100,000 others", 2), ("Merge it again", 2):
            rows.append((label, *watch(ours.path.parent, lambda app: backup.merge(app, file), cancel_at)))
        sizes = (f"{path.stat().st_size / 1e6:.0f} MB" for path in (theirs.path, file))
        print("The store has {} and its backup {}.".format(*sizes), f"SQLite's VACUUM INTO copies it in {peer:.1f} s.")
        table(
            ["", "Seconds", "Against that copy", "Longest stall, ms", "Longest at one percent, s"],
            [(label, seconds, f"{seconds / peer:.1f}×", *rest) for label, seconds, *rest in rows],
        )
