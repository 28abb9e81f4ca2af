"""Which key runs which command."""

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from msqt.language import _
from msqt.play.commands import COMMANDS
from msqt.rules.error import Error

_RESERVED = ("Tab", "Shift+Tab", "Backtab", "Shift+Backtab", "F10", "Alt+G", "Alt+V", "Alt+C", "Alt+H")


class Keymap:
    """Keys are Qt's portable names, such as "Ctrl+Home"."""

    def __init__(self, rebound: dict[str, list[str]]) -> None:
        self.rebound = {name: keys for name, keys in rebound.items() if name in COMMANDS}
        # The player's choices come last, so that they win over a default of a later release.
        names = sorted(COMMANDS, key=self.rebound.__contains__)
        self._commands = {key: name for name in names for key in self.keys(name)}

    def keys(self, name: str) -> list[str]:
        return self.rebound.get(name, list(COMMANDS[name].keys))

    def shown(self, name: str) -> str:
        """Return a command's keys as the platform writes them."""
        keys = [QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText) for key in self.keys(name)]
        return _("{keys} or {key}", keys=", ".join(keys[:-1]), key=keys[-1]) if len(keys) > 1 else "".join(keys)

    def command(self, event: QKeyEvent) -> str | None:
        return self._commands.get(key_name(event.keyCombination()))

    def with_key(self, name: str, key: str | None) -> "Keymap":
        """Return a keymap in which a command has this key, or none. Raises Error on a conflict."""
        if key in _RESERVED:
            raise Error(_("{key} is needed to move between controls and menus.", key=key))
        if key and (owner := self._commands.get(key, name)) != name:
            other = _(COMMANDS[owner].label)
            raise Error(
                _("{key} is already the key for “{other}”. Change or clear that one first.", key=key, other=other)
            )
        return Keymap(self.rebound | {name: [key] if key else []})


def key_name(combination: QKeyCombination) -> str:
    key, modifiers = combination.key(), combination.keyboardModifiers()
    modifiers &= ~(Qt.KeyboardModifier.KeypadModifier | Qt.KeyboardModifier.GroupSwitchModifier)
    if Qt.Key.Key_Space < key <= Qt.Key.Key_AsciiTilde and not chr(key).isalpha():
        modifiers &= ~Qt.KeyboardModifier.ShiftModifier  # which symbols need Shift depends on the keyboard
    return QKeySequence(QKeyCombination(modifiers, Qt.Key.Key_Return if key == Qt.Key.Key_Enter else key)).toString()
