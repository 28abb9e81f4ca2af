"""A hint on the board, one step at a time."""

from collections.abc import Callable
from functools import partial

from msqt.language import _
from msqt.logic.hints.hint import Hint, Step
from msqt.play.activity import Commands
from msqt.play.scene import Mark
from msqt.rules.spec import Cell
from msqt.words.phrases import sentences, with_full_stop


class Walkthrough:
    def __init__(self, hint: Hint) -> None:
        self.hint, self.index = hint, 0

    @property
    def step(self) -> Step:
        return self.hint.steps[self.index]

    @property
    def is_at_end(self) -> bool:
        return self.index == len(self.hint.steps) - 1

    @property
    def progress(self) -> str:
        steps = len(self.hint.steps)
        return _("Step {number} of {steps}", number=self.index + 1, steps=steps) if steps > 1 else ""

    @property
    def spoken(self) -> str:
        return sentences(with_full_stop(self.progress), self.step.spoken)

    @property
    def buttons(self) -> tuple[str, ...]:
        return ("previous_step", "next_step") if len(self.hint.steps) > 1 else ()

    def commands(self, explain: Callable[[], None]) -> Commands:
        def go(direction: int) -> None:
            self.advance(direction)
            explain()

        ways = ("previous_step", -1, self.index > 0), ("next_step", 1, not self.is_at_end)
        return {name: partial(go, direction) for name, direction, possible in ways if possible}

    def advance(self, direction: int) -> None:
        self.index = (self.index + direction) % len(self.hint.steps)

    def marks(self) -> dict[Cell, Mark]:
        """What the steps so far have shown stays marked, since the player may have no flags for it."""
        marks: dict[Cell, Mark] = {}
        supposed: dict[Cell, Mark] = {}
        for index, step in enumerate(self.hint.steps[: self.index + 1]):
            if step.supposed:
                supposed |= dict.fromkeys(step.safe, Mark.IF_SAFE) | dict.fromkeys(step.mined, Mark.IF_MINED)
                continue
            marks |= dict.fromkeys(step.safe, Mark.SAFE) | dict.fromkeys(step.mined, Mark.MINED)
            if index < self.index:  # the step that ends a supposition still shows it
                supposed = {}
        target = {self.hint.cell: Mark.PLAYED if self.hint.kind == "guess" else Mark.TARGET}
        shown = marks | target | supposed if self.step.supposed else supposed | marks | target
        return shown | dict.fromkeys(self.step.clues, Mark.CLUE)

    def focus(self) -> tuple[Cell, ...]:
        """Return the cells to bring into view, the most important last."""
        return (*self.step.clues[:8], *([self.hint.cell] if self.is_at_end else self.step.mined[:8]))
