"""A game in progress beside its rival, which is a link's run or the player's best, and its live figures."""

from functools import cached_property, partial
from itertools import takewhile

from msqt.app.app import App
from msqt.app.events import Said
from msqt.app.game import race_words as words
from msqt.app.game.attempt import Attempt
from msqt.app.jobs import Job
from msqt.app.scene import Message
from msqt.logic.race import Track, track_of
from msqt.model import stakes
from msqt.model.record import Record
from msqt.rules.game import Game

TICK = 0.1  # seconds from one look at the race to the next
_REST = 4  # margins, from one word on the lead to the next


class Race:
    """All that it shows follows from the open cells and the clock."""

    def __init__(self, app: App, attempt: Attempt, finding: Job) -> None:
        self._app, self._attempt, self._finding = app, attempt, finding
        self._best: Track | None = None
        self._asked_for_best = False
        self._leading: bool | None = None
        self._outrun, self._quiet_until, self._tick = False, 0.0, -1
        self.message: Message | None = None  # as it stood at the last tick

    @property
    def is_on(self) -> bool:
        """Whether the strip has bars while there is no news."""
        attempt = self._attempt
        return attempt.in_progress and (stakes.is_a_race(attempt.terms) or self._app.settings.race_best)

    @property
    def rival(self) -> Track | None:
        if (run := self._attempt.terms.rival) and stakes.is_a_race(self._attempt.terms):
            return run.track(self._opening)
        return self._best if self._app.settings.race_best and not self._attempt.terms.practice else None

    @property
    def status(self) -> str | None:
        return words.status(self._standing()) if self.is_on else None

    def follow(self, *, may_speak: bool) -> None:
        """A move waits for the next tick to show, so the bars never hold it up."""
        app, attempt = self._app, self._attempt
        if app.profile and app.settings.race_best and not self._asked_for_best:
            self._asked_for_best = True
            app.profile.read_best(self._finding, attempt.category, attempt.key, self._take_best)
        if not (self.is_on and attempt.clock.running):
            self.message, self._tick = None, -1
        elif self._tick != (tick := int(attempt.time / TICK)):
            self._tick, self.message = tick, words.bars(standing := self._standing())
            if may_speak and standing.rival:
                self._tell_of_the_lead(standing)

    def _tell_of_the_lead(self, standing: words.Standing) -> None:
        ahead, clear = standing.lead > 0, not standing.neck_and_neck
        if self._leading is None:
            self._leading, self._outrun = ahead and clear, standing.outrun
        elif standing.outrun:
            if not self._outrun:
                self._outrun = True
                self._app.emit(Said(words.outrun(standing.terms)))
        elif clear and ahead != self._leading and standing.time >= self._quiet_until:
            self._leading, self._quiet_until = ahead, standing.time + _REST * standing.margin
            self._app.emit(Said(words.change_of_lead(ahead=ahead)))

    def _standing(self) -> words.Standing:
        attempt, game = self._attempt, self._game
        time, seconds, gained = attempt.time, attempt.clock.elapsed, game.cleared - self._start
        estimate = time + seconds * (1 - game.cleared) / gained if gained > 0 else None
        counters = words.Counters(game.clicks, estimate) if self._app.settings.race_best else None
        return words.Standing(attempt.terms, time, game.cleared, self.rival, counters)

    def _take_best(self, best: Record | None) -> None:
        if best:
            self._finding.start(
                lambda _task: track_of(best.board, best.moves, best.time), partial(setattr, self, "_best")
            )

    @property
    def _game(self) -> Game:
        assert self._attempt.game, "a race starts after the deal"
        return self._attempt.game

    @cached_property
    def _start(self) -> float:
        """The share that was open before any time had passed."""
        return Game.replay(self._game.board, takewhile(lambda move: not move.time, self._game.moves)).cleared

    @cached_property
    def _opening(self) -> float:
        return Game(self._game.board).cleared
