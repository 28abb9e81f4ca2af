"""Which key runs which command, and the commands as Qt's actions, which menus and buttons show."""

import sys
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QKeyCombination, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence

from msqt.app.commands import COMMANDS, IN_GAME, ON_BOARD, ON_VIEW, REVERSED, Command
from msqt.app.scene import Scene
from msqt.language import N_, _
from msqt.rules.error import Error

_RESERVED = ("Tab", "Shift+Tab", "Backtab", "Shift+Backtab", "F10")

# What a US keyboard has on each key: by scan code, and on macOS by virtual key.
_BY_SCAN_CODE = "  1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'   ZXCVBNM,./"
_BY_VIRTUAL_KEY = "ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K; ,/NM."
_TOGGLES = [name for name, command in IN_GAME.items() if command.toggles]
_NEED_THE_BOARD = (ON_BOARD.keys() | ON_VIEW.keys()) - IN_GAME.keys() - {"read_on"}
_NATIVE = QKeySequence.SequenceFormat.NativeText
_LAST_LATIN = 0x24F


class Keymap:
    """Keys are Qt's portable names, such as "Ctrl+Home"."""

    def __init__(self, rebound: dict[str, list[str]]) -> None:
        self.rebound = {name: keys for name, keys in rebound.items() if name in COMMANDS}
        self._written: dict[str, str] = {}
        self._taken = {key for keys in self.rebound.values() for key in keys}
        self._commands = {key: name for name in COMMANDS for key in self.keys(name)}

    def keys(self, name: str) -> list[str]:
        """The player's choices win over a default of a later release."""
        return self.rebound.get(name, [key for key in COMMANDS[name].keys if key not in self._taken])

    def shown(self, name: str) -> str:
        """Return a command's keys as the platform writes them."""
        if name not in self._written:  # each scene asks
            *first, last = [QKeySequence(key).toString(_NATIVE) for key in self.keys(name)] or [""]
            self._written[name] = _("{keys} or {key}", keys=", ".join(first), key=last) if first else last
        return self._written[name]

    def command(self, event: QKeyEvent) -> str | None:
        typed = event.keyCombination()
        if (name := self._commands.get(key_name(typed))) or not (latin := _latin_key(event)):
            return name
        return self._commands.get(key_name(QKeyCombination(typed.keyboardModifiers(), Qt.Key(ord(latin)))))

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


_SILENT_KEYS = {",": N_("Comma"), ".": N_("Full stop")}  # which a voice would take for a pause


def key_name(combination: QKeyCombination) -> str:
    # No `~` here: on Windows, PySide6's complement of Shift lacks Ctrl too.
    key, kept = combination.key(), Qt.KeyboardModifier.ControlModifier
    kept |= Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
    if not Qt.Key.Key_Space < key <= Qt.Key.Key_AsciiTilde or chr(key).isalpha():
        kept |= Qt.KeyboardModifier.ShiftModifier  # which symbols need Shift depends on the keyboard
    modifiers = combination.keyboardModifiers() & kept
    return QKeySequence(QKeyCombination(modifiers, Qt.Key.Key_Return if key == Qt.Key.Key_Enter else key)).toString()


def _latin_key(event: QKeyEvent) -> str:
    """Return what a US keyboard has in the key's place, for a letter of another script or a digit that needs Shift.

    Qt does the like for its own shortcuts, but not for key events.
    """
    if sys.platform == "darwin":
        keys, code = _BY_VIRTUAL_KEY, event.nativeVirtualKey()
    else:
        keys, code = _BY_SCAN_CODE, event.nativeScanCode() - (0 if sys.platform == "win32" else 8)
    latin = keys[code].strip() if 0 <= code < len(keys) else ""
    return latin if latin.isdigit() or _LAST_LATIN < event.key() <= sys.maxunicode else ""


class Actions(dict[str, QAction]):
    """Keys are only shown here. They are not Qt shortcuts, so a focused list or field gets them first."""

    def __init__(self, owner: QObject) -> None:
        super().__init__()
        self._owner = owner
        self._shown: dict[str, Command] = {}
        self._enabled = frozenset(IN_GAME)  # as a new action is
        self._on_a_page = False
        self.keymap = Keymap({})

    def add(self, commands: dict[str, Callable[[], object]]) -> None:
        for name, run in commands.items():
            self[name] = QAction(self._owner, checkable=COMMANDS[name].toggles)
            self[name].triggered.connect(partial(_call, run))
            self._show(name, COMMANDS[name])

    def show_scene(self, scene: Scene, *, page: bool) -> None:
        if page != self._on_a_page:
            self._on_a_page = page
            for name in _NEED_THE_BOARD:
                self[name].setEnabled(not page)
        before, self._enabled = self._enabled, scene.enabled
        for name in (before ^ scene.enabled) & IN_GAME.keys():
            self[name].setEnabled(name in scene.enabled)
        for name in _TOGGLES:
            self[name].setChecked(name in scene.switched_on)
        for name, opposite in REVERSED.items():
            if (command := opposite if name in scene.switched_on else COMMANDS[name]) is not self._shown[name]:
                self._show(name, command)
        if scene.editing and scene.editing.offer not in ("", self._shown["use_count"].label):
            self._show("use_count", COMMANDS["use_count"]._replace(label=scene.editing.offer))

    def rebind(self, keys: dict[str, list[str]]) -> None:
        if keys != self.keymap.rebound:
            self.keymap = Keymap(keys)
            for name, command in self._shown.items():
                self._show(name, command)

    def _show(self, name: str, command: Command) -> None:
        self._shown[name], action, keys = command, self[name], self.keymap.shown(name)
        label = _(command.label)
        action.setData(command.icon)
        action.setProperty("keys", _(_SILENT_KEYS[keys]) if keys in _SILENT_KEYS else keys)
        action.setIconText(label)
        # Cocoa would make a real shortcut of what follows a tab.
        action.setText(f"{label}\t{keys}" if sys.platform != "darwin" else f"{label}    {keys}".strip())
        action.setToolTip(f"{label} ({keys})" if keys else label)


def _call(run: Callable[[], object], *_checked: object) -> None:
    run()
