"""Adding another store to the player's own, in one transaction."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress

from msqt.model.history import Merged
from msqt.model.record import Record
from msqt.storage import schema
from msqt.storage.backup import Advance
from msqt.storage.store import FIRST_MISTAKE, Store, remove_game

_BATCH = 1000  # games from one report to the next
_NEW = "key NOT IN (SELECT key FROM main.games)"
# Streaks go by the games' numbers, so ours that come after the first of theirs are numbered again among them.
_IN_ORDER = f"""
    WITH new AS (SELECT id, began FROM other.games WHERE {_NEW} AND {schema.SOUND})
    SELECT 1 AS theirs, id, began FROM new
    UNION ALL SELECT 0, id, began FROM main.games WHERE began > (SELECT min(began) FROM new)
    ORDER BY began, theirs, id"""
_THE_REST = (
    "INSERT OR IGNORE INTO main.dailies_tried SELECT * FROM other.dailies_tried",
    "INSERT OR IGNORE INTO main.layouts_seen SELECT * FROM other.layouts_seen",
    f"INSERT INTO main.mistakes SELECT * FROM other.mistakes WHERE true {FIRST_MISTAKE}",
    """INSERT INTO main.unfinished SELECT * FROM other.unfinished WHERE true ON CONFLICT (key)
        DO UPDATE SET at = excluded.at, moves = excluded.moves, slips = excluded.slips WHERE excluded.at > at""",
    """UPDATE main.games SET practice = 1, ranked = 0 WHERE ranked AND day NOT NULL
        AND id NOT IN (SELECT min(id) FROM main.games WHERE day NOT NULL GROUP BY day)""",
)


def merge(store: Store, other: Store, advance: Advance) -> Merged:
    """`other` is a copy that may be changed."""
    [(games,)] = other.select("SELECT count(*) FROM games")
    stale = list(_overtaken(other, by=store))
    with other.connection(write=True) as database:
        for key in stale:
            remove_game(database, key)
    stale = list(_overtaken(store, by=other))
    with store.connection(write=True) as database:
        for key in stale:
            remove_game(database, key)
        database.execute("ATTACH ? AS other", (str(other.path),))
        [(new,)] = database.execute(f"SELECT count(*) FROM other.games WHERE {_NEW}")
        added = _add_games(database, advance)
        answers = database.execute("INSERT OR IGNORE INTO main.answers SELECT * FROM other.answers").rowcount
        for statement in _THE_REST:
            database.execute(statement)
        advance(1)
    return Merged(added, games - new, new - added, answers)


def _add_games(database: sqlite3.Connection, advance: Advance) -> int:
    [(last,)] = database.execute("SELECT coalesce(max(id), 0) FROM main.games")
    [(columns,)] = database.execute("SELECT group_concat(name) FROM pragma_table_info('games') WHERE name != 'id'")
    games = [
        (theirs, (number, old)) for number, (theirs, old, _began) in enumerate(database.execute(_IN_ORDER), last + 1)
    ]
    statements = {  # by whether the game is theirs; each takes its new number and its old one
        0: ("UPDATE main.games SET id = ? WHERE id = ?", "UPDATE main.earlier_moves SET game = ? WHERE game = ?"),
        1: (
            f"INSERT INTO main.games (id, {columns}) SELECT ?, {columns} FROM other.games WHERE id = ?",
            "INSERT OR REPLACE INTO main.earlier_moves SELECT ?, part, moves FROM other.earlier_moves WHERE game = ?",
            """INSERT OR REPLACE INTO main.trails SELECT key, points FROM other.trails
                WHERE ? AND key = (SELECT key FROM other.games WHERE id = ?)""",
        ),
    }
    for start in range(0, len(games), _BATCH):
        advance(start / len(games))
        for side, steps in statements.items():
            numbers = [each for theirs, each in games[start : start + _BATCH] if theirs == side]
            for step in steps:
                database.executemany(step, numbers)
    return sum(theirs for theirs, _numbers in games)


def _overtaken(store: Store, *, by: Store) -> Iterator[str]:
    """Yield the keys of the games in progress that the other store has gone on with. Resuming one changes its key."""
    for (number,) in store.select("SELECT id FROM games WHERE outcome = 'playing'"):
        with suppress(schema.DamagedGame):
            game = store.load(number)
            others = by.select("SELECT id FROM games WHERE began = ? OR key = ?", (game.began, game.key))
            if any(_goes_on_with(by.load(other), game) for (other,) in others):
                yield game.key


def _goes_on_with(later: Record, game: Record) -> bool:
    same = later.key == game.key or (
        later.board.spec == game.board.spec and later.moves[: len(game.moves)] == game.moves
    )
    return same and (later.outcome != "playing" or later.seconds >= game.seconds)
