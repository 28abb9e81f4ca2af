"""A race in the strip: its bars while it runs, and its paces once it is over."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPolygonF

from msqt.app.scene import Curve, Lane, Message
from msqt.ui.looks.outline import faded, pen
from msqt.ui.widgets.ink import FIGURE_GAP, RIGHT, Ink, figure_height, figure_width

_SLOT = 6.4  # ems for a figure, whatever its value, so that the bars keep their length
_SPACE = 6  # px
_SHORTEST_BAR = 12  # ems, beside the figures


def draw_lanes(ink: Ink, area: QRectF, message: Message) -> None:
    """The figures stand beside the bars, or else under them."""
    skin, lanes, tall = ink.skin, message.lanes, figure_height(ink.skin)
    slots = [max(_SLOT * skin.em, figure_width(skin, each)) for each in message.figures]
    text, bold = skin.metrics["text"].horizontalAdvance, skin.metrics["button"].horizontalAdvance
    names = max(text(lane.name) + max(bold(lane.value), bold("100%")) for lane in lanes) + 2 * _SPACE
    bars, corner = QRectF(area), QPointF(area.right() - sum(slots) + FIGURE_GAP / 2, area.center().y() - tall / 2)
    if corner.x() - FIGURE_GAP - area.left() - names >= _SHORTEST_BAR * skin.em:
        bars.setRight(corner.x() - FIGURE_GAP if slots else area.right() - FIGURE_GAP / 2)
    elif slots:
        bars.setHeight(min(area.height() - tall, 1.3 * skin.line * len(lanes)))
        corner = bars.bottomLeft()
    step = min(bars.height() / len(lanes), 1.35 * skin.line)
    for number, lane in enumerate(lanes):
        row = QRectF(bars.left(), bars.center().y() + (number - len(lanes) / 2) * step, bars.width(), step)
        _draw_lane(ink, row, lane, names, ink.theme.muted if number else ink.theme.accent)
    colour = ink.colour_of(message.tone)
    for figure, slot in zip(message.figures, slots, strict=True):
        ink.figures(corner, [figure], colour)
        corner, colour = corner + QPointF(slot, 0), ink.theme.text


def _draw_lane(ink: Ink, row: QRectF, lane: Lane, names: float, colour: str) -> None:
    after = ink.skin.metrics["text"].horizontalAdvance(lane.name) + _SPACE
    ink.write(row, lane.name, "text", ink.theme.text)
    ink.write(row.adjusted(after, 0, 0, 0), lane.value, "button", ink.theme.text)
    thick = round(0.7 * ink.skin.em)
    bar = QRectF(row.left(), round(row.center().y() - thick / 2), row.width(), thick).adjusted(names + _SPACE, 0, 0, 0)
    ink.bar(bar, faded(ink.theme.text, 0.14))
    if lane.value:
        bar.setWidth(max(thick, bar.width() * lane.share))
        ink.bar(bar, colour)


def draw_paces(ink: Ink, area: QRectF, paces: Sequence[Curve]) -> None:
    """Each line climbs to the finish at the top. Lines rise to the right, which leaves a corner for their names."""
    theme, metrics, plot = ink.theme, ink.skin.metrics["label"], area.adjusted(2, 5, -5, -2)
    end = max(curve.track.time for curve in paces) or 1
    ink.setPen(pen(theme.border, 1))
    ink.drawLines([QLineF(plot.topLeft(), plot.topRight()), QLineF(plot.bottomLeft(), plot.bottomRight())])
    for number, (name, value, track) in reversed(list(enumerate(paces))):
        colour = theme.warning if number else theme.accent
        points = [
            QPointF(plot.left() + plot.width() * time / end, plot.bottom() - plot.height() * share)
            for time, share in zip(*track, strict=True)
        ]
        line = pen(colour, 2 if number else 2.5)
        line.setStyle(Qt.PenStyle.DashLine if number else Qt.PenStyle.SolidLine)
        ink.setPen(line)
        ink.drawPolyline(QPolygonF(points))
        label = QRectF(
            plot.left(), plot.bottom() - (len(paces) - number) * metrics.height() - 1, plot.width(), metrics.height()
        )
        ink.write(label, text := f"{name} {value}", "label", colour, RIGHT)
        sample = QPointF(label.right() - metrics.horizontalAdvance(text) - 7, label.center().y())
        ink.setPen(line)
        ink.drawLine(sample - QPointF(20, 0), sample)
        ink.setPen(Qt.PenStyle.NoPen)
        ink.setBrush(QColor(colour if track.shares[-1] == 1 else theme.bad))
        ink.drawEllipse(points[-1], 4, 4)
