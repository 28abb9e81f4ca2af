"""From what the network says of each cell to a position, and the cells that are in doubt.

Cells that look alike are named together. Blank ones are hidden or empty by the rules as much as by their look: a 0 has
no hidden neighbour, so blank cells that touch are of one kind, and a number must have room for its mines.
"""

import numpy as np
from numpy.typing import NDArray

from msqt._core.blobs import blobs
from msqt._core.grid import Grid
from msqt.formats.pictures.lattice import Floats
from msqt.formats.pictures.looks import sorted_by_look, unlikeness
from msqt.formats.pictures.network import EMPTY, FLAG, HIDDEN, NUMBER, QUESTION, Sight, chances
from msqt.rules.arrays import Mask, flat_bytes
from msqt.rules.faces import Face, Faces
from msqt.rules.variants import neighbour_grid

_GLYPHS = np.array(
    [Face.HIDDEN, Face.FLAG, Face.QUESTION, *range(1, 9)], np.int8
)  # the first stands for any blank cell
_SURE = np.log(0.93)
_MOST_COMPARED = 150  # hidden cells
_MOST_ODDS = 4.0  # as a logarithm, that any one sign can give


def named(sight: Sight, looks: Floats) -> tuple[Faces, Mask]:
    shape, grid = sight.inside.shape, neighbour_grid("square", *sight.inside.shape[::-1])
    looks, kinds = looks.reshape(-1, *looks.shape[2:]), sight.kinds.reshape(-1, 5)
    glyphs, blank = sight.glyphs.reshape(len(kinds), -1), np.logaddexp(kinds[:, HIDDEN], kinds[:, EMPTY])
    in_place = np.column_stack([blank, kinds[:, [FLAG, QUESTION]], kinds[:, [NUMBER]] + chances(glyphs[:, 3:])])
    scores = chances((0.6 * in_place + 0.4 * glyphs).clip(-9))
    drawn = scores[:, 0] < _SURE
    groups = np.full(len(scores), -1)
    groups[drawn] = sorted_by_look(looks[drawn], blank=False)
    # Tiny digits may look alike and yet differ, so a group has no say over a cell that is clear by itself.
    together = chances(0.7 * _means(scores[drawn], groups[drawn]) + 0.5 * scores[drawn])
    scores[drawn] = np.where(scores[drawn].max(1, keepdims=True) < _SURE, together, scores[drawn])
    faces, doubtful = _GLYPHS[scores.argmax(1)], scores.max(1) < _SURE

    blanks, seen = faces == Face.HIDDEN, (kinds[:, HIDDEN] - kinds[:, EMPTY]).clip(-_MOST_ODDS, _MOST_ODDS)
    patches = blobs(blanks.reshape(shape).view(np.uint8))[0].ravel()
    needs = _needs(grid, np.where(doubtful & (faces > 0), 0, faces), patches)
    odds = _odds_of_hidden(seen[blanks], looks[blanks], patches[blanks], needs[patches[blanks]])
    faces[blanks] = np.where(odds > 0, Face.HIDDEN, 0)
    doubtful[blanks] |= (np.abs(odds) < 2) | (np.sign(odds) * _means(seen[blanks], patches[blanks]) < -2)
    doubtful |= sight.inside.ravel() < -1  # something lies over the board there
    doubtful |= (faces > grid.count_around(flat_bytes(faces < 0))) | _unopened(grid, faces)
    faces[(faces == Face.QUESTION) | _ornaments(grid, faces, groups)] = Face.HIDDEN
    if doubtful[faces >= 0].sum() > (faces >= 0).sum() / 3:  # the look is so strange that the rest may only seem clear
        doubtful |= (faces != Face.HIDDEN) | drawn
    return faces.reshape(shape), doubtful.reshape(shape)


def _ornaments(grid: Grid, faces: Faces, groups: NDArray[np.intp]) -> Mask:
    """Some games have a picture on every hidden cell. Then most of them seem flagged, even far from any number."""
    flags = faces == Face.FLAG
    commonest: Mask = flags & (groups == np.bincount(groups[flags & (groups >= 0)], minlength=1).argmax())
    far = commonest & (grid.count_around(flat_bytes(faces > 0)) == 0)
    return commonest & bool(far.sum() > 2 and commonest.sum() > (faces < 0).sum() / 2)


def _unopened(grid: Grid, faces: Faces) -> Mask:
    """A game opens all that is around a 0, and so these two cannot both be right."""
    empty, hidden = faces == 0, faces == Face.HIDDEN
    clashing: Mask = empty & (grid.count_around(flat_bytes(hidden)) > 0) | hidden & (
        grid.count_around(flat_bytes(empty)) > 0
    )
    return clashing


def _needs(grid: Grid, faces: Faces, patches: NDArray[np.intc]) -> NDArray[np.float64]:
    """Return for each patch of blank cells how many numbers would have no room for their mines without it."""
    needs, marked = np.zeros(len(faces)), grid.count_around(flat_bytes(faces < Face.HIDDEN))
    for cell in np.flatnonzero(faces > marked).tolist():
        around = [patches[other] for other in grid.around(cell) if patches[other] >= 0]
        for patch in set(around):
            needs[patch] += faces[cell] > marked[cell] + len(around) - around.count(patch)
    return needs


def _odds_of_hidden(seen: Floats, looks: Floats, patches: NDArray[np.intc], needs: NDArray[np.float64]) -> Floats:
    """All are for the blank cells, and the odds are logarithms."""
    groups = sorted_by_look(looks, blank=True)
    by_patch = _means(seen, patches) + (2 * needs).clip(0, 1.5 * _MOST_ODDS)
    if needs.any():  # then it is known what a hidden cell looks like
        known = looks[needs > 0][:: 1 + int((needs > 0).sum()) // _MOST_COMPARED]
        apart = np.array([unlikeness(known, looks[first]) for first in np.unique(groups, return_index=True)[1]])
        by_patch -= (needs == 0) * _means(np.log(apart.clip(1, 4))[groups] * 2, patches)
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
