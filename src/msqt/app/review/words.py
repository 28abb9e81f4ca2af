"""What is said of a pause, and at the ends of a review."""

from msqt.language import N_, _, ngettext, number
from msqt.logic.pace import Pause
from msqt.rules.metrics import format_time
from msqt.words.phrases import sentences

ENDS = {  # by the command that cannot go further
    "previous_move": N_("This is the first move."),
    "next_move": N_("This is the end of the game."),
    "slower": N_("This is the slowest speed."),
    "faster": N_("This is the fastest speed."),
    "previous_guess": N_("There is no other guess."),
    "next_guess": N_("There is no other guess."),
}
_TO_FIND = {
    "one": N_("One number was enough."),
    "two": N_("It took two numbers."),
    "several": N_("It took several numbers."),
    "count": N_("It took the mine count."),
    "guess": N_("It took a guess."),
}


def on_a_pause(pause: Pause) -> str:
    """Logic is named as the cause only where the hand does not explain it."""
    when = _("You paused {seconds} s at {time}.", seconds=number(pause.seconds, ".1f"), time=format_time(pause.start))
    if pause.spent == "flagging":
        return sentences(when, ngettext("Most went on {count} flag.", "Most went on {count} flags.", pause.flags))
    if pause.spent == "travel":
        moving = ngettext("Most went on moving {count} cell.", "Most went on moving {count} cells.", pause.distance)
        return sentences(when, moving)
    return sentences(when, _(_TO_FIND[pause.technique]), None if pause.simplest else _("You chose a harder cell."))
