"""A position as it is set up for analysis: it may be a piece of a board, have no mine count, or be impossible."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, get_args

import numpy as np

from msqt.language import _
from msqt.rules.error import Error
from msqt.rules.faces import Face, Faces, faces_of_position
from msqt.rules.position import HIDDEN, Position
from msqt.rules.spec import UNCOUNTED, Cell, LooseSpec, Spec
from msqt.rules.variants import variant_of

Edge = Literal["top", "bottom", "left", "right"]
EDGES: tuple[Edge, ...] = get_args(Edge)
Margins = tuple[tuple[int, int], tuple[int, int]]  # in the order of EDGES


@dataclass(frozen=True, eq=False)
class Sketch:
    faces: Faces  # numbers, hidden cells and flags
    variant: str = "square"
    mines: int | None = None
    cuts: frozenset[Edge] = frozenset()  # the edges beyond which the board goes on

    @classmethod
    def of(cls, position: Position) -> "Sketch":
        return cls(faces_of_position(position), position.spec.variant, position.spec.mines)

    @property
    def count(self) -> int | None:
        """A whole board's count tells nothing of a piece."""
        return None if self.cuts else self.mines

    @cached_property
    def rim(self) -> Margins:
        """The rows and columns beyond the cuts that its numbers count, and more if the tiles would change kind."""
        variant = variant_of(self.variant)
        down, across = (-(-reach // step) * step for reach, step in zip(variant.reach, variant.period, strict=True))
        top, bottom, left, right = (edge in self.cuts for edge in EDGES)
        return (top * down, bottom * variant.reach[0]), (left * across, right * variant.reach[1])

    @cached_property
    def shown(self) -> Faces:
        """Its faces within the rim."""
        return np.pad(self.faces, self.rim, constant_values=Face.BEYOND)

    @cached_property
    def position(self) -> Position:
        """For the solver, to which the rim is hidden cells: whatever really lies there is one way to fill them."""
        (height, width), count = self.shown.shape, self.count
        spec = LooseSpec(width, height, UNCOUNTED if count is None else count, self.variant)
        return Position(spec, self.shown.clip(HIDDEN), self.shown == Face.FLAG)

    def whole(self) -> Position:
        """Return it as the position of a game. Raises Error, with the reason, if there is no such game."""
        if self.cuts:
            raise Error(_("This is only a piece of a board."))
        if self.mines is None:
            raise Error(_("A position needs its total number of mines. Add a line such as: mines: 10"))
        height, width = self.faces.shape
        return Position(Spec(width, height, self.mines, self.variant), self.position.numbers, self.position.flags)

    def own_cell(self, shown: Cell) -> Cell:
        return shown[0] - self.rim[0][0], shown[1] - self.rim[1][0]

    def shown_cell(self, own: Cell) -> Cell:
        return own[0] + self.rim[0][0], own[1] + self.rim[1][0]

    def resized(self, height: int, width: int) -> "Sketch":
        """At the bottom and the right, with hidden cells."""
        kept = self.faces[:height, :width]
        more = (0, height - kept.shape[0]), (0, width - kept.shape[1])
        return replace(self, faces=np.pad(kept, more, constant_values=Face.HIDDEN))
