"""A menu that a finger can swipe, and a screen reader can follow."""

from PySide6.QtCore import QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleEvent, QAction, QHideEvent, QInputDevice, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QMenu, QWidget

_SLOP = 14  # px that a tap may wander


class Menu(QMenu):
    """Qt passes a finger to a menu as a mouse, whose release runs whatever item a swipe has ended on."""

    def __init__(self, title: str, parent: QWidget) -> None:
        super().__init__(title, parent)
        self._anchor: QPointF | None = None  # where a finger that landed in the menu was when it last scrolled it
        self._swiped = False

    def drop_from(self, button: QWidget, first: QAction, *, once: bool = False, at_end: bool = False) -> None:
        """Open under a button, and within its window if that is wide enough. The keyboard starts at `first`."""
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, once)
        button.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)  # it will not hear of the pointer's leaving
        button.update()
        window, corner = button.window().geometry(), button.mapToGlobal(button.rect().bottomLeft())
        width = self.sizeHint().width()
        left = corner.x() + (button.width() - width) * at_end
        self.popup(QPoint(max(window.left(), min(left, window.right() - width)), corner.y()))
        # At once, Qt would go on to tell a reader that the focus is back in the window.
        QTimer.singleShot(0, self, lambda: self.setActiveAction(first))

    def hideEvent(self, event: QHideEvent) -> None:
        """Qt tells a reader nothing on the way back from a submenu."""
        super().hideEvent(event)
        if isinstance(outer := self.parentWidget(), QMenu):
            QTimer.singleShot(
                0, self, lambda: self._name_in(outer) if outer.activeAction() is self.menuAction() else None
            )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._anchor, self._swiped = event.position() if _by_finger(event) else None, False
        if not self.leads_on(event):
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not _by_finger(event):
            super().mouseMoveEvent(event)
        elif self._anchor is not None:
            moved, item = event.position() - self._anchor, self.actionGeometry(self.actions()[-1]).height()
            if moved.manhattanLength() > _SLOP:
                self._swiped = True
                self.setActiveAction(None)  # type: ignore[arg-type]
            items = int(moved.y() / item)
            self._anchor += QPointF(0, items * item)
            for _item in range(abs(items)):
                self._scroll(event, up=items > 0)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        tapped, self._anchor = self._anchor is not None and not self._swiped, None
        outer = None if self.rect().contains(event.position().toPoint()) else self.parentWidget()
        menu = outer if isinstance(outer, Menu) else self  # an open submenu gets every tap, also those beside it
        if tapped and (item := menu.leads_on(event)):
            menu.setActiveAction(item)
        elif tapped or not _by_finger(event):
            super().mouseReleaseEvent(event)

    def leads_on(self, event: QMouseEvent) -> QAction | None:
        """Return the item under a finger if it has a submenu, which Qt would open in the middle of a swipe."""
        item = self.actionAt(self.mapFromGlobal(event.globalPosition().toPoint()))
        return item if _by_finger(event) and item and item.menu() else None

    def _name_in(self, owner: QWidget) -> None:
        if QAccessible.isActive() and owner.isVisible():
            event = QAccessibleEvent(owner, QAccessible.Event.Focus)
            event.setChild(owner.actions().index(self.menuAction()))
            QAccessible.updateAccessibility(event)

    def _scroll(self, event: QMouseEvent, *, up: bool) -> None:
        """The wheel is the only public way to scroll a menu."""
        middle, keys = QPointF(self.rect().center()), (Qt.MouseButton.NoButton, event.modifiers())
        notch = QPoint(0, 120 if up else -120)
        self.wheelEvent(QWheelEvent(middle, middle, QPoint(), notch, *keys, Qt.ScrollPhase.NoScrollPhase, False))


def _by_finger(event: QMouseEvent) -> bool:
    return event.device().type() == QInputDevice.DeviceType.TouchScreen
