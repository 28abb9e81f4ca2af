"""From a few cells that may be part of a board to the whole of it."""

import math
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from msqt.formats.pictures.lattice import SIDE, Axis, Floats, Lattice, Pixels, cut
from msqt.formats.pictures.network import NUMBER, Sight, see
from msqt.formats.pictures.pitches import likely_lattices
from msqt.rules.spec import WIDTHS

_PROBES, _MOST_PROBES = 12, 40  # lattices that are looked at, and while no board has been found
_MOST_TRIES = 5  # of those, that are grown
_PROMISE = 0.15  # from which one is grown at once
_MARGIN = 2  # cells around a board, from which the network can tell where it ends
_MOST_CELLS = WIDTHS[-1] + 2 * _MARGIN + 2  # either way
_FEWEST = 3
_SURE = 4.0  # odds, as a logarithm, beyond which no cell outvotes the others
_SETTLED = 0.06  # of a cell


class Seen(NamedTuple):
    """A board, and what the network says of its cells."""

    lattice: Lattice
    cells: Floats  # their pixels
    sight: Sight
    clear_edges: bool  # there is no doubt where it ends

    @property
    def weight(self) -> float:
        """Its area, as far as that is surely a board, and fits."""
        fitting = self.sight.inside * np.abs(self.sight.shifts).min(2)
        return float(fitting.sum()) * self.lattice.rows.pitch * self.lattice.columns.pitch


def boards_in(pixels: Pixels) -> list[Seen]:
    """The search is cut short once there is one. Of two readings of one place, the surer stays."""
    found: list[Seen] = []
    faint: list[tuple[float, Lattice]] = []

    def grow(lattice: Lattice) -> None:
        if board := _grown(pixels, lattice):
            rivals = [each for each in found if _overlap(each.lattice, board.lattice)]
            if all(each.weight < board.weight for each in rivals):
                found[:] = [*(each for each in found if not _overlap(each.lattice, board.lattice)), board]

    tries = probes = 0
    for lattice in likely_lattices(pixels, _MOST_PROBES):
        if tries == _MOST_TRIES or (found and probes >= _PROBES):
            break
        if not any(each.clear_edges and _overlap(lattice, each.lattice) for each in found):
            sight, probes = _look(pixels, lattice)[1], probes + 1
            if (promise := _promise(sight)) > _PROMISE:
                grow(_fitted(lattice, sight))
                tries += 1
            elif promise:
                faint.append((promise, _fitted(lattice, sight)))
    for _promised, lattice in sorted(faint, reverse=True)[:_MOST_TRIES]:
        if not found:
            grow(lattice)
    # Much else is made of squares, and only numbers or clear edges tell a board from that.
    return [each for each in found if each.clear_edges or (each.sight.kinds[..., NUMBER] > -0.1).any()]


def board_at(pixels: Pixels, lattice: Lattice) -> Seen:
    """Take the player's word for where the board is."""
    around = Lattice(*(axis.part(-_MARGIN, axis.cells + _MARGIN) for axis in lattice))
    picture, sight = _look(pixels, around)
    return _within(around, picture, sight, [(_MARGIN, axis.cells + _MARGIN) for axis in lattice])._replace(
        clear_edges=True
    )


def _look(pixels: Pixels, lattice: Lattice) -> tuple[Floats, Sight]:
    sight = see(picture := cut(pixels, lattice))
    shown = np.outer(*(axis.shown(length) for axis, length in zip(lattice, pixels.shape, strict=False)))
    return picture, sight._replace(inside=np.where(shown > 0.6, sight.inside.clip(-_SURE, _SURE), -_SURE))


def _promise(sight: Sight) -> float:
    return float(np.mean(np.abs(sight.shifts).min(2) * (sight.inside > 0)))


def _overlap(one: Lattice, other: Lattice) -> bool:
    return all(a.start + a.pitch < b.end and b.start < a.end - a.pitch for a, b in zip(one, other, strict=True))


def _fitted(lattice: Lattice, sight: Sight) -> Lattice:
    shifts = sight.shifts * (sight.inside > 0)[..., None]
    return Lattice(_moved(lattice.rows, shifts[..., 0].sum(1)), _moved(lattice.columns, shifts[..., 1].sum(0)))


def _moved(axis: Axis, shifts: NDArray[np.complex64]) -> Axis:
    """Fit a straight line to the shifts, which are angles, and so may go right round."""
    middles = np.arange(axis.cells) + 0.5
    slopes = np.linspace(-0.6, 0.6, 241) / axis.cells
    sums = np.exp(-2j * np.pi * np.outer(slopes, middles)) @ shifts
    best = np.argmax(np.abs(sums) * (1 - 0.002 * np.abs(slopes) * axis.cells))
    middle = np.angle(sums[best] * np.exp(1j * np.pi * slopes[best] * axis.cells)) / (2 * np.pi)
    start = axis.start + (middle - slopes[best] * axis.cells / 2) * axis.pitch
    return Axis(float(start), float(axis.pitch * (1 + slopes[best])), axis.cells)


def _grown(pixels: Pixels, lattice: Lattice) -> Seen | None:
    """Look again and again: further out where the board goes on, and with the cuts moved to its cells' edges."""
    lattice, board = Lattice(*(axis.part(-4, axis.cells + 4) for axis in lattice)), None
    for _round in range(9):
        lattice = Lattice(*(_on_the_picture(axis, length) for axis, length in zip(lattice, pixels.shape, strict=False)))
        picture, sight = _look(pixels, lattice)
        spans = _best_rectangle(sight.inside)
        if min(stop - first for first, stop in spans) < _FEWEST:
            return None
        board, fitted = _within(lattice, picture, sight, spans), _fitted(lattice, sight)
        wider = Lattice(*(_with_room(axis, *span) for axis, span in zip(fitted, spans, strict=True)))
        pairs = zip(lattice, fitted, spans, strict=True)
        drift = max(
            abs(new.part(end, end).start - old.part(end, end).start) / old.pitch
            for old, new, span in pairs
            for end in span
        )
        closed = all(first > 0 and stop < axis.cells for axis, (first, stop) in zip(lattice, spans, strict=True))
        if (closed and drift < _SETTLED) or max(board.lattice.shape) > WIDTHS[-1]:
            break
        lattice = wider
    return board and board._replace(clear_edges=board.clear_edges and not _goes_on(pixels, board))


def _on_the_picture(axis: Axis, length: int) -> Axis:
    """It keeps one cell beyond the picture, which shows that the board ends there."""
    first = max(0, math.floor(-axis.start / axis.pitch + 0.4) - 1)
    stop = min(axis.cells, math.ceil((length - axis.start) / axis.pitch - 0.4) + 1, first + 2 * _MOST_CELLS)
    return axis.part(first, max(stop, first + 1))


def _with_room(axis: Axis, first: int, stop: int) -> Axis:
    more = min(12, stop - first)
    return axis.part(first - (_MARGIN if first else more), stop + (_MARGIN if stop < axis.cells else more))


def _best_rectangle(odds: Floats) -> list[tuple[int, int]]:
    """Return the rows and the columns whose odds add up to the most, each as a first and a stop."""
    sums = np.pad(odds, ((1, 0), (1, 0))).cumsum(0).cumsum(1)
    tops, bottoms = np.triu_indices(len(sums))
    bands = sums[bottoms] - sums[tops]
    band, right = np.unravel_index(np.argmax(bands - np.minimum.accumulate(bands, 1)), bands.shape)
    return [(int(tops[band]), int(bottoms[band])), (int(np.argmin(bands[band, : right + 1])), int(right))]


def _within(lattice: Lattice, picture: Floats, sight: Sight, spans: list[tuple[int, int]]) -> Seen:
    (top, bottom), (left, right) = spans
    odds = np.pad(sight.inside, 1)  # nothing is known of what was not looked at
    rows, columns = odds[:, left + 1 : right + 1].mean(1), odds[top + 1 : bottom + 1].mean(0)
    ends = [rows[top + 1], rows[bottom], columns[left + 1], columns[right]]
    beyond = [rows[top], rows[bottom + 1], columns[left], columns[right + 1]]
    return Seen(
        Lattice(lattice.rows.part(top, bottom), lattice.columns.part(left, right)),
        picture.reshape(lattice.rows.cells, SIDE, -1, SIDE, 3).swapaxes(1, 2)[top:bottom, left:right],
        Sight._make(each[top:bottom, left:right] for each in sight),
        bool(min(ends) > 1.5 and max(beyond) < -1.5),
    )


def _goes_on(pixels: Pixels, board: Seen) -> bool:
    """Whether tiles like its own lie beyond a side, as far as the picture shows them. It may cut the board off."""
    for axis, last in product((0, 1), (False, True)):
        line = board.lattice[axis].part(at := board.lattice[axis].cells if last else -1, at + 1)
        if (depth := int(SIDE * line.shown(pixels.shape[axis])[0])) >= SIDE // 4:
            beyond = cut(pixels, Lattice(board.lattice.rows, line) if axis else Lattice(line, board.lattice.columns))
            beyond = beyond.reshape(-1, SIDE, SIDE, 3) if axis else beyond.reshape(SIDE, -1, SIDE, 3).swapaxes(0, 1)
            shown = np.arange(1, depth) if last else np.arange(SIDE - depth, SIDE - 1)
            theirs, ours = (
                beyond.take(shown, axis + 1)[:, None],
                board.cells.swapaxes(0, 1 - axis).take(shown, axis + 2),
            )
            # Only what changes along the side counts, since a frame is the same all along.
            pattern = np.square(ours - ours.mean(3 - axis, keepdims=True)).mean((2, 3, 4))
            if ((np.square(theirs - ours).mean((2, 3, 4)) < pattern / 4) & (pattern > 9)).any(1).mean() > 0.5:
                return True
    return False
