"""Every command, with its label and its keys."""

from typing import NamedTuple

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from msqt.rules.error import Error


class Command(NamedTuple):
    label: str
    keys: tuple[str, ...] = ()
    icon: str = ""
    toggles: bool = False
    repeats: bool = False  # while its key is held


ON_BOARD = {  # these need the focus on the board
    "left": Command("Move Left", ("Left",)),
    "right": Command("Move Right", ("Right",)),
    "up": Command("Move Up", ("Up",)),
    "down": Command("Move Down", ("Down",)),
    "row_start": Command("Start of Row", ("Home",)),
    "row_end": Command("End of Row", ("End",)),
    "page_up": Command("Five Rows Up", ("PgUp",)),
    "page_down": Command("Five Rows Down", ("PgDown",)),
    "first_cell": Command("First Cell", ("Ctrl+Home",)),
    "last_cell": Command("Last Cell", ("Ctrl+End",)),
    "open": Command("Open", ("Space", "Return")),
    "flag": Command("Flag", ("F",)),
    "question": Command("Mark with “?”", ("Q",)),
    "chord": Command("Chord", ("C",)),
    "next_number": Command("Next Unfinished Number", ("N",)),
    "previous_number": Command("Previous Unfinished Number", ("Shift+N",)),
    "next_neighbour": Command("Next Hidden Neighbour", ("E",)),
    "previous_neighbour": Command("Previous Hidden Neighbour", ("Shift+E",)),
    "back_to_number": Command("Back to the Number", ("B",)),
    "summary": Command("Sum Up the Cell", ("S",)),
    "read_row": Command("Read the Row", ("R",)),
    "go_to": Command("Go to Cell…", ("G",)),
    "status": Command("Game Status", ("I",)),
}
_IN_GAME = {
    "new": Command("New Game", ("F2",), "new"),
    "restart": Command("Restart This Board", ("Shift+F2",)),
    "pause": Command("Pause", ("P",), "pause"),
    "flag_mode": Command("Flag Mode", ("M",), "flag", toggles=True),
    "hint": Command("Hint", ("H",), "hint"),
    "previous_step": Command("Previous Step", ("Shift+J",), "back"),
    "next_step": Command("Next Step", ("J",), "next"),
    "odds": Command("Odds", ("O",), "odds", toggles=True),
    "review": Command("Review", ("V",), "review"),
    "previous_move": Command("Previous Move", (",",), "back", repeats=True),
    "next_move": Command("Next Move", (".",), "next", repeats=True),
    "autoplay": Command("Play the Moves", ("K",), "play"),
    "retry": Command("Retry from Here", ("T",), "new"),
    "dismiss": Command("Close", ("Esc",), "close"),
    "zoom_in": Command("Zoom In", ("Ctrl++", "Ctrl+="), repeats=True),
    "zoom_out": Command("Zoom Out", ("Ctrl+-",), repeats=True),
    "fit": Command("Fit", ("Ctrl+0",), "fit"),
}
IN_WINDOW = {
    "custom": Command("Custom Game or Seed…", ("Ctrl+N",)),
    "daily": Command("Today’s Daily", ("Ctrl+D",)),
    "calendar": Command("Daily Calendar…", ("Ctrl+Shift+D",), "daily"),
    "share": Command("Share Board", ("Ctrl+C",), "share"),
    "share_daily": Command("Share Result", (), "share"),
    "paste": Command("Paste Board", ("Ctrl+V",)),
    "open_file": Command("Open File…", ("Ctrl+O",)),
    "save_board": Command("Save Board As…", ("Ctrl+S",)),
    "save_position": Command("Save Position As…", ("Ctrl+Shift+S",)),
    "statistics": Command("Statistics…", ("Ctrl+I",), "statistics"),
    "settings": Command("Settings…", ("Ctrl+,",)),
    "full_screen": Command("Full Screen", ("F11",), toggles=True),
    "help": Command("How to Play", ("F1",)),
    "report": Command("Report a Bug"),
    "about": Command("About msqt"),
    "quit": Command("Quit", ("Ctrl+Q",)),
}
COMMANDS = ON_BOARD | _IN_GAME | IN_WINDOW
REVERSED = {"pause": Command("Resume", icon="play"), "autoplay": Command("Pause the Moves", icon="pause")}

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
        return " or ".join(
            QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText) for key in self.keys(name)
        )

    def command(self, event: QKeyEvent) -> str | None:
        return self._commands.get(key_name(event.keyCombination()))

    def with_key(self, name: str, key: str | None) -> "Keymap":
        """Return a keymap in which a command has this key, or none. Raises Error on a conflict."""
        if key in _RESERVED:
            raise Error(f"{key} is needed to move between controls and menus.")
        if key and (owner := self._commands.get(key, name)) != name:
            raise Error(f"{key} is already the key for “{COMMANDS[owner].label}”. Change or clear that one first.")
        return Keymap(self.rebound | {name: [key] if key else []})


def key_name(combination: QKeyCombination) -> str:
    key, modifiers = combination.key(), combination.keyboardModifiers()
    modifiers &= ~(Qt.KeyboardModifier.KeypadModifier | Qt.KeyboardModifier.GroupSwitchModifier)
    if Qt.Key.Key_Space < key <= Qt.Key.Key_AsciiTilde and not chr(key).isalpha():
        modifiers &= ~Qt.KeyboardModifier.ShiftModifier  # which symbols need Shift depends on the keyboard
    return QKeySequence(QKeyCombination(modifiers, Qt.Key.Key_Return if key == Qt.Key.Key_Enter else key)).toString()
