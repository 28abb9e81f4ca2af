"""What follows the position in the background: the odds on each cell, and Guess Alert."""

from collections.abc import Callable

import numpy as np

from msqt.app.jobs import Job, Priority
from msqt.app.scene import Odds
from msqt.language import _
from msqt.logic.analysis import Analysis, analyse, percent
from msqt.logic.pockets import Pockets
from msqt.rules.arrays import cells_of
from msqt.rules.position import Position
from msqt.rules.spec import UNCOUNTED, Cell


class OddsCounter:
    def __init__(self, counting: Job) -> None:
        self.counting = counting
        self.wanted = False
        self.odds: dict[Cell, Odds] = {}
        self._position: Position | None = None

    @property
    def legend(self) -> str | None:
        if any(each.estimate for each in self.odds.values()):
            return _("odds are estimates (~)")
        return _("½ marks a true 50/50") if any(each.coin_toss for each in self.odds.values()) else None

    def follow(self, position: Position | None) -> None:
        if (position := position if self.wanted else None) is not self._position:
            self._position, self.odds = position, {}
            self.counting.cancel()
            if position:
                self.counting.start(lambda _task: odds_of(position, analyse(position)), self._deliver)

    def _deliver(self, odds: dict[Cell, Odds]) -> None:
        self.odds = odds


def odds_of(position: Position, analysis: Analysis) -> dict[Cell, Odds]:
    """A flag that is provably right needs no figure over it."""
    exact, odds = analysis.exact and position.spec.mines != UNCOUNTED, {}
    tosses = set(Pockets(position, analysis).coin_tosses()) if exact else set()
    for cell in cells_of((position.numbers < 0) & ~(position.flags & analysis.mined)):
        value = percent(float(analysis.probability[cell]))
        odds[cell] = Odds(value, not exact and 0 < value < 100, bool(position.flags[cell]), cell in tosses)
    return odds


class GuessAlert:
    def __init__(self, watching: Job, alert: Callable[[], None]) -> None:
        self._watching, self._alert = watching, alert
        self.must_guess = False
        self._opened: int | None = None  # cells, in the position last seen; flags change nothing
        self._analysis: Analysis | None = None

    def follow(self, position: Position | None) -> None:
        opened = int(np.count_nonzero(position.numbers >= 0)) if position else None
        if opened == self._opened:
            return
        if opened is None or opened < (self._opened or 0):  # after an undo, what was proven may no longer be
            self._analysis = None
        self._opened, self.must_guess = opened, False
        self._watching.cancel()
        # What was proven safe stays so, and most moves leave some of that to open.
        if position and not (self._analysis and (self._analysis.safe & (position.numbers < 0)).any()):
            self._watching.start(lambda _task: analyse(position), self._analysed, Priority.BACKGROUND)

    def _analysed(self, analysis: Analysis) -> None:
        self._analysis, self.must_guess = analysis, analysis.exact and not analysis.safe.any()
        if self.must_guess:
            self._alert()
