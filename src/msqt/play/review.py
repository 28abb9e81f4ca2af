"""Going through a finished game, move by move."""

from functools import partial

from msqt.language import _
from msqt.logic.hints.hint import Hint, hint
from msqt.logic.review import Turn, review
from msqt.play.activity import Activity, Commands, Host
from msqt.play.attempt import practise
from msqt.play.events import Said
from msqt.play.intent import Intent
from msqt.play.scene import Mark, Scene, Timeline
from msqt.play.walkthrough import Walkthrough
from msqt.records.record import Record
from msqt.rules.faces import faces_of
from msqt.rules.game import Game
from msqt.rules.position import Position, mines_left
from msqt.rules.spec import Cell
from msqt.words import names, playing
from msqt.words import review as words
from msqt.words.message import Message
from msqt.words.phrases import labels, lines, place, sentences, with_full_stop

_AUTOPLAY_PACE = 0.7  # seconds for each move


class Review(Activity):
    """Shows the position just before each turn, and after the last one the game's end."""

    def __init__(self, host: Host, record: Record) -> None:
        super().__init__(host)
        self._record = record
        self._game = Game.replay(record.board, record.moves)  # as it stood at the present turn
        self.turns: list[Turn] = []
        self.index = 0
        self.walkthrough: Walkthrough | None = None
        self._next_move_due: float | None = None  # while the moves play by themselves
        self._judging, self._explaining = self._job(_("Judging the moves…")), self._job()

    @property
    def turn(self) -> Turn | None:
        return self.turns[self.index] if self.index < len(self.turns) else None

    @property
    def playing(self) -> bool:
        return self._next_move_due is not None

    @property
    def position(self) -> Position:
        return self._game.position

    @property
    def open_position(self) -> Position | None:
        return self.position if self._game.status == "playing" else None

    @property
    def record(self) -> Record:
        return self._record

    def begin(self) -> None:
        def judged(turns: list[Turn]) -> None:
            self.turns = turns
            self._show(len(turns) - 1 if record.outcome == "lost" else 0)

        record = self._record
        self._judging.start(lambda task: list(task.while_wanted(review(record.board, record.moves))), judged)

    def act(self, intent: Intent, cell: Cell) -> None:
        self._host.tell(Message(text=_("This is a review. Choose Retry from Here to play on.")))

    def commands(self) -> Commands:
        host, turn = self._host, self.turn
        commands: Commands = {
            "status": lambda: host.tell(Message(text=playing.left_to_do(self.position))),
            "restart": partial(practise, host, _("Restart this board?"), self._record, 0),
            "dismiss": self._close,
        }
        if self.turns:
            commands["autoplay"] = self._toggle_autoplay
        if self.index > 0:
            commands["previous_move"] = partial(self.seek, self.index - 1)
        if turn:
            commands["next_move"] = partial(self.seek, self.index + 1)
            commands["retry"] = partial(practise, host, _("Retry from this move?"), self._record, turn.moves_before)
        return commands | (self.walkthrough.commands(self._explain) if self.walkthrough else {})

    def scene(self) -> Scene:
        spec, terms, turn = self._record.board.spec, self._record.terms, self.turn
        marks = ({turn.cell: Mark.PLAYED} if turn else {}) | (self.walkthrough.marks() if self.walkthrough else {})
        return Scene(
            spec,
            faces_of(self._game),
            names.game_title(spec, terms),
            names.description(spec, terms),
            mines_left(self.position),
            self._message(turn) if turn else self._ending(),
            seconds=turn.move.time if turn else self._record.seconds,
            marks=marks,
            focus=tuple(marks),
            timeline=Timeline(tuple(turn.verdict for turn in self.turns), self.index),
            toolbar=("previous_move", "autoplay", "next_move", "odds"),
            switched_on=frozenset(["autoplay"] if self.playing else []),
        )

    def seek(self, index: int) -> None:
        self._next_move_due = None
        self._show(index)

    def wake_after(self) -> float | None:
        return None if self._next_move_due is None else max(0.0, self._next_move_due - self._host.now())

    def wake(self) -> None:
        self._next_move_due = self._host.now() + _AUTOPLAY_PACE
        self._show(self.index + 1)

    def _toggle_autoplay(self) -> None:
        self._next_move_due = None if self.playing else self._host.now() + _AUTOPLAY_PACE
        if self.playing and self.index >= len(self.turns) - 1:
            self._show(0)

    def _close(self) -> None:
        self._host.end_review()
        self._host.emit(Said(_("Review closed")))

    def _show(self, index: int) -> None:
        self._explaining.cancel()
        self.index, self.walkthrough = min(max(index, 0), len(self.turns)), None
        turn = self.turn
        self._game = Game.replay(self._record.board, self._record.moves[: turn.moves_before if turn else None])
        if turn is None:
            self._next_move_due = None
        if turn and turn.missed_safe_cell:
            position = self.position
            self._explaining.start(lambda _task: hint(position, near=turn.cell), self._found_safe_cell)
        else:
            self._explain()

    def _found_safe_cell(self, missed: Hint) -> None:
        self.walkthrough = Walkthrough(missed)
        self._explain()

    def _explain(self) -> None:
        played = (self.turn.cell,) if self.turn else ()
        if self.walkthrough:
            self._host.explain(self.walkthrough.hint.cell, (*played, *self.walkthrough.focus()))
        else:
            self._host.explain(played[0] if played else None, played)

    def _ending(self) -> Message:
        return (Message() if self._judging.running else words.ending(self.turns))._replace(buttons=("dismiss",))

    def _message(self, turn: Turn) -> Message:
        title, shown = words.title(turn), self.walkthrough
        text = sentences(
            _("Move {number} of {moves}.", number=self.index + 1, moves=len(self.turns)), words.detail(turn)
        )
        if shown is None:
            return Message(title, text, words.tone(turn), ("retry", "dismiss"))
        if shown.index:
            text, speech = shown.step.text, shown.spoken
        else:
            missed = place(shown.hint.cell)
            if turn.fatal:
                lead = _("It is the ticked one, at {place}.", place=missed)
                verdict = _("Avoidable: {place} was provably safe.", place=missed)
            else:
                lead, verdict = _("The ticked cell, {place}, was safe.", place=missed), with_full_stop(title)
            text, speech = lines(sentences(lead, shown.step.text), text), sentences(verdict, text, shown.spoken)
        buttons = (*shown.buttons, "retry", "dismiss")
        return Message(labels(title, shown.progress), text, words.tone(turn), buttons, speech=speech)
