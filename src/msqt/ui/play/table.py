"""The table at which a game is played: it joins input and commands to the session, coach and review."""

from collections.abc import Callable
from functools import partial
from typing import Literal, Protocol

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QKeyEvent

from msqt.records.record import Record
from msqt.rules.game import Game
from msqt.rules.move import Action
from msqt.rules.position import Position
from msqt.rules.spec import Cell
from msqt.ui.access import factory
from msqt.ui.access.voice import Voice
from msqt.ui.board.cursor import Cursor
from msqt.ui.board.view import ZOOM_STEP, BoardView
from msqt.ui.input.actions import Actions
from msqt.ui.input.commands import COMMANDS, ON_BOARD
from msqt.ui.input.intent import Intent, action_for
from msqt.ui.input.keyboard import Keyboard
from msqt.ui.input.mouse import Mouse
from msqt.ui.input.touch import Touch
from msqt.ui.look.skin import Skin
from msqt.ui.play import messages
from msqt.ui.play.attempt import Attempt
from msqt.ui.play.coach import Coach
from msqt.ui.play.messages import Message
from msqt.ui.play.overlay import Overlay
from msqt.ui.play.proof import Proof
from msqt.ui.play.reviewer import Reviewer
from msqt.ui.play.session import Session
from msqt.ui.settings import Settings

Step = Literal["leave", "start over", "practise"]


class Guard(Protocol):
    def __call__(self, question: str, proceed: Callable[[], None], step: Step = "leave", /) -> None:
        """Called before a step that gives up the game in progress, or its rank."""


class Table(QObject):
    """`Presenter` shows the state of a table; nothing here draws."""

    changed = Signal()
    noted = Signal()

    def __init__(self, parent: QObject, skin: Skin) -> None:
        super().__init__(parent)
        factory.install()
        self.skin, self.settings = skin, Settings()
        self.session = Session(self)
        self.coach, self.reviewer = Coach(self.session), Reviewer(self)
        self.view = BoardView(self.session.spec, skin)
        self.overlay = Overlay(self.view.item, self)
        self.cursor = Cursor(self.view)
        self.voice = Voice(self.view, self.cursor)
        self.mouse, self.touch = Mouse(self.view, self.cursor), Touch(self.view, self.cursor)
        self.actions = Actions(self)
        self.keyboard = Keyboard(self.view, self.cursor, self.voice, self.actions)
        self.note: Message | None = None  # shown in place of anything else, until the player moves on
        self.standing: str | None = None  # the player's record on this board; None if nobody keeps records
        self.guard: Guard = lambda question, proceed, step="leave": proceed()
        self.actions.add(self._commands())
        for source in (self.mouse, self.touch, self.keyboard, self.voice):
            source.intended.connect(self._intend)
        self.keyboard.told.connect(lambda text: self.tell(Message(text="Paused." if self.hidden else text)))
        self.cursor.moved.connect(self._drop_note)
        self.session.replaced.connect(self._clear)
        self.session.moved.connect(self._forget_note)
        self.session.pause_changed.connect(self._pause_changed)
        for job in (self.session.dealing, self.coach.thinking, self.overlay.counting):
            job.refused.connect(self.refuse)

    @property
    def game(self) -> Game | None:
        """The game on the board, which in a review is not the session's."""
        return self.reviewer.game or (self.session.attempt.game if self.session.attempt else None)

    @property
    def record(self) -> Record | None:
        """The game on the board, as it would be kept."""
        return self.reviewer.record or (self.session.attempt.record() if self.session.attempt else None)

    @property
    def position(self) -> Position | None:
        return self.game.position if self.game else self.session.study

    @property
    def hidden(self) -> bool:
        return self.session.paused and not self.reviewer.game

    @property
    def proof(self) -> Proof | None:
        return self.reviewer.proof if self.reviewer.game else None if self.hidden else self.coach.proof

    @property
    def _dismissible(self) -> bool:
        """Otherwise Escape is left to the program around the game."""
        jobs = (self.session.dealing, self.reviewer.judging, self.coach.thinking, self.overlay.counting)
        return bool(self.note or self.reviewer.game or self.proof or any(job.running for job in jobs))

    def configure(self, settings: Settings) -> None:
        self.settings = self.touch.settings = settings
        self.actions.rebind(settings.keys)
        self.skin.choose(settings.theme)
        self.coach.want_alert(settings.guess_alert)
        self.changed.emit()

    def handle_key(self, event: QKeyEvent) -> bool:
        """Run the command of a key that the focused control had no use for."""
        name = self.actions.keymap.command(event) or ""
        if name not in self.actions or name in ON_BOARD or (name == "dismiss" and not self._dismissible):
            return False
        if COMMANDS[name].repeats or not event.isAutoRepeat():
            self.actions[name].trigger()
        return True

    def tell(self, note: Message) -> None:
        self.note = note
        self.noted.emit()

    def refuse(self, problem: str) -> None:
        self.tell(Message(text=problem, tone="bad", buttons=("dismiss",)))

    def review(self, record: Record) -> None:
        self.session.pause()
        self.note = None
        self._close_review()
        self.reviewer.open(record)

    def _commands(self) -> dict[str, Callable[[], object]]:
        session, reviewer, view = self.session, self.reviewer, self.view
        return {
            "status": self._tell_status,
            "new": lambda: self.guard("Start a new game?", session.new_game, "start over"),
            "restart": self._restart,
            "pause": lambda: session.pause(not session.paused),
            "flag_mode": self._toggle_flag_mode,
            "hint": self._hint,
            "previous_step": partial(self._step, -1),
            "next_step": partial(self._step, 1),
            "odds": self._toggle_odds,
            "review": self._review_attempt,
            "previous_move": lambda: reviewer.go_to(reviewer.index - 1),
            "next_move": lambda: reviewer.go_to(reviewer.index + 1),
            "autoplay": lambda: reviewer.autoplay(not reviewer.playing),
            "retry": self._retry,
            "dismiss": self._dismiss,
            "zoom_in": partial(view.zoom_by, ZOOM_STEP),
            "zoom_out": partial(view.zoom_by, 1 / ZOOM_STEP),
            "fit": view.fit,
        }

    def _intend(self, intent: Intent, cell: Cell) -> None:
        session = self.session
        if self.reviewer.game:
            self.tell(Message(text="This is a review. Choose Retry from Here to play on."))
        elif session.study:
            self.tell(messages.NO_LAYOUT)
        elif session.paused:
            session.pause(False)
        elif session.live:
            session.make(action_for(intent, self.view.faces[cell], question_marks=self.settings.question_marks), cell)
        elif session.attempt:
            self.voice.say(f"The game is over. {self.actions.keymap.shown('new') or 'New Game'} starts another")
        elif intent is Intent.OPEN or (intent is Intent.MARK and self.mouse.flag_mode):
            session.make(Action.OPEN, cell)
        else:
            self.tell(
                Message("Open a cell first", "The mines are laid after the first one, so there are none to flag yet.")
            )

    def _clear(self) -> None:
        self.reviewer.close()
        self.mouse.cancel()
        self.touch.cancel()
        self.note = None
        self.actions["odds"].setChecked(self.session.study is not None)

    def _pause_changed(self) -> None:
        if not self.session.interrupted:
            self.note = None
        elif self.session.paused:  # on the way back, a note may be the dialog's result
            self._drop_note()
        if not self.session.paused:
            self._close_review()

    def _close_review(self) -> None:
        if self.reviewer.game or self.reviewer.judging.running:
            self.reviewer.close()
            self.actions["odds"].setChecked(self.session.study is not None)

    def _forget_note(self) -> None:
        self.note = None

    def _drop_note(self) -> None:
        if self.note and not self.note.buttons:
            self.note = None
            self.changed.emit()

    def _dismiss(self) -> None:
        jobs = (self.session.dealing, self.reviewer.judging, self.coach.thinking)
        if running := [job for job in jobs if job.running]:
            running[0].cancel()
        elif self.note:
            self.note = None
        elif self.overlay.counting.slow:
            self.actions["odds"].setChecked(False)
        elif self.reviewer.game:
            self._close_review()
            self.voice.say("Review closed")
        else:
            self.coach.dismiss()
        self.changed.emit()

    def _review_attempt(self) -> None:
        if self.session.attempt:
            self.review(self.session.attempt.record())

    def _hint(self) -> None:
        self.note = None
        self.coach.ask()

    def _step(self, direction: int) -> None:
        self.note = None
        (self.reviewer if self.reviewer.game else self.coach).step(direction)

    def _toggle_flag_mode(self) -> None:
        on = self.mouse.flag_mode = self.touch.flag_mode = self.actions["flag_mode"].isChecked()
        if self.view.hasFocus():  # otherwise the button itself is spoken
            self.voice.say(f"Flag Mode {'on' if on else 'off'}")

    def _toggle_odds(self) -> None:
        action, attempt = self.actions["odds"], self.session.live

        def as_practice() -> None:
            if attempt and attempt is self.session.live:
                self.session.make_practice()
                action.setChecked(True)
                self.tell(Message("Practice", "With the odds shown, this game counts toward no record or streak."))

        if action.isChecked() and attempt and not (self.reviewer.game or attempt.terms.practice):
            action.setChecked(False)
            self.guard("Show the odds?", as_practice, "practise")
        else:
            self.voice.say(f"Odds {'shown' if action.isChecked() else 'hidden'}")
            self.changed.emit()

    def _retry(self) -> None:
        if self.reviewer.record and self.reviewer.turn:
            self._practise("Retry from this move?", self.reviewer.record, self.reviewer.turn.moves_before)

    def _restart(self) -> None:
        if record := self.record:
            self._practise("Restart this board?", record, 0)

    def _practise(self, question: str, record: Record, moves_kept: int) -> None:
        attempt = Attempt.at(record.board, record.terms._replace(practice=True), record.moves[:moves_kept])
        self.guard(question, partial(self.session.take_up, attempt, paused=False))

    def _tell_status(self) -> None:
        position, attempt = self.position, self.session.attempt
        if self.hidden or position is None:
            self.tell(Message(text="Paused." if self.hidden else "No cell is open yet."))
        else:
            self.tell(messages.status(position, None if self.reviewer.game else attempt))
