"""The player's answers, and the search of the stored games for mistakes, which looks through each once."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from msqt.logic.mistakes import CAUSES, Cause, Mistake, cause_of_loss, mistakes_in
from msqt.model.learning import Answer, Mistakes, Progress
from msqt.model.record import Record
from msqt.rules.game import Game
from msqt.storage import schema
from msqt.storage.store import Gone, Store, put_mistake

_UNEXAMINED = "FROM games WHERE NOT examined AND outcome != 'playing'"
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


def learnt(store: Store, now: float) -> tuple[Progress, Mistakes]:
    """Of the mistakes that are due, those that have come back go first, and then the latest of those never tried."""
    answers = store.select("SELECT * FROM answers WHERE typeof(at) = 'real' ORDER BY at, rowid")
    due = (progress := Progress(Answer(*row) for row in answers)).due
    back = sorted((key for key in due if due[key] <= now), key=due.__getitem__)
    rows = [row for key in back[:_UPCOMING] for row in store.select("SELECT * FROM mistakes WHERE key = ?", (key,))]
    untried = "SELECT * FROM mistakes WHERE key NOT IN (SELECT subject FROM answers) ORDER BY made DESC LIMIT ?"
    found = sum(count for (count,) in store.select("SELECT count(*) FROM mistakes"))
    return progress, Mistakes(
        found,
        max(0, found - len(due) + len(back)),
        list(islice(schema.mistakes_from(rows + store.select(untried, (2 * _UPCOMING,))), _UPCOMING)),
        _losses(store),
        sum(count for (count,) in store.select(f"SELECT count(*) {_UNEXAMINED}")),
    )


def _losses(store: Store) -> list[tuple[Cause, int]]:
    latest = store.select(f"SELECT cause FROM games WHERE cause NOT NULL ORDER BY id DESC LIMIT {_LATEST}")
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
    return Examined(game.number, columns, [(mistake, record.began) for mistake in mistakes])


def put_examined(store: Store, games: Iterable[Examined]) -> None:
    with store.connection(write=True) as database:
        for number, columns, mistakes in games:
            for mistake, made in mistakes:
                put_mistake(database, mistake, made)
            changes = ", ".join(f"{name} = ?" for name in columns)
            database.execute(f"UPDATE games SET examined = 1, {changes} WHERE id = ?", (*columns.values(), number))
