"""The player's answers, and the search of the stored games for mistakes, which looks through each once."""

import struct
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from msqt.logic.mistakes import CAUSES, Cause, Mistake, cause_of_loss, mistakes_in
from msqt.model.learning import Answer, Mistakes, Progress, Unfinished
from msqt.model.record import Record, unpack_moves
from msqt.rules.game import Game
from msqt.storage import schema
from msqt.storage.store import Gone, Store, put_mistake

_UNEXAMINED = "FROM games WHERE NOT examined AND outcome != 'playing'"
_OWN_REPLAYS = "(SELECT subject FROM answers WHERE kind = 'replay')"
_OWN = f"(replay = '' OR replay IN {_OWN_REPLAYS})"  # of a mistake
_BATCH = 50  # games, which take about half a second to look through
_UPCOMING = 10  # mistakes
_LATEST = 200  # losses, of which the causes are counted


class Unexamined(NamedTuple):
    number: int
    lacks_figures: bool  # as a game of the first release does
    record: Record | None  # None if it is damaged


class Examined(NamedTuple):
    number: int
    columns: Mapping[str, object]
    mistakes: list[tuple[Mistake, float]]  # each with when it was made
    replay: str = ""  # its key, if it is another program's and so perhaps someone else's


def learnt(store: Store, now: float) -> tuple[Progress, Mistakes]:
    """Of the mistakes that are due, those that have come back go first, and then the latest of those never tried."""
    answers = store.select(
        f"SELECT * FROM answers WHERE typeof(at) = 'real' AND {_is_a_count('score')} ORDER BY at, rowid"
    )
    due = (progress := Progress((Answer(*row) for row in answers), _unfinished(store))).due
    back = sorted((key for key in due if due[key] <= now), key=due.__getitem__)
    rows = [row for key in back[:_UPCOMING] for row in store.select("SELECT * FROM mistakes WHERE key = ?", (key,))]
    untried = f"FROM mistakes WHERE {_OWN} AND key NOT IN (SELECT subject FROM answers)"
    rows += store.select(f"SELECT * {untried} ORDER BY made DESC LIMIT {2 * _UPCOMING}")
    new = sum(count for (count,) in store.select(f"SELECT count(*) {untried}"))
    return progress, Mistakes(
        new + len(due),
        new + len(back),
        list(islice(schema.mistakes_from(rows), _UPCOMING)),
        _losses(store),
        sum(count for (count,) in store.select(f"SELECT count(*) {_UNEXAMINED}")),
    )


def _unfinished(store: Store) -> Iterator[Unfinished]:
    for key, at, moves, slips in store.select(f"SELECT * FROM unfinished WHERE {_is_a_count('slips')}"):
        with suppress(ValueError, TypeError, struct.error):
            yield Unfinished(key, float(at), unpack_moves(moves), slips)


def _is_a_count(column: str) -> str:
    return schema.whole(column, 0, 10**5)


def _losses(store: Store) -> list[tuple[Cause, int]]:
    own = f"(player IS NULL OR key IN {_OWN_REPLAYS})"
    latest = store.select(f"SELECT cause FROM games WHERE cause NOT NULL AND {own} ORDER BY id DESC LIMIT {_LATEST}")
    return Counter(cause for (cause,) in latest if cause in CAUSES).most_common()


def unexamined(store: Store) -> Iterator[Unexamined]:
    """Yield the latest few."""
    for number, lacks_figures in store.select(
        f"SELECT id, flagged IS NULL {_UNEXAMINED} ORDER BY id DESC LIMIT {_BATCH}"
    ):
        record = None
        with suppress(schema.DamagedGame, Gone):
            record = store.load(number)
        yield Unexamined(number, lacks_figures, record)


def examine(game: Unexamined) -> Examined:
    """This is the slow part, and needs no store."""
    if (record := game.record) is None:
        return Examined(game.number, {"avoidable": 0}, [])
    mistakes = mistakes_in(record.board, record.moves)
    cause = cause_of_loss(record.board, record.moves) if record.outcome == "lost" else None
    figures = schema.further_figures(Game.replay(record.board, record.moves)) if game.lacks_figures else {}
    columns = {"cause": cause, "avoidable": int(any(mistake.fatal for mistake in mistakes)), **figures}
    replay = "" if record.terms.player is None else record.key
    return Examined(game.number, columns, [(mistake, record.began) for mistake in mistakes], replay)


def put_examined(store: Store, games: Iterable[Examined]) -> None:
    with store.connection(write=True) as database:
        for number, columns, mistakes, replay in games:
            for mistake, made in mistakes:
                put_mistake(database, mistake, made, replay)
            changes = ", ".join(f"{name} = ?" for name in columns)
            database.execute(f"UPDATE games SET examined = 1, {changes} WHERE id = ?", (*columns.values(), number))
