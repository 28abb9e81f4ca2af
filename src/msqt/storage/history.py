"""Questions to the store about the games that are over."""

import datetime
from collections.abc import Iterator
from dataclasses import astuple
from itertools import starmap

from msqt.formats import link
from msqt.logic.generation import daily
from msqt.logic.mistakes import CAUSES
from msqt.model import dailies
from msqt.model.history import BoardTotals, Category, EarlierGame, Entry, Overview, Summary, summaries
from msqt.model.record import HINT_PENALTY, Record
from msqt.storage.schema import SOUND
from msqt.storage.store import Store

_OVER_AND_SOUND = f"outcome != 'playing' AND {SOUND}"
_OF_CATEGORY = "".join(f" AND {name} = ?" for name in Category._fields)
_PLAYER = Entry._fields.index("player")  # SOUND checks only the fields before it
_LATEST = 100  # games, which tell what is usual
_PAGE = 2000  # games read at a time, so that a slow reader never holds the store


def history(store: Store, category: Category | None = None) -> list[Entry]:
    return list(each_game(store, category))


def each_game(store: Store, category: Category | None = None, *, in_full: bool = False) -> Iterator[Entry]:
    """Yield the games that are over, oldest first."""
    wanted, last = _OF_CATEGORY if category else "", -(2**63)
    checked, later = Entry._fields[1:_PLAYER], Entry._fields[_PLAYER + 2 : None if in_full else _PLAYER + 4]
    texts = "CAST(player AS TEXT)", f"CASE WHEN cause IN {CAUSES} THEN cause END"
    columns = ", ".join([*checked, *texts, *(f"CAST({name} AS INTEGER)" for name in later)])
    query = f"SELECT id, {columns} FROM games WHERE id > ? AND {_OVER_AND_SOUND}{wanted} ORDER BY id LIMIT {_PAGE}"
    while page := store.select(query, (last, *(category or ()))):
        yield from starmap(Entry, page)
        last = page[-1][0]


def damaged_games(store: Store) -> int:
    """Return how many games are left out of everything, for a value that makes no sense."""
    return sum(count for (count,) in store.select(f"SELECT count(*) FROM games WHERE NOT {SOUND}"))


def summary_of(store: Store, category: Category, today: datetime.date) -> Summary | None:
    """Sum up one board inside SQLite, which works without the GIL and so never holds up the window."""
    if category.mode == "daily":
        return summaries(history(store, category), today).get(category)
    # A run is some wins in a row, with the game before them that was not won.
    query = f"""
        WITH ranked AS (
            SELECT outcome = 'won' AS won, seconds + {HINT_PENALTY} * hints AS time,
                sum(outcome != 'won') OVER (ORDER BY id) AS run
            FROM games WHERE games.ranked AND {_OVER_AND_SOUND}{_OF_CATEGORY}),
        runs AS (
            SELECT run, count(*) AS played, sum(won) AS won, min(CASE WHEN won THEN time END) AS best
            FROM ranked GROUP BY run)
        SELECT sum(played), sum(won), (SELECT won FROM runs ORDER BY run DESC LIMIT 1), max(won), min(best) FROM runs"""
    return next((Summary(*row) for row in store.select(query, category) if row[0]), None)


def overview(store: Store) -> Overview:
    """Sum up inside SQLite, in one pass that holds no game in memory."""
    board, win = ", ".join(Category._fields), "ranked AND outcome = 'won'"
    query = f"""
        SELECT {board}, sum(ranked), sum({win}), min(CASE WHEN {win} THEN seconds + {HINT_PENALTY} * hints END),
            max(CASE WHEN {win} AND NOT assist AND NOT hints THEN solved / seconds END), {SOUND} AS sound, count(*)
        FROM games NOT INDEXED WHERE outcome != 'playing' GROUP BY sound, {board}
        ORDER BY max(ranked) DESC, max(id) DESC"""
    rows, size = store.select(query), len(Category._fields)
    boards = [BoardTotals(Category(*row[:size]), *row[size:-2]) for row in rows if row[-2]]
    days = f"""
        SELECT date(began, 'unixepoch', 'localtime'), count(*) FROM games
        WHERE began > ? AND player IS NULL AND {_OVER_AND_SOUND} GROUP BY 1"""
    played = dict(store.select(days, (dailies.now().timestamp() - 372 * dailies.DAY,)))
    return Overview(boards, sum(row[-1] for row in rows if not row[-2]), played)


def usual_boards(store: Store) -> list[Category]:
    """Return the boards of the latest games, the most played first."""
    board = ", ".join(Category._fields)
    query = f"""
        SELECT {board} FROM (
            SELECT id, {board} FROM games WHERE ranked AND mode != 'daily' AND {_OVER_AND_SOUND}
            ORDER BY id DESC LIMIT {_LATEST})
        GROUP BY {board} ORDER BY count(*) DESC, max(id) DESC"""
    return list(starmap(Category, store.select(query)))


def best_beside(store: Store, category: Category, key: str) -> Record | None:
    """Return the fastest win on a board of this size but the one with this key, in the same mode if there is one."""
    query = f"""
        SELECT id FROM games WHERE ranked AND outcome = 'won' AND key != :key AND width = :width AND height = :height
            AND mines = :mines AND variant = :variant AND assist = :assist AND {SOUND}
        ORDER BY mode != :mode, seconds + {HINT_PENALTY} * hints LIMIT 1"""
    found = store.select(query, {"key": key, **category._asdict()})
    return store.load(found[0][0]) if found else None


def earlier_games(store: Store, record: Record) -> list[EarlierGame]:
    """Return the other games on this one's layout. That it has been seen at all outlives a reset."""
    query = f"""
        SELECT CASE WHEN player IS NULL AND outcome = 'won' AND NOT (practice OR assist)
            THEN seconds + {HINT_PENALTY} * hints END
        FROM games WHERE width = ? AND height = ? AND mines = ? AND variant = ? AND key != ?
            AND ? IN (layout, dealt) AND {SOUND} ORDER BY id"""
    layout = record.terms.dealt or link.pack_layout(record.board)
    games = store.select(query, (*astuple(record.board.spec), record.key, layout))
    return [time for (time,) in games or store.select("SELECT NULL FROM layouts_seen WHERE layout = ?", (layout,))]


def was_attempted(store: Store, day: datetime.date) -> bool:
    """Whether this daily has been played, or its mines shown, as itself or by way of its link or seed."""
    query = "SELECT 1 FROM dailies_tried WHERE day = ? UNION SELECT 1 FROM layouts_seen WHERE layout = ?"
    return bool(store.select(query, (day.isoformat(), link.pack_layout(daily(day)))))
