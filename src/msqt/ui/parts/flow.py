"""A row of widgets that wraps, so that nothing is cut off in a narrow window or a large font."""

from PySide6.QtCore import QEvent, QRect, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget


class Flow(QWidget):
    """The widgets in `right` keep to the right end of their line. Those in `stretchy` share its spare room."""

    def __init__(self, left: list[QWidget], right: list[QWidget] | None = None, gap: int = 6) -> None:
        super().__init__()
        self._gap = gap
        self.stretchy: list[QWidget] = []
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self._left, self._right = left, right or []
        for widget in (*self._left, *self._right):
            widget.setParent(self)

    def sizeHint(self) -> QSize:
        width = sum(widget.sizeHint().width() + self._gap for widget in self._shown())
        return QSize(max(0, width - self._gap), self.heightForWidth(width))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.sizeHint().height())

    def heightForWidth(self, width: int) -> int:
        return max((rect.bottom() + 1 for rect in self._places(width).values()), default=0)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:  # a child has changed its size, or come or gone
            self.updateGeometry()
            self._arrange()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        for widget, rect in self._places(self.width()).items():
            widget.setGeometry(rect)

    def _shown(self) -> list[QWidget]:
        return [widget for widget in (*self._left, *self._right) if widget.isVisibleTo(self)]

    def _places(self, width: int) -> dict[QWidget, QRect]:
        lines: list[dict[QWidget, QSize]] = []
        room = 0
        for widget in self._shown():
            size = widget.sizeHint().expandedTo(widget.minimumSize()).boundedTo(QSize(width, 10_000))
            if not lines or size.width() > room:
                lines.append({})
                room = width
            lines[-1][widget] = size
            room -= size.width() + self._gap
        places, y = {}, 0
        for line in lines:
            x, height = 0, max(size.height() for size in line.values())
            spare = width - sum(size.width() + self._gap for size in line.values()) + self._gap
            for widget, size in line.items():
                if widget in self.stretchy:
                    size, spare = size + QSize(spare, 0), 0
                elif widget in self._right:
                    x, spare = x + spare, 0
                places[widget] = QRect(x, y + (height - size.height()) // 2, size.width(), size.height())
                x += size.width() + self._gap
            y += height + self._gap
        return places
