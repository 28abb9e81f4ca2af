"""Rush's page: the best scores and the ways to start, and after a run its misses, each with its reason."""

from collections.abc import Mapping
from functools import partial

from msqt.app.app import App
from msqt.app.charts import Row
from msqt.app.jobs import Call
from msqt.app.learn import words
from msqt.app.learn.rush import MOST_MISSES, Run, RushScreen
from msqt.app.learn.screen import LearnScreen, leave
from msqt.app.learn.verdicts import Miss
from msqt.app.scene import Message
from msqt.app.screen import Page, changes
from msqt.language import N_, _, ngettext, number
from msqt.logic.fair import any_layout
from msqt.logic.solving import game_at
from msqt.rules.move import Move
from msqt.rules.spec import Cell
from msqt.words.diagram import Mark
from msqt.words.phrases import Figure, labels, sentences, with_full_stop


class RushPage(Page):
    def __init__(self, app: App, run: Run | None = None) -> None:
        super().__init__(app, "rush", N_("Rush"), is_part=True)
        self.run = run

    @property
    def score(self) -> tuple[str, str]:
        """The figure, and the words after it."""
        score = self.run.score if self.run else 0
        return number(score), ngettext("puzzle solved", "puzzles solved", score)

    @property
    def bests(self) -> tuple[Figure, ...]:
        best, forms = self.profile.progress.best_rush, ((True, _("Best")), (False, _("Best untimed")))
        return tuple(Figure(name, number(best[words.rush_subject(timed=timed)])) for timed, name in forms)

    @property
    def heading(self) -> str:
        if not (run := self.run):
            return _("Three minutes, three misses")
        ending = _("That was the third miss") if len(run.misses) == MOST_MISSES else _("Time is up")
        return sentences(with_full_stop(ending), _("A new best!")) if run.score > run.best_before else ending

    @property
    def message(self) -> Message:
        if not (run := self.run):
            return Message(text=_("Each puzzle is harder than the last."))
        text = _("Choose a miss to see its proof.") if run.misses else _("You missed none.")
        return Message(text=text)

    @property
    def misses(self) -> list[tuple[Miss, Row, Mapping[Cell, Mark]]]:
        """Each with its reason in short, and the marks for its picture."""
        return [(miss, *miss.in_short(place)) for place, miss in enumerate(self.run.misses if self.run else (), 1)]

    @changes
    def start(self, *, timed: bool) -> None:
        self.close()
        rush(self.app, timed=timed)

    @changes
    def show(self, index: int) -> None:
        if self.run:
            self.app.open(MissScreen(self.app, self.run.misses[index], index + 1))


class MissScreen(LearnScreen):
    def __init__(self, app: App, miss: Miss, place: int) -> None:
        layout = any_layout(miss.position, 0)
        assert layout, "it was played"
        super().__init__(app, game_at(miss.position, layout))
        self._miss, self._place = miss, place

    def begin(self) -> None:
        self.walkthrough.start(lambda: [self._miss.verdict(), *self._miss.reason()])

    @property
    def _title(self) -> str:
        return labels(_("Rush"), _("Miss {number}", number=self._place))

    @property
    def _onward(self) -> Call:
        return partial(leave, self)

    def _task(self) -> Message:
        return Message(self._title)

    def _play(self, move: Move) -> None:
        """It is only to be looked at."""


def rush(app: App, *, timed: bool) -> None:
    app.open(RushScreen(app, lambda run: app.open(RushPage(app, run)), timed=timed))
