"""MBF, which is also Arbiter's ABF: width, height, a 16-bit mine count, then x and y for each mine."""

import re
import struct

import numpy as np

from msqt.formats.lines import lines_of
from msqt.language import _, ngettext
from msqt.rules.board import Board
from msqt.rules.error import Error
from msqt.rules.spec import HEIGHTS, WIDTHS, Spec

_HEADER = struct.Struct(">BBH")


def write(board: Board) -> bytes:
    spec = board.spec
    if spec.variant != "square":
        raise Error(
            _("MBF holds only square boards, not {variant}. Use a link or the text format.", variant=spec.variant)
        )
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


def read_hex(text: str) -> Board | None:
    """Titles are passed over. One such as "2026" is hex too, so the board starts where the header fits the length."""
    lines = [digits for line in lines_of(text) if re.fullmatch("[0-9a-f]+", digits := line.cells.replace("0x", ""))]
    for digits in ("".join(lines[skipped:]) for skipped in range(3)):
        if len(digits) > 8 and len(digits) == 8 + 4 * int(digits[4:8], 16):
            return read(bytes.fromhex(digits))
    # What starts with no possible size and count is more likely something else than a slip in hex.
    head = bytes.fromhex(digits[:6]) if len(digits := "".join(lines)) > 8 else bytes(3)
    if head[0] not in WIDTHS or head[1] not in HEIGHTS or head[2] >= 5:
        return None
    if len(digits) % 2:
        raise Error(_("This hex has an odd number of digits, so one is missing or extra."))
    return read(bytes.fromhex(digits))
