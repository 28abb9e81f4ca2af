"""How well a game was played, in the figures that players compare."""

from typing import NamedTuple

from msqt.rules.board import solved_bbbv
from msqt.rules.game import Game


class Metrics(NamedTuple):
    seconds: float  # real time, without penalties
    bbbv: int
    solved: int  # the part of the 3BV that was opened
    clicks: int  # wasted ones too; a chord counts once

    @property
    def speed(self) -> float | None:
        """3BV/s, or None if no time has passed."""
        return self.solved / self.seconds if self.seconds > 0 else None

    @property
    def efficiency(self) -> float | None:
        """Solved 3BV for each hundred clicks, or None without a click."""
        return 100 * self.solved / self.clicks if self.clicks else None


def measure(game: Game) -> Metrics:
    solved = solved_bbbv(game.board, game.position.numbers >= 0)
    return Metrics(game.last_move.time if game.last_move else 0.0, game.board.bbbv, solved, game.clicks)


def in_hundredths(seconds: float) -> int:
    return round(seconds * 1000) // 10


def format_time(seconds: float, *, hundredths: bool = True) -> str:
    """Write a time as 7.25, 2:07.25 or 1:02:07.25. Like a stopwatch, it never rounds up."""
    whole, part = divmod(in_hundredths(seconds), 100)
    minutes, whole = divmod(whole, 60)
    hours, minutes = divmod(minutes, 60)
    text = f"{hours}:{minutes:02}:{whole:02}" if hours else f"{minutes}:{whole:02}"
    if not hundredths:
        return text
    return f"{text if hours or minutes else whole}.{part:02}"
