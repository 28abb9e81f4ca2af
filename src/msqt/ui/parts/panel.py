"""Below the board: results, hints and messages. Its height never changes, so the board never jumps."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QProgressBar, QSizePolicy, QWidget

from msqt.ui.look.style import scaled_font
from msqt.ui.parts.command_button import CommandButton
from msqt.ui.parts.controls import column, label, named, restyle, scrolling
from msqt.ui.parts.figures import Figures
from msqt.ui.play.messages import Message
from msqt.ui.play.table import Table

_BUTTONS = {  # in order, with their captions; "" is the command's label, and None the icon alone
    "previous_step": None, "next_step": "", "pause": "", "hint": "", "share": "Share", "review": "",
    "share_daily": "Share", "retry": "", "new": "", "dismiss": None,
}  # fmt: skip
_PRIMARY = ("new", "pause", "next_step")


class Panel(QFrame):
    def __init__(self, table: Table) -> None:
        super().__init__()
        self.setObjectName("panel")
        self._table = table
        self.message = Message()
        self._title, self._text, self._figures = label(), label(), Figures()
        self._bar = named(QProgressBar(textVisible=False, maximum=1), "Working")
        self._words = QWidget()
        words = column(self._words, self._title, self._figures, self._text, self._bar, spacing=2)
        words.insertStretch(0)
        words.addStretch()
        self._area = scrolling(self._words)
        self._area.setObjectName("words")
        self._area.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._area.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that keys can scroll it and a reader can return to it
        self.buttons: dict[str, CommandButton] = {}
        self._row = QWidget()
        self._row_layout = QBoxLayout(QBoxLayout.Direction.LeftToRight, self._row)
        self._row_layout.setContentsMargins(0, 0, 0, 0)
        self._row_layout.addStretch()
        self._box = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        self._box.setContentsMargins(12, 6, 12, 6)
        self._box.setSizeConstraint(QBoxLayout.SizeConstraint.SetNoConstraint)
        self._box.addWidget(self._area, 1)
        self._box.addWidget(self._row)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        table.skin.changed.connect(self._restyle)
        self._restyle()

    def show_message(self, message: Message) -> None:
        if message != self.message:
            self.message = message
            self._fill()

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        if not self._narrow():
            return QSize(0, 6 * line + 18)
        game = self.parentWidget()
        return QSize(0, min(int(4.6 * line) + 66, game.height() // 3 if game else 1000))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._box.setDirection(QBoxLayout.Direction.TopToBottom if self._narrow() else QBoxLayout.Direction.LeftToRight)
        self._fit_buttons()
        self.updateGeometry()

    def _narrow(self) -> bool:
        return self.width() < 40 * self.fontMetrics().height()

    def _restyle(self) -> None:
        self._title.setFont(scaled_font(self, 1.1))
        self._fill()
        self.updateGeometry()

    def _fill(self) -> None:
        message = self.message
        quiet = message.figures or (message.tone == "text" and not (message.buttons or self._table.note))
        text_tone = "muted" if quiet else "text" if message.title else message.tone
        for part, text, tone in ((self._title, message.title, message.tone), (self._text, message.text, text_tone)):
            part.setText(text)
            part.setVisible(bool(text))
            if text and part.objectName() != tone:  # the style sheet colours a label by its name
                part.setObjectName(tone)
                restyle(part)
        self._figures.show_figures(message.figures)
        self._bar.setVisible(message.busy)
        self._bar.setMaximum(0 if message.busy else 1)  # only a bar without an end runs a timer
        self._area.setAccessibleName(message.spoken or "No message")
        self._area.verticalScrollBar().setValue(0)
        if message.buttons or self._row.isVisibleTo(self):
            self._show_buttons(message.buttons)

    def _show_buttons(self, names: tuple[str, ...]) -> None:
        table = self._table
        for name in set(names) - self.buttons.keys():
            caption, primary = _BUTTONS[name] or "", name in _PRIMARY
            self.buttons[name] = CommandButton(table.actions[name], table.skin, caption=caption, primary=primary)
        previous: QWidget = self._area
        for name in filter(self.buttons.__contains__, _BUTTONS):
            button = self.buttons[name]
            if button.hasFocus() and name not in names:
                table.view.setFocus()
            self._row_layout.addWidget(button)
            button.setVisible(name in names)
            self.setTabOrder(previous, button)
            previous = button
        self._row.setVisible(bool(names))
        self._fit_buttons()

    def _fit_buttons(self) -> None:
        """Drop captions, from the left, until the buttons leave room for the words."""
        shown = [(name, self.buttons[name]) for name in _BUTTONS if name in self.message.buttons]
        room = self.width() - 26 if self._narrow() else int(0.42 * self.width())
        room -= sum(button.sizeHint().height() + 6 for _, button in shown)
        for name, button in sorted(shown, key=lambda pair: pair[0] in _PRIMARY)[::-1]:
            extra = button.width_with_caption() - button.sizeHint().height()
            bare = _BUTTONS[name] is None or extra > room
            button.set_bare(bare)
            room -= 0 if bare else extra
