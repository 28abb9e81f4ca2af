"""One of an island's boards. It cannot be lost: a move that nothing proves is shown up, and not made."""

import time
from collections.abc import Callable
from functools import partial

from msqt.app.app import App
from msqt.app.board.walkthrough import Walkthrough
from msqt.app.board.words import by_ear, hands, left_to_do, rule
from msqt.app.events import Moved, Said
from msqt.app.jobs import Call
from msqt.app.learn import answers, words
from msqt.app.learn.course import Stop, next_stop
from msqt.app.learn.screen import LearnScreen, first_number, leave
from msqt.app.scene import Message
from msqt.app.screen import Commands
from msqt.language import _
from msqt.logic.analysis import analyse
from msqt.model.learning import Unfinished
from msqt.rules.game import Game
from msqt.rules.move import Move
from msqt.rules.variants import own_letters
from msqt.words.phrases import lines, sentences, with_full_stop

_ENOUGH_FOR_A_GAME = 3  # islands


class WholeBoardScreen(LearnScreen):
    def __init__(self, app: App, stop: Stop, visit: Callable[[Stop], None]) -> None:
        assert app.profile, "only a lesson is offered without one"
        super().__init__(app, stop.game(progress := app.profile.progress))
        self.stop, self._visit = stop, visit
        self.slips = left.slips if (left := progress.unfinished.get(stop.key)) else 0
        self._missed = False  # is what the explanation is about

    def begin(self) -> None:
        self.app.explain(first_number(self.game))

    def offers(self) -> list[str]:
        return super().offers() + ["first_game"] * self._leads_to_a_game

    def commands(self) -> Commands:
        commands = super().commands() | {"restart": self._restart}
        return commands if self._onward else commands | {"hint": self._hint}

    @property
    def _title(self) -> str:
        return words.title_of(self.stop)

    @property
    def _leads_to_a_game(self) -> bool:
        island = self.stop.island
        return bool(self._onward) and self.stop == island.stops[-1] and island.number == _ENOUGH_FOR_A_GAME

    @property
    def _must_guess(self) -> bool:
        return not analyse(self.position).safe.any()

    @property
    def _onward(self) -> Call | None:
        if self.game.status == "playing":
            return None
        following = next_stop(self.profile.progress)
        return partial(self._visit, following) if following else partial(leave, self)

    @property
    def _helps(self) -> list[str]:
        return super()._helps or ["restart"] * bool(self.slips) + ["first_game"] * self._leads_to_a_game

    def _task(self) -> Message:
        app, island, variant = self.app, self.stop.island, self.game.board.spec.variant
        if self._onward:
            return self._with_the_way_on(self._result())
        if self._must_guess:
            return Message(_("Time to guess"), _("No cell can be proven safe. The best guess will be."), "warning")
        title, (rows, columns) = _("Clear the board"), self.position.numbers.shape
        size = _("It has {rows} rows and {columns} columns.", rows=rows, columns=columns)
        shape = rule(variant, spoken=True) if own_letters(variant) else None
        how = hands(app.settings, flag_mode=app.flag_mode) if island.shows_how else None
        first = self._advice() if self.stop.number == 1 else None
        return Message(
            title,
            lines(_(island.tip), how),
            footnote="" if self.slips else _("No miss and no hint earns a star."),
            speech=sentences(with_full_stop(title), size, left_to_do(self.position), shape, first),
        )

    def _advice(self) -> str:
        return sentences(_(self.stop.island.tip), by_ear(self.app.key_for))

    def _result(self) -> Message:
        progress, stops = self.profile.progress, self.stop.island.stops
        news = words.on_what_follows(self.stop, next_stop(progress))
        if self._leads_to_a_game:
            news = _("You know enough for a real game, in which opening a mine loses.")
        if all(stop.key in progress.finished for stop in stops):
            news = sentences(_("The island is complete."), news)
        if self.slips:
            again = _("Play it again with no miss and no hint for its star.")
            return Message(_("Board cleared"), news, "good", footnote=again)
        perfect = Message(_("Perfect"), sentences(_("You had no miss and no hint."), news), "best")
        return perfect._replace(title=f"★ {perfect.title}", speech=perfect.spoken)

    def _explanation(self, shown: Walkthrough) -> Message:
        message = super()._explanation(shown)
        if not self._missed:
            return message
        return message._replace(markup=sentences(message.markup, _("Your move is taken back.")))

    def _repeat_task(self) -> None:
        more = None if self._onward or self.stop.number == 1 else self._advice()
        self.app.emit(Said(sentences(self._task().spoken, more)))

    def _play(self, move: Move) -> None:
        game = self.game
        if fault := answers.fault_in(game, move):
            self.slips, self._missed = self.slips + 1, True
            self._object(fault)
        else:
            opens = bool(game.opened_by(move))
            self._tell_of(Moved(move.action, move.cell, changed := game.make(move), game.status))
            if not changed:
                return
            if opens and game.status == "playing" and self._must_guess:
                self.app.explain()
        self._keep()

    def _hint(self) -> None:
        """A second press goes on to its next picture."""
        if self.walkthrough.frames and not self._missed:
            self.walkthrough.commands().get("next_picture", self.app.explain)()
            return
        self.slips, self._missed = self.slips + 1, False
        self.walkthrough.start(partial(answers.hint, self.position, self.cursor))
        self._keep()

    def _restart(self) -> None:
        self.game, self.slips = Game(self.stop.board), 0
        self.walkthrough.put_away()
        self._keep()
        self.begin()

    def _keep(self) -> None:
        key, won = self.stop.key, self.game.status == "won"
        self.profile.leave(Unfinished(key, time.time(), *(() if won else (self.game.moves, self.slips))))
        if won:
            self.profile.note_answer("board", key, score=self.slips)
