"""Finger positions into gestures. Points are complex numbers, x + yj, so that they add and scale."""

import math
from collections import deque
from typing import NamedTuple

SLOP = 18  # px that a finger may wander and still be a tap or a hold
_RESTING = 1.2  # seconds past a hold, after which a finger that another joins is taken for a thumb
ABANDONED = 3.0  # seconds past a hold, after which any finger is
_RECENT = 0.1  # seconds of movement that set the speed of a fling


class Press(NamedTuple):
    origin: complex
    since: float


class Lift(NamedTuple):
    origin: complex
    held: bool


class Shift(NamedTuple):
    pan: complex
    zoom: float
    centre: complex


class Gesture:
    """One touch sequence, from the first finger down to the last one up.

    Nothing acts until a finger lifts, so a finger that rests and then drags changes nothing. Of fingers that lie still
    together, the first to lift after a hold acts, and the others are resting thumbs, which are ignored from then on.
    """

    def __init__(self, hold_time: float, *, may_press: bool = True) -> None:
        self.hold_time = hold_time
        self.presses: dict[int, Press] = {}  # the fingers that can still become a tap or a hold
        self._moving = not may_press
        self._thumbs: set[int] = set()
        self._brushed = -math.inf  # when a finger last lifted early beside another
        self._fingers: dict[int, complex] = {}  # where the board last saw them
        self._trail: deque[tuple[float, complex]] = deque(maxlen=32)

    def move(self, points: dict[int, complex], time: float) -> Shift | None:
        """Take all the fingers of one event, and return how the board should move."""
        if landed := points.keys() - self._fingers.keys() - self._thumbs:
            self._rest([key for key, press in self.presses.items() if time - press.since > self.hold_time + _RESTING])
            self._fingers |= {key: points[key] for key in landed}
            self.presses |= {key: Press(points[key], time) for key in landed if not self._moving}
            self._trail.clear()
        fingers = {key: points[key] for key in self._fingers if key in points}
        if any(abs(fingers[key] - press.origin) > SLOP for key, press in self.presses.items() if key in fingers):
            self.spoil()
        if not (self._moving and fingers):
            return None
        keys = sorted(fingers)[:2]
        old, new = [self._fingers[key] for key in keys], [fingers[key] for key in keys]
        self._fingers, centre = fingers, sum(new) / len(new)
        if len(keys) == 1:
            self._trail.append((time, centre))
        spread, new_spread = abs(old[0] - old[-1]), abs(new[0] - new[-1])
        return Shift(centre - sum(old) / len(old), new_spread / spread if min(spread, new_spread) > SLOP else 1, centre)

    def lift(self, keys: set[int], time: float) -> Lift | None:
        """Return the tap or hold that these fingers end, if they end one."""
        ended = [self.presses.pop(key) for key in keys if key in self.presses]
        self._thumbs -= keys
        self._fingers = {key: point for key, point in self._fingers.items() if key not in keys}
        if self._fingers:
            self._trail.clear()
        elif self._thumbs:
            self._moving = False
        if len(ended) != 1 or time - ended[0].since > self.hold_time + ABANDONED:
            return None
        held = time - ended[0].since >= self.hold_time
        if not held and (self.presses or ended[0].since < self._brushed):  # a brush, or a pinch that came to nothing
            self._brushed = time
            return None
        self.rest()
        return Lift(ended[0].origin, held)

    def rest(self) -> None:
        """Take the fingers that lie still for thumbs."""
        self._rest(list(self.presses))

    def spoil(self) -> None:
        """Make sure that the fingers now down change no cell."""
        self.presses, self._moving = {}, True

    def velocity(self, time: float) -> complex:
        """Return px per second at the moment of lifting; 0 if the finger had come to rest."""
        recent = [sample for sample in self._trail if time - sample[0] <= _RECENT]
        if len(recent) < 2 or recent[-1][0] - recent[0][0] < 0.008:
            return 0
        return (recent[-1][1] - recent[0][1]) / (recent[-1][0] - recent[0][0])

    def _rest(self, keys: list[int]) -> None:
        for key in keys:
            self._thumbs.add(key)
            del self.presses[key], self._fingers[key]
