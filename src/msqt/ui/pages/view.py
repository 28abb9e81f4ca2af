"""What all pages share."""

from itertools import pairwise
from typing import Any, Generic, TypeVar, cast

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from msqt.app.screen import Page
from msqt.language import _
from msqt.ui.input.actions import key_name
from msqt.ui.looks.skin import Skin
from msqt.ui.widgets.buttons import Button
from msqt.ui.widgets.controls import Region, column, scrolling
from msqt.ui.widgets.layout import GAP

Shown = TypeVar("Shown", bound=Page)


class PageView(Region, Generic[Shown]):
    """Draws a page of the app between the top bar and the strip, and passes on to it what the player does."""

    widest = 85  # ems

    def __init__(self, page: Shown, skin: Skin) -> None:
        super().__init__(_(page.title))
        self.page, self.skin = page, skin
        self.buttons: list[Button] = []  # for the strip
        self.default: Button | None = None  # for Enter, where the focused control is no plain button
        self.first: QWidget = self  # to have the focus
        self._last: QWidget | None = None  # to have the focus
        self._drawn: dict[str, object] = {}
        self._content = QWidget()
        self._rows = column(self._content, spacing=GAP)
        self.area = scrolling(self._content)
        column(self, self.area)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_focus)

    def lay_out(self, *parts: QWidget, stretchy: QWidget | None = None) -> None:
        for part in parts:
            self._rows.addWidget(part, part is stretchy)
        if not stretchy:
            self._rows.addStretch(1)

    def put_in_order(self) -> None:
        """Have Tab go through the controls as they stand, whenever each was made."""
        stops = [each for each in self.findChildren(QWidget) if each.focusPolicy() and not each.focusProxy()]
        for before, after in pairwise(stops):
            self.setTabOrder(before, after)

    def refresh(self) -> None:
        """The page may have changed."""

    def focus_on(self, name: str) -> None:
        """For a page that is drawn again in another language."""

    def take_focus(self) -> None:
        """Where it last was."""
        if button := next((each for each in self.buttons if each is self._last and each.isEnabled()), None):
            button.show()
        (button or self.focusWidget() or self.first).setFocus()

    def bring_into_view(self, part: QWidget) -> None:
        """Once it has been laid out. Qt's own way would show only a field's caret."""

        def scroll() -> None:
            middle = part.mapTo(self._content, part.rect().center())
            self.area.ensureVisible(0, middle.y(), 0, min(part.height() // 2 + 2 * GAP, self.height() // 2))

        QTimer.singleShot(0, part, scroll)

    def discard(self) -> None:
        for part in (self, *self.buttons):
            part.hide()
            part.deleteLater()

    def is_new(self, part: str, value: object) -> bool:
        """For a part that is costly to draw again, or would lose the player's place."""
        before, self._drawn[part] = self._drawn.get(part, self), value
        return value is not before and value != before

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.default and key_name(event.keyCombination()) == "Return" and not self._is_pressed_by_enter():
            self.default.click()
        else:
            super().keyPressEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Most controls would take the key for Back as a plain arrow."""
        back = event.type() == QEvent.Type.KeyPress and key_name(cast(QKeyEvent, event).keyCombination()) == "Alt+Left"
        if back:
            QApplication.sendEvent(self, event)
            event.accept()
        return back

    def showEvent(self, event: QShowEvent) -> None:
        self.put_in_order()

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = max(12, (self.width() - self.widest * self.skin.em) // 2)
        self._rows.setContentsMargins(side, 6, side, GAP)

    def _is_pressed_by_enter(self) -> bool:
        focused = self.focusWidget()
        return isinstance(focused, QAbstractButton) and not focused.isCheckable()

    def _follow_focus(self, _before: QWidget | None, now: QWidget | None) -> None:
        inside = now and self._content.isAncestorOf(now)
        if now and (inside or now in self.buttons):
            self._last = now
            now.installEventFilter(self)
        if now and inside and QApplication.mouseButtons() == Qt.MouseButton.NoButton:
            self.bring_into_view(now)


AnyPageView = PageView[Any]
