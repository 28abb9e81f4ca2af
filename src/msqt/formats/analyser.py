"""Links to the analysers on the web, which hold a size in b= and the mines in m=. They are read, never fetched."""

import re

import numpy as np

from msqt.language import _
from msqt.rules.board import Board
from msqt.rules.error import Error
from msqt.rules.spec import PRESETS, Spec

_FIELD = re.compile(r"(?:[?&#]|&amp;)([bm])=(\w*+)", re.ASCII)
_LEVELS = {str(level): size[:2] for level, size in enumerate(PRESETS.values(), 1)}


def recognises(text: str) -> bool:
    return {name for name, _value in _FIELD.findall(text.lower())} == {"b", "m"}


def read(text: str) -> Board:
    fields = set(_FIELD.findall(text.lower()))
    if len(fields) > 2:
        raise Error(_("This text holds links to several boards. Copy just one of them."))
    size, mines = (dict(fields)[name] for name in "bm")
    if not re.fullmatch(r"\d{1,6}", size) or not re.fullmatch("[0-9a-v]+", mines):
        raise Error(_("This link's b= must be a size, and its m= only digits and the letters a to v."))
    splits = [(int(size[:cut]), int(size[cut:])) for cut in range(1, len(size) // 2 + 1)]
    fitting = [
        (w, h) for w, h in ([_LEVELS[size]] if size in _LEVELS else splits[::-1]) if (w * h + 4) // 5 == len(mines)
    ]
    if not fitting:
        raise Error(_("This link's m= does not have the length that its size needs. Copy the whole link."))
    width, height = fitting[0]
    Spec(width, height, 1)
    bits = np.array([int(mark, 32) >> shift & 1 for mark in mines for shift in range(4, -1, -1)], bool)[
        : width * height
    ]
    return Board(Spec(width, height, int(bits.sum())), bits.reshape(height, width))
