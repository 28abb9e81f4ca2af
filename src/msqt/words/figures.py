"""A game's figures, each with what it means."""

from msqt.language import _, local_digits, pgettext
from msqt.rules.game import Game
from msqt.rules.metrics import Metrics, clicks_by_kind, demands_of, format_time, measure
from msqt.words.phrases import Figure

Defined = tuple[Figure, str]


def headline(game: Game, time: float, *, assisted: bool = False) -> tuple[Figure, ...]:
    """The few that matter. `time` includes any penalties, and so does the estimate."""
    metrics = measure(game)
    clock, clicks = Figure(_("Time"), format_time(time)), Figure(_("Clicks"), str(metrics.clicks))
    if assisted:  # the rest would credit the player with the assist's work
        return clock, clicks
    last = (clicks, _efficiency(metrics)) if game.status == "won" else (_estimate(metrics, time - metrics.seconds),)
    return clock, _bbbv(metrics), _speed(metrics), *last


def skill(game: Game) -> tuple[Figure, Figure]:
    """How fast a game was played, and how sparingly."""
    return _speed(metrics := measure(game)), _efficiency(metrics)


def counters(game: Game, seconds: float, *, assisted: bool) -> tuple[Figure, ...]:
    """For a replay, as it plays. During a game they would tell where an opening lies."""
    metrics = measure(game)._replace(seconds=seconds)
    clicks = Figure(_("Clicks"), str(metrics.clicks))
    return (clicks,) if assisted else (_speed(metrics), clicks, _efficiency(metrics), _estimate(metrics))


def in_full(game: Game, seconds: float) -> list[list[Defined]]:
    """Return those of speed, of clicks, and of the board."""
    metrics, clicks, demands = measure(game)._replace(seconds=seconds), clicks_by_kind(game), demands_of(game.board)
    effective = game.effective_clicks
    estimate = [(_estimate(metrics), _("What the whole board would have taken at this pace, without penalties."))]
    return [
        [
            (Figure(_("Time"), format_time(seconds)), _("From the first move to the last, without penalties.")),
            (_bbbv(metrics), _("The fewest clicks that clear the board without chording.")),
            (_speed(metrics), _("Solved 3BV for each second.")),
            *(estimate if game.status != "won" else []),
        ],
        [
            (
                Figure(pgettext("clicks", "Left"), str(clicks.left), _("Opening clicks")),
                _("Clicks to open, wasted ones too."),
            ),
            (
                Figure(pgettext("clicks", "Right"), str(clicks.right), _("Flagging clicks")),
                _("Clicks to flag or unflag, wasted ones too."),
            ),
            (Figure(_("Chords"), str(clicks.chords)), _("Each counts as one click, wasted ones too.")),
            (_efficiency(metrics), _("Solved 3BV for each hundred clicks; also called IOE.")),
            (
                Figure(_("Correctness"), written(metrics.correctness(effective), "{:.0f}%")),
                _("The share of clicks that did something useful."),
            ),
            (
                Figure(_("Throughput"), written(metrics.throughput(effective), "{:.2f}")),
                _("Solved 3BV for each useful click."),
            ),
        ],
        [
            (Figure(_("Openings"), str(demands.openings)), _("Areas of empty cells, each of which one click opens.")),
            (Figure(_("Islands"), str(demands.islands)), _("Groups of numbers that touch no opening.")),
            (Figure(_("ZiNi"), str(demands.zini)), _("The clicks of a greedy player who chords, and knows the mines.")),
            (
                Figure(_("Human ZiNi"), str(demands.human_zini)),
                _("The same, but with the openings first, and chords only on open cells."),
            ),
        ],
    ]


def written(value: float | None, form: str) -> str:
    return _("none") if value is None else local_digits(form.format(value))


def _bbbv(metrics: Metrics) -> Figure:
    part = _("{solved} of {total}", solved=metrics.solved, total=metrics.bbbv)
    return Figure(_("3BV"), str(metrics.bbbv) if metrics.solved == metrics.bbbv else part)


def _speed(metrics: Metrics) -> Figure:
    return Figure(_("3BV/s"), written(metrics.speed, "{:.2f}"), _("3BV per second"))


def _efficiency(metrics: Metrics) -> Figure:
    return Figure(_("Efficiency"), written(metrics.efficiency, "{:.0f}%"))


def _estimate(metrics: Metrics, penalties: float = 0.0) -> Figure:
    seconds = metrics.estimated and metrics.estimated + penalties
    return Figure(_("Est. time"), _("none") if seconds is None else format_time(seconds), _("Estimated time"))
