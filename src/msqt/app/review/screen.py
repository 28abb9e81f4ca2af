"""Going through a finished game, move by move."""

import time
from bisect import bisect_right
from functools import partial
from itertools import chain

from msqt.app.app import App
from msqt.app.board.intents import Intent
from msqt.app.board.screen import BoardScreen
from msqt.app.board.words import left_to_do
from msqt.app.events import Said
from msqt.app.game.screen import GameScreen, game_of, play, retry
from msqt.app.game.words import penalty, status
from msqt.app.jobs import Priority
from msqt.app.review.playback import FRAME, SPEEDS, Playback
from msqt.app.review.words import ENDS, on_a_pause
from msqt.app.scene import Message, Scene, Timeline
from msqt.app.screen import Commands, Presence
from msqt.language import N_, _
from msqt.logic.mistakes import Mistake, mistake_of
from msqt.logic.pace import Pace, pace_of
from msqt.logic.review import Judgement, PlayedTurn, Verdict, judge, judge_all, turns_of
from msqt.model import stakes
from msqt.model.record import Record
from msqt.model.stakes import Risk
from msqt.rules.board import Board
from msqt.rules.faces import faces_of, faces_of_position
from msqt.rules.game import Game
from msqt.rules.move import Action
from msqt.rules.position import Position, mines_left
from msqt.rules.spec import Cell
from msqt.words import names
from msqt.words import review as words
from msqt.words.frames import Frame
from msqt.words.phrases import labels, lines, sentences, spoken_figures, with_full_stop

_NOT_YET = Pace((0.0,), (0,), ())
_BATCH = 0.15  # seconds of judging before the verdicts so far are shown


class ReviewScreen(BoardScreen):
    """Shows the position just before each turn, and after the last one the game's end.

    It opens on the fatal move of a loss, and otherwise on the end. The turn that is shown is judged first.
    """

    kind = "review"

    def __init__(self, app: App, record: Record, turn: int | None = None) -> None:
        super().__init__(app, N_("Judging the move…"))
        self._record, self._end = record, Game.replay(record.board, record.moves)
        self.turns: list[PlayedTurn] = []
        self.judgements: list[Judgement | None] = []
        self.index = 0
        self._first, self._pace = turn, _NOT_YET
        self._playback: Playback | None = None
        self._speed = 1.0
        self._judging = self.job()

    @property
    def turn(self) -> PlayedTurn | None:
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
    def record(self) -> Record:
        return self._record

    @property
    def mistake(self) -> Mistake | None:
        return mistake_of(self._record.board, self.turns[self.index], judged) if (judged := self._avoidable) else None

    @property
    def _avoidable(self) -> Judgement | None:
        judged = self.judgements[self.index] if self.turn else None
        return judged if judged and judged.verdict is Verdict.AVOIDABLE else None

    @property
    def _can_be_claimed(self) -> bool:
        """Whether it is a replay with guesses that would join the player's mistakes, if it were theirs."""
        avoidable = any(each and each.verdict is Verdict.AVOIDABLE for each in self.judgements)
        return avoidable and self.app.profile is not None and not self.profile.owns(self._record)

    def begin(self) -> None:
        if self.app.profile and not self.profile.owns(self._record):  # unless it was claimed on an earlier day
            self.profile.look_for_mistakes(at_once=True)

    def settle(self, presence: Presence) -> None:
        if self._pace is _NOT_YET and presence is not Presence.ELSEWHERE and not self.walkthrough.working.running:
            self._replay()  # again, if another screen has cut it short
        if self._playback:
            (self._playback.watch.start if presence is Presence.HERE else self._playback.watch.stop)()
        super().settle(presence)

    def offers(self) -> list[str]:
        return [*super().offers(), "details", *["practise"] * bool(self._avoidable)]

    def why_not(self, command: str) -> str:
        return _(ENDS[command]) if command in ENDS else super().why_not(command)

    def act(self, intent: Intent, cell: Cell) -> None:
        if self.playing:
            self._toggle_autoplay()
        else:
            text = _("This is a review. Retry plays on from here.")
            self.app.tell(Message(text=text))

    def commands(self) -> Commands:
        app, turn = self.app, self.turn
        commands: Commands = {
            "status": self._tell_status,
            "restart": partial(retry, app, _("Restart this board?"), self._record, 0),
            "dismiss": self._close,
            "back": self._close,
            "odds": self.toggle_odds,  # at the end too, so that they stay on while the player steps back
        }
        if self.turns:
            commands["autoplay"] = self._toggle_autoplay
            commands |= {"pause": self._toggle_autoplay} if self.playing else {}
            speeds = {"slower": self._speed / 2, "faster": self._speed * 2}
            commands |= {name: partial(self._set_speed, speed) for name, speed in speeds.items() if speed in SPEEDS}
        if stakes.sets_a_time(self._record) and app.profile:
            commands["race"] = partial(app.ask, _("Race this game?"), self._race)
        if self._can_be_claimed:
            commands["claim"] = self._claim
        if self.index > 0:
            commands["previous_move"] = partial(self.seek, self.index - 1)
        if turn:
            commands["next_move"] = partial(self.seek, self.index + 1)
            commands["retry"] = partial(retry, app, _("Retry from this move?"), self._record, turn.moves_before)
        if guesses := self._other_guesses():
            commands |= {
                "next_guess": partial(self.seek, guesses[0]),
                "previous_guess": partial(self.seek, guesses[-1]),
            }
        commands |= self.walkthrough.commands()
        return commands | ({"why": commands["next_picture"]} if "next_picture" in commands else {})

    def scene(self) -> Scene:
        spec, terms, turn = self._record.board.spec, self._record.terms, self.turn
        playback, total = self._playback, max(self._record.seconds, self._pace.times[-1])
        seconds = playback.clock if playback else turn.move.time if turn else total
        verdicts = tuple(each.verdict if each else None for each in self.judgements)
        scene = Scene(
            spec,
            faces_of(playback.game) if playback else faces_of_position(turn.before) if turn else faces_of(self._end),
            labels(_("Review"), names.game_title(spec, terms)),
            names.description(spec, terms),
            mines_left(self.position) if turn or playback or self._end.status != "won" else 0,
            self._message(),
            seconds=seconds,
            pointer=playback.pointer() if playback else None,
            timeline=Timeline(verdicts, self.index, self._pace, total, seconds),
            toolbar=self._toolbar(),
            switched_on=frozenset(["autoplay"] if self.playing else []),
        )
        return self.walkthrough.draw_on(scene) if self.walkthrough.frames else scene

    def seek(self, index: int) -> None:
        self.walkthrough.put_away()
        self.index, self._playback = min(max(index, 0), len(self.turns)), None
        if self.turn:
            self._explain(self.turn)
        else:
            self.app.explain()

    def wake_after(self) -> float | None:
        return FRAME if self._playback and self._playback.watch.running else None

    def wake(self) -> None:
        if playback := self._playback:
            playback.advance(self._speed)
            self.index = bisect_right(self._pace.times, playback.seconds) - 1
            if playback.over:
                self.seek(len(self.turns))

    def _toggle_autoplay(self) -> None:
        """Stopping explains the move that was about to be made."""
        if self.playing:
            self.seek(self.index)
            return
        self.walkthrough.put_away()
        self.index = self.index if self.index < len(self.turns) - 1 else 0
        made = self.turns[self.index].moves_before if self.index else 0
        self._playback = Playback(self._record, made, self.app.now)
        self.app.explain()

    def _set_speed(self, speed: float) -> None:
        self.wake()
        self._speed = speed
        self.app.emit(Said(_("Speed {speed}×", speed=SPEEDS[speed])))

    def _tell_status(self) -> None:
        if self._playback:  # whose figures are to stay in sight
            figures = with_full_stop(spoken_figures(self._playback.figures))
            self.app.emit(Said(sentences(figures, status(self.position, self._playback.clock))))
        else:
            self.app.tell(Message(text=left_to_do(self.position)))

    def _race(self) -> None:
        """A replay has no start cell, so the race sets out from the first opening that its player found."""
        record, board, numbers = self._record, self._record.board, self._end.position.numbers
        openings = (move.cell for move in record.moves if move.action is Action.OPEN and numbers[move.cell] == 0)
        board = Board(board.spec, board.mines, next(openings, None)) if board.start is None else board
        mode = record.terms.mode if record.terms.redraws else None
        play(self.app, board, stakes.of_a_known_board(stakes.run_to_share(record), mode))

    def _claim(self) -> None:
        self.profile.note_answer("replay", self._record.key)
        self.app.tell(Message(_("It is your replay"), _("Its avoidable guesses join your mistakes in Learn."), "good"))

    def _close(self) -> None:
        self.close()
        if not self.app.page:
            self.app.emit(Said(_("Review closed")))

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
            self._judging.start(work, deliver, Priority.BACKGROUND if start else Priority.ASKED)

    def _replay(self) -> None:
        def work(_task: object) -> tuple[list[PlayedTurn], Pace]:
            turns = list(turns_of(record.board, record.moves))
            return turns, pace_of(record.board, record.moves, turns)

        def deliver(found: tuple[list[PlayedTurn], Pace]) -> None:
            self.turns, self._pace = found
            self.judgements = [None] * len(self.turns)
            self.seek(len(self.turns) - (record.outcome == "lost") if self._first is None else self._first)
            self._judge_from(0)

        record = self._record
        self.walkthrough.working.start(work, deliver)

    def _explain(self, turn: PlayedTurn) -> None:
        def explain(judged: Judgement) -> list[Frame]:
            reasons = words.reasons(turn, judged) if judged.verdict is Verdict.AVOIDABLE else []
            return [words.move_frame(turn, judged, self._record.terms), *chain(*reasons)]

        def deliver(found: tuple[Judgement, list[Frame]]) -> None:
            self.judgements[self.index] = found[0]
            self.walkthrough.take(found[1], partial(explain, found[0]))

        known = self.judgements[self.index]
        self.walkthrough.working.start(lambda _task: (judged := known or judge(turn), explain(judged)), deliver)

    def _toolbar(self) -> tuple[str, ...]:
        """What comes and goes from move to move stands furthest from the edge."""
        if self.playing:
            return "odds", "slower", "faster"
        guesses = sum(bool(each and each.verdict is not Verdict.PROVEN) for each in self.judgements)
        steps = self.walkthrough.buttons if self.walkthrough.index else ["why"] * len(self.walkthrough.buttons[:1])
        onward = ["next_guess"] * (guesses > (self._record.outcome == "lost"))  # the fatal one is shown first anyway
        lesson = ["lesson"] * bool(self.walkthrough.lesson)
        race = ["race"] * bool(stakes.sets_a_time(self._record) and self.app.profile and not self.turn)
        last = "retry" if self.turn else "details"
        return *["claim"] * self._can_be_claimed, *lesson, *steps, *race, "odds", last, *onward

    def _message(self) -> Message:
        shown, turn = self.walkthrough if self.walkthrough.frames else None, self.turn
        if self._playback:
            title = _("Playing at {speed}×", speed=SPEEDS[self._speed])
            return Message(title, figures=self._playback.figures, quiet=True, speech=title)
        ending = "" if turn or self.walkthrough.working.running else _("The whole game")
        message = shown.message() if shown else Message(ending)
        if shown and shown.index:
            return message
        number = _("Move {number} of {moves}", number=self.index + 1, moves=len(self.turns)) if turn else ""
        title = labels(shown.frame.title, number) if shown else message.title or number
        pause = next((each for each in self._pace.pauses if each.turn == self.index), None)
        if turn and pause and shown and not turn.exploded:  # the fatal move has enough to say
            told = on_a_pause(pause)
            message = message._replace(markup=lines(message.markup, told), speech=sentences(message.speech, told))
        message = message._replace(title=title, speech=sentences(message.spoken, with_full_stop(number)))
        return message if turn else self._with_summary(message)

    def _with_summary(self, message: Message) -> Message:
        figures = words.summary(judged := [each for each in self.judgements if each])
        if len(judged) < len(self.turns):
            return message._replace(figures=figures, busy=True)
        if not self._record.terms.redraws:  # where forced guesses are free, the figure would mislead
            figures += (words.survival(judged),)
        added = penalty(self._record.hints)  # which the review's clock leaves out
        speech = sentences(message.speech, with_full_stop(spoken_figures(figures)), added)
        return message._replace(text=sentences(message.text, added), figures=figures, speech=speech)


def review(app: App, record: Record, *, imported: bool = False) -> None:
    """A review shows the mines, so it asks first if they are those of a game that could still count."""

    def show(practice: GameScreen | None = None) -> None:
        if practice:
            practice.make_practice()
        if imported and app.profile:
            app.profile.save(record)
        app.open(ReviewScreen(app, record))

    if (game := game_of(app)) and stakes.is_given_away(game.record, by=record.board):
        app.ask(_("This replay shows the mines of your game. Open it?"), partial(show, game), Risk.PRACTISE)
    else:
        show()


def review_the_game(app: App) -> None:
    if record := app.board.record:
        review(app, record)
