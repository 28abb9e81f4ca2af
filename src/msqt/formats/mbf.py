"""MBF, which is also Arbiter's ABF: width, height, a 16-bit mine count, then x and y for each mine."""

import re
import struct

import numpy as np

from msqt.formats.rows import lines_of, squeezed
from msqt.rules.board import Board
from msqt.rules.error import Error
from msqt.rules.spec import Spec

_HEADER = struct.Struct(">BBH")


def write(board: Board) -> bytes:
    spec = board.spec
    if spec.variant != "square":
        raise Error(f"MBF cannot hold a {spec.variant} board. Use a link or the text format.")
    places = np.argwhere(board.mines)[:, ::-1].astype(np.uint8)
    return _HEADER.pack(spec.width, spec.height, spec.mines) + places.tobytes()


def recognises(data: bytes) -> bool:
    """There is no magic number, but the count's high byte is a control code that no text has there."""
    return len(data) > 2 and 0 not in data[:2] and data[0] < 0xFE and data[2] < ord("\t")


def read(data: bytes) -> Board:
    if len(data) < _HEADER.size:
        raise Error("This MBF board is cut short.")
    width, height, count = _HEADER.unpack_from(data)
    spec = Spec(width, height, count)
    if len(data) != (expected := _HEADER.size + 2 * count):
        raise Error(f"An MBF board with {count} mines has {expected} bytes, but this one has {len(data)}.")
    mines = np.zeros((height, width), bool)
    for column, row in struct.iter_unpack("BB", data[_HEADER.size :]):
        if row >= height or column >= width or mines[row, column]:
            problem = "is listed twice" if row < height and column < width else "lies off the board"
            raise Error(f"The mine at row {row + 1}, column {column + 1} {problem}.")
        mines[row, column] = True
    return Board(spec, mines)


def hex_digits(text: str) -> str:
    """Return the digits of pasted hex, or nothing if the text is not that. Titles are passed over."""
    lines = [squeezed(line).lower().replace("0x", "") for line in lines_of(text)]
    digits = [line for line in lines if re.fullmatch("[0-9a-f]+", line)]
    # A title such as "2026" is hex too; the board starts where the header fits the length.
    for skipped in range(min(len(digits), 3)):
        rest = "".join(digits[skipped:])
        if len(rest) > 8 and len(rest) == 8 + 4 * int(rest[4:8], 16):
            return rest
    whole = "".join(digits)
    return whole if len(whole) > 8 else ""


def read_hex(text: str) -> Board:
    digits = hex_digits(text)
    if len(digits) % 2:
        raise Error("This hex has an odd number of digits, so one is missing or extra.")
    return read(bytes.fromhex(digits))
