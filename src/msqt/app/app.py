"""The program as a stack of screens. Intents and commands go in; a Scene and events come out."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from msqt.app.board.intents import Intent
from msqt.app.board.screen import BoardScreen
from msqt.app.events import Entered, Event, Explained, Moved, Said, Switched
from msqt.app.jobs import Call, Job, Queue
from msqt.app.profile import Profile
from msqt.app.scene import Message, Question, Scene
from msqt.app.screen import Commands, Page, Presence, Screen, changes
from msqt.language import N_, _
from msqt.model import dailies, stakes
from msqt.model.settings import NextGame, Settings
from msqt.model.stakes import Risk
from msqt.rules.spec import Cell, Spec
from msqt.words.phrases import labels

if TYPE_CHECKING:
    from msqt.app.analyse.draft import Draft
    from msqt.formats.pictures.lattice import Pixels


class App:
    """The first screen is the player's game. The rest lie over it, and only the last is used.

    However much one input sets off, it ends in one new `scene` and one call of `view`, with all its events.
    `start.new_app` makes one.
    """

    board: BoardScreen  # the last screen that has one
    scene: Scene  # of that screen
    decode: Callable[[bytes], "Pixels"]  # a PNG or JPEG, on any thread; a view that opens files gives this

    def __init__(self, queue: Queue, folder: Path | None, now: Callable[[], float]) -> None:
        """With no `folder` there is no profile, nothing is at stake and no question is asked."""
        self.queue, self.now = queue, now
        self.always: Commands = {"flag_mode": self._toggle_flag_mode, "sound": self._toggle_sound}
        self.always["repeat"] = self.explain
        self.on_offer: Commands = {}  # while the screen with the board offers them
        self.view: Callable[[Sequence[Event]], None] = lambda _events: None
        self.key_for: Callable[[str], str] = lambda _command: ""  # as the view writes it
        self.settings, self.next_game = Settings(), NextGame()
        self.custom_size: Spec | None = None  # the last that was typed
        self.last_draft: Draft | None = None  # that was analysed
        self.screens: list[Screen] = []
        self.flag_mode = False
        self.question: Question | None = None
        self.loading = self.job(N_("Working it out…"))  # of what no screen has yet, such as a file
        self._proceed: Call = lambda: None  # if the player agrees to the question
        self._note: Message | None = None  # shown in place of the screen's message, until the player moves on
        self._notices: list[Message] = []  # each comes back whenever there is no news, until it is closed
        self._presence = Presence.HERE
        self._events: list[Event] = []
        self._changing = False
        self.profile = Profile(folder, self.job, self._tell_of_the_store) if folder else None

    @property
    def page(self) -> Page | None:
        return top if isinstance(top := self.screens[-1], Page) else None

    # The player's input

    @changes
    def act(self, intent: Intent, cell: Cell) -> None:
        if not self.page:
            self._note = None
            self.board.act(intent, cell)

    @changes
    def write(self, cell: Cell, face: int) -> None:
        self._note = None
        self.board.write(cell, face)

    @changes
    def run(self, command: str) -> None:
        """Run a command, or say why it cannot be run now."""
        if not (run := self._commands(self.screens[-1]).get(command)):
            self.emit(Said(self.board.why_not(command)))
            return
        self._note, told, top = None, len(self._events), self.screens[-1]
        run()
        if command == "dismiss" and len(self._events) == told and top is self.screens[-1]:
            self.emit(Said(_("Closed")))

    @changes
    def seek(self, index: int) -> None:
        self.board.seek(index)

    @changes
    def answer(self, question: Question, agreed: bool) -> None:
        if question is self.question:
            self.question = None
            if agreed:
                self._proceed()

    def move_cursor(self, cell: Cell) -> None:
        """The player has turned to something else, so a note that needs no answer can go."""
        self.board.cursor = cell
        if self._note and not (self._note.buttons or self.page):
            self.change(self._drop_note)

    # The screens

    @changes
    def start(self, screen: BoardScreen) -> None:
        """Put a screen in the place of all."""
        self.loading.cancel()
        self._arrange([screen])

    @changes
    def open(self, screen: Screen) -> None:
        """Lay a screen over the rest. One of its kind closes, and a page takes the place of those on top."""
        below = [each for each in self.screens if each.kind != screen.kind]
        while isinstance(screen, Page) and not screen.is_part and isinstance(below[-1], Page):
            below.pop()
        self._arrange([*below, screen])

    @changes
    def close(self, *screens: Screen) -> None:
        if any(screen in self.screens for screen in screens):
            self._arrange([each for each in self.screens if each not in screens])

    @changes
    def slip_under(self, screen: BoardScreen) -> None:
        """Replace the first screen, and leave the player with those above it."""
        self._arrange([screen, *self.screens[1:]])

    # The world around

    @changes
    def configure(self, /, **settings: Any) -> None:
        self.settings = replace(self.settings, **settings)

    @changes
    def reword(self) -> None:
        """The language has changed."""
        self._note = None
        for screen in self.screens:
            screen.reword()

    @changes
    def set_presence(self, presence: Presence) -> None:
        if presence not in (Presence.HERE, self._presence) and self._note and not self._note.buttons:
            self._note = None  # it may tell what is on the board
        self._presence = presence

    def step_away(self) -> None:
        """Pause, as for a window that is hidden or closing."""
        before = self._presence
        self.set_presence(Presence.AWAY)
        self.set_presence(before)

    def wake_after(self) -> float | None:
        """Return the seconds after which `wake` is to be called; None while nothing goes on by itself."""
        lags = (job.slow_in for job in self._shown_jobs() if not job.slow)
        times = self.screens[-1].wake_after(), *lags, dailies.seconds_to_next() if self.profile else None
        return min((seconds for seconds in times if seconds is not None), default=None)

    @changes
    def wake(self) -> None:
        self.screens[-1].wake()

    # For the screens, and for whatever else has something to say

    def job(self, label: str = "") -> Job:
        return Job(self.queue, self.change, self.refuse, self.now, label)

    @changes
    def emit(self, event: Event) -> None:
        if isinstance(event, Moved):
            self._note = None
        self._events.append(event)

    @changes
    def tell(self, note: Message) -> None:
        self._note = note
        self.emit(Explained())

    def refuse(self, problem: str) -> None:
        self.tell(Message(text=problem, tone="bad", buttons=("dismiss",)))

    @changes
    def explain(self, cursor: Cell | None = None, cells: tuple[Cell, ...] = ()) -> None:
        self._note = None
        self.emit(Explained(cursor, cells))

    @changes
    def confirm(self, question: Question, proceed: Call) -> None:
        """This withdraws any earlier question."""
        self.question, self._proceed = question, proceed

    @changes
    def ask(self, question: str, proceed: Call, risk: Risk = Risk.LEAVE) -> None:
        """Proceed at once, or once the player has agreed to what it costs their game."""
        first, self.question = self.screens[0], None
        if first is not self.board and risk is Risk.START_OVER:  # the game is out of sight, and may be forgotten
            risk = Risk.LEAVE
        stake = first.stake if self.profile and isinstance(first, BoardScreen) else None
        if warning := stake and stakes.warning(stake, risk):
            self.confirm(Question(question, *warning), proceed)
        else:
            proceed()

    def change(self, make: Call) -> None:
        """Make a change, and then show it. Changes that it sets off are part of it."""
        if self._changing:
            make()
            return
        self._changing = True
        try:
            make()
            if self.profile:
                self.profile.check_date()
            for screen in self.screens:
                screen.settle(self._presence_at(screen))
            self.scene = self._compose()
        finally:
            self._changing = False
        events, self._events = self._events, []
        self.view(events)

    def _arrange(self, screens: list[Screen]) -> None:
        before, board = self.screens, self.board if self.screens else None
        self.screens, self.question = screens, None
        self.board = next(screen for screen in reversed(screens) if isinstance(screen, BoardScreen))
        for screen in reversed(before):
            if screen not in screens:
                screen.end()
        if screens[-1:] != before[-1:]:
            self._note = None
        if self.board is not board:
            for job in board.jobs if board else ():
                if job.label:  # a deal or a hint would arrive for a board that is not shown
                    job.cancel()
            self.emit(Entered(self.board.cursor, anew=screens == [self.board] and self.board not in before))
        for screen in screens:
            if screen not in before:
                screen.begin()

    def _presence_at(self, screen: Screen) -> Presence:
        if screen is not self.board and screen is not self.page:
            return Presence.ELSEWHERE
        covered = (self.page or self.question) and self._presence is Presence.HERE
        return Presence.INTERRUPTED if covered else self._presence

    def _commands(self, screen: Screen) -> Commands:
        board = self.board
        commands = self.always | {name: self.on_offer[name] for name in board.offers()} | screen.commands()
        if screen is board and not any(job.label and job.slow for job in screen.jobs):
            if self.loading.slow:
                commands["dismiss"] = self.loading.cancel
            elif note := self._note or (self._notices and board.scene().message.quiet and self._notices[0]):
                commands["dismiss"] = partial(self._close_note, note)
        elif screen is board and board.odds.counting.slow:
            commands["dismiss"] = board.toggle_odds
        return commands

    def _compose(self) -> Scene:
        board = self.board
        scene, enabled = board.scene(), frozenset(self._commands(self.screens[-1]))
        scene.faces.flags.writeable = False
        if page := self.page:
            scene = scene._replace(title=_(page.title), message=page.message, toolbar=())
        elif scene.message.quiet and self._notices:
            scene = scene._replace(message=self._notices[0])
        slow = next(
            (Message(_(job.label), buttons=("dismiss",), busy=True) for job in self._shown_jobs() if job.slow), None
        )
        switches = {
            "odds": board.odds.wanted,
            "flag_mode": self.flag_mode and not scene.editing,
            "sound": self.settings.sound,
        }
        return scene._replace(
            description=labels(scene.description, board.odds.legend),
            message=slow or self._note or scene.message,
            diagram=scene.diagram._replace(marks=MappingProxyType(scene.diagram.marks)),
            odds=MappingProxyType(board.odds.odds),
            enabled=enabled,
            switched_on=scene.switched_on.union(name for name, on in switches.items() if on),
            settings=self.settings,
        )

    def _shown_jobs(self) -> list[Job]:
        """Return those that are running, and have a label to show if they are slow."""
        return [job for job in (self.loading, *self.board.jobs) if job.label and job.running]

    def _tell_of_the_store(self, problem: str) -> None:
        def notify() -> None:
            self._notices.append(notice := Message(_("Saved Games"), problem, "warning", ("dismiss",)))
            self.tell(notice)

        self.queue.post(notify)

    def _close_note(self, note: Message) -> None:
        self._notices = [each for each in self._notices if each is not note]

    def _drop_note(self) -> None:
        self._note = None

    def _toggle_flag_mode(self) -> None:
        self.flag_mode = not self.flag_mode
        self.emit(Switched("flag_mode", self.flag_mode))

    def _toggle_sound(self) -> None:
        self.configure(sound=not self.settings.sound)
        self.emit(Switched("sound", self.settings.sound))
