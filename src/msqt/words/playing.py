"""What is said before and during a game."""

from msqt.language import N_, _, ngettext
from msqt.records.record import Terms
from msqt.rules.metrics import format_time
from msqt.rules.position import Position, mines_left
from msqt.words.message import Message
from msqt.words.phrases import sentences

_HOW = {  # without Flag Mode, and with it
    "mouse": (N_("Click to open, right-click to flag."), N_("Click to flag, right-click to open.")),
    "touch": (N_("Tap to open, hold to flag."), N_("Tap to flag, hold to open.")),
    "two taps": (N_("Tap twice to open, hold to flag."), N_("Tap twice to flag, hold to open.")),
}
_RULES = {
    "square": N_("A number counts the mines around it."),
    "hex": N_("A number counts the mines in the six cells around it."),
    "knight": N_("A number counts the mines a knight's move away."),
}


def rule(variant: str) -> str:
    return _(_RULES[variant])


def hands(*, touch: bool, two_taps: bool, flag_mode: bool) -> str:
    return _(_HOW["mouse" if not touch else "two taps" if two_taps else "touch"][flag_mode])


def how_to_play(variant: str, how: str, *, dealt: bool) -> str:
    if not dealt:
        return sentences(how, _("The first cell is always safe."), rule(variant))
    return sentences(how, rule(variant), _("Flag them all, and a press on the number opens the rest."))


def invitation(terms: Terms, *, dealt: bool, begun: bool, once: bool) -> str:
    if terms.time_to_beat is not None:
        return _("Time to beat: {time}", time=format_time(terms.time_to_beat))
    if begun:
        return ""
    if not dealt:
        return _("Open any cell to begin")
    return _("Your one attempt starts with your first move") if once else _("The clock starts with your first move")


def paused(key: str) -> Message:
    how = _("Press {key} to go on.", key=key) if key else _("Choose Resume to go on.")
    text = _("The clock is stopped and the board is hidden.")
    return Message(_("Paused"), text, buttons=("pause",), speech=sentences(_("Your game is paused."), how))


def must_guess(terms: Terms) -> Message:
    if terms.redraws:
        text = _("No cell can be proven safe, so any cell that is not a proven mine will be safe.")
    else:
        text = _("No cell can be proven safe. A hint shows the best guess.")
    return Message(_("Time to guess"), text, "warning", quiet=True)


def taken_back() -> Message:
    return Message(_("Move taken back"), _("The rest of this game is practice."), quiet=True)


def welcome(open_key: str, help_key: str) -> str:
    return _(
        "Press {open} to open a cell and start, or {help} for the keys and how to play by ear.",
        open=open_key,
        help=help_key,
    )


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
