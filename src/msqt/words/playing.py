"""What is said before and during a game."""

from msqt.language import N_, _, ngettext
from msqt.rules.metrics import format_time
from msqt.rules.position import Position, mines_left
from msqt.words.message import Message
from msqt.words.phrases import lines, sentences

_RULES = {
    "square": N_("A number counts the mines around it."),
    "hex": N_("A number counts the mines around it."),
    "knight": N_("A number counts the mines a knight's move away."),
}


def how_to_play(variant: str, *, touch: bool) -> str:
    how = _("Tap to open, hold to flag.") if touch else _("Click to open, right-click to flag.")
    return sentences(how, _(_RULES[variant]))


def before_the_deal(how: str | None, standing: str | None) -> Message:
    return Message(
        _("Open any cell to begin"), sentences(_("The first cell is always safe."), how) if how else standing or ""
    )


def on_the_board(how: str | None, standing: str | None, goal: float | None, *, begun: bool, once: bool) -> Message:
    text = lines(standing, how and sentences(how, _("Once they are flagged, it opens the other cells.")))
    if goal is not None:
        return Message(_("Time to beat: {time}", time=format_time(goal)), text)
    if begun:
        return Message(text=text)
    if once:
        return Message(_("Your one attempt starts with your first move"), text)
    return Message(_("The clock starts with your first move"), text)


def paused() -> Message:
    return Message(_("Paused"), _("The clock is stopped and the board is hidden."), buttons=("pause",))


def must_guess() -> Message:
    return Message(_("Time to guess"), _("No cell can be proven safe. A hint shows the best guess."), "warning")


def nothing_to_flag() -> Message:
    return Message(_("Open a cell first"), _("The mines are laid after the first one, so there are none to flag yet."))


def game_is_over(key: str) -> str:
    if key:
        return _("The game is over. {key} starts another", key=key)
    return _("The game is over. New Game starts another")


def left_to_do(position: Position) -> str:
    safe = int((position.numbers < 0).sum()) - position.spec.mines
    return sentences(
        ngettext("{count} mine left.", "{count} mines left.", mines_left(position)),
        ngettext("{count} safe cell to open.", "{count} safe cells to open.", safe),
    )


def status(position: Position, outcome: str, seconds: float) -> str:
    time = _("Time {time}.", time=format_time(seconds, hundredths=outcome != "playing"))
    return sentences(
        left_to_do(position) if outcome == "playing" else _("Won.") if outcome == "won" else _("Lost."), time
    )
