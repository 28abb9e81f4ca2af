"""What the pages are laid out with. Nothing here has a least width, so no page scrolls sideways."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QEvent, QRect, QSize
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from msqt.ui.looks.skin import Skin
from msqt.ui.widgets.controls import Region, column, label
from msqt.ui.widgets.ink import Ink

GAP = 12  # px


def grows_down(widget: QWidget) -> None:
    """Its height follows from its width, which may be any."""
    policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    policy.setHeightForWidth(True)
    widget.setSizePolicy(policy)


class Columns(QWidget):
    """Parts side by side, in as many even rows as their least width needs."""

    def __init__(
        self, skin: Skin, parts: Sequence[QWidget], least: float, weights: Sequence[int] = (), gap: int = GAP
    ) -> None:
        """`least` is in ems. `weights` share the width, while all stand in one row."""
        super().__init__()
        self._skin, self.parts, self._least, self._weights, self._gap = skin, list(parts), least, weights, gap
        self.least_count, self.most_count = 1, 4  # of places in a row; the least, only if there is room
        grows_down(self)
        for part in parts:
            part.setParent(self)

    def replace(self, parts: Sequence[QWidget]) -> None:
        for part in self.parts:
            part.hide()
            part.deleteLater()
        self.parts = list(parts)
        for part in parts:
            part.setParent(self)
            part.show()
        self.updateGeometry()
        self._arrange()

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for _part, place in self._places(width)), default=0)

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:  # a part has changed its size, or come or gone
            self.updateGeometry()
            self._arrange()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        for part, place in self._places(self.width(), self.height()):
            part.setGeometry(place)

    def _places(self, width: int, least_height: int = 0) -> Iterator[tuple[QWidget, QRect]]:
        parts, gap, top = [part for part in self.parts if part.isVisibleTo(self)], self._gap, 0
        places = max(len(parts), self.least_count)
        most = min(places, self.most_count, max(1, int((width + gap) / (self._least * self._skin.em + gap))))
        even = next(each for each in range(most, 0, -1) if places % each == 0)
        count = even if even > 1 or places < 5 else most
        weights = self._weights if count == len(self._weights) else [1] * count
        edges = [round((width + gap) * sum(weights[:index]) / sum(weights)) for index in range(count + 1)]
        for start in range(0, len(parts), count):
            row = [
                (part, left, right - left - gap)
                for part, left, right in zip(parts[start:], edges, edges[1:], strict=False)
            ]
            height = max(_height(part, wide) for part, _left, wide in row)
            height = max(height, least_height) if len(parts) <= count else height
            yield from ((part, QRect(left, top, wide, height)) for part, left, wide in row)
            top += height + gap


class Flow(Columns):
    """Parts at their own widths, on as few lines as they need. If `apart`, the last of a line stands at its far end."""

    def __init__(self, skin: Skin, parts: Sequence[QWidget], *, apart: bool = False) -> None:
        super().__init__(skin, parts, 0)
        self._apart = apart

    def sizeHint(self) -> QSize:
        return QSize(sum(each.sizeHint().width() + GAP for each in self.parts if each.isVisibleTo(self)) - GAP, 0)

    def _places(self, width: int, least_height: int = 0) -> Iterator[tuple[QWidget, QRect]]:
        left = top = bottom = 0
        for part in (each for each in self.parts if each.isVisibleTo(self)):
            wide = min(width, part.sizeHint().width())
            if left + wide > width:
                left, top = 0, bottom
            place = QRect(width - wide if left and self._apart else left, top, wide, _height(part, wide))
            left, bottom = left + wide + GAP, max(bottom, place.bottom() + 1)
            yield part, place


def _height(part: QWidget, width: int) -> int:
    height = part.heightForWidth(width) if part.hasHeightForWidth() else part.sizeHint().height()
    return max(height, part.minimumHeight())


class Section(Region):
    """Parts under a heading, which a screen reader says on the way in."""

    def __init__(self, heading: str, *parts: QWidget, stretchy: QWidget | None = None, role: str = "label") -> None:
        super().__init__(heading)
        self.heading = label(heading, role)
        self.heading.setBuddy(self)  # or a reader would take it for a text of its own too
        self.rows = column(self, self.heading, *parts, spacing=8, stretchy=stretchy)
        self.heading.setVisible(bool(heading))
        if not stretchy:
            self.rows.addStretch()


class Card(Section):
    def __init__(self, skin: Skin, heading: str, *parts: QWidget, stretchy: QWidget | None = None) -> None:
        super().__init__(heading, *parts, stretchy=stretchy, role="heading")
        self._skin = skin
        self.rows.setContentsMargins(14, 14, 14, 14)

    def paintEvent(self, event: QPaintEvent) -> None:
        with Ink(self, self._skin) as ink:
            ink.plate(self.rect(), "card", ink.theme.panel, ink.theme.border)
