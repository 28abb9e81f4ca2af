"""What is said of a race: on its cover, by its bars, and at its end."""

from collections.abc import Sequence
from typing import NamedTuple

from msqt.app.board.words import way_of_pressing
from msqt.app.game.result_words import penalty
from msqt.app.scene import Cover, Curve, Lane, Message
from msqt.language import N_, _, ngettext, number
from msqt.logic.race import Run, Track
from msqt.model.history import EarlierGame
from msqt.model.record import Record, Terms
from msqt.model.settings import Settings
from msqt.rules.metrics import between, format_time, in_hundredths
from msqt.words.names import try_name
from msqt.words.phrases import Figure, Tone, labels, lines, sentences, with_full_stop

_TO_START = {"mouse": N_("Click to start"), "touch": N_("Tap to start"), "two taps": N_("Tap to start")}


class Counters(NamedTuple):
    clicks: int
    estimate: float | None  # the time at this pace


class Standing(NamedTuple):
    terms: Terms
    time: float
    cleared: float
    rival: Track | None
    counters: Counters | None = None

    @property
    def lead(self) -> float:
        """The seconds by which the player has got this far sooner."""
        return self.rival.time_at(self.cleared) - self.time if self.rival else 0.0


def cover(rival: Run, settings: Settings) -> Cover:
    return Cover(_("Time to beat"), format_time(rival.time), _(_TO_START[way_of_pressing(settings)]))


def invitation(rival: Run, earlier: Sequence[EarlierGame], how: tuple[str, str], key: str) -> Message:
    """`how` is what a newcomer to this board needs, for the eye and for the ear."""
    verdict, again = "", None
    if won := next((game.time for game in earlier if game.time), None):  # as when a reply comes
        verdict = _verdict(won, rival.time) if between(won, rival.time) else ""
        again = _("You have cleared this board in {time}. A new time is marked as another try.", time=format_time(won))
    elif any(game.own for game in earlier):
        again = _("You have played this board before, and your link will say so.")
    elif earlier:
        again = _("The replay has shown you the mines, so this counts as a second try.")
    notes = sentences(again, _their_try(rival))
    goal = _("The time to beat is {time}.", time=format_time(rival.time))
    start = _("Press {key} to start.", key=key) if key else None
    text = lines(notes or _("The clock starts when the cover lifts."), how[0])
    speech = sentences(goal, with_full_stop(verdict), notes, how[1], start)
    return Message(verdict or labels(_("Ready to race?"), try_name(len(earlier) + 1)), text, speech=speech)


def bars(standing: Standing) -> Message:
    lanes = [Lane(_("You"), _percent(standing.cleared), standing.cleared)]
    figures: list[Figure] = []
    tone: Tone = "text"
    if rival := standing.rival:
        goal = format_time(rival.time, hundredths=False) if rival.time >= 60 else format_time(rival.time)
        lanes += [Lane(_("To beat") if standing.terms.rival else _("Best"), goal, rival.share_at(standing.time))]
        lead, tone = standing.lead, "good" if standing.lead >= 0 else "bad"
        seconds = number(abs(lead), ".1f" if abs(lead) < 99 else ".0f")
        figures += [Figure(_("Ahead") if lead >= 0 else _("Behind"), _("{seconds} s", seconds=seconds))]
    if counters := standing.counters:
        estimate = "–" if counters.estimate is None else format_time(counters.estimate, hundredths=False)
        figures += [Figure(_("Clicks"), str(counters.clicks)), Figure(_("At this pace"), estimate)]
    return Message(tone=tone, figures=tuple(figures), lanes=tuple(lanes), quiet=True, speech=status(standing))


def status(standing: Standing) -> str:
    said: list[str] = []
    if rival := standing.rival:
        seconds, shares = round(abs(standing.lead)), (standing.cleared, rival.share_at(standing.time))
        if not seconds:
            said += [_("The race is level.")]
        elif standing.lead > 0:
            said += [ngettext("You are {count} second ahead.", "You are {count} seconds ahead.", seconds)]
        else:
            said += [ngettext("You are {count} second behind.", "You are {count} seconds behind.", seconds)]
        said += [_("You have cleared {ours}, against {theirs}.", ours=_percent(shares[0]), theirs=_percent(shares[1]))]
    else:
        said += [_("You have cleared {share}.", share=_percent(standing.cleared))]
    if counters := standing.counters:
        said += [ngettext("You have made {count} click.", "You have made {count} clicks.", counters.clicks)]
        if counters.estimate:
            said += [_("At this pace, it will take {time}.", time=format_time(counters.estimate, hundredths=False))]
    return sentences(*said)


def change_of_lead(*, ahead: bool) -> str:
    return _("You take the lead.") if ahead else _("You fall behind.")


def finish(record: Record, rival: Run) -> Message:
    """For a board that was cleared."""
    time, text = (
        record.time,
        sentences(_their_try(rival), penalty(record.hints), _("Reply copies a link with your time.")),
    )
    times = _("You cleared the board in {time}, against {goal}.", time=format_time(time), goal=format_time(rival.time))
    title = labels(_verdict(time, rival.time), try_name(record.terms.tries))
    won = in_hundredths(time) < in_hundredths(rival.time)
    return Message(title, text, "good" if won else "text", speech=sentences(with_full_stop(title), times, text))


def how_far(standing: Standing) -> str:
    """For a loss."""
    share, gap = _percent(standing.cleared), _in_seconds(abs(standing.lead), ".1f")
    if standing.lead >= 0:
        return _("You had cleared {share}, and were {gap} ahead.", share=share, gap=gap)
    return _("You had cleared {share}, and were {gap} behind.", share=share, gap=gap)


def paces(ours: Track, rival: Track | None, terms: Terms, name: str) -> tuple[Curve, ...]:
    """`name` is the player's."""
    value = format_time(ours.time) if ours.shares[-1] == 1 else _percent(ours.shares[-1])
    theirs = _("Rival") if terms.rival else _("Best")
    return Curve(name, value, ours), *([Curve(theirs, format_time(rival.time), rival)] if rival else [])


def for_others(ours: Track, rival: Track | None, terms: Terms) -> str:
    """The result in a line, for whoever is shown its picture."""
    if ours.shares[-1] < 1:
        return _("Hit a mine at {share}", share=_percent(ours.shares[-1]))
    if not (rival and terms.rival):
        return _("Cleared in {time}", time=format_time(ours.time))
    lead, gap = in_hundredths(rival.time) - in_hundredths(ours.time), _gap(ours.time, rival.time)
    return _("Won by {gap}", gap=gap) if lead > 0 else _("Beaten by {gap}", gap=gap) if lead else _("A dead heat")


def _verdict(time: float, goal: float) -> str:
    lead, gap = in_hundredths(goal) - in_hundredths(time), _gap(time, goal)
    if lead > 0:
        return _("You won by {gap}", gap=gap)
    return _("Your rival won by {gap}", gap=gap) if lead else _("A dead heat")


def _their_try(rival: Run) -> str | None:
    if rival.tries > 2:
        return _("Your rival’s time is from try {number}.", number=rival.tries)
    return _("Your rival’s time is from a second try.") if rival.tries == 2 else None


def _gap(one: float, other: float) -> str:
    return _in_seconds(between(one, other), ".2f")


def _in_seconds(seconds: float, form: str) -> str:
    return _("{seconds} s", seconds=number(seconds, form)) if seconds < 60 else format_time(seconds, hundredths=False)


def _percent(share: float) -> str:
    """Rounded down, so that only a cleared board reads 100."""
    return f"{int(100 * share + 1e-9)}%"
