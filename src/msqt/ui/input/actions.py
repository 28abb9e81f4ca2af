"""The commands as Qt's actions, which menus and buttons show."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from msqt.ui.input.commands import COMMANDS, REVERSED, Command, Keymap


class Actions(dict[str, QAction]):
    """Keys are only shown here. They are not Qt shortcuts, so a focused list or field gets them first."""

    def __init__(self, owner: QObject) -> None:
        super().__init__()
        self._owner = owner
        self._shown: dict[str, Command] = {}
        self.keymap = Keymap({})

    def add(self, commands: dict[str, Callable[[], object]]) -> None:
        for name, run in commands.items():
            self[name] = QAction(self._owner, checkable=COMMANDS[name].toggles)
            self[name].triggered.connect(partial(_call, run))
            self._show(name, COMMANDS[name])

    def reverse(self, name: str, wanted: bool) -> None:
        """Show a command as its opposite, such as Resume for Pause, or as itself again."""
        if (command := (REVERSED if wanted else COMMANDS)[name]) is not self._shown[name]:
            self._show(name, command)

    def rebind(self, keys: dict[str, list[str]]) -> None:
        if keys != self.keymap.rebound:
            self.keymap = Keymap(keys)
            for name, command in self._shown.items():
                self._show(name, command)

    def _show(self, name: str, command: Command) -> None:
        self._shown[name], action, keys = command, self[name], self.keymap.shown(name)
        action.setData(command.icon)
        action.setText(f"{command.label}\t{keys}")
        action.setToolTip(f"{command.label} ({keys})" if keys else command.label)


def _call(run: Callable[[], object], *_checked: object) -> None:
    run()
