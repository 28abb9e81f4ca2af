"""The one way in and out for every format. The text formats are imported when needed, to keep the start short."""

import codecs
import re
import unicodedata
from pathlib import Path
from typing import BinaryIO, Literal, overload

from msqt.formats import link, mbf
from msqt.language import _
from msqt.rules.board import Board
from msqt.rules.checks import brief
from msqt.rules.error import Error
from msqt.rules.position import Position

MOST_BYTES = 1_000_000
_MOST_LINES = 5000
_INVISIBLE = re.compile("[\u200b-\u200f\u2060\ufeff\x1a]")
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def loads(data: str | bytes) -> Board | Position:
    """Read a link, a text board or position, MBF, a .mine file or a Tatham game ID.

    The format is recognised from the content. Raises Error for anything else, and past 1 MB.
    """
    found = read(data)
    return found if isinstance(found, Position) else found.board


def read(data: str | bytes) -> link.Shared | Position:
    """Like `loads`, but keep a link's time to beat."""
    if not isinstance(data, str | bytes | bytearray):
        raise Error(f"Expected text or bytes, not {brief(data)}.")
    if len(data) > MOST_BYTES or (isinstance(data, str) and len(data.encode(errors="replace")) > MOST_BYTES):
        raise Error(_("This is over 1 MB, which is far more than any board."))
    if not isinstance(data, str):
        if mbf.recognises(data):
            return link.Shared(mbf.read(data), None)
        data = _decoded(data)
    if link.recognises(data):
        return link.read(data)
    # NFKC undoes what word processors do, such as turning three dots into one character.
    found = _read_text(unicodedata.normalize("NFKC", _INVISIBLE.sub("", data)))
    return found if isinstance(found, Position) else link.Shared(found, None)


def _read_text(content: str) -> Board | Position:
    from msqt.formats import mine, tatham, text

    if tatham.recognises(content):
        return tatham.read(content)
    if not content.strip():
        raise Error(_("There is nothing here to read."))
    if len(content.splitlines()) <= _MOST_LINES:
        if mine.recognises(content):
            return mine.read(content)
        if text.recognises(content):
            return text.read(content)
        if mbf.hex_digits(content):
            return mbf.read_hex(content)
    raise Error(_("No board was found here. msqt reads its own links and text, MBF, .mine and Tatham's game IDs."))


def _decoded(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    if 0 in data[:2]:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def read_stream(stream: BinaryIO) -> link.Shared | Position:
    return read(stream.read(MOST_BYTES + 1))


def read_source(source: str) -> link.Shared | Position:
    """Read what was named on a command line: a file, or a link or game ID given in full."""
    from msqt.formats import tatham

    try:
        with Path(source).open("rb") as file:
            return read_stream(file)
    except OSError as error:
        if link.recognises(source) or tatham.recognises(source):
            return read(source)
        raise Error(_("Cannot read {path}: {reason}.", path=source, reason=error.strerror)) from None


@overload
def dumps(board: Board | Position, format: Literal["link", "text"] = "link") -> str: ...
@overload
def dumps(board: Board, format: Literal["mbf"]) -> bytes: ...
@overload
def dumps(board: Board | Position, format: str) -> str | bytes: ...
def dumps(board: Board | Position, format: str = "link") -> str | bytes:
    """Write a board as a "link", "text" or "mbf", or a position as "text"."""
    if not isinstance(format, str) or format not in ("link", "text", "mbf"):
        raise Error(f"The format must be link, text or mbf, not {brief(format)}.")
    if format == "text" and isinstance(board, Board | Position):
        from msqt.formats import text

        return text.write(board)
    if isinstance(board, Position):
        raise Error(_("A position has no layout, so it can only be written as text."))
    if not isinstance(board, Board):
        raise Error(f"Expected a Board, not {brief(board)}.")
    return link.write(board) if format == "link" else mbf.write(board)
