"""Mouse buttons into intents. Flags fire on press; opens and chords on release."""

from typing import Literal

from msqt.play.intent import Intent
from msqt.rules.spec import Cell

Button = Literal["left", "right", "middle"]


class Buttons:
    def __init__(self) -> None:
        self._armed: tuple[Intent, Cell] | None = None  # what a release on that cell will do

    def press(self, button: Button, cell: Cell | None, *, both: bool, hidden: bool, flag_mode: bool) -> Intent | None:
        """`both` says that left and right are now down. Return what happens at once."""
        self._armed = None
        if cell is None:
            return None
        if button == "middle" or both:
            intent = Intent.CHORD
        elif hidden and flag_mode:
            intent = Intent.MARK if button == "left" else Intent.OPEN
        else:
            intent = Intent.OPEN if button == "left" else Intent.MARK
        if intent is Intent.MARK and hidden:
            return intent
        self._armed = intent, cell
        return None

    def release(self, cell: Cell | None) -> Intent | None:
        """The first release fires, unless the pointer has slid off. A second one does nothing."""
        intent, self._armed = self.pending(cell), None
        return intent

    def pending(self, cell: Cell | None) -> Intent | None:
        return self._armed[0] if self._armed and self._armed[1] == cell else None

    def cancel(self) -> None:
        self._armed = None
