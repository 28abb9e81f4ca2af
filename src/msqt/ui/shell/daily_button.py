"""The Daily button, which shows whether today's is done, and the streak."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QAction

from msqt.app.commands import COMMANDS
from msqt.language import N_, _, ngettext
from msqt.ui.looks.skin import Skin
from msqt.ui.widgets.buttons import CommandButton, Form
from msqt.ui.widgets.ink import Ink, icon_side
from msqt.words.phrases import sentences

_STATES = {  # by the outcome of today's attempt
    None: N_("Today’s is still to play."),
    "won": N_("Today’s is won."),
    "lost": N_("Today’s was not won."),
    "abandoned": N_("Today’s was not won."),
}


class DailyButton(CommandButton):
    """A dot on its icon calls for today's daily. A flame after it counts the streak."""

    outcome: str | None = None
    streak = 0

    def __init__(self, action: QAction, skin: Skin) -> None:
        super().__init__(action, skin, caption=COMMANDS["calendar"].caption, kind="plain")

    def show_standing(self, outcome: str | None, streak: int) -> None:
        if (outcome, streak) != (self.outcome, self.streak):
            self.outcome, self.streak = outcome, streak
            self._mirror()
            self.updateGeometry()
            self.update()

    def width_in(self, form: Form) -> int:
        return super().width_in(form) + self._streak_width()

    def draw_on(self, ink: Ink, colour: str, area: QRectF) -> None:
        side, middle = icon_side(self.skin), area.center().y()
        super().draw_on(ink, colour, rest := area.adjusted(0, 0, -self._streak_width(), 0))
        if self.streak:
            ink.icon(QPointF(rest.right() + side / 2 - 10, middle), "streak", ink.theme.flag)
            ink.write(
                QRectF(rest.right() + side - 10, 0, area.width(), area.height()), str(self.streak), "button", colour
            )
        if self.outcome is None:
            ink.bar(QRectF(side + 5, middle - side / 2 - 2, 9, 9), ink.theme.flag)

    def _streak_width(self) -> int:
        return self.streak and icon_side(self.skin) + self.skin.metrics["button"].width_of(str(self.streak))

    def _mirror(self) -> None:
        super()._mirror()
        streak = ngettext("Your streak is {count} day.", "Your streak is {count} days.", self.streak)
        self.setAccessibleDescription(state := sentences(_(_STATES[self.outcome]), streak if self.streak else None))
        self.setToolTip(state)
