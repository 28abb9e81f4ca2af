"""A small convolutional network that says what each cell of a cut picture shows.

Its first layers look at one cell. Its last ones also look along the cell's row and column, which is how a blank cell
of the board is told from the page around it. `training/` has the same layers, and makes their weights.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from msqt.formats.pictures.lattice import Floats
from msqt.resource import RESOURCES

HIDDEN, EMPTY, FLAG, QUESTION, NUMBER = range(5)
ROUNDS = 4  # of looking around
_GREY = np.array([0.3, 0.5, 0.2], np.float32)


class Sight(NamedTuple):
    """For each cell. Chances are logarithms."""

    inside: Floats  # the odds that it is a cell of a board
    kinds: Floats  # the chances of HIDDEN, EMPTY, FLAG, QUESTION and NUMBER
    glyphs: Floats  # by the cell alone, those of a blank, a flag, a question mark, and 1 to 8
    # Down and across. The angle is how far the real cell lies beyond the cut one, with a full turn to a cell.
    # The length is how sure that is.
    shifts: NDArray[np.complex64]


def senses(picture: Floats) -> Floats:
    """Return the colours, and the steps in brightness with the faintest made plain."""
    grey = picture @ _GREY
    sensed = np.zeros((*grey.shape, 5), np.float32)
    sensed[..., :3] = picture / 64 - 2
    sensed[1:, :, 3] = np.arcsinh(np.diff(grey, axis=0) / 2) / 2
    sensed[:, 1:, 4] = np.arcsinh(np.diff(grey, axis=1) / 2) / 2
    return sensed


def see(picture: Floats) -> Sight:
    seen = _relu(layer(senses(picture), "edges", 4, 2, 1))
    seen = _relu(layer(seen, "strokes", 3, 2, 1))
    seen += _relu(layer(seen, "joins", 3, 1, 1))
    seen = _relu(layer(seen, "shapes", 3, 2, 1))
    cells = _relu(layer(seen, "cells", 3, 3))
    state = layer(cells, "state")
    for turn in range(ROUNDS):
        near = _relu(layer(state, f"near{turn}", 3, 1, 1))
        far = (np.broadcast_to(near.max(axis, keepdims=True), near.shape) for axis in (0, 1))
        state += layer(np.concatenate([near, *far], -1), f"far{turn}")
    verdict = layer(state, "verdict")
    shifts = np.ascontiguousarray(verdict[..., 6:]).view(np.complex64)
    return Sight(verdict[..., 0], chances(verdict[..., 1:6]), chances(layer(cells, "glyph")), shifts)


def layer(values: Floats, name: str, size: int = 1, stride: int = 1, padding: int = 0) -> Floats:
    weights = _weights("counters" if name.startswith("line") else "cells")
    padded = np.pad(values, ((padding, padding), (padding, padding), (0, 0)))
    windows = sliding_window_view(padded, (size, size, padded.shape[2]))[::stride, ::stride]
    result = windows.reshape(-1, weights[name].shape[1]) @ weights[name].T
    result += weights[f"{name}_bias"]
    return result.reshape(*windows.shape[:2], -1)


def chances(scores: Floats) -> Floats:
    logarithms: Floats = scores - np.logaddexp.reduce(scores, -1, keepdims=True)
    return logarithms


def _relu(values: Floats) -> Floats:
    return np.maximum(values, 0, out=values)


@cache
def _weights(file: str) -> dict[str, Floats]:
    with np.load(RESOURCES / f"{file}.npz") as stored:
        return {name: values.astype(np.float32) for name, values in stored.items()}
