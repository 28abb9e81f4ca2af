"""Small controls in the game's own style."""

from collections.abc import Mapping
from typing import TypeVar

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QAction, QColor, QPainter, QPaintEvent, QPen, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLabel,
    QPushButton,
    QScrollArea,
    QScroller,
    QStyledItemDelegate,
    QVBoxLayout,
    QWidget,
)

from msqt.ui.look.skin import Skin
from msqt.ui.look.style import icon
from msqt.ui.look.theme import Theme

Widget = TypeVar("Widget", bound=QWidget)

_ICONS_BY_LABEL = {"Resume": "play", "Pause the Moves": "pause"}


def label(text: str = "", name: str = "", *, wrap: bool = True) -> QLabel:
    """Return a label that never takes its text for markup, since that may come from a link or a file."""
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setObjectName(name)
    return made


def named(widget: Widget, name: str) -> Widget:
    """Give a widget the name that a screen reader says for it."""
    widget.setAccessibleName(name)
    return widget


def column(owner: QWidget, *parts: QWidget, spacing: int = 6, stretchy: QWidget | None = None) -> QVBoxLayout:
    """Stack parts in `owner`, with no margins."""
    layout = QVBoxLayout(owner)
    layout.setSpacing(spacing)
    layout.setContentsMargins(0, 0, 0, 0)
    for part in parts:
        layout.addWidget(part, part is stretchy)
    return layout


class _Combo(QComboBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # a stray notch must not choose another board, and with that end a game


def combo(name: str, choices: Mapping[str, str]) -> QComboBox:
    box = named(_Combo(), name)
    box.setAccessibleDescription(name)  # on Linux, Qt gives a combo box its value for a name
    box.setItemDelegate(QStyledItemDelegate(box))  # the default one ignores the style sheet's row height
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    for value, text in choices.items():
        box.addItem(text, value)
    return box


def scrolling(content: QWidget) -> QScrollArea:
    """Return an area that scrolls its content up and down, by finger too."""
    content.setObjectName("scrolled")
    area = QScrollArea(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setViewport(QWidget())  # as in BoardView
    area.setWidget(content)
    QScroller.grabGesture(area.viewport())
    return area


def draw_focus_ring(painter: QPainter, widget: QWidget, theme: Theme) -> None:
    """For a control that paints itself, and so gets no ring from the style sheet."""
    if widget.hasFocus():
        painter.setPen(QPen(QColor(theme.cursor), 2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(QRectF(widget.rect()).adjusted(1, 1, -1, -1), 8, 8)


class CommandButton(QPushButton):
    """A click leaves the focus where it was, which is usually on the board."""

    def __init__(
        self, action: QAction, icon_name: str, skin: Skin, *, caption: str = "", primary: bool = False
    ) -> None:
        super().__init__()
        self._action, self._icon, self._skin, self._caption, self._primary = action, icon_name, skin, caption, primary
        self._bare = False
        self._look: tuple[str, str, str, int] | None = None
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCheckable(action.isCheckable())
        self.setProperty("primary", primary)
        self.clicked.connect(self._trigger)
        action.changed.connect(self._mirror)
        skin.changed.connect(self._mirror)
        self._mirror()

    def width_with_caption(self) -> int:
        return self.fontMetrics().horizontalAdvance(self._words()) + self.iconSize().width() + 36

    def set_bare(self, bare: bool) -> None:
        """Show the icon alone. The name stays, for a screen reader and as a tool tip."""
        if bare != self._bare:
            self._bare = bare
            self.setProperty("bare", bare)
            self.style().polish(self)  # a style sheet does not watch properties
            self._mirror()

    def _words(self) -> str:
        return self._caption or self._action.text().partition("\t")[0].rstrip("…")

    def _trigger(self) -> None:
        self._action.trigger()
        self.setChecked(self._action.isChecked())

    def _mirror(self) -> None:
        action, theme, side = self._action, self._skin.theme, self.fontMetrics().height() + 2
        name, _, keys = action.text().partition("\t")
        lit = self._primary or action.isChecked()
        look = (_ICONS_BY_LABEL.get(name, self._icon), theme.on_accent if lit else theme.text, theme.disabled, side)
        if look != self._look:  # a new icon lays the whole row out again
            self._look = look
            self.setIcon(icon(*look, self.devicePixelRatioF()))
            self.setIconSize(QSize(side, side))
        self.setText("" if self._bare else f" {self._words()}")
        self.setAccessibleName(name.rstrip("…"))
        self.setToolTip(action.toolTip())
        self.setAccessibleDescription(keys or " ")  # with none, a reader would repeat the name from the tool tip
        self.setEnabled(action.isEnabled())
        self.setChecked(action.isChecked())


class Switch(QCheckBox):
    """A check box that is drawn as a switch."""

    def __init__(self, text: str, skin: Skin) -> None:
        super().__init__(text)
        self._skin = skin

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        return QSize(2 * metrics.height() + 22 + metrics.horizontalAdvance(self.text()), super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(2 * self.fontMetrics().height() + 22, super().sizeHint().height())

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, on, height = self._skin.theme, self.isChecked(), self.fontMetrics().height() + 2
        track = QRectF(5, (self.height() - height) // 2, 1.8 * height, height)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.accent if on else theme.muted), 1.5))
            painter.setBrush(QColor(theme.accent if on else theme.control))
            painter.drawRoundedRect(track, height / 2, height / 2)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.on_accent if on else theme.muted))
            knob = QPointF(track.right() - height / 2 if on else track.left() + height / 2, track.center().y())
            painter.drawEllipse(knob, 0.32 * height, 0.32 * height)
            painter.setPen(QColor(theme.text))
            words = QRectF(self.rect()).adjusted(track.right() + 8, 0, 0, 0)
            painter.drawText(words, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap, self.text())
            draw_focus_ring(painter, self, theme)
