"""Going through a finished game, move by move."""

import time
from functools import partial

from msqt.language import _
from msqt.logic.mistakes import mistake_of
from msqt.logic.review import Judgement, Opening, Verdict, judge, judge_all, openings
from msqt.play.activity import Activity, Commands, Host
from msqt.play.attempt import practise
from msqt.play.events import Said
from msqt.play.intent import Intent
from msqt.play.result import practise_mistake
from msqt.play.scene import Scene, Timeline
from msqt.play.walkthrough import Walkthrough
from msqt.records.record import Record
from msqt.rules.faces import faces_of, faces_of_position
from msqt.rules.game import Game
from msqt.rules.position import Position, mines_left
from msqt.rules.spec import Cell
from msqt.words import names, playing
from msqt.words import review as words
from msqt.words.frames import Frame
from msqt.words.message import Message, spoken_figures
from msqt.words.phrases import labels, sentences, with_full_stop

_AUTOPLAY_PACE = 0.7  # seconds for each move
_BATCH = 0.15  # seconds of judging before the verdicts so far are shown


class Review(Activity):
    """Shows the position just before each turn, and after the last one the game's end.

    It opens on the fatal move of a loss, and otherwise on the end. The turn that is shown is judged first.
    """

    def __init__(self, host: Host, record: Record) -> None:
        super().__init__(host)
        self._record, self._end = record, Game.replay(record.board, record.moves)
        self.turns: list[Opening] = []
        self.judgements: list[Judgement | None] = []
        self.index = 0
        self.walkthrough: Walkthrough | None = None
        self._next_move_due: float | None = None  # while the moves play by themselves
        self._looking, self._judging = self._job(_("Judging the move…")), self._job()

    @property
    def turn(self) -> Opening | None:
        return self.turns[self.index] if self.index < len(self.turns) else None

    @property
    def playing(self) -> bool:
        return self._next_move_due is not None

    @property
    def position(self) -> Position:
        return self.turn.before if self.turn else self._end.position

    @property
    def open_position(self) -> Position | None:
        return self.position if self.turn or self._end.status == "playing" else None

    @property
    def record(self) -> Record:
        return self._record

    def begin(self) -> None:
        def replayed(turns: list[Opening]) -> None:
            self.turns, self.judgements = turns, [None] * len(turns)
            self._show(len(turns) - (record.outcome == "lost"))
            self._judge_from(0)

        record = self._record
        self._looking.start(lambda _task: list(openings(record.board, record.moves)), replayed)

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
        if turn and (judged := self.judgements[self.index]) and judged.verdict is Verdict.AVOIDABLE:
            commands["practise"] = lambda: practise_mistake(host, mistake_of(self._record.board, turn, judged))
        if guesses := self._other_guesses():
            commands |= {
                "next_guess": partial(self.seek, guesses[0]),
                "previous_guess": partial(self.seek, guesses[-1]),
            }
        return commands | (self.walkthrough.commands() if self.walkthrough else {})

    def scene(self) -> Scene:
        spec, terms, turn = self._record.board.spec, self._record.terms, self.turn
        scene = Scene(
            spec,
            faces_of_position(turn.before) if turn else faces_of(self._end),
            names.game_title(spec, terms),
            names.description(spec, terms),
            mines_left(self.position) if turn or self._end.status != "won" else 0,
            self._message(),
            seconds=turn.move.time if turn else self._record.seconds,
            timeline=Timeline(tuple(each.verdict if each else None for each in self.judgements), self.index),
            toolbar=("previous_move", "autoplay", "next_move", "odds"),
            switched_on=frozenset(["autoplay"] if self.playing else []),
        )
        if not self.walkthrough:
            return scene
        # The move itself is seen in its whole position, and only a proof dims the rest.
        return self.walkthrough.draw_on(scene)._replace(dimmed=self.walkthrough.index > 0)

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
        else:
            self._host.emit(Said(_("Playing the moves") if self.playing else _("Stopped")))

    def _close(self) -> None:
        self._host.end_visit()
        self._host.emit(Said(_("Review closed")))

    def _other_guesses(self) -> list[int]:
        """Return them from the next one onward, going round at the end."""
        guesses = [index for index, each in enumerate(self.judgements) if each and each.verdict is not Verdict.PROVEN]
        return [index for index in guesses if index > self.index] + [index for index in guesses if index < self.index]

    def _judge_from(self, start: int) -> None:
        def work(_task: object) -> list[Judgement]:
            batch, due = [], time.monotonic() + _BATCH
            for judged in judge_all(turns):
                batch.append(judged)
                if time.monotonic() > due:
                    break
            return batch

        def deliver(batch: list[Judgement]) -> None:
            self.judgements[start : start + len(batch)] = batch
            self._judge_from(start + len(batch))

        if turns := self.turns[start:]:
            self._judging.start(work, deliver, urgent=start == 0)

    def _show(self, index: int) -> None:
        self._looking.cancel()
        self.index, self.walkthrough = min(max(index, 0), len(self.turns)), None
        if (turn := self.turn) is None:
            self._next_move_due = None
            self._host.explain()
            return
        known = self.judgements[self.index]

        def work(_task: object) -> tuple[Judgement, list[Frame]]:
            judged = known or judge(turn)
            reasons = words.reason_frames(turn, judged) if judged.verdict is Verdict.AVOIDABLE else []
            return judged, [words.move_frame(turn, judged, self._record.terms), *reasons]

        self._looking.start(work, self._explain)

    def _explain(self, found: tuple[Judgement, list[Frame]]) -> None:
        self.judgements[self.index], self.walkthrough = found[0], Walkthrough(self._host, found[1])
        self.walkthrough.show(0)

    def _message(self) -> Message:
        shown, turn = self.walkthrough, self.turn
        ending = "" if turn or self._looking.running else _("The whole game")
        message = shown.message() if shown else Message(ending)
        guesses = ("next_guess",) * bool(self._other_guesses())
        if shown and shown.index:
            return message._replace(buttons=(*message.buttons, "dismiss"))
        number = _("Move {number} of {moves}", number=self.index + 1, moves=len(self.turns)) if turn else ""
        title = labels(shown.frame.title, number) if shown else message.title or number
        buttons = (*guesses, *["retry"] * bool(turn), *message.buttons[1:], "dismiss")
        message = message._replace(
            title=title, buttons=buttons, speech=sentences(message.spoken, with_full_stop(number))
        )
        return self._with_summary(message) if turn is None or turn.exploded else message

    def _with_summary(self, message: Message) -> Message:
        figures = words.summary(judged := [each for each in self.judgements if each])
        if len(judged) < len(self.turns):
            return message._replace(figures=figures, busy=True)
        if not self._record.terms.redraws:  # where forced guesses are free, the figure would mislead
            figures += (words.survival(judged),)
        return message._replace(
            figures=figures, speech=sentences(message.speech, with_full_stop(spoken_figures(figures)))
        )
