"""One go at a board, from before the deal to the result."""

import time
from collections.abc import Callable, Iterable
from functools import partial
from typing import Self

import numpy as np

from msqt.language import _
from msqt.logic.generation import Grade
from msqt.logic.review import Judgement, Opening, judge
from msqt.play import stakes
from msqt.play.activity import Activity, Commands, Host, Presence
from msqt.play.coach import THINKING, Coach
from msqt.play.dealing import Deal, deal, grade_or_none
from msqt.play.events import Ended, Moved, Progressed, Said, Started
from msqt.play.guess_alert import GuessAlert
from msqt.play.intent import Intent, action_for
from msqt.play.scene import Scene
from msqt.play.stakes import Risk, Stake
from msqt.records import dailies
from msqt.records.record import HINT_PENALTY, Record, Terms, with_penalties
from msqt.records.statistics import Category, Summary
from msqt.records.store import new_key
from msqt.rules.arrays import cells_of
from msqt.rules.board import Board, with_start
from msqt.rules.clock import Clock
from msqt.rules.faces import Face, Faces, blank, faces_of
from msqt.rules.game import Game
from msqt.rules.move import Action, Move
from msqt.rules.position import Position, mines_left
from msqt.rules.spec import Cell, Spec, centre, index_of
from msqt.words import names, playing, results
from msqt.words.message import Message
from msqt.words.phrases import lines
from msqt.words.review import on_a_loss

_SLEEP = 30  # seconds without a tick, which only a sleeping computer explains


class Attempt(Activity):
    def __init__(self, host: Host, spec: Spec, terms: Terms) -> None:
        """The first cell to be opened deals the board. The class methods start from one that exists."""
        super().__init__(host)
        self.spec, self.terms = spec, terms
        self.game: Game | None = None
        self.hints = 0
        self.clock = self._clock_at(0.0)
        self.paused = False
        self._key, self._began = new_key(), time.time()
        self._timed = False  # the clock has been set going
        self._interrupted = self._unsaved = False
        self._result: Message | None = None
        self._verdict_is_late = False  # for the result's own announcement
        self._put_away = False  # the result, to see the board under it
        self._dealing, self._grading, self._judging = self._job(_("Dealing a board…")), self._job(), self._job()
        self.coach = Coach(host, self._job(_(THINKING)), self._charge_for_hint)
        self._alert = GuessAlert(self._job(), lambda: host.emit(Said(playing.must_guess().spoken)))

    @classmethod
    def on(cls, host: Host, board: Board, terms: Terms, moves: Iterable[Move] = ()) -> Self:
        """Start from a board's start cell, or from some moves of an earlier game."""
        attempt = cls(host, board.spec, terms)
        attempt.game = game = Game.replay(with_start(board), moves)
        attempt.clock = attempt._clock_at(game.moves[-1].time if game.moves else 0.0)
        return attempt

    @classmethod
    def resumed(cls, host: Host, record: Record) -> Self:
        attempt = cls.on(host, record.board, record.terms, record.moves)
        attempt._key, attempt._began, attempt.hints = record.key, record.began, record.hints
        attempt.clock, attempt.paused, attempt._timed = attempt._clock_at(record.seconds), True, True
        attempt.coach.paid = record.hint_paid
        return attempt

    @property
    def over(self) -> bool:
        return self.game is not None and self.game.status != "playing"

    @property
    def begun(self) -> bool:
        """Whether the player has done anything that makes this a game to keep."""
        return self._timed or bool(self.game and self.game.moves)

    @property
    def in_progress(self) -> bool:
        return self.begun and not self.over

    @property
    def hidden(self) -> bool:
        return self.paused or self._interrupted

    @property
    def time(self) -> float:
        return with_penalties(self.clock.elapsed, self.hints)

    @property
    def category(self) -> Category:
        return Category.of(self.spec, self.terms.mode)

    @property
    def last_cell(self) -> Cell | None:
        if self.game is None:
            return None
        return self.game.moves[-1].cell if self.game.moves else self.game.board.start

    @property
    def position(self) -> Position | None:
        return self.game.position if self.game and not self.hidden else None

    @property
    def open_position(self) -> Position | None:
        return None if self.over else self.position

    @property
    def record(self) -> Record | None:
        return self._record(self.game) if self.game else None

    @property
    def stake(self) -> Stake | None:
        return Stake(self.terms, self.begun, self.clock.elapsed) if self.game and not self.over else None

    def begin(self) -> None:
        self._host.emit(Started(self.last_cell))
        if game := self.game:
            self._take(game)
            if not (self.over or self.begun):
                self._grading.start(lambda _task: grade_or_none(game.board), self._graded)

    def deal_seed(self, seed: int) -> None:
        """Lay the mines as this seed has them, and open the centre."""

        def show(board: Board) -> None:
            self._take(Game(board))
            self._host.emit(Started(board.start))

        self._deal(centre(self.spec), seed, show)

    def act(self, intent: Intent, cell: Cell) -> None:
        if self.paused:
            self.resume()
        elif self.over:
            self._host.emit(Said(playing.game_is_over(self._host.key_for("new"))))
        elif self.game is None and self._host.flag_mode and intent is Intent.MARK:
            self._make(Action.OPEN, cell)  # there is nothing to flag yet
        else:
            self._make(action_for(intent, self._faces()[cell], question_marks=self._host.settings.question_marks), cell)

    def commands(self) -> Commands:
        commands: Commands = {"status": self._tell_status}
        if position := self.open_position:
            commands |= self.coach.commands(position, self.last_cell)
        if self._dealing.running:
            commands["dismiss"] = self._dealing.cancel
        if self._result and not self._put_away:
            commands["dismiss"] = lambda: setattr(self, "_put_away", True)
        if self.in_progress:
            commands["pause"] = self.resume if self.paused else self.pause
        if game := self.game:
            if self.begun:
                commands["restart"] = lambda: practise(self._host, _("Restart this board?"), self._record(game), 0)
            if self.over:
                commands["review"] = lambda: self._host.review(self._record(game))
        return commands

    def scene(self) -> Scene:
        game, faces = self.game, self._faces()
        scene = Scene(
            self.spec,
            faces,
            names.game_title(self.spec, self.terms),
            names.description(self.spec, self.terms),
            self.spec.mines if game is None else 0 if game.status == "won" else mines_left(game.position),
            self._message(),
            seconds=self.time,
            focus=self._fatal_cells(faces) if self.over else (),
            toolbar=self._toolbar(),
            switched_on=frozenset(["pause"] if self.hidden else []),
        )
        return scene if self.hidden else self.coach.draw_on(scene)

    def keep_up(self, presence: Presence) -> None:
        """The clock runs only while the board can be played."""
        if presence is Presence.AWAY or self.clock.has_slept():
            self.pause()
        self._interrupted = presence is Presence.INTERRUPTED and self.in_progress
        if self.hidden:
            self.coach.thinking.cancel()
        was_running = self.clock.running
        (self.clock.start if self._timed and not (self.over or self.hidden) else self.clock.stop)()
        if self.game and (self._unsaved or was_running or self.clock.running):
            self._host.emit(Progressed(self._record(self.game)))
        self._unsaved = False
        watched = self._host.settings.guess_alert and self.terms.mode == "classic" and not self.over
        self._alert.follow(self.game.position if self.game and watched else None)

    def wake_after(self) -> float | None:
        return 1 - self.clock.elapsed % 1 if self.clock.running else None

    def pause(self) -> None:
        if self.in_progress and not self.paused:
            self.paused = True
            self._host.emit(Said(_("Paused")))

    def resume(self) -> None:
        if self.paused:
            self.paused, self._timed = False, True
            self._host.emit(Said(_("Resumed")))

    def allow_odds(self, show: Callable[[], None]) -> None:
        def show_as_practice() -> None:
            if not self.over:  # a program may have ended it meanwhile
                self._go_on_as_practice()
                show()
                text = _("With the odds shown, the rest of this game is practice.")
                self._host.tell(Message(_("Practice"), text))

        if stakes.odds_are_free(self.terms):
            show()
        else:
            self._host.ask(_("Show the odds?"), show_as_practice, Risk.PRACTISE)

    def leave(self) -> None:
        super().leave()
        if self.game:
            self.game.referee = None
            if self.in_progress:
                self._host.emit(Progressed(self._record(self.game)._replace(outcome="abandoned")))

    def _go_on_as_practice(self) -> None:
        """What was played for the record stays on it, and the rest is another game."""
        if self.game and self.stake and stakes.counts_as_not_won(self.stake):
            self._host.emit(Progressed(self._record(self.game)._replace(outcome="abandoned")))
            self._key = new_key()
        self.terms, self._timed, self._unsaved = stakes.as_practice(self.terms), True, True

    def _make(self, action: Action, cell: Cell) -> list[Cell]:
        """Every move comes through here, and the first one waits for its mines."""

        def make_on(board: Board) -> None:
            self._take(Game.unopened(board))
            self._make(action, cell)

        game = self.game
        if game is None:
            if action is not Action.OPEN:
                self._host.tell(playing.nothing_to_flag())
            elif not self._dealing.running:
                self._deal(cell, None, make_on)
            return []
        now, before = self.clock.elapsed, game.position
        changed = game.make(Move(action, cell, now))
        self._timed = self._unsaved = True
        if changed:
            self.coach.follow(action, cell)
        self._host.emit(Moved(action, cell, changed, game.status))
        if self.over:
            self.clock = self._clock_at(now)
            self._end(game)
        if game.status == "lost":
            turn = Opening(len(game.moves) - 1, game.moves[-1], before, tuple(game.exploded))
            self._judging.start(lambda _task: judge(turn), partial(self._judged, game))
            self._verdict_is_late = self._judging.running
        return changed

    def _deal(self, start: Cell, seed: int | None, use: Callable[[Board], None]) -> None:
        def deliver(dealt: Deal | None) -> None:
            assert dealt, "only work that is no longer wanted ends without a board"
            self._began = time.time()
            self._graded(dealt[1])
            use(dealt[0])

        self._dealing.start(partial(deal, self.spec, self.terms, start, seed), deliver)

    def _take(self, game: Game) -> None:
        self.game, game.referee = game, self._referee
        if self.over:  # its start cell has cleared it
            self._end(game)

    def _referee(self, move: Move) -> list[Cell]:
        """A move that a program makes on the game itself is timed and shown like the player's own."""
        cell, changed = divmod(index_of(self.spec, move.cell), self.spec.width), list[Cell]()

        def make() -> None:
            self._host.end_review()
            self.resume()
            changed.extend(self._make(move.action, cell))

        if not self.over:
            self._host.within(make)
        return changed

    def _end(self, game: Game) -> None:
        self._result, self._unsaved = self._word_result(game), True
        self._host.emit(Ended(game))

    def _judged(self, game: Game, judged: Judgement) -> None:
        self._result = self._word_result(game, verdict := on_a_loss(judged))
        if self._verdict_is_late:
            self._host.emit(Said(verdict))

    def _word_result(self, game: Game, verdict: str | None = None) -> Message:
        record, host = self._record(game), self._host
        if game.status == "won":
            best = host.standings.get(self.category, Summary()).best_time if record.ranked else None
            result = results.win(record, game, best, new_best=host.keeps_records and stakes.beats(record, best))
        else:
            result = results.loss(record, game, verdict)
        daily = results.next_daily(dailies.seconds_to_next()) if self.terms.day == dailies.today() else None
        text, markup = (lines(told, self._why_unranked(), daily) for told in (result.text, result.markup))
        buttons = ("share_daily" if self.terms.day else "share", "review", "new")
        return result._replace(text=text, markup=result.markup and markup, buttons=buttons)

    def _graded(self, grade: Grade | None) -> None:
        if grade:
            self.terms = stakes.once_graded(self.terms, grade)
            self._unsaved |= self.begun

    def _clock_at(self, seconds: float) -> Clock:
        return Clock(seconds, self._host.now, _SLEEP)

    def _charge_for_hint(self) -> int:
        self.hints += 1
        self._timed = self._unsaved = True
        return HINT_PENALTY

    def _record(self, game: Game) -> Record:
        progress = game.moves, game.status, self.clock.elapsed, self.hints
        return Record(
            self._key, self._began, game.board, self.terms, *progress, stakes.counts(self.terms, game), self.coach.paid
        )

    def _faces(self) -> Faces:
        if self.game and not self.hidden:
            return faces_of(self.game)
        return blank(self.spec, Face.PAUSED if self.hidden else Face.HIDDEN)

    def _fatal_cells(self, faces: Faces) -> tuple[Cell, ...]:
        """And the one under the mouse, where a quick hand may click once more."""
        last = [self.last_cell] if self.last_cell and not self._host.settings.touch else []
        return *cells_of(np.isin(faces, (Face.EXPLODED, Face.WRONG_FLAG))), *last

    def _toolbar(self) -> tuple[str, ...]:
        if self.over:
            return ("review",) if self._put_away else ()
        return () if self.hidden else ("odds",) * stakes.odds_are_free(self.terms) + ("pause", "hint", "flag_mode")

    def _tell_status(self) -> None:
        if self.game and not self.hidden:
            self._host.tell(Message(text=playing.status(self.game.position, self.game.status, self.time)))
        else:
            self._host.tell(Message(text=_("Paused.") if self.hidden else _("No cell is open yet.")))

    def _message(self) -> Message:
        if self.hidden:
            return playing.paused() if self.paused else playing.paused()._replace(buttons=(), quiet=True)
        if self._result:
            return (
                self._result._replace(quiet=True, text="", markup="", figures=(), buttons=())
                if self._put_away
                else self._result
            )
        return playing.must_guess() if self._alert.must_guess else self._introduction()

    def _introduction(self) -> Message:
        """A player with no record on this board is told how to play it."""
        host, terms, dealt = self._host, self.terms, self.game is not None
        title = playing.invitation(terms, dealt=dealt, begun=self.begun, once=stakes.is_the_one_attempt(terms))
        summary, unranked = host.standings.get(self.category), self._why_unranked()
        if summary:
            return Message(title, unranked or "", figures=() if unranked else results.standing(summary), quiet=True)
        hands = {"touch": host.settings.touch, "two_taps": host.settings.two_taps, "flag_mode": host.flag_mode}
        return Message(title, lines(playing.how_to_play(self.spec.variant, dealt=dealt, **hands), unranked), quiet=True)

    def _why_unranked(self) -> str | None:
        return results.why_unranked(self.terms) if self._host.keeps_records and not stakes.ranked(self.terms) else None


def practise(host: Host, question: str, record: Record, moves_kept: int) -> None:
    """Play a game again as practice, from the start or from one of its moves."""
    attempt = Attempt.on(host, record.board, stakes.as_practice(record.terms), record.moves[:moves_kept])
    host.ask(question, partial(host.start, attempt))
