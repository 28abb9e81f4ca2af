"""Asking before the solver is let loose on a game that counts, however its position has come."""

import datetime
from collections.abc import Callable
from functools import lru_cache, partial

from msqt.app.app import App
from msqt.app.game.screen import GameScreen, game_of
from msqt.app.jobs import Call, Job
from msqt.app.scene import Question
from msqt.language import _
from msqt.logic.copies import is_a_copy
from msqt.logic.generation import daily
from msqt.model import dailies, stakes
from msqt.model.stakes import Risk
from msqt.rules.arrays import Numbers
from msqt.rules.game import Game
from msqt.rules.sketch import Sketch


class Guard:
    """It goes by what is open for all to see, so a question never tells what a cell hides."""

    def __init__(self, app: App) -> None:
        self._app, self._asking = app, app.job()
        self._spent: datetime.date | None = None  # a daily that no longer counts

    def objects_to(self, sketch: Sketch) -> bool:
        return bool(self._daily_in(sketch) or self._game_in(sketch))

    def clear(self, sketch: Sketch, then: Call) -> None:
        """`then` is called once nothing is at stake, and never if the player declines."""

        def spent(day: datetime.date) -> None:
            self._spent = day
            self.clear(sketch, then)

        def practise(game: GameScreen) -> None:
            game.make_practice()
            then()

        if day := self._daily_in(sketch):
            guard_the_daily(self._app, self._asking, day, _("This is today’s daily. Analyse it?"), partial(spent, day))
        elif game := self._game_in(sketch):
            self._app.ask(_("Analyse the game in progress?"), partial(practise, game), Risk.PRACTISE)
        else:
            then()

    def _daily_in(self, sketch: Sketch) -> datetime.date | None:
        day = dailies.today()
        return day if self._app.profile and day != self._spent and is_a_copy(sketch.faces, _opening_of(day)) else None

    def _game_in(self, sketch: Sketch) -> GameScreen | None:
        screen = game_of(self._app)
        if screen and screen.stake and stakes.is_in_earnest(screen.stake.terms) and (game := screen.attempt.game):
            return screen if is_a_copy(sketch.faces, game.position.numbers) else None
        return None


def guard_the_daily(app: App, job: Job, day: datetime.date, question: str, proceed: Callable[[], object]) -> None:
    """Proceed once the day's attempt has been made, or given up."""

    assert app.profile
    profile = app.profile

    def give_up() -> None:
        if (game := game_of(app)) and stakes.is_given_away(game.record, by=daily(day)):
            game.make_practice()
        profile.note_seen(daily(day))
        proceed()

    def ask(attempted: bool) -> None:
        if attempted:
            proceed()
        else:
            app.confirm(Question(question, *stakes.giving_up_the_daily()), give_up)

    profile.read_attempted(job, day, ask)


@lru_cache(maxsize=1)
def _opening_of(day: datetime.date) -> Numbers:
    """Each change in the editor is compared with it."""
    return Game(daily(day)).position.numbers
