"""Hints on request. The coach is given positions, never a board."""

from collections.abc import Callable
from functools import partial

from msqt.language import N_, _, ngettext
from msqt.play.activity import Commands, Host
from msqt.play.jobs import Job
from msqt.play.scene import Scene
from msqt.play.walkthrough import Walkthrough
from msqt.rules.move import Action
from msqt.rules.position import Position
from msqt.rules.spec import Cell
from msqt.words.frames import Frame, Look
from msqt.words.hints import Hint, explain
from msqt.words.phrases import labels, sentences

THINKING = N_("Looking for a hint…")


class Coach:
    def __init__(self, host: Host, thinking: Job, charge: Callable[[], int] = lambda: 0, *, fair: bool = False) -> None:
        """`charge` is called for each new hint, and returns the seconds that it cost."""
        self._host, self.thinking, self._charge, self._fair = host, thinking, charge, fair
        self.walkthrough: Walkthrough | None = None
        self._paid_for: list[Frame] = []
        self._cost = 0
        self.paid = False  # for this position, perhaps before the game was put by

    def commands(self, position: Position, near: Cell | None = None) -> Commands:
        commands: Commands = {"hint": partial(self.ask, position, near)}
        if self.walkthrough:
            commands |= self.walkthrough.commands()
        if self.walkthrough or self.thinking.running:
            commands["dismiss"] = self.dismiss
        return commands

    def ask(self, position: Position, near: Cell | None = None) -> None:
        """Show a hint. Asking again before the next move is free, and goes on to the next step."""
        if self._paid_for and self.walkthrough:
            self.walkthrough.show(self.walkthrough.index + 1)
        elif self._paid_for:
            self._show(self._paid_for, cost=0)
        elif not self.thinking.running:
            self.thinking.start(lambda _task: explain(position, near, fair=self._fair), self._deliver)

    def dismiss(self) -> None:
        self.thinking.cancel()
        self.walkthrough = None

    def forget(self) -> None:
        self.dismiss()
        self._paid_for, self.paid = [], False

    def follow(self, action: Action, cell: Cell) -> None:
        """A move has changed the position. A hint stays up only while the player flags the mines that it has proven."""
        shown = self.walkthrough
        self.forget()
        if shown and action is Action.FLAG and (mark := shown.frame.marks.get(cell)) and mark.look is Look.MINED:
            self.walkthrough = shown

    def draw_on(self, scene: Scene) -> Scene:
        if not (shown := self.walkthrough):
            return scene
        message, cost = shown.message(), 0 if shown.index else self._cost
        if cost:
            title = labels(message.title, _("+{count} s", count=cost))
            speech = sentences(message.speech, ngettext("{count} second added.", "{count} seconds added.", cost))
            message = message._replace(title=title, speech=speech)
        return shown.draw_on(scene)._replace(message=message._replace(buttons=(*message.buttons, "dismiss")))

    def _deliver(self, found: tuple[Hint, list[Frame]]) -> None:
        hint, frames = found
        free = self.paid or (self._fair and hint.kind == "guess")  # which is no more than Guess Alert tells
        cost = 0 if free else self._charge()
        self._paid_for, self.paid = frames, True
        self._show(frames, cost=cost)

    def _show(self, frames: list[Frame], *, cost: int) -> None:
        self.walkthrough, self._cost = Walkthrough(self._host, frames), cost
        self.walkthrough.show(0)
