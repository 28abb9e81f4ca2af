"""The store's tables, and games and mistakes as rows of them. A released migration is never edited."""

import datetime
import struct
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, get_args

import numpy as np

from msqt.formats import link
from msqt.language import _
from msqt.logic.assist import STEPS
from msqt.logic.generation import GRADES
from msqt.logic.mistakes import Mistake
from msqt.logic.race import Run, are_splits
from msqt.logic.techniques import TECHNIQUES
from msqt.model.record import Mode, Outcome, Record, Terms, checked_seconds, pack_moves, unpack_moves
from msqt.rules.error import Error
from msqt.rules.game import Game
from msqt.rules.metrics import clicks_by_kind, demands_of, measure
from msqt.rules.spec import DENSEST_PERCENT, HEIGHTS, WIDTHS, Spec, index_of
from msqt.rules.variants import VARIANTS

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
    ),
    (
        "ALTER TABLE games ADD COLUMN hint_paid INTEGER NOT NULL DEFAULT 0",
        # Of a long game, `games` has only the latest moves, so that saving one never rewrites the rest.
        """CREATE TABLE earlier_moves (
            game INTEGER NOT NULL, part INTEGER NOT NULL, moves BLOB NOT NULL, PRIMARY KEY (game, part)
        )""",
        # Layouts that the player may know. They outlive a reset, as the dailies tried do.
        "CREATE TABLE layouts_seen (layout BLOB PRIMARY KEY)",
        """INSERT OR IGNORE INTO layouts_seen SELECT layout FROM games
            WHERE variant = 'square' AND width = 16 AND height = 16 AND mines = 40 AND (known OR day NOT NULL)""",
    ),
    (
        "ALTER TABLE games ADD COLUMN assist INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN sequel INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN examined INTEGER NOT NULL DEFAULT 0",  # for mistakes
        "ALTER TABLE games ADD COLUMN avoidable INTEGER",  # of a loss, once it has been examined
        "ALTER TABLE games ADD COLUMN player TEXT",
        # An older game gets these when it is examined.
        *(
            f"ALTER TABLE games ADD COLUMN {name} INTEGER"
            for name in "flagged left_clicks right_clicks chords effective openings islands zini human_zini".split()
        ),
        "CREATE TABLE trails (key TEXT PRIMARY KEY, points BLOB NOT NULL)",
        "CREATE INDEX to_examine ON games (id) WHERE NOT examined AND outcome != 'playing'",
        """CREATE TABLE mistakes (
            key TEXT PRIMARY KEY, made REAL NOT NULL, technique TEXT NOT NULL, fatal INTEGER NOT NULL,
            board TEXT NOT NULL, opened BLOB NOT NULL, cell INTEGER NOT NULL
        )""",
        "CREATE INDEX latest_mistakes ON mistakes (made)",
        "CREATE INDEX by_technique ON mistakes (technique, fatal)",
        """CREATE TABLE answers (
            key TEXT PRIMARY KEY, at REAL NOT NULL, kind TEXT NOT NULL, subject TEXT NOT NULL, solved INTEGER NOT NULL
        )""",
    ),
    (
        "ALTER TABLE games ADD COLUMN cause TEXT",  # of a loss, once it has been examined
        "UPDATE games SET examined = 0 WHERE outcome = 'lost'",
    ),
    (
        "ALTER TABLE answers ADD COLUMN score INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE mistakes ADD COLUMN replay TEXT NOT NULL DEFAULT ''",  # the key of the one that it was found in
        """CREATE TABLE unfinished (
            key TEXT PRIMARY KEY, at REAL NOT NULL, moves BLOB NOT NULL, slips INTEGER NOT NULL
        )""",
    ),
    (
        "ALTER TABLE games ADD COLUMN tries INTEGER NOT NULL DEFAULT 1",
        # With `time_to_beat`, these are a race's rival.
        "ALTER TABLE games ADD COLUMN rival_splits BLOB NOT NULL DEFAULT x''",
        "ALTER TABLE games ADD COLUMN rival_tries INTEGER NOT NULL DEFAULT 1",
        "ALTER TABLE games ADD COLUMN dealt BLOB NOT NULL DEFAULT x''",
    ),
]

MOVES_IN_A_PART = 1000


def whole(column: str, least: int, most: int) -> str:
    return f"typeof({column}) = 'integer' AND {column} BETWEEN {least} AND {most}"


def _real(column: str, most: float) -> str:
    return f"typeof({column}) IN ('real', 'integer') AND {column} BETWEEN 0 AND {most}"


def _among(column: str, values: Iterable[str]) -> str:
    return f"{column} IN ({', '.join(map(repr, values))})"


# True of a row that statistics can use. A file can hold anything, and one bad row must cost only its own game.
SOUND = "coalesce({}, 0)".format(
    " AND ".join(
        [
            _real("began", 3e10),
            _real("seconds", 1e9),
            whole("width", WIDTHS[0], WIDTHS[-1]),
            whole("height", HEIGHTS[0], HEIGHTS[-1]),
            whole("mines", 1, 10**4),
            f"mines <= width * height * {DENSEST_PERCENT} / 100",
            *(whole(column, 0, 10**9) for column in ("hints", "bbbv", "solved", "clicks")),
            *(whole(column, 0, 1) for column in ("known", "practice", "ranked")),
            whole("assist", STEPS[0], STEPS[-1]),
            # Python is asked only where the variant may not fit every size, since that is slow.
            f"CASE WHEN {_among('variant', VARIANTS)} THEN 1 "
            "ELSE is_a_board(CAST(variant AS BLOB), 0 + width, 0 + height) END",
            "typeof(variant) = 'text'",
            _among("mode", get_args(Mode)),
            _among("outcome", get_args(Outcome)),
            "(grade IS NULL OR typeof(grade) = 'text' AND length(CAST(grade AS BLOB)) = length(grade)",
            "grade NOT GLOB '*[^ -~]*')",
            "(day IS NULL OR day = date(day, '+0 days') AND day BETWEEN '0001' AND '9999')",
        ]
    )
)


@lru_cache(maxsize=256)
def is_a_board(variant: bytes | None, width: int, height: int) -> bool:
    try:
        return bool(Spec(width, height, 1, (variant or b"").decode()))
    except ValueError:
        return False


class DamagedGame(Error):
    """One row makes no sense, in a store that is otherwise sound."""

    def __init__(self) -> None:
        super().__init__(_("A saved game is damaged and cannot be opened. The others are not affected."))


def to_row(record: Record) -> dict[str, object]:
    """The row has the moves after the last whole part."""
    board, terms, spec = record.board, record.terms, record.board.spec
    # A game in progress is saved often and is in no statistic yet, so it is spared the replay.
    metrics = measure(game := Game.replay(board, () if record.outcome == "playing" else record.moves))
    return {
        "key": record.key,
        "began": record.began,
        **vars(spec),
        **{name: value for name, value in terms._asdict().items() if name != "rival"},
        **dict(zip(("time_to_beat", "rival_splits", "rival_tries"), terms.rival or (None, b"", 1), strict=True)),
        "day": terms.day and terms.day.isoformat(),
        "outcome": record.outcome,
        "seconds": record.seconds,
        "hints": record.hints,
        "hint_paid": record.hint_paid,
        "ranked": record.ranked,
        "bbbv": metrics.bbbv,
        "solved": metrics.solved,
        "clicks": metrics.clicks,
        **({} if record.outcome == "playing" else further_figures(game)),
        "start": board.start and index_of(spec, board.start),
        "seed": None if board.seed is None else str(board.seed),  # SQLite's integers are signed
        "layout": link.pack_layout(board),
        "moves": pack_moves(record.moves[len(record.moves) // MOVES_IN_A_PART * MOVES_IN_A_PART :]),
    }


def further_figures(game: Game) -> dict[str, int]:
    left, right, chords = clicks_by_kind(game)
    clicks = {"left_clicks": left, "right_clicks": right, "chords": chords}
    effective = game.effective_clicks
    return {"flagged": game.ever_flagged, **clicks, "effective": effective, **demands_of(game.board)._asdict()}


def from_row(row: Mapping[str, Any], earlier_moves: Iterable[bytes]) -> Record:
    """The row must be SOUND. Raises DamagedGame if the rest of it is not."""
    try:
        spec = Spec(row["width"], row["height"], row["mines"], row["variant"])
        start = None if row["start"] is None else divmod(row["start"], spec.width)
        board = link.unpack_layout(row["layout"], spec, start, None if row["seed"] is None else int(row["seed"]))
        day = row["day"] and datetime.date.fromisoformat(row["day"])
        grade = row["grade"] if row["grade"] in GRADES else None
        goal = checked_seconds(row["time_to_beat"] or 0)
        rival = Run(goal, row["rival_splits"], int(row["rival_tries"])) if goal else None
        known, practice, sequel = (bool(row[name]) for name in ("known", "practice", "sequel"))
        player = None if row["player"] is None else str(row["player"])
        tries = int(row["tries"])
        if dealt := row["dealt"]:
            link.unpack_layout(dealt, spec, start, None)  # so that damage shows now, and not at Reply
        terms = Terms(row["mode"], grade, day, known, practice, rival, row["assist"], sequel, player, tries, dealt)
        moves = unpack_moves(b"".join([*earlier_moves, row["moves"]]))
        status = Game.replay(board, moves).status
        if (
            board.spec != spec
            or (row["outcome"] == "playing" and status != "playing")
            or not are_splits(row["rival_splits"])
        ):
            raise DamagedGame
        progress = row["outcome"], float(row["seconds"]), row["hints"], bool(row["ranked"]), bool(row["hint_paid"])
        return Record(str(row["key"]), row["began"], board, terms, moves, *progress, bytes(row["trail"] or b""))
    except (ValueError, TypeError, struct.error):
        raise DamagedGame from None


def mistake_row(mistake: Mistake, made: float) -> tuple[object, ...]:
    """It holds its own board, so it outlives a reset of the statistics."""
    board, opened = link.write(mistake.board), np.packbits(mistake.opened).tobytes()
    cell = index_of(mistake.board.spec, mistake.cell)
    return mistake.key, made, mistake.technique, mistake.fatal, board, opened, cell


def mistakes_from(rows: Iterable[tuple[Any, ...]]) -> Iterator[Mistake]:
    """Leave out a row that makes no sense, which its key shows."""
    for key, _made, technique, fatal, text, bits, cell, _replay in rows:
        with suppress(ValueError, TypeError, IndexError):
            board = link.read(text).board
            opened = np.unpackbits(np.frombuffer(bits, np.uint8), count=board.mines.size).reshape(board.mines.shape)
            mistake = Mistake(board, opened == 1, divmod(cell, board.spec.width), technique, bool(fatal))
            if mistake.key == key and technique in TECHNIQUES:
                yield mistake
