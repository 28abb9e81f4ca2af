"""Chance, colours and shapes for made-up games."""

import math
import random
from collections.abc import Iterable, Mapping
from functools import cache
from typing import TypeVar

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QImage, QPainter, QPainterPath, QPolygonF, QRawFont

from msqt.formats.pictures.lattice import Pixels

Item = TypeVar("Item")
Typeface = tuple[str, int, bool]
WHITE, BLACK = QColor("white"), QColor("black")
_NO_DIGITS = "D050000L", "Emoji", "Awesome", "Icons", "Symbol", "Webdings", "Wingdings", "Marlett"


class Dice(random.Random):
    def chance(self, share: float) -> bool:
        return self.random() < share

    def pick(self, weights: Mapping[Item, float]) -> Item:
        return self.choices(list(weights), list(weights.values()))[0]

    def scale(self, least: float, most: float) -> float:
        """Each doubling is as likely as the next."""
        return math.exp(self.uniform(math.log(least), math.log(most)))

    def sign(self) -> int:
        return self.choice((-1, 1))

    def colour(self, darkest: float = 0.0, lightest: float = 1.0) -> QColor:
        vivid = self.choice((0, 0, self.uniform(0, 0.2), self.random(), self.uniform(0.4, 1)))
        return QColor.fromHslF(self.random(), vivid, self.uniform(darkest, lightest))

    def against(self, ground: QColor, least: float = 60) -> QColor:
        """Return a colour that shows on `ground`."""
        return next(each for each in iter(self.colour, None) if apart(each, ground) >= least)

    def face(self) -> Typeface:
        return self.choice(_families()), self.choice((400, 400, 500, 700, 700, 700, 900)), self.chance(0.04)


@cache
def written(text: str, family: str, weight: int, italic: bool) -> QPainterPath:
    """Return text as a shape, 100 units to the em."""
    (font := QFont(family, weight=weight, italic=italic)).setPixelSize(100)
    (path := QPainterPath()).addText(0, 0, font, text)
    path.setFillRule(Qt.FillRule.WindingFill)
    return path


@cache
def _families() -> list[str]:
    found = QFontDatabase.families(QFontDatabase.WritingSystem.Latin)
    found = [name for name in found if QRawFont.fromFont(QFont(name)).supportsCharacter(ord("8"))]
    return sorted(name for name in found if not any(word in name for word in _NO_DIGITS))


def apart(one: QColor, other: QColor) -> float:
    """Return roughly how many grey levels lie between two colours."""
    steps = [a - b for a, b in zip(one.getRgb()[:3], other.getRgb()[:3], strict=True)]
    return abs(0.3 * steps[0] + 0.5 * steps[1] + 0.2 * steps[2]) + 0.2 * (max(steps) - min(steps))


def lit(colour: QColor, levels: float) -> QColor:
    return QColor(*(min(255, max(0, round(part + levels))) for part in colour.getRgb()[:3]))


def stepped(colour: QColor, levels: float) -> QColor:
    """Like `lit`, but the other way where there is no room."""
    return lit(colour, levels if 0 <= colour.lightness() + levels <= 255 else -levels)


def mixed(one: QColor, other: QColor, share: float) -> QColor:
    return QColor(*(round(a + (b - a) * share) for a, b in zip(one.getRgb()[:3], other.getRgb()[:3], strict=True)))


def line(points: Iterable[tuple[float, float]]) -> QPainterPath:
    (path := QPainterPath()).addPolygon(QPolygonF([QPointF(*point) for point in points]))
    return path


def rounded(rect: QRectF, radius: float) -> QPainterPath:
    (path := QPainterPath()).addRoundedRect(rect, radius, radius)
    return path


def bevel(painter: QPainter, rect: QRectF, width: float, light: QColor, dark: QColor, sides: float = 0) -> None:
    """`sides` is how far the upright edges' colours lie toward each other."""
    outer, inner = rect, rect.adjusted(width, width, -width, -width)
    corners = [[each.topLeft(), each.topRight(), each.bottomRight(), each.bottomLeft()] for each in (outer, inner)]
    for side, colour in enumerate((light, mixed(dark, light, sides), dark, mixed(light, dark, sides))):
        ends = corners[0][side], corners[0][(side + 1) % 4], corners[1][(side + 1) % 4], corners[1][side]
        painter.fillPath(line(end.toTuple() for end in ends), colour)


def canvas(width: int, height: int, ground: QColor | None = None) -> QImage:
    (image := QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)).fill(
        ground or Qt.GlobalColor.transparent
    )
    return image


def grain(dice: Dice, width: int, height: int, strength: float, coarse: float) -> QImage:
    """Return specks or clouds to lay over something."""
    shape = max(2, round(height / coarse)), max(2, round(width / coarse))
    noise = np.random.default_rng(dice.getrandbits(32)).integers(0, 256, (*shape, 4), np.uint8)
    noise[..., :3], noise[..., 3] = noise[..., :1], round(255 * strength)
    image = QImage(noise.data, shape[1], shape[0], QImage.Format.Format_ARGB32).copy()
    return image.scaled(width, height, mode=Qt.TransformationMode.SmoothTransformation)


def pixels_of(image: QImage) -> Pixels:
    plain = image.convertToFormat(QImage.Format.Format_RGBX8888)
    return np.array(plain.constBits()).reshape(plain.height(), plain.width(), 4)
