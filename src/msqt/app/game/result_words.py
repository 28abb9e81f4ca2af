"""What is said when a game is over."""

from collections.abc import Mapping

from msqt.app.game.words import penalty
from msqt.app.scene import Message
from msqt.language import N_, _, ngettext
from msqt.logic.review import Judgement
from msqt.model.record import Record
from msqt.rules.game import Game
from msqt.rules.metrics import between, format_time
from msqt.rules.move import Action
from msqt.rules.spec import Cell
from msqt.words.phrases import Figure, place, sentences
from msqt.words.review import on_a_loss

_ONWARD = {
    "undo": N_("{key} continues."),
    "review": N_("{key} reviews."),
    "practise": N_("{key} practises this."),
    "new": N_("{key} starts a new game."),
}


def loss(record: Record, judged: Judgement | None, *, slip: bool) -> tuple[str, str]:
    """Return why, in a line, and perhaps a sentence more."""
    if judged is None:
        return _("You hit a mine"), ""
    title, text = on_a_loss(judged, slip=slip, strict=record.terms.mode == "strict")
    chord = record.moves[-1].action is Action.CHORD and not judged.hopeless
    return _("A chord on a wrong flag") if chord else title, text


def crossed_out(flags: int) -> str | None:
    return ngettext("The crossed-out flag was wrong.", "The crossed-out flags were wrong.", flags) if flags else None


def safe_move(cell: Cell | None) -> str | None:
    return _("Safe instead: {place}.", place=place(cell)) if cell else None


def onward(keys: Mapping[str, str]) -> list[str]:
    return [_(_ONWARD[name], key=key) for name, key in keys.items() if key]


def win(record: Record, game: Game, best_before: float | None, *, new_best: bool) -> Message:
    """`best_before` is None if there was none, or if this game does not count."""
    beaten, time = new_best and best_before is not None, Figure(_("Time"), format_time(record.time))
    flagless = None if game.ever_flagged or record.terms.assist else _("You used no flags.")
    first = _("It is your first win here.") if new_best and not record.terms.day else None
    text = sentences(
        first if best_before is None else against(record.time, best_before), flagless, penalty(record.hints)
    )
    return Message(
        _("A new best time!") if beaten else _("You won"), text, "best" if beaten else "good", figures=(time,)
    )


def streak(length: int, *, daily: bool) -> tuple[Figure, ...]:
    if daily:
        return (Figure(_("Daily streak"), str(length)),)
    return (Figure(_("Wins in a row"), str(length)),) if length > 1 else ()


def streak_ended(days: int) -> str:
    if not days:
        return _("Tomorrow can start a streak.")
    return ngettext("Your streak of {count} day ends.", "Your streak of {count} days ends.", days)


def against(time: float, best: float) -> str:
    gap = format_time(between(time, best))
    if time < best:
        return _("You beat {time} by {gap}.", gap=gap, time=format_time(best))
    return _("Your best is {gap} faster.", gap=gap)


def next_daily(seconds: float) -> str:
    if seconds < 90 * 60:
        minutes = max(1, round(seconds / 60))
        return ngettext("The next daily is in {count} minute.", "The next daily is in {count} minutes.", minutes)
    hours = round(seconds / 3600)
    return ngettext("The next daily is in {count} hour.", "The next daily is in {count} hours.", hours)
