"""Each command's keys, and changing them."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from msqt.app.charts import Row
from msqt.app.commands import COMMANDS
from msqt.app.scene import Message
from msqt.app.screen import Page
from msqt.language import N_, _
from msqt.rules.error import Error
from msqt.ui.input.actions import Keymap, key_name
from msqt.ui.looks.skin import Skin
from msqt.ui.pages.view import PageView
from msqt.ui.widgets.buttons import Button
from msqt.ui.widgets.layout import Card, Columns
from msqt.ui.widgets.rows import Rows
from msqt.words.phrases import Tone

_MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta, Qt.Key.Key_AltGr)


class KeysView(PageView[Page]):
    widest = 44

    def __init__(self, page: Page, skin: Skin) -> None:
        super().__init__(page, skin)
        self._keymap = Keymap(page.app.settings.keys)
        self.first = self.list = Rows(skin, _("Commands and their keys"), self._row)
        self.list.show_items(list(COMMANDS))
        self.list.doubleClicked.connect(self._listen)
        self._ear = QWidget(self)  # has the focus while a key is awaited, and leaves every key to the page
        self.default = Button(skin, _("Change"), kind="primary").runs(self._listen)
        self.buttons = [self.default]
        others = (
            Button(skin, _("Clear")).runs(partial(self._bind, None)),
            Button(skin, _("Reset All")).runs(self._reset),
        )
        card = Card(skin, "", self.list, stretchy=self.list)
        self.lay_out(card, Columns(skin, others, 10), stretchy=card)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._ear.hasFocus():
            super().keyPressEvent(event)
        elif event.key() == Qt.Key.Key_Escape:
            self._report(_("Nothing was changed."))
        elif event.key() not in _MODIFIERS:
            self._bind(key_name(event.keyCombination()))

    @property
    def _label(self) -> str:
        return self._row(self.list.chosen).title

    def _row(self, name: str) -> Row:
        return Row(_(COMMANDS[name].label).rstrip("…"), value=self._keymap.shown(name) or _("no key"))

    def _listen(self) -> None:
        self.page.app.tell(
            Message(text=_("Press the new key for “{command}”, or Esc to leave it.", command=self._label))
        )
        self._ear.setFocus()

    def _bind(self, key: str | None) -> None:
        try:
            self._adopt(self._keymap.with_key(self.list.chosen, key))
        except Error as error:
            self._report(str(error), "bad")
        else:
            done = N_("“{command}” now has {key}.") if key else N_("“{command}” now has no key.")
            self._report(_(done, command=self._label, key=self._keymap.shown(self.list.chosen)))

    def _reset(self) -> None:
        self._adopt(Keymap({}))
        self._report(_("All keys are back to their defaults."))

    def _adopt(self, keymap: Keymap) -> None:
        self._keymap = keymap
        self.page.app.configure(keys=keymap.rebound)
        self.list.viewport().update()

    def _report(self, text: str, tone: Tone = "text") -> None:
        self.list.setFocus()
        self.page.app.tell(Message(text=text, tone=tone))
