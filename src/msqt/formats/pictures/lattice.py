"""Cutting a picture into cells."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from msqt.language import _
from msqt.rules.error import Error

Pixels = NDArray[np.uint8]
Floats = NDArray[np.float32]

SIDE = 24  # px, of a cell as the network sees it. Some phone games have digits a third of that high.
_LONGEST_SIDE, _MOST_PIXELS = 12_000, 40_000_000


class Axis(NamedTuple):
    """A run of cells along one side of a picture, in its pixels."""

    start: float
    pitch: float
    cells: int

    @property
    def end(self) -> float:
        return self.start + self.pitch * self.cells

    def part(self, first: int, stop: int) -> "Axis":
        """Return the cells from `first` to before `stop`, which may lie beyond either end."""
        return Axis(self.start + first * self.pitch, self.pitch, stop - first)

    def shown(self, length: int) -> NDArray[np.float64]:
        """Return what share of each cell is within a picture of that length."""
        return np.diff(np.clip(self.start + self.pitch * np.arange(self.cells + 1.0), 0, length)) / self.pitch


class Lattice(NamedTuple):
    rows: Axis
    columns: Axis

    @property
    def shape(self) -> tuple[int, int]:
        return self.rows.cells, self.columns.cells


def check_size(height: int, width: int) -> None:
    if max(height, width) > _LONGEST_SIDE or height * width > _MOST_PIXELS:
        raise Error(
            _(
                "This picture is {width}×{height}. msqt reads up to 40 million pixels, and 12,000 on a side.",
                width=width,
                height=height,
            )
        )


def cut(pixels: Pixels, lattice: Lattice, side: int = SIDE) -> Floats:
    """Return what the lattice covers, at so many pixels to a cell. Beyond the picture, its edge runs on."""
    spans = []
    for axis, length in zip(lattice, pixels.shape, strict=False):
        first = min(max(math.floor(axis.start) - 1, 0), length - 1)
        spans.append(slice(first, max(math.ceil(axis.end) + 1, first + 1)))
    part = _scaled(pixels[spans[0], spans[1], :3], lattice.rows, spans[0].start, side)
    return _scaled(part.swapaxes(0, 1), lattice.columns, spans[1].start, side).swapaxes(0, 1)


def _scaled(lines: Pixels | Floats, axis: Axis, offset: int, side: int) -> Floats:
    """Each new line is the mean of what it covers, so that a thin grid line is never lost."""
    step = axis.pitch / side
    width = max(step, 1)
    starts = axis.start - offset + step * (np.arange(axis.cells * side) + 0.5) - width / 2
    taken = np.floor(starts)[:, None] + np.arange(math.ceil(width) + 1)
    shares = np.minimum(taken + 1, starts[:, None] + width) - np.maximum(taken, starts[:, None])
    weights = (shares.clip(0) / width).astype(np.float32)[:, None]
    flat = np.ascontiguousarray(lines).reshape(len(lines), -1)
    scaled: Floats = weights @ flat[taken.astype(int).clip(0, len(lines) - 1)].astype(np.float32, copy=False)
    return scaled.reshape(-1, *lines.shape[1:])
