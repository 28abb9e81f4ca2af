"""What is drawn over the cells, in the viewport's coordinates."""

import math
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QPolygonF, QTransform

from msqt.app.scene import Cover
from msqt.rules.move import Action
from msqt.ui.looks.outline import faded, pen, polar, polygon
from msqt.ui.looks.skin import FINGER, Skin
from msqt.ui.looks.theme import Theme

_RING = 52  # px: the radius of the long-press ring, which must show around a fingertip
_SHADE = 26  # px
_ARROW = QRectF(-FINGER - 2, -30, FINGER + 2, 60)  # what a finger can hit, from the middle of the right edge
_POINTER = ((0, 0), (0, 19), (4.5, 15), (8, 22), (11, 20.5), (7.5, 13.5), (13.5, 13.5))  # px from its tip
_SCRAPS = 90
_SPREAD = 0.618034  # multiples of the golden ratio scatter evenly, and need no random numbers


def draw_hold_ring(painter: QPainter, theme: Theme, centre: QPointF, progress: float) -> None:
    circle = QRectF(centre.x() - _RING, centre.y() - _RING, 2 * _RING, 2 * _RING)
    for colour, width in ((theme.window, 12), (theme.gold if progress >= 1 else theme.accent, 7)):
        painter.setPen(pen(colour, width))
        painter.drawArc(circle, 90 * 16, round(-360 * 16 * progress))


class Edge(NamedTuple):
    """A side of the view, beyond which the board goes on."""

    angle: int  # outward
    middle: QPointF
    length: float


def edges(view: QRectF, board: QRectF) -> list[Edge]:
    shown = view.intersected(board)
    middle = shown.center()
    sides = (
        (shown.left() - board.left(), Edge(180, QPointF(shown.left(), middle.y()), shown.height())),
        (board.right() - shown.right(), Edge(0, QPointF(shown.right(), middle.y()), shown.height())),
        (shown.top() - board.top(), Edge(270, QPointF(middle.x(), shown.top()), shown.width())),
        (board.bottom() - shown.bottom(), Edge(90, QPointF(middle.x(), shown.bottom()), shown.width())),
    )
    return [edge for beyond, edge in sides if beyond > 2]


def arrow_at(sides: list[Edge], point: QPointF) -> Edge | None:
    return next(
        (edge for edge in sides if _ARROW.contains(QTransform().rotate(-edge.angle).map(point - edge.middle))), None
    )


def draw_edges(painter: QPainter, theme: Theme, sides: list[Edge], *, arrows: bool) -> None:
    shade = QLinearGradient(-_SHADE, 0, 0, 0)
    shade.setStops([(0, faded(theme.window, 0)), (1, QColor(theme.window))])
    for angle, middle, length in sides:
        painter.save()
        painter.translate(middle)
        painter.rotate(angle)
        painter.fillRect(QRectF(-_SHADE, -length / 2, _SHADE, length), shade)
        if arrows:
            theme.draw_plate(painter, _ARROW.adjusted(6, 6, -4, -6), "button", faded(theme.panel, 0.85), theme.border)
            painter.setPen(pen(theme.text, 2.5))
            painter.drawPolyline(polygon(-25 - 8j, -18, -25 + 8j))
        painter.restore()


def draw_cover(painter: QPainter, skin: Skin, middle: QPointF, cover: Cover) -> None:
    """A card with the time to beat, and under it what looks like a button."""
    theme, metrics, pad = skin.theme, skin.metrics, skin.em
    heading = [(cover.caption, "heading", theme.muted)]
    if cover.news:
        heading = [(cover.news, "heading", theme.text), (cover.caption, "text", theme.muted)]
    rows = *heading, (cover.time, "hero", theme.text)
    button = metrics["button"].width_of(cover.prompt) + 3 * pad
    width = max(button, *(metrics[font].width_of(text) for text, font, _colour in rows)) + 3 * pad
    height = sum(metrics[font].height() for _text, font, _colour in rows) + skin.target + 3 * pad
    card = QRectF(middle.x() - width / 2, middle.y() - height / 2, width, height)
    theme.draw_plate(painter, card, "card", theme.panel, theme.border)
    place = QRectF(middle.x() - button / 2, card.bottom() - 1.25 * pad - skin.target, button, skin.target)
    theme.draw_plate(painter, place, "button", theme.accent, theme.accent)
    painter.setFont(skin.fonts["button"])
    painter.setPen(QColor(theme.on_accent))
    painter.drawText(place, Qt.AlignmentFlag.AlignCenter, cover.prompt)
    card.setTop(card.top() + 1.25 * pad)
    for text, font, colour in rows:
        painter.setFont(skin.fonts[font])
        painter.setPen(QColor(colour))
        painter.drawText(card, Qt.AlignmentFlag.AlignHCenter, text)
        card.setTop(card.top() + metrics[font].height())


def draw_spotlight(painter: QPainter, theme: Theme, cell: QRectF) -> None:
    """A sight around the fatal cell, large enough to be found among 2,400."""
    radius = 26
    rays = [
        QLineF(polar(radius, turn), polar(radius + 14, turn)).translated(cell.center()) for turn in range(0, 360, 90)
    ]
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for colour, width in ((theme.window, 7), (theme.bad, 3)):
        painter.setPen(pen(colour, width))
        painter.drawEllipse(cell.center(), radius, radius)
        painter.drawLines(rays)


def draw_confetti(painter: QPainter, theme: Theme, board: QRectF, progress: float) -> None:
    colours = theme.gold, theme.flag, theme.accent, theme.gold, theme.swept
    for scrap in range(_SCRAPS):
        across, speed = scrap * _SPREAD % 1, 1 + scrap * scrap * _SPREAD % 1
        fallen = progress * speed * 1.5 - scrap / _SCRAPS / 2
        painter.save()
        painter.setOpacity(min(1.0, 4 * (1 - progress)))
        sway = 14 * math.sin(9 * progress + scrap)
        painter.translate(board.left() + across * board.width() + sway, board.top() + fallen * board.height())
        painter.rotate(scrap * 47 + 500 * progress * speed)
        painter.fillRect(QRectF(-6, -3, 12, 6), QColor(colours[scrap % len(colours)]))
        painter.restore()


def draw_pointer(painter: QPainter, theme: Theme, path: list[QPointF]) -> None:
    """An arrow at the end of its path."""
    painter.setPen(pen(faded(theme.text, 0.43), 3))
    painter.drawPolyline(QPolygonF(path))
    painter.setPen(pen("#000000", 1.5))
    painter.setBrush(QColor("#ffffff"))
    painter.drawPolygon(QPolygonF([path[-1] + QPointF(*corner) for corner in _POINTER]))


def draw_click(painter: QPainter, theme: Theme, cell: QRectF, action: Action, age: float) -> None:
    """A ring that spreads for an open, a diamond for a flag, and a square for a chord."""
    opens, reach = action in (Action.OPEN, Action.STRAY_LEFT), cell.width() * (0.4 + 0.5 * age)
    colour = QColor(theme.text if opens else theme.good if action is Action.CHORD else theme.flag)
    colour.setAlphaF(min(1, max(0, 1.2 - age)))
    painter.setPen(QPen(colour, 3))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if opens:
        painter.drawEllipse(cell.center(), reach, reach)
    else:
        turn, length = (45, 1.6 * reach) if action is Action.CHORD else (0, reach)
        painter.drawPolygon(QPolygonF([cell.center() + polar(length, turn + angle) for angle in range(0, 360, 90)]))
