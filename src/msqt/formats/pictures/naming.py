"""From what the network says of each cell to a position, and the cells that are in doubt.

Cells that look alike are named together. Blank ones are hidden or empty by the rules as much as by their look: a 0 has
no hidden neighbour, so blank cells that touch are of one kind, and a number must have room for its mines.
"""

import numpy as np
from numpy.typing import NDArray

from msqt._core.blobs import blobs
from msqt._core.grid import Grid
from msqt.formats.pictures.lattice import Floats
from msqt.formats.pictures.looks import sorted_by_look
from msqt.formats.pictures.network import EMPTY, FLAG, HIDDEN, NUMBER, QUESTION, Sight, chances
from msqt.rules.arrays import Mask, flat_bytes
from msqt.rules.faces import Face, Faces
from msqt.rules.variants import neighbour_grid

_GLYPHS = np.array(
    [Face.HIDDEN, Face.FLAG, Face.QUESTION, *range(1, 9)], np.int8
)  # the first stands for any blank cell
_SURE = np.log(0.93)
_MOST_ODDS = 4.0  # as a logarithm, that any one sign can give


def named(sight: Sight, looks: Floats) -> tuple[Faces, Mask]:
    shape, grid = sight.inside.shape, neighbour_grid("square", *sight.inside.shape[::-1])
    looks, kinds = looks.reshape(-1, *looks.shape[2:]), sight.kinds.reshape(-1, 5)
    glyphs, blank = sight.glyphs.reshape(len(kinds), -1), np.logaddexp(kinds[:, HIDDEN], kinds[:, EMPTY])
    in_place = np.column_stack([blank, kinds[:, [FLAG, QUESTION]], kinds[:, [NUMBER]] + chances(glyphs[:, 3:])])
    scores = chances((0.6 * in_place + 0.4 * glyphs).clip(-9))
    drawn = scores[:, 0] < _SURE
    together = _means(scores[drawn], sorted_by_look(looks[drawn], blank=False))
    scores[drawn] = chances(0.7 * together + 0.5 * scores[drawn])
    faces, doubtful = _GLYPHS[scores.argmax(1)], scores.max(1) < _SURE

    blanks = faces == Face.HIDDEN
    odds = _odds_of_hidden(grid, shape, faces, (kinds[:, HIDDEN] - kinds[:, EMPTY])[blanks], looks[blanks])
    faces[blanks] = np.where(odds > 0, Face.HIDDEN, 0)
    doubtful[blanks] |= np.abs(odds) < 2
    doubtful |= sight.inside.ravel() < -1  # something lies over the board there
    doubtful |= (faces > grid.count_around(flat_bytes(faces < 0))) | _unopened(grid, faces)
    faces[faces == Face.QUESTION] = Face.HIDDEN
    return faces.reshape(shape), doubtful.reshape(shape)


def _unopened(grid: Grid, faces: Faces) -> Mask:
    """A game opens all that is around a 0, and so these two cannot both be right."""
    empty, hidden = faces == 0, faces == Face.HIDDEN
    clashing: Mask = empty & (grid.count_around(flat_bytes(hidden)) > 0) | hidden & (
        grid.count_around(flat_bytes(empty)) > 0
    )
    return clashing


def _odds_of_hidden(grid: Grid, shape: tuple[int, ...], faces: Faces, seen: Floats, looks: Floats) -> Floats:
    """Return them for the blank cells, as logarithms."""
    blanks, seen = faces == Face.HIDDEN, seen.clip(-_MOST_ODDS, _MOST_ODDS)
    everywhere = blobs(blanks.reshape(shape).view(np.uint8))[0].ravel()
    patches, groups = everywhere[blanks], sorted_by_look(looks, blank=True)
    rules, flags = np.zeros(len(faces)), grid.count_around(flat_bytes(faces < Face.HIDDEN))
    for cell in np.flatnonzero(faces > flags).tolist():
        around = [everywhere[other] for other in grid.around(cell) if blanks[other]]
        for patch in set(around):
            rules[patch] += faces[cell] > flags[cell] + len(around) - around.count(patch)
    by_patch = _means(seen, patches) + (2 * rules[patches]).clip(0, 1.5 * _MOST_ODDS)
    by_look = _means(by_patch, groups)
    odds = _means(by_patch + by_look, patches)
    # A flag that was taken off may have left one hidden cell in an opening.
    odd_one = (seen * odds < 0) & (np.abs(seen) == _MOST_ODDS) & (by_look * seen > _MOST_ODDS**2 * 0.75)
    return np.where(odd_one, seen, odds).astype(np.float32)


def _means(values: NDArray[np.floating], groups: NDArray[np.integer]) -> Floats:
    """Return for each value the mean of its group."""
    sums = np.zeros((groups.max(initial=0) + 1, *values.shape[1:]))
    np.add.at(sums, groups, values)
    means: Floats = (sums[groups].T / np.bincount(groups)[groups]).T.astype(np.float32)
    return means
