"""What is being played now: dealing, moves, pausing and the clock's ticks."""

from typing import NamedTuple

import shiboken6
from PySide6.QtCore import QObject, Qt, QTimer, Signal

from msqt.logic import generation
from msqt.logic.generation import Grade
from msqt.records.record import Terms
from msqt.rules.board import Board, with_start
from msqt.rules.error import Error
from msqt.rules.game import Game, apply, appoint
from msqt.rules.move import Action, Move
from msqt.rules.position import Position
from msqt.rules.spec import PRESETS, Cell, Spec, index_of
from msqt.ui.jobs import Job, Task
from msqt.ui.play.attempt import Attempt


class Setup(NamedTuple):
    """What a new game will be."""

    spec: Spec = Spec(*PRESETS["Beginner"])
    no_guess: bool = True
    grade: Grade | None = None


class Session(QObject):
    """Holds an attempt, or a position to study, or neither while the first click is awaited."""

    replaced = Signal()  # by another board, or by none
    moved = Signal(Action, tuple, int)  # and how many cells changed
    progressed = Signal(object)  # the Record to keep; it comes before anything is shown
    ended = Signal()
    pause_changed = Signal()
    changed = Signal()  # the terms of the attempt
    ticked = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setup = Setup()
        self.attempt: Attempt | None = None
        self.study: Position | None = None
        self.paused = False
        self.interrupted = False  # paused only for as long as a dialog is in the way
        self.dealing, self._grading = Job(self), Job(self)
        self._tick = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._tick.timeout.connect(self._ticked)

    @property
    def spec(self) -> Spec:
        return self.attempt.game.board.spec if self.attempt else self.study.spec if self.study else self.setup.spec

    @property
    def terms(self) -> Terms:
        """Those of the attempt, or those that the next deal will have."""
        return self.attempt.terms if self.attempt else Terms("no-guess" if self.setup.no_guess else "classic")

    @property
    def live(self) -> Attempt | None:
        """The attempt, unless it is over."""
        return self.attempt if self.attempt and self.attempt.playing else None

    @property
    def in_progress(self) -> bool:
        return bool(self.live and self.live.begun)

    def new_game(self, setup: Setup | None = None) -> None:
        self.setup = setup or self.setup
        self._put_on_table(None)

    def play(self, board: Board, terms: Terms) -> None:
        """Play a board from its start cell. It is called no-guess only once the solver has cleared it."""
        attempt = Attempt.at(with_start(board), terms)
        self._put_on_table(attempt)
        if attempt.playing:
            self._grading.start(lambda _: _grade_or_none(attempt.game.board), self._graded)
        else:
            self.keep()
            self._check_end(attempt)

    def play_seed(self, seed: int, start: Cell) -> None:
        self._put_on_table(None)
        self._deal(start, seed)

    def take_up(self, attempt: Attempt, *, paused: bool) -> None:
        self._put_on_table(attempt, paused=paused)

    def examine(self, position: Position) -> None:
        self._put_on_table(None, position)

    def make(self, action: Action, cell: Cell) -> None:
        if self.live and not self.paused:
            self._make(self.live, action, cell)
        elif not (self.attempt or self.study or self.dealing.running) and action is Action.OPEN:
            self._deal(cell, None)

    def pause(self, paused: bool = True) -> None:
        self.interrupted = False
        self._pause(paused)

    def interrupt(self) -> None:
        if self.in_progress and not self.paused:
            self.interrupted = True
            self._pause(True)

    def end_interruption(self) -> None:
        if self.interrupted:
            self._pause(False)
            self.interrupted = False

    def _pause(self, paused: bool) -> None:
        if self.live and paused != self.paused and (self.live.begun or not paused):
            self.paused = paused
            (self.live.clock.stop if paused else self.live.clock.start)()
            self.keep()
            self.pause_changed.emit()

    def charge_hint(self) -> None:
        if self.live:
            self.live.hints += 1
            self._helped(self.live)

    def make_practice(self) -> None:
        if self.live:
            self.live.terms = self.live.terms._replace(practice=True)
            self._helped(self.live)

    def _helped(self, attempt: Attempt) -> None:
        if not self.paused:
            attempt.clock.start()
        self.keep()

    def keep(self) -> None:
        """Have the attempt saved as it stands, and its clock shown as it runs."""
        attempt = self.attempt
        if attempt and (attempt.begun or not attempt.playing):
            self.progressed.emit(attempt.record())
        if attempt and attempt.clock.running:
            self._tick.start(1001 - int(attempt.clock.elapsed % 1 * 1000))
        else:
            self._tick.stop()

    def _ticked(self) -> None:
        self.keep()
        self.ticked.emit()

    def _put_on_table(self, attempt: Attempt | None, study: Position | None = None, *, paused: bool = False) -> None:
        self.dealing.cancel()
        self._grading.cancel()
        self._tick.stop()
        if self.live and self.live.begun:
            self.progressed.emit(self.live.record(abandoned=True))
        self.attempt, self.study, self.paused, self.interrupted = attempt, study, paused, False
        if attempt:
            appoint(attempt.game, self._referee)
        self.replaced.emit()

    def _deal(self, start: Cell, seed: int | None) -> None:
        spec, no_guess, grade = self.setup

        def work(task: Task) -> tuple[Board, Grade | None] | None:
            steps = generation.generate_in_steps(spec, start, seed=seed, no_guess=no_guess, grade=grade)
            board = next(filter(None, task.while_wanted(steps)), None)
            to_grade = no_guess and not grade and seed is None  # `play` grades a seed's board
            return (board, _grade_or_none(board) if to_grade else grade) if board else None

        def deliver(dealt: tuple[Board, Grade | None] | None) -> None:
            assert dealt, "only work that is no longer wanted ends without a board"
            terms = self.terms._replace(grade=dealt[1], known=seed is not None)
            if seed is not None:
                self.play(dealt[0], terms)
                return
            attempt = self.attempt = Attempt.at(dealt[0], terms)
            appoint(attempt.game, self._referee)
            attempt.make(Action.OPEN, start)  # already open, but it is a click and starts the clock
            self._after_move(attempt, Action.OPEN, start, int((attempt.game.position.numbers >= 0).sum()))

        self.dealing.start(work, deliver)

    def _referee(self, game: Game, move: Move) -> list[Cell]:
        """A move that a program makes on `GameWidget.game` is timed and shown like the player's own."""
        if not (shiboken6.isValid(self) and self.live and self.live.game is game):
            return apply(game, move)
        attempt, cell = self.live, divmod(index_of(self.spec, move.cell), self.spec.width)
        self.pause(False)
        return self._make(attempt, move.action, cell)

    def _make(self, attempt: Attempt, action: Action, cell: Cell) -> list[Cell]:
        changed = attempt.make(action, cell)
        self._after_move(attempt, action, cell, len(changed))
        return changed

    def _after_move(self, attempt: Attempt, action: Action, cell: Cell, changed: int) -> None:
        self.keep()
        self.moved.emit(action, cell, changed)
        self._check_end(attempt)

    def _check_end(self, attempt: Attempt) -> None:
        if not attempt.playing and attempt is self.attempt:  # a slot may have started another game
            self.ended.emit()

    def _graded(self, grade: Grade | None) -> None:
        if self.attempt and grade:
            terms = self.attempt.terms
            self.attempt.terms = terms._replace(grade=grade, mode="no-guess" if terms.mode == "classic" else terms.mode)
            self.keep()
            self.changed.emit()


def _grade_or_none(board: Board) -> Grade | None:
    try:
        return generation.grade(board)
    except Error:  # too tangled to tell, so not confirmed
        return None
