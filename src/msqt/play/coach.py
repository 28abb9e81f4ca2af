"""Hints on request. The coach is given positions, never a board."""

from collections.abc import Callable
from functools import partial

from msqt.language import N_, _, ngettext
from msqt.logic.hints.hint import Hint, hint
from msqt.play.activity import Commands, Host
from msqt.play.jobs import Job
from msqt.play.scene import Mark
from msqt.play.walkthrough import Walkthrough
from msqt.rules.move import Action
from msqt.rules.position import Position
from msqt.rules.spec import Cell
from msqt.words.message import Message
from msqt.words.phrases import labels, sentences

THINKING = N_("Looking for a hint…")
_TITLES = {  # of the last step, and of earlier ones, which may be about mines
    "safe": (N_("A safe cell"), N_("Finding a safe cell")),
    "wrong_flag": (N_("A wrong flag"), N_("Finding a wrong flag")),
    "guess": (N_("The best guess"), N_("The best guess")),
}


class Coach:
    def __init__(self, host: Host, thinking: Job, charge: Callable[[], int] = lambda: 0) -> None:
        """`charge` is called for each new hint, and returns the seconds that it cost."""
        self._host, self.thinking, self._charge = host, thinking, charge
        self.walkthrough: Walkthrough | None = None
        self._paid_for: Hint | None = None
        self._cost = 0

    def commands(self, position: Position, near: Cell | None = None) -> Commands:
        commands: Commands = {"hint": partial(self.ask, position, near)}
        if self.walkthrough:
            commands |= self.walkthrough.commands(self._explain)
        if self.walkthrough or self.thinking.running:
            commands["dismiss"] = self.dismiss
        return commands

    def ask(self, position: Position, near: Cell | None = None) -> None:
        """Show a hint. Asking again before the next move is free, and goes on to the next step."""
        if self._paid_for and self.walkthrough:
            self.walkthrough.advance(1)
            self._explain()
        elif self._paid_for:
            self._show(self._paid_for, cost=0)
        elif not self.thinking.running:
            self.thinking.start(lambda _task: hint(position, near=near), self._deliver)

    def dismiss(self) -> None:
        self.thinking.cancel()
        self.walkthrough = None

    def follow(self, action: Action, cell: Cell) -> None:
        """A move has changed the position. A hint stays up while the player flags the mines that it has found."""
        self.thinking.cancel()
        self._paid_for = None
        if action in (Action.OPEN, Action.CHORD) or (self.walkthrough and self.walkthrough.hint.cell == cell):
            self.walkthrough = None

    def marks(self) -> dict[Cell, Mark]:
        return self.walkthrough.marks() if self.walkthrough else {}

    def message(self) -> Message | None:
        if not (shown := self.walkthrough):
            return None
        cost, kind = self._cost, shown.hint.kind
        title = labels(
            _(_TITLES[kind][not shown.is_at_end]), shown.progress, _("+{count} s", count=cost) if cost else None
        )
        added = ngettext("{count} second added.", "{count} seconds added.", cost) if cost and not shown.index else None
        buttons, speech = (*shown.buttons, "dismiss"), sentences(shown.spoken, added)
        return Message(title, shown.step.text, "good" if kind == "safe" else "warning", buttons, speech=speech)

    def _deliver(self, found: Hint) -> None:
        self._paid_for = found
        self._show(found, cost=self._charge())

    def _show(self, found: Hint, *, cost: int) -> None:
        self.walkthrough, self._cost = Walkthrough(found), cost
        self._explain()

    def _explain(self) -> None:
        if self.walkthrough:
            self._host.explain(self.walkthrough.hint.cell, self.walkthrough.focus())
