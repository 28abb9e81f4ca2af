"""The page with all the figures of a game, and its pace beside the player's best."""

import numpy as np

from msqt.app.app import App
from msqt.app.charts import Plot, Series
from msqt.app.game.words import penalty
from msqt.app.review.screen import ReviewScreen
from msqt.app.scene import Message
from msqt.app.screen import Page, changes
from msqt.language import N_, _
from msqt.logic.pace import Pace, pace_of
from msqt.logic.race import Run, track_of
from msqt.logic.review import turns_of
from msqt.model import stakes
from msqt.model.history import Category
from msqt.model.record import Record
from msqt.rules.game import Game
from msqt.rules.metrics import format_time
from msqt.words.figures import Defined, in_full
from msqt.words.names import description, game_title
from msqt.words.phrases import lines, sentences


class FiguresPage(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app, "figures", N_("Figures and Pace"))
        record = app.board.record
        assert record, "only a screen with a game offers its figures"
        self._record = record
        self.figures: list[list[Defined]] = []  # of speed, of clicks, and of the board
        self.chosen: Defined | None = None
        self.pace: Pace | None = None
        self._best: Pace | None = None

    @property
    def message(self) -> Message:
        spec, terms = self._record.board.spec, self._record.terms
        if self.chosen:
            return Message(self.chosen[0].caption, self.chosen[1])
        about = lines(description(spec, terms), penalty(self._record.hints), _("Choose a figure to see what it means."))
        return Message(game_title(spec, terms), about)

    @property
    def chart(self) -> Series:
        if self.pace and (rival := self._record.terms.rival) and stakes.is_a_race(self._record.terms):
            return _race(self._record, self.pace, rival)
        return _series(self.pace, self._best, self._record.board.bbbv) if self.pace else Series()

    def begin(self) -> None:
        def measure(_task: object) -> tuple[list[list[Defined]], Pace]:
            return in_full(Game.replay(record.board, record.moves), record.seconds), _pace(record)

        def measured(found: tuple[list[list[Defined]], Pace]) -> None:
            self.figures, self.pace = found

        def measure_best(best: Record | None) -> None:
            if best:
                finding.start(lambda _task: _pace(best), lambda pace: setattr(self, "_best", pace))

        record, finding = self._record, self.job()
        self.job().start(measure, measured)
        if self.app.profile:
            self.app.profile.read_best(finding, Category.of_game(record), record.key, measure_best)

    @changes
    def explain(self, figure: Defined) -> None:
        self.chosen = figure

    @changes
    def go_to(self, turn: int) -> None:
        self.close()
        self.app.open(ReviewScreen(self.app, self._record, turn))


def _pace(record: Record) -> Pace:
    return pace_of(record.board, record.moves, list(turns_of(record.board, record.moves)))


def _series(ours: Pace, best: Pace | None, bbbv: int) -> Series:
    end = max(ours.times[-1], best.times[-1] if best else 0) or 1
    plots = [Plot("line", np.repeat(ours.times, 2)[1:] / end, np.repeat(ours.solved, 2)[:-1])]
    caption = _("Solved 3BV against time.")
    quarters = (np.interp(share * end, ours.times, ours.solved) for share in (0.25, 0.5, 0.75, 1))
    words = _(
        "At each quarter of the time, this game had solved {figures}.",
        figures=", ".join(f"{each:.0f}" for each in quarters),
    )
    if best:
        plots.insert(0, Plot("dashes", np.divide(best.times, end), best.solved))
        fields = {"time": format_time(best.times[-1]), "bbbv": best.solved[-1]}
        caption = sentences(
            caption, _("The dashed line is your best other game of this size: {time}, with 3BV {bbbv}.", **fields)
        )
    top = max(bbbv, best.solved[-1] if best else 0)
    return Series(caption, plots, top, ("0:00", "", format_time(end)), _bands(ours, end), words)


def _race(record: Record, pace: Pace, run: Run) -> Series:
    ours = track_of(record.board, record.moves, record.time)
    theirs, end = run.track(ours.shares[0]), max(ours.time, run.time)
    plots = [
        Plot("dashes", np.divide(theirs.times, end), np.multiply(theirs.shares, 100)),
        Plot("line", np.divide(ours.times, end), np.multiply(ours.shares, 100)),
    ]
    caption = _("The percentage of safe cells open, against time. The dashed line is your rival.")
    quarters = (
        _(
            "At {time}, you had {ours}%, and your rival {theirs}%.",
            time=format_time(at),
            ours=int(100 * ours.share_at(at)),
            theirs=int(100 * theirs.share_at(at)),
        )
        for at in np.linspace(0, ours.time, 5)[1:].tolist()
    )
    pauses = _bands(pace, end * record.seconds / record.time) if record.seconds else []  # stretched by the penalties
    return Series(caption, plots, 100, ("0:00", "", format_time(end)), pauses, sentences(*quarters))


def _bands(pace: Pace, end: float) -> list[tuple[float, float]]:
    return [(pause.start / end, (pause.start + pause.seconds) / end) for pause in pace.pauses]
