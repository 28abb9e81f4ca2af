"""The boards in a picture."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from msqt.formats.pictures.counters import counts_near
from msqt.formats.pictures.finding import Seen, board_at, boards_in
from msqt.formats.pictures.lattice import Floats, Lattice, Pixels, check_size
from msqt.formats.pictures.looks import looks_of
from msqt.formats.pictures.naming import named
from msqt.language import _
from msqt.rules.arrays import Mask, Numbers
from msqt.rules.error import Error, brief
from msqt.rules.faces import Face, Faces
from msqt.rules.position import HIDDEN
from msqt.rules.spec import HEIGHTS, WIDTHS

_SMALLEST = 24  # px, of a picture that can hold a board
_BACKING = 224  # the grey behind what is transparent


@dataclass(frozen=True, eq=False)
class Reading:
    """A square board as it was read from a picture.

    `numbers` and `flags` are as in a Position. `doubtful` marks the cells that may be misread, and all of them if the
    board's extent is in doubt. `mines` is the total if the picture shows it.
    """

    numbers: Numbers
    flags: Mask
    doubtful: Mask
    mines: int | None


class Scan(NamedTuple):
    """A reading, with what it takes to correct it."""

    lattice: Lattice
    faces: Faces
    doubtful: Mask  # each cell by itself
    clear_edges: bool
    looks: Floats
    total: int | None = None  # of mines, as in "Marked: 3 / 40"
    counters: tuple[int, ...] = ()  # other figures near the board, of which one may be the mines left


def read_picture(pixels: ArrayLike) -> Reading:
    """Read a screenshot of a square board, given as uint8 of the shape (height, width, 3 or 4): RGB or RGBA.

    Of several boards, the one with the most numbers is read. Raises Error if there is none, and past 40 million pixels.
    """
    if not (isinstance(pixels, np.ndarray) or hasattr(pixels, "__array_interface__")):
        raise Error(f"The pixels must be an array, not {brief(pixels)}.")
    if (array := np.asarray(pixels)).dtype != np.uint8 or array.ndim != 3 or array.shape[2] not in (3, 4):
        raise Error(f"The pixels must be uint8 of the shape (height, width, 3 or 4), not {array.dtype} {array.shape}.")
    scan = scans(array)[0]
    arrays = scan.faces.clip(HIDDEN), scan.faces == Face.FLAG, scan.doubtful | (not scan.clear_edges)
    for each in arrays:
        each.flags.writeable = False
    return Reading(*arrays, scan.total)


def scans(pixels: Pixels) -> list[Scan]:
    """Return the boards, the one with the most numbers first. Raises Error if there is none."""
    check_size(*pixels.shape[:2])
    pixels = _opaque(pixels)
    found = boards_in(pixels) if min(pixels.shape[:2]) >= _SMALLEST else []
    if not found:
        raise Error(
            _("No Minesweeper board was found in this picture. Its cells must be square, and 8 pixels or more.")
        )
    if not (
        fitting := [
            each
            for each in found
            if each.lattice.rows.cells <= HEIGHTS[-1] and each.lattice.columns.cells <= WIDTHS[-1]
        ]
    ):
        largest = f"{WIDTHS[-1]}×{HEIGHTS[-1]}"
        raise Error(_("The board in this picture is larger than {size}.", size=largest))
    return sorted((_scan(pixels, each) for each in fitting), key=_worth, reverse=True)


def scan_at(pixels: Pixels, lattice: Lattice) -> Scan:
    return _scan(pixels := _opaque(pixels), board_at(pixels, lattice))


def _scan(pixels: Pixels, board: Seen) -> Scan:
    looks = looks_of(board.cells)
    faces, doubtful = named(board.sight, looks)
    return Scan(board.lattice, faces, doubtful, board.clear_edges, looks, *counts_near(pixels, board.lattice, faces))


def _worth(scan: Scan) -> tuple[int, int]:
    return int(((scan.faces > 0) & ~scan.doubtful).sum()) - int(scan.doubtful.sum()), scan.faces.size


def _opaque(pixels: Pixels) -> Pixels:
    """A fourth channel that is all zero is only padding."""
    alpha = pixels[..., 3:]
    if not alpha.size or alpha.min() == 255 or not alpha.any():
        return pixels
    backed, (rows, columns) = pixels.copy(), np.nonzero(alpha[..., 0] < 255)
    backed[rows, columns] = _BACKING + (pixels[rows, columns] - np.float32(_BACKING)) * (
        alpha[rows, columns] / np.float32(255)
    )
    return backed
