"""Below the board: results, hints and messages. Its height never changes, so the board never jumps."""

from collections.abc import Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QProgressBar, QSizePolicy, QWidget

from msqt.language import _
from msqt.play.commands import COMMANDS
from msqt.play.scene import Scene
from msqt.ui.theme.skin import Skin
from msqt.ui.theme.style import scaled_font
from msqt.ui.widgets.command_button import CommandButton
from msqt.ui.widgets.controls import column, label, named, restyle, scrolling
from msqt.ui.widgets.figures import Figures
from msqt.words.message import Message


class Panel(QFrame):
    def __init__(self, actions: Mapping[str, QAction], skin: Skin, board: QWidget) -> None:
        """`board` gets the focus of a button that goes."""
        super().__init__()
        self.setObjectName("panel")
        self._actions, self._skin, self._board = actions, skin, board
        self.message = Message()
        self._title, self._text, self._figures = label(), label(), Figures()
        self._bar = named(QProgressBar(textVisible=False, maximum=1), _("Working"))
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
        skin.changed.connect(self._restyle)
        self._restyle()

    def show_scene(self, scene: Scene) -> None:
        if scene.message != self.message:
            self.message = scene.message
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
        quiet = message.figures or (message.tone == "text" and not message.buttons)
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
        self._area.setAccessibleName(message.spoken or _("No message"))
        self._area.verticalScrollBar().setValue(0)
        if message.buttons or self._row.isVisibleTo(self):
            self._show_buttons()

    def _show_buttons(self) -> None:
        names = [name for name in self.message.buttons if name in self._actions]
        for name in set(names) - self.buttons.keys():
            command = COMMANDS[name]
            self.buttons[name] = CommandButton(
                self._actions[name], self._skin, caption=command.caption, primary=command.primary
            )
        for name, button in self.buttons.items():
            if button.hasFocus() and name not in names:
                self._board.setFocus()
            if name not in names:
                button.hide()
        previous: QWidget = self._area
        for button in map(self.buttons.__getitem__, names):
            self._row_layout.addWidget(button)
            button.show()
            self.setTabOrder(previous, button)
            previous = button
        self._row.setVisible(bool(names))
        self._fit_buttons()

    def _fit_buttons(self) -> None:
        """Drop captions, from the left, until the buttons leave room for the words."""
        shown = [(COMMANDS[name], self.buttons[name]) for name in self.message.buttons if name in self.buttons]
        room = self.width() - 26 if self._narrow() else int(0.42 * self.width())
        room -= sum(button.sizeHint().height() + 6 for _command, button in shown)
        for command, button in sorted(shown, key=lambda pair: pair[0].primary)[::-1]:
            extra = button.width_with_caption() - button.sizeHint().height()
            bare = command.caption is None or extra > room
            button.set_bare(bare)
            room -= 0 if bare else extra
