"""The settings and the keys. Each change takes effect at once."""

from collections.abc import Callable
from dataclasses import Field, fields, replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListWidget, QTabWidget, QWidget

from msqt.rules.error import Error
from msqt.ui.dialogs.dialog import Dialog, button, form
from msqt.ui.dialogs.fields import NumberField
from msqt.ui.input.commands import COMMANDS, Keymap, key_name
from msqt.ui.parts.controls import column, combo, label, named, scroll_by_finger, scrolling
from msqt.ui.parts.flow import Flow
from msqt.ui.parts.switch import Switch
from msqt.ui.settings import Settings

_MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta, Qt.Key.Key_AltGr)


class SettingsDialog(Dialog):
    def __init__(self, parent: QWidget, settings: Settings, apply: Callable[[Settings], None]) -> None:
        super().__init__(parent, "Settings", 30, 34)
        self._settings, self._apply = settings, apply
        page, rows = form()
        self.controls = {field.name: self._control(field) for field in fields(Settings) if field.metadata}
        for field in fields(Settings):
            if isinstance(control := self.controls.get(field.name), Switch):
                rows.addRow(control)
            elif control:
                rows.addRow(field.metadata["label"], control)
        self.keys = KeysPage(Keymap(settings.keys), partial(self._change, "keys"))
        tabs = named(QTabWidget(), "Settings")
        tabs.tabBar().setAccessibleName("Pages")
        tabs.addTab(scrolling(page), "General")
        tabs.addTab(self.keys, "Keys")
        self.assemble(tabs, [button("Done", self.accept, primary=True)], scroll=False)
        self.announce("Settings")

    def _control(self, field: "Field[Any]") -> QWidget:
        name, among, value = (field.metadata["label"], field.metadata["among"], getattr(self._settings, field.name))
        change = partial(self._change, field.name)
        if isinstance(among, dict):
            box = combo(name, among)
            box.setCurrentIndex(box.findData(value))
            box.currentIndexChanged.connect(lambda: change(box.currentData()))
            return box
        if isinstance(among, range):
            number = NumberField(among[0], among[-1], value, 50)
            number.valueChanged.connect(change)
            return number
        switch = Switch(name, self.skin)
        switch.setChecked(value)
        switch.toggled.connect(change)
        return switch

    def _change(self, name: str, value: Any) -> None:
        self._settings = replace(self._settings, **{name: value})
        self._apply(self._settings)


class KeysPage(QWidget):
    def __init__(self, keymap: Keymap, apply: Callable[[dict[str, list[str]]], None]) -> None:
        super().__init__()
        self._keymap, self._apply = keymap, apply
        self.list = named(QListWidget(), "Commands and their keys")
        self.list.setWordWrap(True)
        self.list.addItems(list(COMMANDS))
        self.list.setCurrentRow(0)
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.list.doubleClicked.connect(self._listen)
        scroll_by_finger(self.list)
        self.status = label("Choose a command, then Change.")
        self.change = button("Change", self._listen)
        buttons = [self.change, button("Clear", partial(self._bind, None)), button("Reset All", self._reset)]
        column(self, self.list, self.status, Flow([*buttons])).setContentsMargins(0, 8, 0, 0)
        self._show_keys()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The page itself has the focus only while it waits for a key."""
        if self.list.hasFocus() and key_name(event.keyCombination()) == "Return":
            self._listen()
        elif not self.hasFocus():
            super().keyPressEvent(event)
        elif event.key() == Qt.Key.Key_Escape:
            self._report("Nothing was changed.")
        elif event.key() not in _MODIFIERS:
            self._bind(key_name(event.keyCombination()))

    @property
    def _name(self) -> str:
        return list(COMMANDS)[self.list.currentRow()]

    def _listen(self) -> None:
        self.status.setText(f"Press the new key for “{COMMANDS[self._name].label}”, or Esc to leave it.")
        self.setAccessibleName(self.status.text())
        self.setFocus()

    def _bind(self, key: str | None) -> None:
        try:
            self._adopt(self._keymap.with_key(self._name, key))
            self._report(f"“{COMMANDS[self._name].label}” now has {self._keymap.shown(self._name) or 'no key'}.")
        except Error as error:
            self._report(str(error))

    def _reset(self) -> None:
        self._adopt(Keymap({}))
        self._report("All keys are back to their defaults.")

    def _adopt(self, keymap: Keymap) -> None:
        self._keymap = keymap
        self._apply(keymap.rebound)
        self._show_keys()

    def _report(self, text: str) -> None:
        self.status.setText(text)
        self.change.setAccessibleDescription(text)  # spoken as the focus returns to it
        self.change.setFocus()

    def _show_keys(self) -> None:
        for row, (name, command) in enumerate(COMMANDS.items()):
            self.list.item(row).setText(f"{command.label.rstrip('…')}:  {self._keymap.shown(name) or 'no key'}")
