"""Going through a finished game, move by move."""

import time
from bisect import bisect_right
from functools import partial

from msqt.language import _
from msqt.logic.mistakes import mistake_of
from msqt.logic.pace import Pace, pace_of
from msqt.logic.review import Judgement, Opening, Verdict, judge, judge_all, openings
from msqt.play.activity import Activity, Commands, Host
from msqt.play.attempt import practise
from msqt.play.events import Examined, Said
from msqt.play.intent import Intent
from msqt.play.playback import FRAME, SPEEDS, Playback
from msqt.play.result import practise_mistake
from msqt.play.scene import Scene, Timeline
from msqt.play.walkthrough import Walkthrough
from msqt.records.record import Record
from msqt.rules.faces import faces_of, faces_of_position
from msqt.rules.game import Game
from msqt.rules.position import Position, mines_left
from msqt.rules.spec import Cell
from msqt.words import names, pace, playing
from msqt.words import review as words
from msqt.words.frames import Frame
from msqt.words.message import Message, spoken_figures
from msqt.words.phrases import labels, lines, sentences, with_full_stop

_BATCH = 0.15  # seconds of judging before the verdicts so far are shown


class Review(Activity):
    """Shows the position just before each turn, and after the last one the game's end.

    It opens on the fatal move of a loss, and otherwise on the end. The turn that is shown is judged first.
    """

    def __init__(self, host: Host, record: Record, turn: int | None = None) -> None:
        super().__init__(host)
        self._record, self._end = record, Game.replay(record.board, record.moves)
        self.turns: list[Opening] = []
        self.judgements: list[Judgement | None] = []
        self.index = 0
        self.walkthrough: Walkthrough | None = None
        self._first, self._pace = turn, Pace((0.0,), (0,), ())
        self._playback: Playback | None = None
        self._speed = 1.0
        self._looking, self._judging = self._job(_("Judging the move…")), self._job()

    @property
    def turn(self) -> Opening | None:
        return self.turns[self.index] if self.index < len(self.turns) else None

    @property
    def playing(self) -> bool:
        return self._playback is not None

    @property
    def position(self) -> Position:
        if self._playback:
            return self._playback.game.position
        return self.turn.before if self.turn else self._end.position

    @property
    def open_position(self) -> Position | None:
        if self._playback:
            return self.position if self._playback.game.status == "playing" else None
        return self.position if self.turn or self._end.status == "playing" else None

    @property
    def offers_odds(self) -> bool:
        """At the end too, so that they stay on while the player steps back."""
        return True

    @property
    def record(self) -> Record:
        return self._record

    def begin(self) -> None:
        def replay(_task: object) -> tuple[list[Opening], Pace]:
            turns = list(openings(record.board, record.moves))
            return turns, pace_of(record.board, record.moves, turns)

        def replayed(found: tuple[list[Opening], Pace]) -> None:
            self.turns, self._pace = found
            self.judgements = [None] * len(self.turns)
            self._show(len(self.turns) - (record.outcome == "lost") if self._first is None else self._first)
            self._judge_from(0)

        record = self._record
        self._looking.start(replay, replayed)

    def act(self, intent: Intent, cell: Cell) -> None:
        if self.playing:
            self._toggle_autoplay()
        else:
            text = _("This is a review. You can watch the moves, or retry from one of them.")
            self._host.tell(Message(text=text, buttons=("autoplay", *["retry"] * bool(self.turn), "dismiss")))

    def commands(self) -> Commands:
        host, turn = self._host, self.turn
        commands: Commands = {
            "status": lambda: host.tell(Message(text=playing.left_to_do(self.position))),
            "restart": partial(practise, host, _("Restart this board?"), self._record, 0),
            "dismiss": self._close,
            "details": lambda: host.emit(Examined(self._record)),
        }
        if self.turns:
            commands["autoplay"] = self._toggle_autoplay
            commands |= {"pause": self._toggle_autoplay} if self.playing else {}
            speeds = {"slower": self._speed / 2, "faster": self._speed * 2}
            commands |= {name: partial(self._set_speed, speed) for name, speed in speeds.items() if speed in SPEEDS}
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
        playback, total = self._playback, max(self._record.seconds, self._pace.times[-1])
        seconds = playback.clock if playback else turn.move.time if turn else total
        verdicts = tuple(each.verdict if each else None for each in self.judgements)
        scene = Scene(
            spec,
            faces_of(playback.game) if playback else faces_of_position(turn.before) if turn else faces_of(self._end),
            names.game_title(spec, terms),
            names.description(spec, terms),
            mines_left(self.position) if turn or playback or self._end.status != "won" else 0,
            self._message(),
            seconds=seconds,
            pointer=playback.pointer() if playback else None,
            timeline=Timeline(verdicts, self.index, self._pace, total, seconds),
            toolbar=("slower", "autoplay", "faster", "odds")
            if playback
            else ("previous_move", "autoplay", "next_move", "odds"),
            switched_on=frozenset(["autoplay"] if self.playing else []),
        )
        if not self.walkthrough:
            return scene
        # The move itself is seen in its whole position, and only a proof dims the rest.
        return self.walkthrough.draw_on(scene)._replace(dimmed=self.walkthrough.index > 0)

    def seek(self, index: int) -> None:
        self._show(index)

    def wake_after(self) -> float | None:
        return FRAME if self._playback else None

    def wake(self) -> None:
        if playback := self._playback:
            playback.advance(self._host.now(), self._speed)
            self.index = bisect_right(self._pace.times, playback.seconds) - 1
            if playback.over:
                self._show(len(self.turns))

    def _toggle_autoplay(self) -> None:
        """Stopping explains the move that was about to be made."""
        if self.playing:
            self._show(self.index)
            return
        self._looking.cancel()
        self.index, self.walkthrough = self.index if self.index < len(self.turns) - 1 else 0, None
        made = self.turns[self.index].moves_before if self.index else 0
        self._playback = Playback(self._record, made, self._host.now())
        self._host.explain()

    def _set_speed(self, speed: float) -> None:
        self.wake()
        self._speed = speed
        self._host.emit(Said(_("Speed {speed}×", speed=SPEEDS[speed])))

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
        self._playback = None
        self.index, self.walkthrough = min(max(index, 0), len(self.turns)), None
        if (turn := self.turn) is None:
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
        if self.playing:
            return Message(_("Playing at {speed}×", speed=SPEEDS[self._speed]), quiet=True)
        ending = "" if turn or self._looking.running else _("The whole game")
        message = shown.message() if shown else Message(ending)
        guesses = ("next_guess",) * bool(self._other_guesses())
        if shown and 0 < shown.index == len(shown.frames) - 1:
            return message._replace(buttons=("previous_step", *guesses, "retry", "dismiss"))
        if shown and shown.index:
            return message._replace(buttons=(*message.buttons, "dismiss"))
        number = _("Move {number} of {moves}", number=self.index + 1, moves=len(self.turns)) if turn else ""
        title = labels(shown.frame.title, number) if shown else message.title or number
        buttons = (*guesses, "retry" if turn else "details", *message.buttons[1:], "dismiss")
        pause = next((each for each in self._pace.pauses if each.turn == self.index), None)
        if turn and pause and shown and not turn.exploded:  # the fatal move has enough to say
            told = sentences(pace.when(pause), pace.why(pause))
            message = message._replace(markup=lines(message.markup, told), speech=sentences(message.speech, told))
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
