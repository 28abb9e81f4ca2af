"""MBF, which is also Arbiter's ABF: width, height, a 16-bit mine count, then x and y for each mine."""

import re
import struct

import numpy as np

from msqt.formats.lines import Line
from msqt.language import _, ngettext
from msqt.rules.board import Board
from msqt.rules.error import Error
from msqt.rules.spec import HEIGHTS, WIDTHS, Spec

_HEADER = struct.Struct(">BBH")


def write(board: Board) -> bytes:
    spec = board.spec
    if spec.variant != "square":
        raise Error(_("MBF holds only square boards. Use a link or the text format."))
    places = np.argwhere(board.mines)[:, ::-1].astype(np.uint8)
    return _HEADER.pack(spec.width, spec.height, spec.mines) + places.tobytes()


def recognises(data: bytes) -> bool:
    """There is no magic number, but the count's high byte is a control code that no text has there."""
    return len(data) > 2 and 0 not in data[:2] and data[0] < 0xFE and data[2] < ord("\t")


def is_whole(data: bytes) -> bool:
    """Some replays start as a board does, but none has just a board's length."""
    return recognises(data) and len(data) == _HEADER.size + 2 * int.from_bytes(data[2:4])


def read(data: bytes) -> Board:
    if len(data) < _HEADER.size:
        raise Error(_("This MBF board is cut short."))
    width, height, count = _HEADER.unpack_from(data)
    spec = Spec(width, height, count)
    if len(data) != (expected := _HEADER.size + 2 * count):
        raise Error(
            ngettext(
                "An MBF board with {count} mine has {expected} bytes, but this one has {found}.",
                "An MBF board with {count} mines has {expected} bytes, but this one has {found}.",
                count,
                expected=expected,
                found=len(data),
            )
        )
    mines = np.zeros((height, width), bool)
    for column, row in struct.iter_unpack("BB", data[_HEADER.size :]):
        if row >= height or column >= width:
            raise Error(_("The mine at row {row}, column {column} lies off the board.", row=row + 1, column=column + 1))
        if mines[row, column]:
            raise Error(_("The mine at row {row}, column {column} is listed twice.", row=row + 1, column=column + 1))
        mines[row, column] = True
    return Board(spec, mines)


def hex_digits(lines: list[Line]) -> str:
    """Return the digits of pasted hex, or nothing if the text is not that. Titles are passed over."""
    texts = (line.cells.lower().replace("0x", "") for line in lines)
    digits = [text for text in texts if re.fullmatch("[0-9a-f]+", text)]
    # A title such as "2026" is hex too; the board starts where the header fits the length.
    for skipped in range(min(len(digits), 3)):
        rest = "".join(digits[skipped:])
        if len(rest) > 8 and len(rest) == 8 + 4 * int(rest[4:8], 16):
            return rest
    whole = "".join(digits)
    # What starts with no possible size and count is more likely something else than a slip in hex.
    sized = len(whole) > 8 and int(whole[:2], 16) in WIDTHS and int(whole[2:4], 16) in HEIGHTS
    return whole if sized and int(whole[4:6], 16) < 5 else ""


def read_hex(digits: str) -> Board:
    if len(digits) % 2:
        raise Error(_("This hex has an odd number of digits, so one is missing or extra."))
    return read(bytes.fromhex(digits))
