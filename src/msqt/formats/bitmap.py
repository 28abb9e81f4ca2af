"""A layout as one bit for each cell, row by row, high bit first."""

import numpy as np

from msqt.language import _
from msqt.rules.board import Board
from msqt.rules.error import Error
from msqt.rules.spec import Cell, Spec


def pack(board: Board) -> bytes:
    return np.packbits(board.mines).tobytes()


def unpack(bitmap: bytes, shape: Spec, start: Cell | None, seed: int | None = None) -> Board:
    """Return the board in a bitmap. `shape` gives the size and variant; the mines are counted here."""
    size = shape.width * shape.height
    if len(bitmap) != (size + 7) // 8:
        sides = f"{shape.width}×{shape.height}"
        raise Error(_("The layout does not have the length of a {size} board.", size=sides))
    mines = np.unpackbits(np.frombuffer(bitmap, np.uint8), count=size).view(bool)
    spec = Spec(shape.width, shape.height, int(mines.sum()), shape.variant)
    return Board(spec, mines.reshape(shape.height, shape.width), start, seed=seed)
