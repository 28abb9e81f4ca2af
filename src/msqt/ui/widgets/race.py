"""A race in the strip: its bars while it runs, and its paces once it is over."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPolygonF

from msqt.app.scene import Curve, Lane, Message
from msqt.language import _
from msqt.rules.metrics import format_time
from msqt.ui.looks.outline import faded, pen
from msqt.ui.widgets.ink import FIGURE_GAP, RIGHT, Ink, figure_height, figure_width

_SLOT = 6.4  # ems for a figure, whatever its value, so that the bars keep their length
_SPACE, _SAMPLE = 6, 18  # px. The sample is of a line, beside its name.
_SHORTEST_BAR = 12  # ems, beside the figures


def draw_lanes(ink: Ink, area: QRectF, message: Message) -> None:
    """The figures stand beside the bars, or else under them."""
    skin, lanes, tall = ink.skin, message.lanes, figure_height(ink.skin)
    slots = [max(_SLOT * skin.em, figure_width(skin, each)) for each in message.figures]
    text, bold = skin.metrics["text"].width_of, skin.metrics["button"].width_of
    names = max(text(lane.name) + max(bold(lane.value), bold("100%")) for lane in lanes) + 2 * _SPACE
    bars, corner = QRectF(area), QPointF(area.right() - sum(slots) + FIGURE_GAP / 2, area.center().y() - tall / 2)
    if corner.x() - FIGURE_GAP - area.left() - names >= _SHORTEST_BAR * skin.em:
        bars.setRight(corner.x() - FIGURE_GAP if slots else area.right() - FIGURE_GAP / 2)
    elif slots:
        bars.setHeight(min(area.height() - tall, 1.3 * skin.line * len(lanes)))
        corner = QPointF(area.left(), min(bars.bottom() + 2 * _SPACE, area.bottom() - tall))
    step = min(bars.height() / len(lanes), 1.35 * skin.line)
    for number, lane in enumerate(lanes):
        row = QRectF(bars.left(), bars.center().y() + (number - len(lanes) / 2) * step, bars.width(), step)
        _draw_lane(ink, row, lane, names, ink.theme.muted if number else ink.theme.accent)
    colour = ink.colour_of(message.tone)
    for figure, slot in zip(message.figures, slots, strict=True):
        ink.figures(corner, [figure], colour)
        corner, colour = corner + QPointF(slot, 0), ink.theme.text


def _draw_lane(ink: Ink, row: QRectF, lane: Lane, names: float, colour: str) -> None:
    after = ink.skin.metrics["text"].width_of(lane.name) + _SPACE
    ink.write(row, lane.name, "text", ink.theme.text)
    ink.write(row.adjusted(after, 0, 0, 0), lane.value, "button", ink.theme.text)
    thick = round(0.7 * ink.skin.em)
    bar = QRectF(row.left(), round(row.center().y() - thick / 2), row.width(), thick).adjusted(names + _SPACE, 0, 0, 0)
    ink.bar(bar, faded(ink.theme.text, 0.14))
    if lane.value:
        bar.setWidth(max(thick, bar.width() * lane.share))
        ink.bar(bar, colour)


def draw_paces(ink: Ink, area: QRectF, paces: Sequence[Curve], *, axes: bool = False) -> None:
    """Each line climbs from the start to the finish at the top. Their names have a column, which no line crosses."""
    theme, metrics = ink.theme, ink.skin.metrics["label"]
    row, names = metrics.height(), [f"{curve.name} {curve.value}" for curve in paces]
    column = max(map(metrics.width_of, names)) + _SAMPLE + _SPACE
    plot = area.adjusted(2, 5 + row * axes, -column - 3 * _SPACE, -2 - (row + 4) * axes)
    end, start = max(curve.track.time for curve in paces) or 1, min(curve.track.shares[0] for curve in paces)
    ink.setPen(pen(theme.border, 1))
    ink.drawLines([QLineF(plot.topLeft(), plot.topRight()), QLineF(plot.bottomLeft(), plot.bottomRight())])
    if axes:
        under = QRectF(plot.left(), plot.bottom() + 4, plot.width(), row)
        ink.write(QRectF(area.topLeft(), under.size()), _("Board cleared"), "label", theme.muted)
        ink.write(under, "0:00", "label", theme.muted)
        ink.write(under, format_time(end, hundredths=False), "label", theme.muted, RIGHT)
    for number, curve in reversed(list(enumerate(paces))):
        colour, track = theme.warning if number else theme.accent, curve.track
        heights = [(share - start) / (1 - start or 1) for share in track.shares]
        points = [
            plot.bottomLeft() + QPointF(plot.width() * time / end, -plot.height() * height)
            for time, height in zip(track.times, heights, strict=True)
        ]
        label = QRectF(area.right() - column, plot.center().y() + (number - len(paces) / 2) * row, column, row)
        ink.write(label.adjusted(_SAMPLE + _SPACE, 0, 0, 0), names[number], "label", colour)
        line = pen(colour, 2 if number else 2.5)
        line.setStyle(Qt.PenStyle.DashLine if number else Qt.PenStyle.SolidLine)
        ink.setPen(line)
        ink.drawPolyline(QPolygonF(points))
        ink.drawLine(QLineF(label.left(), label.center().y(), label.left() + _SAMPLE, label.center().y()))
        ink.setPen(Qt.PenStyle.NoPen)
        ink.setBrush(QColor(colour if track.shares[-1] == 1 else theme.bad))
        ink.drawEllipse(points[-1], 4, 4)
