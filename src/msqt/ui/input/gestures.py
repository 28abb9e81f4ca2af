"""Finger positions into gestures. Points are complex numbers, x + yj, so that they add and scale."""

from collections import deque
from typing import NamedTuple

SLOP = 10  # px that a finger may wander and still be a tap
_RECENT = 0.1  # seconds of movement that set the speed of a fling


class Shift(NamedTuple):
    pan: complex
    zoom: float
    centre: complex


class Gesture:
    """One touch sequence, from the first finger down to the last one up."""

    def __init__(self, origin: complex, *, may_press: bool = True) -> None:
        self.origin = origin
        self.pressing = may_press  # it can still become a tap or a long press
        self._moving = not may_press
        self._fingers: dict[int, complex] = {}
        self._trail: deque[tuple[float, complex]] = deque(maxlen=32)

    def update(self, fingers: dict[int, complex], time: float) -> Shift | None:
        """Take the fingers of one event, and return how the board should move."""
        if len(fingers) > 1 or any(abs(point - self.origin) > SLOP for point in fingers.values()):
            self.pressing, self._moving = False, True
        before = self._fingers
        if self._moving or not before:
            self._fingers = fingers
        if not self._moving:
            return None
        if fingers.keys() != before.keys() or not fingers:
            self._trail.clear()
            return None
        keys = sorted(fingers)[:2]
        old, new = [before[key] for key in keys], [fingers[key] for key in keys]
        centre = sum(new) / len(new)
        if len(keys) == 1:
            self._trail.append((time, centre))
        spread, new_spread = abs(old[0] - old[-1]), abs(new[0] - new[-1])
        return Shift(centre - sum(old) / len(old), new_spread / spread if min(spread, new_spread) > SLOP else 1, centre)

    def velocity(self, time: float) -> complex:
        """Return px per second at the moment of lifting; 0 if the finger had come to rest."""
        recent = [sample for sample in self._trail if time - sample[0] <= _RECENT]
        if len(recent) < 2 or recent[-1][0] - recent[0][0] < 0.008:
            return 0
        return (recent[-1][1] - recent[0][1]) / (recent[-1][0] - recent[0][0])
