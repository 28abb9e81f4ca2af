"""The pictures on the pages. One is drawn in each turn of the event loop, so that a page opens before them."""

from collections.abc import Callable
from typing import NamedTuple

import shiboken6
from PySide6.QtCore import QObject, QSizeF, QTimer
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QWidget

from msqt.ui.looks.theme import Theme

Draw = Callable[[Theme, QSizeF, float], QPixmap]  # a picture, as large as fits

_MOST_PIXELS = 3_000_000


class Order(NamedTuple):
    draw: Draw
    theme: Theme
    room: tuple[int, int]
    ratio: float


class Gallery(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._drawn: dict[Order, QPixmap] = {}  # the oldest first
        self.waiting: dict[QWidget, tuple[Order, Callable[[Order, QPixmap], None]]] = {}
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._draw_one)

    def order(self, widget: QWidget, order: Order, deliver: Callable[[Order, QPixmap], None]) -> None:
        """Deliver at once a picture that has been drawn before. Any other comes later, with a repaint."""
        self.waiting.pop(widget, None)
        if order in self._drawn:
            deliver(order, self._drawn[order])
        else:
            self.waiting[widget] = order, deliver
            self._timer.start()

    def _draw_one(self) -> None:
        if not self.waiting:
            self._timer.stop()
            return
        order, deliver = self.waiting.pop(widget := next(iter(self.waiting)))
        if shiboken6.isValid(widget):
            self._drawn[order] = pixmap = order.draw(order.theme, QSizeF(*order.room), order.ratio)
            deliver(order, pixmap)
            widget.update()
        while sum(each.width() * each.height() for each in self._drawn.values()) > _MOST_PIXELS:
            del self._drawn[next(iter(self._drawn))]
