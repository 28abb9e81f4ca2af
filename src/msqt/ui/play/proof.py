"""A hint on the board, one step at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msqt.rules.spec import Cell
from msqt.ui.board.tiles import Mark, Tile

if TYPE_CHECKING:  # the hints load with the first one
    from msqt.logic.hints.hint import Hint, Step


class Proof:
    def __init__(self, hint: Hint) -> None:
        self.hint, self.index = hint, 0

    @property
    def step(self) -> Step:
        return self.hint.steps[self.index]

    @property
    def progress(self) -> str:
        return f"Step {self.index + 1} of {len(self.hint.steps)}" if len(self.hint.steps) > 1 else ""

    @property
    def spoken(self) -> str:
        return f"{self.progress}. {self.step.spoken}".removeprefix(". ")

    def can_advance(self, direction: int) -> bool:
        return 0 <= self.index + direction < len(self.hint.steps)

    def advance(self, direction: int) -> None:
        self.index = (self.index + direction) % len(self.hint.steps)

    def marks(self) -> dict[Cell, Tile]:
        """What the steps so far have shown stays marked, since the player may have no flags for it."""
        marks: dict[Cell, Tile] = {}
        supposed: dict[Cell, Tile] = {}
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

    def focus(self) -> list[Cell]:
        """Return the cells to bring into view, the most important last."""
        step = self.step
        return [*step.clues[:8], *step.mined[:8]] if self.can_advance(1) else [*step.clues[:8], self.hint.cell]
