"""A position: what a player sees."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from msqt.rules.arrays import Mask, Numbers, cells_of, checked, snapshot
from msqt.rules.error import Error, require
from msqt.rules.spec import Cell, Spec
from msqt.rules.variants import variant_of

HIDDEN = -1


@dataclass(frozen=True, init=False, eq=False, repr=False)
class Position:
    """The open numbers, with -1 for a hidden cell, and the player's flags.

    Raises Error for a wrong shape or type, a number beyond 8 or the variant's highest, or a flag on an open cell.
    """

    spec: Spec
    numbers: Numbers
    flags: Mask

    def __init__(self, spec: Spec, numbers: ArrayLike, flags: ArrayLike | None = None) -> None:
        require(spec, Spec)
        shown = checked(spec, numbers, "numbers", "iu")
        most = max(8, variant_of(spec.variant).most)
        if shown.min() < HIDDEN or shown.max() > most:
            raise Error(f"The numbers must be from 0 to {most}, or -1 for a hidden cell.")
        flagged = np.zeros(shown.shape, bool) if flags is None else checked(spec, flags, "flags", "b")
        if (flagged & (shown >= 0)).any():
            raise Error("A flag stands on an open cell.")
        shown = snapshot(spec, shown.astype(np.int8, copy=False))
        vars(self).update(spec=spec, numbers=shown, flags=snapshot(spec, flagged))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __reduce__(self) -> tuple[object, ...]:
        return Position, (self.spec, self.numbers, self.flags)  # keeps a copy's arrays read-only

    def __repr__(self) -> str:
        return f"<Position {self.spec}, {np.count_nonzero(self.numbers >= 0)} cells open>"

    def _key(self) -> tuple[Spec, bytes, bytes]:
        return self.spec, self.numbers.tobytes(), self.flags.tobytes()


def mines_left(position: Position) -> int:
    """Return what the mine counter shows. With too many flags it is negative."""
    return position.spec.mines - int(np.count_nonzero(position.flags))


def choices(position: Position) -> list[Cell]:
    """Return the hidden cells without a flag."""
    return cells_of((position.numbers < 0) & ~position.flags)
