"""What is said before and during a game."""

import datetime

from msqt.app.board.words import left_to_do, rule
from msqt.app.scene import Message
from msqt.language import _, day_in_full, ngettext, number, pgettext
from msqt.model.history import Summary
from msqt.model.record import HINT_PENALTY, Terms
from msqt.rules.metrics import format_time
from msqt.rules.position import Position
from msqt.rules.variants import variant_of
from msqt.words.phrases import Figure, sentences


def how_to_play(variant: str, how: str, *, dealt: bool) -> str:
    if not dealt:
        return sentences(how, _("The first cell is always safe."), rule(variant))
    if variant_of(variant).jumps:
        return sentences(how, rule(variant), _("Point at a number, or hold it, to see its cells."))
    return sentences(how, rule(variant), _("Flag them all, and a press on the number opens the rest."))


def invitation(*, dealt: bool, begun: bool, once: bool) -> str:
    if begun:
        return ""
    if not dealt:
        return _("Open any cell to begin")
    return _("Your one attempt starts with your first move") if once else _("The clock starts with your first move")


def must_guess(terms: Terms) -> Message:
    if terms.redraws:
        text = _("No cell can be proven safe, so any cell that is not a proven mine will be safe.")
    else:
        text = _("No cell can be proven safe. A hint shows the best guess.")
    return Message(_("Time to guess"), text, "warning", quiet=True)


def taken_back() -> Message:
    return Message(_("Move taken back"), _("The rest of this game is practice."), quiet=True)


def nothing_to_flag() -> Message:
    return Message(_("Open a cell first"), _("The mines are laid after the first one, so there are none to flag yet."))


def status(position: Position, seconds: float) -> str:
    return sentences(left_to_do(position), _("Time {time}.", time=format_time(seconds, hundredths=False)))


def standing(summary: Summary) -> tuple[Figure, ...]:
    won = _("{won} of {played}", won=number(summary.won), played=number(summary.played))
    best = [] if summary.best_time is None else [Figure(_("Best"), format_time(summary.best_time))]
    return *best, Figure(pgettext("how many games", "Won"), won), Figure(_("Streak"), str(summary.streak))


def why_unranked(terms: Terms) -> str:
    if terms.practice:
        return _("Practice counts toward no record.")
    return _("A board from a link, a file or a seed counts toward no record.")


def new_daily(day: datetime.date) -> Message:
    return Message(_("A new daily is out"), _("Choose Daily to play the board of {day}.", day=day_in_full(day)))


def penalty(hints: int) -> str | None:
    if not hints:
        return None
    return ngettext(
        "{count} hint added {seconds} seconds.",
        "{count} hints added {seconds} seconds.",
        hints,
        seconds=hints * HINT_PENALTY,
    )
