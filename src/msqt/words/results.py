"""What is said of a finished game, and of the player's record."""

from msqt.language import _, ngettext
from msqt.logic.analysis import percent
from msqt.records.record import HINT_PENALTY, Record, Terms
from msqt.records.statistics import Entry, Summary
from msqt.rules.faces import faces_of
from msqt.rules.game import Game
from msqt.rules.metrics import format_time, measure
from msqt.words.cells import cause_of_loss
from msqt.words.message import Figure, Message
from msqt.words.names import GRADE_NAMES
from msqt.words.phrases import labels, sentences


def result(record: Record, game: Game, beaten: float | None) -> Message:
    """`beaten` is the best time before this game, if the game has set a new one."""
    if record.outcome != "won":
        text = sentences(cause_of_loss(faces_of(game)), _penalty(record.hints))
        return Message(_("You hit a mine"), text, "bad", figures=_figures(record, game))
    if beaten is None:
        title = _("You won") if game.ever_flagged else _("You won, without flags")
    else:
        title = _("You won. A new best time!") if game.ever_flagged else _("You won, without flags. A new best time!")
    best = None if beaten is None else _("The best was {time}.", time=format_time(beaten))
    return Message(
        title, sentences(best, _penalty(record.hints), _race(record)), "good", figures=_figures(record, game)
    )


def _figures(record: Record, game: Game) -> tuple[Figure, ...]:
    metrics, grade = measure(game), record.terms.grade
    solved = _("{solved} of {total}", solved=metrics.solved, total=metrics.bbbv)
    return (
        Figure(_("Time"), format_time(record.time)),
        Figure(_("3BV"), str(metrics.bbbv) if record.outcome == "won" else solved),
        Figure(_("3BV/s"), _("none") if metrics.speed is None else f"{metrics.speed:.2f}", _("3BV per second")),
        Figure(_("Clicks"), str(metrics.clicks)),
        Figure(_("Efficiency"), _("none") if metrics.efficiency is None else f"{metrics.efficiency:.0f}%"),
        *([Figure(_("Grade"), _(GRADE_NAMES[grade]))] if grade else []),
    )


def _penalty(hints: int) -> str | None:
    if not hints:
        return None
    return ngettext(
        "The time includes {seconds} seconds for {count} hint.",
        "The time includes {seconds} seconds for {count} hints.",
        hints,
        seconds=hints * HINT_PENALTY,
    )


def _race(record: Record) -> str | None:
    if (goal := record.terms.time_to_beat) is None:
        return None
    gap, time = format_time(abs(goal - record.time)), format_time(goal)
    if record.time < goal:
        return _("{gap} faster than the time to beat, {time}.", gap=gap, time=time)
    return _("{gap} slower than the time to beat, {time}.", gap=gap, time=time)


def standing(summary: Summary) -> str:
    rate = percent(summary.win_rate or 0)
    return labels(
        None if summary.best_time is None else _("Best {time}", time=format_time(summary.best_time)),
        _("Won {won} of {played} ({rate}%)", won=f"{summary.won:,}", played=f"{summary.played:,}", rate=rate),
        _("Streak {streak}, best {best}", streak=summary.streak, best=summary.best_streak),
    )


def why_unranked(terms: Terms) -> str:
    if terms.practice:
        return _("Practice counts toward no record.")
    return _("A board that could have been known counts toward no record.")


def daily_to_share(entry: Entry, streak: int) -> str:
    """Return a result that gives nothing of the board away."""
    time = format_time(entry.time)
    return labels(
        _("msqt daily {day}", day=entry.day),
        _("won in {time}", time=time) if entry.outcome == "won" else _("not won, {time}", time=time),
        _("3BV {bbbv}", bbbv=entry.bbbv),
        _("streak {streak}", streak=streak) if entry.ranked else _("practice"),
        ngettext("{count} hint", "{count} hints", entry.hints) if entry.hints else None,
    )
