"""Adding another store to the player's own, in one transaction."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress

from msqt.model.history import Advance, Merged
from msqt.model.record import Record
from msqt.storage import schema
from msqt.storage.store import FIRST_MISTAKE, Store, remove_game

_BATCH = 1000  # games from one report to the next
_NEW = "key NOT IN (SELECT key FROM main.games)"
# Streaks go by the games' numbers, so ours that come after the first of theirs are numbered again among them.
_IN_ORDER = f"""
    WITH new AS (SELECT id, began FROM other.games WHERE {_NEW} AND {schema.SOUND})
    SELECT 1 AS theirs, id, began FROM new
    UNION ALL SELECT 0, id, began FROM main.games WHERE began > (SELECT min(began) FROM new)
    ORDER BY began, theirs, id"""
# Resuming a game changes its key, so its states on two computers are known by the instant at which it began.
_STATES = """
    SELECT game.id, later.id FROM main.games AS game CROSS JOIN other.games AS later USING (began)
    WHERE game.outcome = 'playing'
        OR game.outcome = 'abandoned' AND game.key NOT IN (SELECT key FROM other.games WHERE outcome = 'abandoned')"""
_THE_REST = (
    "INSERT OR IGNORE INTO main.trails SELECT * FROM other.trails WHERE key IN (SELECT key FROM main.games)",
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
    store.save(())  # which makes it, or brings it up to date
    # Theirs go first, so that of two equal states of a game, ours stays.
    repeated = list(_overtaken(other, store, advance, sequels=True))
    with other.connection(write=True) as database:
        for key in repeated:
            remove_game(database, key)
    outdated = list(_overtaken(store, other, advance, sequels=False))
    with store.connection(write=True) as database:
        for key in outdated:
            remove_game(database, key)
        database.execute("ATTACH ? AS other", (str(other.path),))
        [(new,)] = database.execute(f"SELECT count(*) FROM other.games WHERE {_NEW}")
        [(playing,)] = database.execute(
            f"SELECT count(*) FROM other.games WHERE outcome = 'playing' AND {_NEW} AND {schema.SOUND}"
        )
        added = _add_games(database, advance)
        answers = database.execute("INSERT OR IGNORE INTO main.answers SELECT * FROM other.answers").rowcount
        for statement in _THE_REST:
            database.execute(statement)
        advance(1)
    return Merged(added, games - new, new - added, answers, playing)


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
        ),
    }
    for start in range(0, len(games), _BATCH):
        advance(start / len(games))
        for side, steps in statements.items():
            numbers = [each for theirs, each in games[start : start + _BATCH] if theirs == side]
            for step in steps:
                database.executemany(step, numbers)
    return sum(theirs for theirs, _numbers in games)


def _overtaken(store: Store, other: Store, advance: Advance, *, sequels: bool) -> Iterator[str]:
    """Yield the keys of the unfinished games that the other store has gone on with.

    A sequel leaves no trace when it ends, so with `sequels`, one is outdated wherever its game is known.
    """
    with store.connection(write=False) as database:
        database.execute("ATTACH ? AS other", (str(other.path),))
        pairs = database.execute(_STATES).fetchall()
    for number, later in pairs:
        advance(0)
        with suppress(schema.DamagedGame):
            game = store.load(number)
            outdated = sequels if game.terms.sequel else _goes_on_with(other.load(later), game)
            if outdated:
                yield game.key


def _goes_on_with(later: Record, game: Record) -> bool:
    if later.board.spec != game.board.spec or later.terms.sequel:
        return False
    follows, over = later.moves[: len(game.moves)] == game.moves, later.outcome != "playing"
    if game.outcome == "abandoned":  # what goes on as practice leaves it on the record
        return follows and (over or len(later.moves) > len(game.moves)) and later.terms.practice == game.terms.practice
    further = later.outcome in ("won", "lost") or later.seconds >= game.seconds
    return (follows and over) or (further and (follows or later.terms.practice))  # practice can take moves back
