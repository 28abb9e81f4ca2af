"""Made-up counters, clocks and status lines, with what the network should read in each."""

import re
import string

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QTransform

from msqt.formats.pictures.counters import line_of
from msqt.formats.pictures.lattice import Floats
from paints import BLACK, Dice, bevel, canvas, lit, mixed, pixels_of, rounded, written
from paints import line as through
from scenes import degrade

_WORDS = "Mines: Flags: Marked: Time: Bombs Left Easy Game Help Options Pause New Size Score Zoll IO Bis".split()
_WORDS += "●▲[]()-%@■□✕☰⚑⚑✹◷►"
_SEGMENTS = "abcdef bc abged abgcd fgbc afgcd afgedc abc abcdefg abcdfg".split()  # that each digit lights
_BARS = {"a": (0, 0), "g": (0, 1), "d": (0, 2), "f": (0, 0), "b": (1, 0), "e": (0, 1), "c": (1, 1)}


def line(dice: Dice) -> tuple[Floats, str]:
    ground, high = dice.colour(), dice.scale(7.5, 30)
    if dice.chance(0.35):
        text = f"{dice.randrange(dice.choice((100, 100, 1000))):0{dice.choice((2, 3, 3, 3))}}"
        lit_bars, dark_bars = _segments(dice, text)
        fit = QTransform.fromScale(*[max(high, 12) / lit_bars.united(dark_bars).boundingRect().height()] * 2)
        shape, ghost, plate = fit.map(lit_bars), fit.map(dark_bars), dice.choice((BLACK, BLACK, ground))
    else:
        words = [_word(dice) for _ in range(dice.choice((1, 1, 2, 3, 4)))]
        text, shape, ghost, font, left = " ".join(words), QPainterPath(), QPainterPath(), dice.face(), 0.0
        for sign in text:
            part = written(sign, *font)
            if not sign.isascii():  # an icon, which may be much larger than the text
                part = (
                    QTransform.fromScale(size := dice.uniform(1, 2.2), size)
                    .map(part.translated(-part.boundingRect().center()))
                    .translated(0, -36)
                )
            shape.addPath(part.translated(left - part.boundingRect().left(), 0))
            left += (
                dice.uniform(25, 45)
                if sign == " "
                else part.boundingRect().width() + dice.uniform(5, 12) + 8 * (sign in "1:")
            )
        shape.setFillRule(part.fillRule())
        shape = QTransform.fromScale(high / 72 * dice.uniform(0.8, 1.15), high / 72).map(shape)
        plate = dice.colour() if dice.chance(0.1) else ground
    box = shape.boundingRect() | ghost.boundingRect()
    ink = dice.choice((QColor("red"), dice.against(plate, 90))) if plate == BLACK else dice.against(plate, 90)
    around = box.adjusted(*(side * high * dice.uniform(0.04, 0.22) for side in (-1, -1, 1, 1)))
    image = canvas(round(box.width() + 4 * high), round(box.height() + 2 * high), ground)
    with QPainter(image) as painter:
        painter.translate(shift := QRectF(image.rect()).center() - box.center())
        painter.fillRect(around, plate)
        if plate != ground and dice.chance(0.5):
            bevel(painter, around.adjusted(-1, -1, 1, 1), 1, lit(ground, -64), lit(ground, 64))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, high < 12 or dice.chance(0.65))
        dotted = dice.chance(0.4)
        unlit = mixed(plate, ink, dice.uniform(0.4, 0.6) if dotted else dice.choice((0, dice.uniform(0.05, 0.42))))
        painter.fillPath(ghost, QBrush(unlit, Qt.BrushStyle.Dense4Pattern if dotted else Qt.BrushStyle.SolidPattern))
        painter.fillPath(shape, ink)
    found = (around if plate != ground and dice.chance(0.7) else box).translated(shift)
    edges = found.top(), found.bottom(), found.left(), found.right()
    top, bottom, left, right = (round(edge + dice.gauss(0, 0.05 * high)) for edge in edges)
    pixels = pixels_of(degrade(dice, image, 1) if dice.chance(0.4) else image)
    signs = re.sub(r"[^\d/:]+", "x", re.sub(r"(?<=[a-z]):", "", text))
    return line_of(pixels, (top, max(bottom, top + 6), left, max(right, left + 3))), signs


def _word(dice: Dice) -> str:
    small, large = dice.randrange(dice.choice((1, 10, 100))), dice.randrange(dice.choice((100, 100, 1000)))
    figures = (
        f"{small}/{large}",
        f"{small} / {large}",
        dice.choice(("{:02}:{:02}", "[{}:{:02}]")).format(small, large % 60),
        f"{large}",
        f"{large:03}",
    )
    made_up = "".join(dice.choices(string.ascii_lowercase, k=dice.randint(2, 7))).title()
    return dice.choice(figures) if dice.chance(0.6) else dice.choice((made_up, dice.choice(_WORDS)))


def _segments(dice: Dice, text: str) -> tuple[QPainterPath, QPainterPath]:
    """Return the bars that are lit, and the others."""
    wide, thick, gap, space = (
        dice.uniform(0.7, 1.2),
        dice.uniform(0.15, 0.4),
        dice.uniform(0, 0.12),
        dice.uniform(0.15, 0.4),
    )
    paths, slant = (QPainterPath(), QPainterPath()), QTransform().shear(dice.choice((0, 0, 0, -0.12)), 0)
    round_ends = dice.chance(0.4)
    for place, digit in enumerate(text):
        for name, (column, row) in _BARS.items():
            x, y = place * (wide + thick + space) + column * wide, row
            level = QRectF(x + gap, y - thick / 2, wide - 2 * gap, thick)
            bar = level if name in "agd" else QRectF(x - thick / 2, y + gap, thick, 1 - 2 * gap)
            paths[name not in _SEGMENTS[int(digit)]].addPath(
                slant.map(rounded(bar, thick / 2) if round_ends else _pointed(bar, name))
            )
    for path in paths:
        path.setFillRule(Qt.FillRule.WindingFill)
    return paths


def _pointed(bar: QRectF, name: str) -> QPainterPath:
    """The outer bars are mitred, like a picture's frame, and the middle one has two points."""
    (x, y), half = bar.center().toTuple(), min(bar.width(), bar.height()) / 2
    long = max(bar.width(), bar.height()) / 2
    out = {"a": -1, "f": -1, "e": -1, "g": 0}.get(name, 1)
    ends = [
        (long - half + (1 - out) * half * abs(out), -half),
        (long, 0),
        (long - half + (1 + out) * half * abs(out), half),
    ]
    corners = [*ends, *((-along, across) for along, across in ends[::-1])]
    return through((x + a, y + b) if name in "agd" else (x + b, y + a) for a, b in corners)
