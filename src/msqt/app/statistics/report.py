"""What Statistics shows of a board: its figures, records and charts, and a row for each game."""

import datetime
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from msqt.app.charts import Plot, Row, Series
from msqt.language import N_, _, date, day_in_full, ngettext, number, time_of_day
from msqt.logic.analysis import percent
from msqt.logic.mistakes import Cause
from msqt.model import dailies
from msqt.model.history import BoardTotals, Entry, Summary, summaries
from msqt.rules.metrics import format_time
from msqt.words.figures import written
from msqt.words.names import OUTCOME_NAMES, category_name, daily_name
from msqt.words.phrases import Figure, labels, sentences

_AVERAGED = (5, 12, 100)  # wins
_ON_A_DAY = N_("{day} at {time}")
_BINS = 10
_FEWEST_FOR_A_TREND = 3
_TREND_POINTS = 200


class _Cause(NamedTuple):
    name: str
    meaning: str


CAUSES: dict[Cause, _Cause] = {
    "slip": _Cause(N_("Slips"), N_("A slip is a mine that one number gave away.")),
    "one": _Cause(N_("Easy moves missed"), N_("You guessed while one number proved a safe cell.")),
    "two": _Cause(N_("Two numbers"), N_("You guessed while two numbers proved a safe cell.")),
    "several": _Cause(N_("Several numbers"), N_("You guessed while several numbers proved a safe cell.")),
    "count": _Cause(N_("The mine count"), N_("You guessed while the mine count proved a safe cell.")),
    "guess": _Cause(N_("Provable mines"), N_("You had to guess, but chose a cell that had to be a mine.")),
    "flags": _Cause(N_("Wrong flags"), N_("You chorded on flags that could not be right.")),
    "luck": _Cause(N_("Bad luck"), N_("You had to guess, and the guess went wrong.")),
}


class Report(NamedTuple):
    figures: tuple[Figure, ...] = ()  # the few main ones
    every_game: Series = Series()
    spread: Series = Series()
    bests: Sequence[tuple[Entry, Row]] = ()
    more: tuple[Figure, ...] = ()


def report_on(games: Sequence[Entry]) -> Report:
    """The games must be of one board."""
    wins = [each for each in games if each.ranked and each.outcome == "won"]
    summary = next(iter(summaries(games, dailies.today()).values()), Summary())
    figures, averages = [], [_average(wins[-count:]) for count in _AVERAGED if len(wins) >= count]
    if summary.best_time is not None:
        figures += [Figure(_("Best"), format_time(summary.best_time)), *averages[:2][-1:]]
    if summary.played:
        rate, best = f"{percent(summary.won / summary.played)}%", summary.best_streak
        streak = (
            labels(_("Streak"), _("best {count}", count=best)),
            str(summary.streak),
            labels(_("Best streak {count}", count=best), _("Streak")),
        )
        figures += [Figure(_won_of(summary), rate, labels(_won_of(summary), _("Win rate"))), Figure(*streak)]
    more = [each for each in averages if each not in figures]
    if losses := [each for each in games if each.ranked and each.outcome == "lost" and each.avoidable is not None]:
        avoidable = sum(bool(each.avoidable) for each in losses)
        more.append(
            Figure(_("Avoidable losses"), _("{some} of {all}", some=number(avoidable), all=number(len(losses))))
        )
    return Report(tuple(figures), _every_game(games), _spread(wins), _bests(wins), tuple(more))


def _won_of(games: Summary | BoardTotals) -> str:
    return _("Won {won} of {played}", won=number(games.won), played=number(games.played))


def _average(wins: list[Entry]) -> Figure:
    average, count = format_time(sum(each.time for each in wins) / len(wins)), len(wins)
    return Figure(_("Last {count}", count=count), average, _("Average of the last {count} wins", count=count))


def _bests(wins: list[Entry]) -> list[tuple[Entry, Row]]:
    """A game with a hint or the assist sets only a time."""
    bests = []
    if wins:
        best = min(wins, key=lambda each: each.time)
        bests.append((best, _("Best time"), format_time(best.time)))
    if unaided := [each for each in wins if each.seconds and each.clicks and not (each.assist or each.hints)]:
        best = max(unaided, key=lambda each: each.solved / each.seconds)
        bests.append((best, _("Best 3BV/s"), written(best.metrics.speed, "{:.2f}")))
        best = max(unaided, key=lambda each: each.solved / each.clicks)
        bests.append((best, _("Best efficiency"), written(best.metrics.efficiency, "{:.0f}%")))
    return [
        (best, Row(name, day_in_full(datetime.date.fromtimestamp(best.began)), value)) for best, name, value in bests
    ]


def caveats(damaged: int, unexamined: int) -> str:
    left_out = ngettext(
        "{count} game is damaged, and is left out.", "{count} games are damaged, and are left out.", damaged
    )
    waiting = ngettext(
        "{count} game is still being looked through, for flags and avoidable losses.",
        "{count} games are still being looked through, for flags and avoidable losses.",
        unexamined,
    )
    return sentences(left_out if damaged else None, waiting if unexamined else None)


def _every_game(entries: Sequence[Entry]) -> Series:
    games = [entry for entry in entries if entry.ranked]
    won = np.array([entry.outcome == "won" for entry in games], bool)
    if not won.any():
        return Series(_("The chart begins with your first win. History lists every game."))
    places = np.linspace(0, 1, len(games)) if len(games) > 1 else np.array([0.5])
    times = np.array([entry.time for entry in games])[won]
    plots = [Plot("ticks", places[~won], np.zeros(len(games) - len(times))), Plot("dots", places[won], times)]
    caption = _("A dot is a win, and a red tick a game that was not won.")
    if len(times) >= _FEWEST_FOR_A_TREND:
        marks, trend = _trend(times)
        plots.append(Plot("line", places[won][marks], trend))
        caption = sentences(
            caption,
            _(
                "The line is the trend: from {first} to {last}.",
                first=format_time(trend[0]),
                last=format_time(trend[-1]),
            ),
        )
    words = _("The latest wins took {times}.", times="; ".join(map(format_time, times[:-6:-1])))
    first, last = (date(datetime.date.fromtimestamp(games[end].began)) for end in (0, -1))
    top = min(times.max(), 2 * np.percentile(times, 90))  # or one game left running would flatten the rest
    days = (first, "", last) if first != last else ("", first, "")
    return Series(caption, plots, top, days, in_words=words, least=times.min(), in_seconds=True)


def _trend(times: NDArray[np.float64]) -> tuple[NDArray[np.intp], list[float]]:
    """Return some of the wins, and at each the median of those around it."""
    reach = max(1, len(times) // 8)
    marks = np.unique(np.linspace(0, len(times) - 1, _TREND_POINTS).round().astype(np.intp))
    return marks, [float(np.median(times[max(0, mark - reach) : mark + reach + 1])) for mark in marks]


def _spread(wins: list[Entry]) -> Series:
    if not (times := [entry.time for entry in wins]):
        return Series(_("The chart begins with your first win. History lists every game."))
    counts, edges = np.histogram(times, _BINS, (min(times), max(max(times), min(times) + 1)))
    caption = sentences(
        ngettext("{count} win by time.", "{count} wins by time.", len(times)),
        _("The median is {time}.", time=format_time(float(np.median(times)))),
    )
    words = "; ".join(
        _("{count} from {low} to {high}", count=count, low=format_time(low), high=format_time(high))
        for count, low, high in zip(counts, edges, edges[1:], strict=False)
        if count
    )
    bars = Plot("bars", (np.arange(_BINS) + 0.5) / _BINS, counts)
    return Series(
        caption,
        [bars],
        counts.max(),
        (format_time(edges[0]), format_time(edges[_BINS // 2]), format_time(edges[-1])),
        in_words=words,
    )


def _result(entry: Entry) -> str:
    outcome = _(OUTCOME_NAMES[entry.outcome])
    if entry.player is not None:
        return (
            _("{outcome}, replay of {player}", outcome=outcome, player=entry.player)
            if entry.player
            else _("{outcome}, replay", outcome=outcome)
        )
    if entry.ranked and entry.hints:
        return labels(outcome, ngettext("{count} hint", "{count} hints", entry.hints))
    if entry.ranked:
        return outcome
    return _("{outcome}, practice", outcome=outcome) if entry.practice else _("{outcome}, unranked", outcome=outcome)


def row_of_a_board(board: BoardTotals) -> Row:
    speed = board.best_speed and _("{speed} 3BV/s", speed=written(board.best_speed, "{:.2f}"))
    detail = labels(_won_of(board) if board.played else _("Unranked"), speed or None)
    return Row(category_name(board.category), detail, "" if board.best_time is None else format_time(board.best_time))


def row_of_a_game(entry: Entry, *, with_board: bool) -> Row:
    board = daily_name(datetime.date.fromisoformat(entry.day)) if entry.day else category_name(entry.category)
    figures = [_("3BV {bbbv}", bbbv=entry.bbbv)]
    if (speed := entry.metrics.speed) is not None and not entry.assist:
        figures.append(_("{speed} 3BV/s", speed=written(speed, "{:.2f}")))
    if (efficiency := entry.metrics.efficiency) is not None and not entry.assist:
        figures.append(_("{share} efficiency", share=written(efficiency, "{:.0f}%")))
    won = entry.outcome == "won"
    share = 1.0 if won else min(1.0, entry.solved / max(1, entry.bbbv))
    why = _("A slip") if entry.cause == "slip" else _(CAUSES[entry.cause].name) if entry.cause else None
    cleared = _("{share}% cleared", share=percent(share))
    return Row(
        labels(_result(entry), why, board if with_board or entry.day else None),
        labels(_when(entry.began), *(figures if won else [cleared, *figures])),
        format_time(entry.time),
        "good" if won else "text",
        share,
    )


def _when(moment: float) -> str:
    began = datetime.datetime.fromtimestamp(moment)
    recent = {0: N_("Today at {time}"), 1: N_("Yesterday at {time}")}
    text = recent.get((dailies.now().astimezone().date() - began.date()).days) or _ON_A_DAY
    return _(text, day=day_in_full(began.date()), time=time_of_day(began.time()))
