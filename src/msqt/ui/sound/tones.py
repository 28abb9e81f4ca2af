"""Short, quiet tones, made in code."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from msqt.app.events import Event, Judged, Moved, Switched
from msqt.rules.faces import Face, Faces
from msqt.rules.move import Action

RATE = 44100  # samples a second
_LOUDNESS = 0.16

Samples = NDArray[np.float32]
Note = tuple[float, float, float, float]  # its start in seconds, its pitch in Hz, its length and its loudness

_NOTES: dict[str, list[Note]] = {
    "open": [(0, 660, 0.05, 0.7)],
    "cascade": [(0, 523, 0.07, 0.6), (0.045, 659, 0.07, 0.6), (0.09, 784, 0.12, 0.6)],
    "flag": [(0, 988, 0.04, 0.5), (0.035, 1319, 0.07, 0.5)],
    "unflag": [(0, 1319, 0.04, 0.4), (0.035, 988, 0.06, 0.4)],
    "refused": [(0, 196, 0.06, 0.9), (0.08, 196, 0.06, 0.9)],
    "right": [(0.05, 784, 0.08, 0.6), (0.12, 1047, 0.2, 0.7)],
    "won": [(0, 523, 0.18, 0.7), (0.1, 659, 0.18, 0.7), (0.2, 784, 0.18, 0.7), (0.3, 1047, 0.5, 0.8)],
    "lost": [(0, 220, 0.2, 0.8), (0, 233, 0.2, 0.4), (0.13, 147, 0.45, 1.0)],
}


def tone_for(event: Event, faces: Faces) -> str | None:
    """`faces` are those after the event."""
    match event:
        case Switched("sound", True):
            return "flag"
        case Judged(right):
            return "right" if right else "refused"
        case Moved(status="won" | "lost" as status):
            return status
        case Moved(Action.CHORD, cell, []):
            return "refused" if faces[cell] > 0 else None
        case Moved(Action.FLAG_AROUND):
            return "flag"
        case Moved(assist_opened=[_, *_]):
            return "cascade"
        case Moved(Action.FLAG | Action.QUESTION, cell, [_]):
            return "flag" if faces[cell] == Face.FLAG else "unflag"
        case Moved(changed=[_, *more] as changed):
            return "cascade" if more and any(faces.item(cell) == 0 for cell in changed) else "open"
    return None


@cache
def samples(tone: str) -> Samples:
    return _sound_of(_NOTES[tone])


def cursor_tone(depth: float) -> Samples:
    """The pitch falls by two octaves from the top of the board, at 0, to the bottom, at 1."""
    return _sound_of([(0, 1175 / 4**depth, 0.07, 0.5)])


def _sound_of(notes: list[Note]) -> Samples:
    sound = np.zeros(int(RATE * max(start + length for start, _pitch, length, _loudness in notes)) + 1, np.float32)
    for start, pitch, length, loudness in notes:
        time = np.arange(int(RATE * length)) / RATE
        wave = np.sin(2 * np.pi * pitch * time) + 0.25 * np.sin(4 * np.pi * pitch * time)
        swell = np.minimum(time / 0.004, 1) * (1 - time / length) ** 2  # an abrupt start or end would click
        sound[int(RATE * start) :][: time.size] += _LOUDNESS * loudness * wave * swell
    return sound
