"""What the player has learnt. Answers are only ever added, and all but the half-played boards follows from them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from msqt.logic.mistakes import Cause, Mistake
from msqt.logic.techniques import TECHNIQUES
from msqt.model.dailies import DAY
from msqt.model.rating import Rating
from msqt.rules.move import Move

_AFTER_A_MISS = 10 * 60  # seconds until a mistake comes back
_AFTER_SOLVING = (DAY, 4 * DAY, 14 * DAY)  # once, twice and three times in a row; after the fourth it retires

Kind = Literal["lesson", "board", "puzzle", "rush", "mistake", "replay"]


class Answer(NamedTuple):
    """
    | Kind | Subject | Score |
    |---|---|---|
    | lesson | Its island's name | |
    | board | Its island's name, a slash and its number | Misses and hints |
    | puzzle | Its technique | Its difficulty |
    | rush | "timed" or "untimed" | Puzzles solved |
    | mistake | Its key | |
    | replay | The key of one that the player has said is their own | |
    """

    key: str
    at: float  # seconds since 1970
    kind: Kind
    subject: str
    solved: bool = True
    score: int = 0
    mistake: Mistake | None = None  # which may not be in the store yet


class Unfinished(NamedTuple):
    """A board of the path, as it was left. With no moves and no slips, it is not half played."""

    key: str  # the subject of its answer
    at: float
    moves: Sequence[Move] = ()
    slips: int = 0  # misses and hints


class Progress:
    def __init__(self, answers: Iterable[Answer] = (), boards: Iterable[Unfinished] = ()) -> None:
        """`answers` are in the order given."""
        self.finished: dict[str, int] = {}  # each lesson and board, with the fewest slips that it took
        self.unfinished: dict[str, Unfinished] = {}
        self.visits: dict[str, float] = {}  # when each of those was last worked at
        self.rating = Rating()
        self.best_rush: dict[str, int] = defaultdict(int)
        self.own_replays: set[str] = set()
        self.due: dict[str, float] = {}  # when each mistake that has been answered comes back
        self._streaks: dict[str, int] = defaultdict(int)
        for answer in answers:
            self.add(answer)
        for board in boards:
            self.leave(board)

    def add(self, answer: Answer) -> None:
        """Solving a mistake before it is due shows only that it is still fresh, so that does not move it on."""
        _key, at, kind, subject, solved, score, _mistake = answer
        if kind in ("lesson", "board"):
            self.finished[subject], self.visits[subject] = min(score, self.finished.get(subject, score)), at
        elif kind == "puzzle" and subject in TECHNIQUES:
            self.rating.add(at, subject, score, solved=bool(solved))
        elif kind == "rush":
            self.best_rush[subject] = max(score, self.best_rush[subject])
        elif kind == "replay":
            self.own_replays.add(subject)
        elif kind == "mistake" and not (solved and at < self.due.get(subject, 0)):
            self._streaks[subject] = streak = self._streaks[subject] + 1 if solved else 0
            self.due[subject] = at + (_AFTER_A_MISS, *_AFTER_SOLVING, float("inf"))[streak]

    def leave(self, board: Unfinished) -> None:
        self.unfinished.pop(board.key, None)
        self.visits[board.key] = max(board.at, self.visits.get(board.key, board.at))
        if board.moves or board.slips:
            self.unfinished[board.key] = board


class Mistakes(NamedTuple):
    """What the search of the stored games has found so far."""

    found: int = 0
    due: int = 0
    upcoming: Sequence[Mistake] = ()  # the first of those that are due
    losses: Sequence[tuple[Cause, int]] = ()  # the latest, by their causes, the costliest first
    games_left: int = 0  # to look through
