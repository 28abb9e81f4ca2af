"""What is said of a race: on its cover, by its bars, and at its end."""

from collections.abc import Sequence
from typing import NamedTuple

from msqt.app.board.words import way_of_pressing
from msqt.app.game.words import penalty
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

    @property
    def margin(self) -> float:
        """A smaller lead is neck and neck, since the rival's pace is known only by sixteenths."""
        return max(0.5, self.rival.time / 32) if self.rival else 0.0

    @property
    def neck_and_neck(self) -> bool:
        return abs(self.lead) < self.margin

    @property
    def outrun(self) -> bool:
        return self.rival is not None and self.time > self.rival.time


def cover(rival: Run, earlier: Sequence[EarlierGame], settings: Settings) -> Cover:
    news = _reply(rival, earlier) or try_name(len(earlier) + 1) or ""
    return Cover(_("Time to beat"), format_time(rival.time), _(_TO_START[way_of_pressing(settings)]), news)


def invitation(rival: Run, earlier: Sequence[EarlierGame], how: tuple[str, str], key: str) -> Message:
    """`how` is what a newcomer to this board needs, for the eye and for the ear."""
    verdict, times, again = _reply(rival, earlier), _times(earlier), None
    if own := _is_own(rival, earlier):
        again = _("This is your own time. If you race it, your link will say that you had seen the board.")
    elif times:
        best = format_time(min(times))
        again = _("Your time here is {time}. If you race again, your link will say so.", time=best)
    elif earlier:
        again = _("You have seen this board before, and your link will say so.")
    notes = sentences(None if own else _their_try(rival), again)
    goal = _("The time to beat is {time}.", time=format_time(rival.time))
    start = _("Press {key} to start.", key=key) if key else None
    text = lines(notes or _("The clock starts when the cover lifts."), how[0])
    speech = sentences(with_full_stop(verdict), goal, notes, how[1], start)
    title = labels(_("Race again?") if times else _("Ready to race?"), try_name(len(earlier) + 1))
    return Message(title, text, speech=speech)


def bars(standing: Standing) -> Message:
    lanes = [Lane(_("You"), _percent(standing.cleared), standing.cleared)]
    figures: list[Figure] = []
    tone: Tone = "text"
    if rival := standing.rival:
        goal = format_time(rival.time, hundredths=False) if rival.time >= 60 else format_time(rival.time)
        name = _("Best") if not standing.terms.rival else _("Finished") if standing.outrun else _("To beat")
        lanes += [Lane(name, goal, rival.share_at(standing.time))]
        lead = standing.lead
        if standing.outrun or not standing.neck_and_neck:
            tone = "good" if lead > 0 else "bad"
        seconds = number(abs(lead), ".1f" if abs(lead) < 99 else ".0f")
        figures += [Figure(_("Ahead") if lead >= 0 else _("Behind"), _("{seconds} s", seconds=seconds))]
    elif not standing.terms.practice:
        lanes += [Lane(_("No best yet"), "", 0.0)]
    if counters := standing.counters:
        estimate = "–" if counters.estimate is None else format_time(counters.estimate, hundredths=False)
        figures += [Figure(_("Clicks"), str(counters.clicks)), Figure(_("At this pace"), estimate)]
    return Message(tone=tone, figures=tuple(figures), lanes=tuple(lanes), quiet=True, speech=status(standing))


def status(standing: Standing) -> str:
    said: list[str] = []
    if (rival := standing.rival) and not standing.outrun:
        seconds, shares = round(abs(standing.lead)), (standing.cleared, rival.share_at(standing.time))
        if not seconds:
            said += [_("The race is level.")]
        elif standing.lead > 0:
            said += [ngettext("You are {count} second ahead.", "You are {count} seconds ahead.", seconds)]
        else:
            said += [ngettext("You are {count} second behind.", "You are {count} seconds behind.", seconds)]
        said += [_("You have cleared {ours}, against {theirs}.", ours=_percent(shares[0]), theirs=_percent(shares[1]))]
    else:
        said += [outrun(standing.terms)] * standing.outrun
        said += [_("You have cleared {share}.", share=_percent(standing.cleared))]
    if counters := standing.counters:
        said += [ngettext("You have made {count} click.", "You have made {count} clicks.", counters.clicks)]
        if counters.estimate:
            said += [_("At this pace, it will take {time}.", time=format_time(counters.estimate, hundredths=False))]
    return sentences(*said)


def change_of_lead(*, ahead: bool) -> str:
    return _("You take the lead.") if ahead else _("You fall behind.")


def outrun(terms: Terms) -> str:
    return _("Your rival has finished.") if terms.rival else _("Your best time has passed.")


def finish(record: Record, rival: Run, key: str) -> Message:
    """For a board that was cleared. `key` shares it."""
    time, notes = record.time, sentences(_their_try(rival), penalty(record.hints))
    text = sentences(notes, _("Reply copies a link with your time."))
    reply = _("{key} copies a link with your time.", key=key) if key else None
    times = _("You cleared the board in {time}, against {goal}.", time=format_time(time), goal=format_time(rival.time))
    title = labels(_verdict(time, rival.time), try_name(record.terms.tries))
    won = in_hundredths(time) < in_hundredths(rival.time)
    return Message(title, text, "good" if won else "text", speech=sentences(with_full_stop(title), times, notes, reply))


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


def _times(earlier: Sequence[EarlierGame]) -> list[float]:
    return [time for time in earlier if time]


def _is_own(rival: Run, earlier: Sequence[EarlierGame]) -> bool:
    return any(abs(time - rival.time) < 0.001 for time in _times(earlier))  # a link has whole milliseconds


def _reply(rival: Run, earlier: Sequence[EarlierGame]) -> str:
    """Return who won, if this is a time on a board that the player has cleared."""
    return _verdict(min(times), rival.time) if (times := _times(earlier)) and not _is_own(rival, earlier) else ""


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
