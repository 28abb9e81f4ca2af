"""The game's clock."""

import math
import time
from collections.abc import Callable


class Clock:
    """A stopwatch on monotonic time, which a change of the system's clock cannot move.

    On Windows that time runs on while the computer sleeps. So if the clock is not read for longer than
    `longest_gap`, it drops that time and says so once in `has_slept`.
    """

    def __init__(
        self, elapsed: float = 0.0, now: Callable[[], float] = time.perf_counter, longest_gap: float = math.inf
    ) -> None:
        self._now, self._longest_gap = now, longest_gap
        self._slept = False
        self._banked = elapsed
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def elapsed(self) -> float:
        self._catch_up()
        return self._banked

    def has_slept(self) -> bool:
        self._catch_up()
        slept, self._slept = self._slept, False
        return slept

    def start(self) -> None:
        if self._since is None:
            self._since = self._now()

    def stop(self) -> None:
        self._banked, self._since = self.elapsed, None

    def _catch_up(self) -> None:
        if self._since is not None:
            before, self._since = self._since, self._now()
            if self._since - before > self._longest_gap:
                self._slept = True
            else:
                self._banked += self._since - before
