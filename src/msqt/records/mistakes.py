"""Looking through the stored games, once each, and finding the mistakes that are due."""

import time
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from msqt.logic.mistakes import Mistake, mistakes_in
from msqt.logic.techniques import TECHNIQUES, Technique
from msqt.records.learning import Answer, Progress, mistakes_from, put_mistake
from msqt.records.schema import DamagedGame, further_figures
from msqt.records.store import Gone, Store
from msqt.rules.game import Game

_UNEXAMINED = "FROM games WHERE NOT examined AND outcome != 'playing'"
_BATCH = 0.4  # seconds of looking for each write
_A_SITTING = 10  # mistakes


class Findings(NamedTuple):
    answers: list[Answer]
    mistakes: int
    losses: list[tuple[Technique, int]]  # by the technique that was missed, the costliest first
    games_left: int  # to look through


def findings(store: Store) -> Findings:
    answers = store.select("SELECT * FROM answers WHERE typeof(at) = 'real'")
    kinds = store.select("SELECT technique, total(fatal), count(*) FROM mistakes GROUP BY technique ORDER BY 2 DESC")
    return Findings(
        [Answer(*row) for row in answers],
        sum(count for _technique, _lost, count in kinds),
        [(technique, int(lost)) for technique, lost, _count in kinds if lost and technique in TECHNIQUES],
        sum(count for (count,) in store.select(f"SELECT count(*) {_UNEXAMINED}")),
    )


def examine_some(store: Store, wanted: Callable[[], bool] = lambda: True) -> int:
    """Look through the latest games that have not been, for a moment. Return how many that was."""
    found: list[tuple[Mistake, float]] = []
    examined: dict[int, dict[str, int]] = {}
    until = time.monotonic() + _BATCH
    for number, lacks_figures in store.select(f"SELECT id, flagged IS NULL {_UNEXAMINED} ORDER BY id DESC LIMIT 500"):
        examined[number] = {"examined": 1, "avoidable": 0}
        with suppress(DamagedGame, Gone):
            record = store.load(number)
            mistakes = mistakes_in(record.board, record.moves)
            found += ((mistake, record.began) for mistake in mistakes)
            examined[number]["avoidable"] = any(mistake.fatal for mistake in mistakes)
            examined[number] |= further_figures(Game.replay(record.board, record.moves)) if lacks_figures else {}
        if time.monotonic() > until or not wanted():
            break
    if examined:
        with store.connection(write=True) as database:
            for mistake, made in found:
                put_mistake(database, mistake, made)
            for number, row in examined.items():
                changes = ", ".join(f"{name} = ?" for name in row)
                database.execute(f"UPDATE games SET {changes} WHERE id = ?", (*row.values(), number))
    return len(examined)


def count_due(found: Findings, progress: Progress, now: float) -> int:
    return max(0, found.mistakes - sum(due > now for due in progress.due.values()))


def those_due(store: Store, due: dict[str, float], now: float) -> list[Mistake]:
    """Return a sitting's worth: first those that have come back, then the latest of those never tried."""
    back = sorted((key for key in due if due[key] <= now), key=due.__getitem__)[:_A_SITTING]
    rows = [row for key in back for row in store.select("SELECT * FROM mistakes WHERE key = ?", (key,))]
    untried = "SELECT * FROM mistakes WHERE key NOT IN (SELECT subject FROM answers) ORDER BY made DESC LIMIT ?"
    return list(islice(mistakes_from(rows + store.select(untried, (2 * _A_SITTING,))), _A_SITTING))
