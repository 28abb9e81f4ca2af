"""One go at a board, from before the deal to the result."""

import copy
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Self

from msqt.language import _
from msqt.logic.assist import assist, most_that_leaves_a_move
from msqt.logic.generation import Grade
from msqt.logic.review import Opening
from msqt.play import stakes
from msqt.play.activity import Activity, Commands, Host, Presence
from msqt.play.coach import THINKING, Coach
from msqt.play.dealing import Deal, deal, grade_or_none
from msqt.play.events import Ended, Moved, Progressed, Said, Started
from msqt.play.guess_alert import GuessAlert
from msqt.play.intent import Intent, action_for
from msqt.play.introduction import introduction, is_a_newcomer
from msqt.play.result import Result
from msqt.play.scene import Scene
from msqt.play.stakes import Risk, Stake
from msqt.play.umpire import Umpire
from msqt.records.record import HINT_PENALTY, Record, Terms, with_penalties
from msqt.records.statistics import Category
from msqt.records.store import new_key
from msqt.rules.board import Board, with_start
from msqt.rules.clock import Clock
from msqt.rules.faces import Face, Faces, blank, faces_of
from msqt.rules.game import Game
from msqt.rules.move import Action, Move
from msqt.rules.position import Position, mines_left
from msqt.rules.spec import Cell, Spec, centre, index_of
from msqt.rules.trail import Tracer
from msqt.words import names, playing
from msqt.words.frames import Look, Mark
from msqt.words.message import Message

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
        self._changed: list[Cell] = []  # by the last move
        self._tracer = Tracer()
        self._umpire: Umpire | None = None
        self._result: Result | None = None
        self._dealing, self._grading, self._judging = self._job(_("Dealing a board…")), self._job(), self._job()
        self._ruling = self._job()
        self.coach = Coach(host, self._job(_(THINKING)), self._charge_for_hint, fair=terms.redraws)
        self._alert = GuessAlert(self._job(), lambda: host.emit(Said(playing.must_guess(terms).spoken)))

    @classmethod
    def on(cls, host: Host, board: Board, terms: Terms, moves: Sequence[Move] = ()) -> Self:
        """Start from a board's start cell, or from some moves of an earlier game."""
        attempt = cls(host, board.spec, terms)
        attempt.game = game = Game.replay(board if moves else with_start(board), moves)
        attempt.clock = attempt._clock_at(game.moves[-1].time if game.moves else 0.0)
        return attempt

    @classmethod
    def resumed(cls, host: Host, record: Record) -> Self:
        attempt = cls.on(host, record.board, record.terms, record.moves)
        attempt._key, attempt._began, attempt.hints = record.key, record.began, record.hints
        attempt.clock, attempt.paused, attempt._timed = attempt._clock_at(record.seconds), True, True
        attempt.coach.paid, attempt._tracer = record.hint_paid, Tracer(record.trail)
        return attempt

    @property
    def over(self) -> bool:
        return self.game is not None and self.game.status != "playing"

    @property
    def begun(self) -> bool:
        """Whether the player has done anything that makes this a game to keep."""
        return self._timed or bool(self.game and self.game.clicks)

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
        return Category.of(self.spec, self.terms.mode, self.terms.assist)

    @property
    def last_cell(self) -> Cell | None:
        if self.game is None:
            return None
        return move.cell if (move := self.game.last_move) else self.game.board.start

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
            if not (self.over or self.begun or self.terms.redraws):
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
            self._ask(cell, lambda: Action.OPEN)  # there is nothing to flag yet
        else:
            self._ask(cell, lambda: action_for(intent, self.spec, self._faces(), cell, self._host.settings))

    def commands(self) -> Commands:
        commands: Commands = {"status": self._tell_status}
        if position := self.open_position:
            commands |= self.coach.commands(position, self.last_cell)
        if self._dealing.running:
            commands["dismiss"] = self._dealing.cancel
        if self._result:
            commands |= self._result.commands()
        if self.in_progress:
            commands["pause"] = self.resume if self.paused else self.pause
        if game := self.game:
            if self.begun:
                commands["restart"] = lambda: practise(self._host, _("Restart this board?"), self._record(game), 0)
            if self.over:
                commands["review"] = lambda: self._host.review(self._record(game))
            if game.can_undo and game.status != "won" and not (self.hidden or self._ruling.running):
                commands["undo"] = partial(self._host.ask, _("Take back the move?"), self._undo, Risk.PRACTISE)
                if self.over:
                    commands["continue"] = self._undo
        return commands

    def scene(self) -> Scene:
        game = self.game
        scene = Scene(
            self.spec,
            blank(self.spec, Face.PAUSED) if self.hidden else self._faces(),
            names.game_title(self.spec, self.terms),
            names.description(self.spec, self.terms),
            self.spec.mines if game is None else 0 if game.status == "won" else mines_left(game.position),
            self._message(),
            seconds=self.time,
            marks=dict.fromkeys(self._umpire.waiting if self._umpire and not self.hidden else (), Mark(Look.CHOSEN)),
            toolbar=self._toolbar(),
            switched_on=frozenset(["pause"] if self.hidden else []),
        )
        if self._result:
            return self._result.draw_on(scene)
        return scene if self.hidden else self.coach.draw_on(scene)

    def keep_up(self, presence: Presence) -> None:
        """The clock runs only while the board can be played."""
        if presence is Presence.VISITING:
            self.paused |= self.in_progress  # unsaid, or it would sound as if the lesson were paused
        elif presence is Presence.AWAY or self.clock.has_slept():
            self.pause()
        self._interrupted = presence is Presence.INTERRUPTED and self.in_progress
        if self.hidden:
            self.coach.thinking.cancel()
        was_running = self.clock.running
        (self.clock.start if self._timed and not (self.over or self.hidden) else self.clock.stop)()
        if self.game and (self._unsaved or was_running or self.clock.running):
            self._host.emit(Progressed(self._record(self.game)))
        self._unsaved = False
        watched = self._host.settings.guess_alert and self.terms.mode not in ("no-guess", "daily") and not self.over
        self._alert.follow(self.game.position if self.game and watched else None)

    def wake_after(self) -> float | None:
        return 1 - self.clock.elapsed % 1 if self.clock.running else None

    def trace(self, x: float, y: float) -> None:
        if self.clock.running:
            self._tracer.add(self.clock.elapsed, x, y)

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
                self._go_on_as(stakes.as_practice(self.terms))
                show()
                text = _("With the odds shown, the rest of this game is practice.")
                self._host.tell(Message(_("Practice"), text))

        if stakes.odds_are_free(self.terms):
            show()
        else:
            self._host.ask(_("Show the odds?"), show_as_practice, Risk.PRACTISE)

    def leave(self) -> None:
        super().leave()
        self.clock.stop()
        if self.game:
            self.game.referee = None
            if self.in_progress:
                self._host.emit(Progressed(self._record(self.game)._replace(outcome="abandoned")))
                self._host.emit(Said(_("The game before is given up.")))

    def _go_on_as(self, terms: Terms) -> None:
        """What was played for the record stays on it, and the rest is another game."""
        if self.game and self.stake and stakes.counts_as_not_won(self.stake):
            self.clock.stop()
            self._host.emit(Progressed(self._record(self.game)._replace(outcome="abandoned")))
        if self._is_on_record():
            self._key = new_key()
        self.terms, self._timed, self._unsaved = terms, True, True

    def _is_on_record(self) -> bool:
        """Whether the game stays in the history as it is now, if it goes on as practice."""
        return self.stake is None or stakes.counts_as_not_won(self.stake)

    def _undo(self) -> None:
        assert self.game
        self._go_on_as(stakes.after_an_undo(self.terms, on_record=self._is_on_record()))
        game = copy.copy(self.game) if self.over else self.game  # whoever was given a finished game keeps it so
        self._judging.cancel()
        self._ruling.cancel()
        self._result = None
        self.coach.forget()
        undone = game.undo()
        self._take(game)
        self._host.tell(playing.taken_back(), undone and undone.cell)

    def _ask(self, cell: Cell, action: Callable[[], Action]) -> None:
        """Every move comes through here, and the first one waits for its mines."""

        def ask_on(board: Board) -> None:
            self._take(Game.unopened(board))
            self._ask(cell, action)

        if self._umpire:
            now, self._timed = self.clock.elapsed, True
            self._umpire.ask(cell, lambda: Move(action(), cell, now))
        elif action() is not Action.OPEN:
            self._host.tell(playing.nothing_to_flag())
        elif not self._dealing.running:
            self._deal(cell, None, ask_on)

    def _made(self, game: Game, moved: Moved, before: Position) -> None:
        self._unsaved, self._changed = True, moved.changed
        if moved.changed:
            self.coach.follow(moved.action, moved.cell)
        self._host.emit(moved)
        if self.over:
            self.clock, self.paused = self._clock_at(game.moves[-1].time), False
            result = self._end(game)
            if game.status == "lost":
                result.judge(Opening(len(game.moves) - 1, game.moves[-1], before, tuple(game.exploded)), self._judging)

    def _deal(self, start: Cell, seed: int | None, use: Callable[[Board], None]) -> None:
        def deliver(dealt: Deal | None) -> None:
            assert dealt, "only work that is no longer wanted ends without a board"
            self._began = time.time()
            self._graded(dealt[1])
            use(dealt[0])

        self._dealing.start(partial(deal, self.spec, self.terms, start, seed), deliver)

    def _take(self, game: Game) -> None:
        if self.terms.assist and not game.moves and (game.position.numbers >= 0).any():  # it comes with its start open
            self.terms = self.terms._replace(assist=most_that_leaves_a_move(game, self.terms.assist))
            assist(game, self.terms.assist, 0.0)
        self.game, game.referee = game, partial(self._referee, game)
        self._umpire = Umpire(game, self.terms, self._ruling, partial(self._made, game))
        if self.over:  # its start cell has cleared it
            self._end(game)

    def _referee(self, game: Game, move: Move) -> list[Cell]:
        """A move that a program makes on the game itself is timed and shown like the player's own."""
        cell, changed = divmod(index_of(self.spec, move.cell), self.spec.width), list[Cell]()

        def make() -> None:
            self._host.end_visit()
            self.resume()
            self._changed = []
            self._ask(cell, lambda: move.action)
            changed.extend(self._changed)

        if game.status == "playing":
            self._host.within(make)
        return changed

    def _end(self, game: Game) -> Result:
        self._result, self._unsaved = Result(self._host, self._record(game), game), True
        self._host.emit(Ended(game))
        return self._result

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
        trail = b"" if self.clock.running else self._tracer.packed()
        progress = game.moves, game.status, self.clock.elapsed, self.hints
        return Record(
            self._key,
            self._began,
            game.board,
            self.terms,
            *progress,
            stakes.counts(self.terms, game),
            self.coach.paid,
            trail,
        )

    def _faces(self) -> Faces:
        return faces_of(self.game) if self.game else blank(self.spec, Face.HIDDEN)

    def _toolbar(self) -> tuple[str, ...]:
        lesson = not self.begun and is_a_newcomer(self._host, self.spec, self.terms)
        extras = ("undo", "odds") if self.terms.practice else ("first_lesson",) * lesson
        return () if self.hidden else (*extras, "pause", "hint", "flag_mode")

    def _tell_status(self) -> None:
        if self.game and not self.hidden:
            self._host.tell(Message(text=playing.status(self.game.position, self.game.status, self.time)))
        else:
            self._host.tell(Message(text=_("Paused.") if self.hidden else _("No cell is open yet.")))

    def _message(self) -> Message:
        if self.hidden:
            message = playing.paused(self._host.key_for("pause"))
            return message if self.paused else message._replace(buttons=(), quiet=True)
        if self._alert.must_guess:
            return playing.must_guess(self.terms)
        return introduction(self._host, self.spec, self.terms, dealt=self.game is not None, begun=self.begun)


def practise(host: Host, question: str, record: Record, moves_kept: int) -> None:
    """Play a game again as practice, from the start or from one of its moves."""
    attempt = Attempt.on(host, record.board, stakes.played_again(record.terms), record.moves[:moves_kept])
    host.ask(question, partial(host.start, attempt))
