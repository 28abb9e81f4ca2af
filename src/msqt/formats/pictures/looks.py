"""Which cells of a picture look alike."""

from itertools import product

import numpy as np
from numpy.typing import NDArray

from msqt.formats.pictures.lattice import SIDE, Floats
from msqt.rules.arrays import Mask

_SAME_GLYPH = 0.92  # as a correlation
_SAME_BLANK = 0.25  # the difference, as a share of the cell's own contrast
_SAME_HUE = 12  # levels by which one colour may have changed more than another
_GRAIN = 2.5  # grey levels, which JPEG alone may add
_KEPT = SIDE - 4  # px of a cell, whose very edge may be its neighbour's


def looks_of(cells: Floats) -> Floats:
    """Return each cell a little blurred, with its colours first."""
    blur = np.exp(-np.square(np.arange(SIDE) - np.arange(2, 2 + _KEPT)[:, None], dtype=np.float32))
    blur /= blur.sum(1, keepdims=True)
    looks: Floats = blur @ np.moveaxis(cells, -1, -3) @ blur.T
    return looks


def alike(looks: Floats, look: Floats, *, blank: bool) -> Mask:
    """Some games give each number a ground of its own, which may differ more than a tiny digit does."""
    if blank:
        return _shaded_alike(_shade(looks), look)
    grounds: Floats = np.ptp(np.median(looks, (-2, -1)) - np.median(look, (-2, -1)), axis=-1)
    return _drawn_alike(_glyph(looks), look) & (grounds < _SAME_HUE)


def sorted_by_look(looks: Floats, *, blank: bool) -> NDArray[np.intp]:
    """Number the groups in a row of looks. Each is the cells that are like its first."""
    prepared, compare = (_shade(looks), _shaded_alike) if blank else (_glyph(looks), _drawn_alike)
    groups = np.full(len(looks), -1)
    while len(rest := np.flatnonzero(groups < 0)):
        groups[rest[compare(prepared[rest], looks[rest[0]]) | (rest == rest[0])]] = groups.max() + 1
    return groups


def _shade(looks: Floats) -> Floats:
    """A blank cell has nothing but that."""
    shade: Floats = np.mean([looks[..., row::2, column::2] for row, column in product((0, 1), repeat=2)], 0)
    return shade


def unlikeness(looks: Floats, look: Floats) -> float:
    """Return how far a blank cell is from the nearest of some others. Under 1, they are alike."""
    return float(_apart(_shade(looks), look).min())


def _shaded_alike(shades: Floats, look: Floats) -> Mask:
    return _apart(shades, look) < 1


def _apart(shades: Floats, look: Floats) -> Floats:
    shade = _shade(look)
    apart: Floats = np.sqrt(np.square(shades - shade).mean((-3, -2, -1)))
    return apart / np.float32(_GRAIN + _SAME_BLANK * shade.std((1, 2)).mean())


def _glyph(looks: Floats, row: int = 1, column: int = 1) -> Floats:
    """What is drawn in the middle, as a unit vector. It is the same on any shade of a chequered board."""
    middle, side = looks[..., row : row + _KEPT - 2, column : column + _KEPT - 2], np.hanning(_KEPT + 2)[2:-2]
    weights = np.outer(side, side).astype(np.float32)
    mean = (middle * weights**2).sum((-2, -1), keepdims=True) / (weights**2).sum()
    flat = ((middle - mean) * weights).reshape(*looks.shape[:-3], 3 * weights.size)
    unit: Floats = flat / (np.linalg.norm(flat, axis=-1, keepdims=True) + 1e-3)
    return unit


def _drawn_alike(glyphs: Floats, look: Floats) -> Mask:
    """It may be a pixel off."""
    shifted = np.stack([_glyph(look, *shift) for shift in product(range(3), repeat=2)], 1)
    same: Mask = (glyphs @ shifted).max(-1) > _SAME_GLYPH
    return same
