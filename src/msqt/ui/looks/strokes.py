"""The game's own digits, as strokes of a round pen. No font is asked, so they are the same on every platform."""

import re
from functools import lru_cache

from PySide6.QtGui import QPainter, QPainterPath

from msqt.ui.looks.outline import Colour, pen

HEIGHT = 14
_STROKES = {  # in a box of 10 by 14, with SVG's M, L and C
    "0": "M5 1C0 1 0 13 5 13C10 13 10 1 5 1",
    "1": "M2.8 3.4L6 1L6 13",
    "2": "M1.5 4C1.5 0 8.5 0 8.5 4.2C8.5 7 3 9.5 1.5 13L8.8 13",
    "3": "M1.7 2.8C3 0 8.3 .3 8.3 3.9C8.3 6 6.3 6.7 4.6 6.7C6.6 6.7 8.7 7.5 8.7 9.9C8.7 13.8 2.6 14 1.3 11",
    "4": "M7 13L7 1L1 9.5L9.3 9.5",
    "5": "M8.2 1L2.6 1L2 6.4C4.5 4.6 8.7 5.6 8.7 9.2C8.7 13.8 2.8 14 1.4 11.2",
    "6": "M7.8 1.7C4 -.3 1.3 2.8 1.3 8C1.3 14.8 8.7 14.3 8.7 9.2C8.7 4.8 2.4 4.6 1.4 8.6",
    "7": "M1.3 1L8.7 1L4 13",
    "8": "M5 6.6C.6 6.2 1 1 5 1C9 1 9.4 6.2 5 6.6C0 7 .2 13 5 13C9.8 13 10 7 5 6.6",
    "9": "M2.2 12.3C6 14.3 8.7 11.2 8.7 6C8.7 -.8 1.3 -.3 1.3 4.8C1.3 9.2 7.6 9.4 8.6 5.4",
    "?": "M1.6 3.8C1.8 0 8.4 .1 8.4 3.9C8.4 6.6 5 6.2 5 9M5 13L5 13.1",
    "≤": "M8.4 1.6L1.6 5.4L8.4 9.2M1.6 13L8.4 13",
    "≥": "M1.6 1.6L8.4 5.4L1.6 9.2M1.6 13L8.4 13",
    "%": "M8 4L2 13M2.2 4.8L2.2 5.4M7.8 11.6L7.8 12.2",
    "-": "M2 7.5L8 7.5",
    "~": "M.6 8.8C2.6 .6 5 13.8 7 5.6",
    ":": "M5 4.4L5 4.5M5 10.9L5 11",
    "½": "M-1.2 1.4L.6 0L.6 6.4M8.4 .6L1.8 13.4M7.6 9.4C7.6 7 12 7 12 9.4C12 11 8.6 12.2 7.6 14L12.2 14",
}
_ADVANCES = {":": 6.5, "~": 11, "%": 10.5}
_ADVANCE = 11.8


@lru_cache(maxsize=128)
def width_of(text: str, height: float) -> float:
    return sum(_ADVANCES.get(sign, _ADVANCE) for sign in text) * height / HEIGHT


def write(painter: QPainter, text: str, colour: Colour, height: float, weight: float = 2.9) -> None:
    """The text's middle is at 0."""
    painter.save()
    painter.scale(height / HEIGHT, height / HEIGHT)
    painter.strokePath(_path(text), pen(colour, weight))
    painter.restore()


@lru_cache(maxsize=128)
def _path(text: str) -> QPainterPath:
    path, left = QPainterPath(), -width_of(text, HEIGHT) / 2
    for sign in text:
        glyph, advance = QPainterPath(), _ADVANCES.get(sign, _ADVANCE)
        for command, numbers in re.findall("([MLC])([^MLC]+)", _STROKES[sign]):
            getattr(glyph, {"M": "moveTo", "L": "lineTo", "C": "cubicTo"}[command])(*map(float, numbers.split()))
        path.addPath(glyph.translated(left + advance / 2 - 5, -HEIGHT / 2))
        left += advance
    return path
