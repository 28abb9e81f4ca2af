"""A painter that knows the skin, for the controls that draw themselves."""

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from msqt.ui.looks.outline import Colour, pen
from msqt.ui.looks.skin import Skin, icon
from msqt.ui.looks.theme import Plate
from msqt.words.phrases import Figure, Tone

LEFT, MIDDLE, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight
CLEAR = QColor(0, 0, 0, 0)
FIGURE_GAP = 24  # px

Area = QRect | QRectF


class Ink(QPainter):
    def __init__(self, widget: QWidget, skin: Skin) -> None:
        super().__init__(widget)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._widget, self.skin, self.theme = widget, skin, skin.theme

    def __enter__(self) -> "Ink":
        return self

    def write(self, area: Area, text: str, font: str, colour: Colour, side: Qt.AlignmentFlag = LEFT) -> None:
        """One line, cut short if it must be."""
        if not text:
            return
        self.setFont(self.skin.fonts[font])
        self.setPen(QColor(colour))
        shown = self.skin.metrics[font].elidedText(text, Qt.TextElideMode.ElideRight, int(area.width()) + 1)
        self.drawText(QRectF(area), side | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, shown)

    def wrap(self, area: Area, text: str, font: str, colour: Colour, side: Qt.AlignmentFlag = LEFT) -> int:
        """Return the height that it took."""
        self.setFont(self.skin.fonts[font])
        self.setPen(QColor(colour))
        breaks, height = self.skin.metrics[font].wrapped(text, int(area.width()))
        self.drawText(QRectF(area), side | breaks, text)
        return height

    def icon(self, middle: QPointF, name: str, colour: str, side: int = 0) -> None:
        side = side or icon_side(self.skin)
        corner = middle - QPointF(side, side) / 2
        self.drawPixmap(corner.toPoint(), icon(name, colour, side, self._widget.devicePixelRatioF()))

    def plate(self, area: Area, kind: Plate, fill: Colour, edge: Colour) -> None:
        self.theme.draw_plate(self, QRectF(area), kind, fill, edge)

    def ring(self, area: Area, colour: Colour, width: float = 2, rounding: int = 0) -> None:
        """`rounding` is beyond that of a button."""
        radius = self.theme.rounding and self.theme.rounding + rounding - width / 2
        self.setPen(pen(colour, width))
        self.setBrush(Qt.BrushStyle.NoBrush)
        self.drawRoundedRect(QRectF(area).adjusted(width / 2, width / 2, -width / 2, -width / 2), radius, radius)

    def focus_ring(self, area: Area | None = None, rounding: int = 0, *, of: QWidget | None = None) -> None:
        """It shows only once the keyboard is in use."""
        widget = of or self._widget
        if widget.hasFocus() and widget.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange):
            area = QRectF(widget.rect() if area is None else area)
            self.ring(area, self.theme.panel, 4, rounding)
            self.ring(area, self.theme.cursor, 2.5, rounding)

    def bar(self, area: QRectF, colour: Colour) -> None:
        self.setPen(Qt.PenStyle.NoPen)
        self.setBrush(QColor(colour))
        radius = min(self.theme.rounding, area.height() / 2, area.width() / 2)
        self.drawRoundedRect(area, radius, radius)

    def figures(self, corner: QPointF, figures: list[Figure], first: Colour) -> None:
        """A row of values, each over its caption. It is `figure_height` tall."""
        skin, (left, top) = self.skin, (corner.x(), corner.y())
        lower = skin.metrics["small"].height()
        upper = figure_height(skin) - lower
        for figure in figures:
            width = figure_width(skin, figure)
            self.write(QRectF(left, top, width, upper), figure.value, "figure", first)
            self.write(QRectF(left, top + upper, width, lower), figure.caption, "small", self.theme.muted)
            left, first = left + width, self.theme.text

    def colour_of(self, tone: Tone) -> str:
        colour: str = getattr(self.theme, "warning" if tone == "best" else tone)
        return colour


def icon_side(skin: Skin) -> int:
    return max(20, skin.em)


def height_of(skin: Skin, text: str, font: str, width: int) -> int:
    return skin.metrics[font].wrapped(text, width).height


def figure_width(skin: Skin, figure: Figure) -> int:
    """With the gap after it."""
    value, caption = skin.metrics["figure"], skin.metrics["small"]
    return max(value.width_of(figure.value), caption.width_of(figure.caption)) + FIGURE_GAP


def figure_height(skin: Skin) -> int:
    return 2 * skin.line


def rows_of_figures(skin: Skin, figures: tuple[Figure, ...], width: int) -> list[list[Figure]]:
    rows: list[list[Figure]] = []
    for figure in figures:
        if not rows or sum(figure_width(skin, each) for each in (*rows[-1], figure)) - FIGURE_GAP > width:
            rows.append([])
        rows[-1].append(figure)
    return rows
