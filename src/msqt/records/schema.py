"""The store's tables, and a game as a row of them. A released migration is never edited."""

import datetime
import sqlite3
import struct

from msqt.formats import bitmap
from msqt.language import _
from msqt.records.record import Record, Terms
from msqt.rules.error import Error
from msqt.rules.game import Game
from msqt.rules.metrics import measure
from msqt.rules.move import Action, Move
from msqt.rules.spec import Spec, index_of

APPLICATION_ID = int.from_bytes(b"msqt")

# The statements at index n take a store from version n to n + 1.
MIGRATIONS: list[tuple[str, ...]] = [
    (
        f"PRAGMA application_id = {APPLICATION_ID}",
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY,
            key TEXT NOT NULL UNIQUE,
            began REAL NOT NULL,
            variant TEXT NOT NULL, width INTEGER NOT NULL, height INTEGER NOT NULL, mines INTEGER NOT NULL,
            mode TEXT NOT NULL, grade TEXT, day TEXT,
            known INTEGER NOT NULL, practice INTEGER NOT NULL, time_to_beat REAL,
            outcome TEXT NOT NULL, seconds REAL NOT NULL, hints INTEGER NOT NULL,
            -- These four follow from the layout and moves, and spare statistics a replay.
            ranked INTEGER NOT NULL, bbbv INTEGER NOT NULL, solved INTEGER NOT NULL, clicks INTEGER NOT NULL,
            start INTEGER, seed TEXT, layout BLOB NOT NULL, moves BLOB NOT NULL
        )""",
        "CREATE INDEX by_board ON games (variant, width, height, mines, mode)",
        "CREATE INDEX in_progress ON games (id) WHERE outcome = 'playing'",
        "CREATE TABLE dailies_tried (day TEXT PRIMARY KEY)",  # outlives a reset of the statistics
    )
]

_MOVE = struct.Struct("<BBBd")  # action, row, column, time


class DamagedGame(Error):
    """One row makes no sense, in a store that is otherwise sound."""


def to_row(record: Record) -> dict[str, object]:
    board, terms, spec = record.board, record.terms, record.board.spec
    # A game in progress is saved often and is in no statistic yet, so it is spared the replay.
    metrics = measure(Game.replay(board, () if record.outcome == "playing" else record.moves))
    return {
        "key": record.key,
        "began": record.began,
        **vars(spec),
        **terms._asdict(),
        "day": terms.day and terms.day.isoformat(),
        "outcome": record.outcome,
        "seconds": record.seconds,
        "hints": record.hints,
        "ranked": record.ranked,
        "bbbv": metrics.bbbv,
        "solved": metrics.solved,
        "clicks": metrics.clicks,
        "start": board.start and index_of(spec, board.start),
        "seed": None if board.seed is None else str(board.seed),  # SQLite's integers are signed
        "layout": bitmap.pack(board),
        "moves": b"".join(_MOVE.pack(move.action, *move.cell, move.time) for move in record.moves),
    }


def from_row(row: sqlite3.Row) -> Record:
    try:
        spec = Spec(row["width"], row["height"], row["mines"], row["variant"])
        start = None if row["start"] is None else divmod(row["start"], spec.width)
        board = bitmap.unpack(row["layout"], spec, start, None if row["seed"] is None else int(row["seed"]))
        day = row["day"] and datetime.date.fromisoformat(row["day"])
        terms = Terms(row["mode"], row["grade"], day, bool(row["known"]), bool(row["practice"]), row["time_to_beat"])
        moves = tuple(Move(Action(action), (r, c), time) for action, r, c, time in _MOVE.iter_unpack(row["moves"]))
        Game.replay(board, moves)
        seconds, hints, ranked = float(row["seconds"]), int(row["hints"]), bool(row["ranked"])
        return Record(row["key"], row["began"], board, terms, moves, row["outcome"], seconds, hints, ranked)
    except (ValueError, TypeError, struct.error):
        raise DamagedGame(_("A saved game is damaged and cannot be opened. The others are not affected.")) from None
