"""Telling a copy of a position from another that only looks a little like it."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from msqt.rules.faces import Faces

_ENOUGH, _ENOUGH_OF_A_PIECE = 5, 8  # numbers that agree
_PER_SLIP = 8  # of those, for each cell that was mistyped or misread


def is_a_copy(copy: Faces, original: Faces) -> bool:
    """Whether it shows the original, or a piece of it, at any stage of its game.

    Only cells that are open in both are compared. So the answer tells nothing of what the original hides.
    """
    few = min(_ENOUGH, int((original > 0).sum()))
    enough = max(few, 1) if copy.shape == original.shape else _ENOUGH_OF_A_PIECE
    copy, original = sorted((copy, original), key=np.size)  # the smaller is slid over the larger
    slack = [max(0, ours - theirs) for ours, theirs in zip(copy.shape, original.shape, strict=True)]
    places = sliding_window_view(np.pad(original, [(each, each) for each in slack], constant_values=-1), copy.shape)
    agreeing = ((places == copy) & (copy > 0)).sum((2, 3))
    slips = ((places != copy) & (places >= 0) & (copy >= 0)).sum((2, 3))
    return bool(((agreeing >= enough) & (slips * _PER_SLIP <= agreeing)).any())
