"""What the player is doing now. Input goes in as intents and commands; a Scene and events come out."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial, wraps
from types import MappingProxyType
from typing import Any, Concatenate, ParamSpec

from msqt.language import _
from msqt.play import stakes
from msqt.play.activity import Activity, Commands, Presence
from msqt.play.attempt import Attempt
from msqt.play.events import Answered, Event, Explained, Moved, Refused, Said, Switched
from msqt.play.intent import Intent
from msqt.play.jobs import Job, Runner, run_at_once
from msqt.play.odds import OddsCounter
from msqt.play.scene import Question, Scene
from msqt.play.settings import Settings, Setup
from msqt.play.stakes import Risk
from msqt.records.learning import Answer, Progress
from msqt.records.record import Record, Terms
from msqt.records.statistics import Category, Summary
from msqt.rules.board import Board
from msqt.rules.spec import Cell
from msqt.words.message import Message, refusal
from msqt.words.phrases import labels

Listener = Callable[[Sequence[Event]], None]
Arguments = ParamSpec("Arguments")


def _change(
    method: Callable[Concatenate["Session", Arguments], None],
) -> Callable[Concatenate["Session", Arguments], None]:
    @wraps(method)
    def changing(session: "Session", /, *arguments: Arguments.args, **options: Arguments.kwargs) -> None:
        session.within(partial(method, session, *arguments, **options))

    return changing


class Session:
    """Holds one activity, and the one that waits for it if it is a review, a lesson or a puzzle.

    However much one input sets off, it ends in one new `scene` and one call of each listener, with all its events.
    """

    def __init__(
        self,
        runner: Runner = run_at_once,
        now: Callable[[], float] = time.perf_counter,
        *,
        settings: Settings | None = None,
        setup: Setup | None = None,
        keeps_records: bool = False,
    ) -> None:
        """Unless someone `keeps_records`, nothing is at stake and no question is asked."""
        self._runner, self._now, self._keeps_records = runner, now, keeps_records
        self._settings, self._setup = settings or Settings(), setup or Setup()
        self._standings: dict[Category, Summary] = {}
        self._keys: Callable[[str], str] = lambda _command: ""
        self._listeners: list[Listener] = []
        self._events: list[Event] = []
        self._changing = False
        self._presence = Presence.HERE
        self._note: Message | None = None  # shown in place of the activity's message, until the player moves on
        self._question: tuple[Question, Callable[[], object]] | None = None
        self._flag_mode = self._odds_wanted = False
        self._odds = OddsCounter(self.job(_("Counting the odds…")))
        self._main: Activity = Attempt(self, self._setup.spec, stakes.of_a_deal(self._setup))
        self._visit: Activity | None = None
        self.progress = Progress()
        self._scene = self._compose()

    # What others may read

    @property
    def scene(self) -> Scene:
        return self._scene

    @property
    def activity(self) -> Activity:
        return self._visit or self._main

    @property
    def attempt(self) -> Attempt | None:
        """The player's own game, even while it waits behind a review."""
        return self._main if isinstance(self._main, Attempt) else None

    @property
    def settings(self) -> Settings:
        return self._settings

    @property
    def setup(self) -> Setup:
        return self._setup

    @property
    def standings(self) -> MappingProxyType[Category, Summary]:
        return MappingProxyType(self._standings)

    @property
    def flag_mode(self) -> bool:
        return self._flag_mode

    @property
    def keeps_records(self) -> bool:
        return self._keeps_records

    def listen(self, listener: Listener, *, first: bool = False) -> None:
        """Whoever saves the games listens first, so that a result is stored before it is shown."""
        self._listeners.insert(0 if first else len(self._listeners), listener)

    # The player's input

    @_change
    def act(self, intent: Intent, cell: Cell) -> None:
        self._note = None
        self.activity.act(intent, cell)

    @_change
    def run(self, command: str) -> None:
        """Run a command, or say why it cannot be run now."""
        if not (run := self._commands().get(command)):
            self.emit(Refused(command))
            return
        self._note, told = None, len(self._events)
        run()
        if command == "dismiss" and len(self._events) == told:
            self.emit(Said(_("Closed")))

    @_change
    def seek(self, index: int) -> None:
        self.activity.seek(index)

    @_change
    def answer(self, question: Question, agreed: bool) -> None:
        if self._question and self._question[0] is question:
            proceed, self._question = self._question[1], None
            if agreed:
                proceed()

    def point_at(self, x: float, y: float) -> None:
        """Note where the mouse is, in the units of `rules.trail`. Nothing is shown for it."""
        if self.attempt:
            self.attempt.trace(x, y)

    def move_on(self) -> None:
        """The player has turned to something else, so a note that needs no answer can go."""
        if self._note and not self._note.buttons:
            self.within(self._drop_note)

    # What is on the board

    @_change
    def new_game(self, setup: Setup | None = None, seed: int | None = None) -> None:
        self._setup = setup or self._setup
        self.start(attempt := Attempt(self, self._setup.spec, stakes.of_a_deal(self._setup, seeded=seed is not None)))
        if seed is not None:
            attempt.deal_seed(seed)

    @_change
    def play(self, board: Board, terms: Terms, setup: Setup | None = None) -> None:
        """`setup` is for the games after this one."""
        self._setup = setup or self._setup
        self.start(Attempt.on(self, board, terms))

    @_change
    def start(self, activity: Activity) -> None:
        self.end_visit()
        self._main.leave()
        self._main, self._note, self._question, self._odds_wanted = activity, None, None, activity.starts_with_odds
        activity.begin()

    @_change
    def review(self, record: Record, turn: int | None = None) -> None:
        from msqt.play.review import Review  # the start can do without it

        self.visit(Review(self, record, turn))

    @_change
    def visit(self, activity: Activity) -> None:
        """Put a review, a lesson or a puzzle on the board, while the player's own game waits."""
        self.end_visit()
        for job in filter(lambda job: job.label, self._main.jobs):
            job.cancel()  # a deal or a hint would arrive for a board that is not shown
        self._visit, self._note, self._odds_wanted = activity, None, False
        self._visit.begin()

    @_change
    def end_visit(self) -> None:
        if self._visit:
            self._visit.leave()
            self._visit, self._odds_wanted = None, self._main.starts_with_odds

    @_change
    def pause(self) -> None:
        if self.attempt:
            self.move_on()
            self.attempt.pause()

    @_change
    def resume(self) -> None:
        self.end_visit()
        if self.attempt:
            self._note = None
            self.attempt.resume()

    # The world around the game

    @_change
    def configure(self, /, **changes: Any) -> None:
        self._settings = replace(self._settings, **changes)

    @_change
    def set_presence(self, presence: Presence) -> None:
        if presence is not Presence.HERE and presence is not self._presence:
            self.move_on()  # it may tell what is on the board
        self._presence = presence

    @_change
    def set_standing(self, category: Category, summary: Summary | None) -> None:
        self._standings.pop(category, None)
        if summary:
            self._standings[category] = summary

    def name_keys(self, keys: Callable[[str], str]) -> None:
        self._keys = keys

    def wake_after(self) -> float | None:
        """Return the seconds after which `wake` is to be called; None while nothing goes on by itself."""
        return self.activity.wake_after()

    @_change
    def wake(self) -> None:
        self.activity.wake()

    # For activities, and for whatever else has something to say

    def now(self) -> float:
        return self._now()

    def key_for(self, command: str) -> str:
        return self._keys(command)

    def job(self, label: str = "") -> Job:
        return Job(self._runner, refuse=self.refuse, within=self.within, label=label)

    @_change
    def emit(self, event: Event) -> None:
        if isinstance(event, Moved):
            self._note = None
        self._events.append(event)

    @_change
    def tell(self, note: Message, cursor: Cell | None = None) -> None:
        self._note = note
        self.emit(Explained(cursor, (cursor,) if cursor else ()))

    def note_answer(self, answer: Answer) -> None:
        self.progress.add(answer)
        self.emit(Answered(answer))

    def refuse(self, problem: str) -> None:
        self.tell(refusal(problem))

    @_change
    def explain(self, cursor: Cell | None = None, cells: tuple[Cell, ...] = ()) -> None:
        self._note = None
        self.emit(Explained(cursor, cells))

    @_change
    def ask(self, question: str, proceed: Callable[[], object], risk: Risk = Risk.LEAVE) -> None:
        """Proceed at once, or once the player has agreed to what it costs. This withdraws any earlier question."""
        stake, self._question = self._main.stake, None
        if self._visit and risk is Risk.START_OVER:  # the game is out of sight, and may be forgotten
            risk = Risk.LEAVE
        if warning := self._keeps_records and stake and stakes.warning(stake, risk):
            self._question = Question(question, *warning), proceed
        else:
            proceed()

    def within(self, change: Callable[[], object]) -> None:
        """Make a change, and then show it. Changes that it sets off are part of it."""
        if self._changing:
            change()
            return
        self._changing = True
        try:
            change()
            self._main.keep_up(Presence.VISITING if self._visit else self._presence)
            self._odds.follow(self.activity.open_position if self._odds_wanted else None)
            self._scene = self._compose()
        finally:
            self._changing = False
        events, self._events = self._events, []
        for listener in self._listeners:
            listener(events)

    def _commands(self) -> Commands:
        commands = self.activity.commands()
        commands |= {
            "new": partial(self.ask, _("Start a new game?"), self.new_game, Risk.START_OVER),
            "flag_mode": self._toggle_flag_mode,
            "sound": self._toggle_sound,
        }
        if self._settings.offers_a_lesson:
            commands["first_lesson"] = self._take_first_lesson
        if self.activity.offers_odds:
            commands["odds"] = self._toggle_odds
        if self._odds.counting.slow:
            commands["dismiss"] = self._toggle_odds
        elif self._note and not self._slow_job():
            commands["dismiss"] = self._drop_note
        return commands

    def _compose(self) -> Scene:
        scene, slow = self.activity.scene(), self._slow_job()
        scene.faces.flags.writeable = False
        switches = {"odds": self._odds_wanted, "flag_mode": self._flag_mode, "sound": self._settings.sound}
        return scene._replace(
            description=labels(scene.description, self._odds.legend),
            message=Message(slow.label, buttons=("dismiss",), busy=True) if slow else self._note or scene.message,
            marks=MappingProxyType(scene.marks),
            odds=MappingProxyType(self._odds.odds),
            enabled=frozenset(self._commands()),
            switched_on=scene.switched_on.union(name for name, on in switches.items() if on),
            question=self._question and self._question[0],
            settings=self._settings,
        )

    def _slow_job(self) -> Job | None:
        return next((job for job in (self._odds.counting, *self.activity.jobs) if job.slow and job.label), None)

    def _take_first_lesson(self) -> None:
        from msqt.play.learn.lesson import Tuition  # the start can do without these
        from msqt.play.learn.lessons import lessons

        self.configure(offers_a_lesson=False)
        self.visit(Tuition(self, lessons()[0]))

    def _drop_note(self) -> None:
        self._note = None

    def _toggle_flag_mode(self) -> None:
        self._flag_mode = not self._flag_mode
        self.emit(Switched("flag_mode", self._flag_mode))

    def _toggle_sound(self) -> None:
        self.configure(sound=not self._settings.sound)
        self.emit(Switched("sound", self._settings.sound))

    def _toggle_odds(self) -> None:
        def switch() -> None:
            self._odds_wanted = not self._odds_wanted
            self.emit(Switched("odds", self._odds_wanted))

        if self._odds_wanted:
            switch()
        else:
            self.activity.allow_odds(switch)
