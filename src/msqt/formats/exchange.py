"""The one way in and out for every format. Text and replays are imported when needed, to keep the start short."""

from pathlib import Path
from typing import BinaryIO, Literal, cast, overload
from urllib.parse import urlsplit

from msqt.formats import link, mbf, tidying
from msqt.formats.found import Found, Replay
from msqt.formats.lines import lines_of
from msqt.language import _
from msqt.rules.board import Board
from msqt.rules.checks import brief, require
from msqt.rules.error import Error
from msqt.rules.game import Game
from msqt.rules.position import Position

MOST_BYTES, MOST_IN_A_REPLAY = 1_000_000, 20_000_000
_MOST_LINES = 5000


def loads(data: str | bytes) -> Board | Position | Game:
    """Read a link, a text board or position, or another program's board or replay.

    The format is recognised from the content. Raises Error for anything else, and past 1 MB, or 20 MB for a replay.
    """
    found = read(data)
    return found if isinstance(found, Position) else found.game if isinstance(found, Replay) else found.board


def read(data: str | bytes) -> Found:
    """Like `loads`, but keep a link's time to beat, and the position in a file that has a layout too."""
    from msqt.formats.replays import reading

    if not isinstance(data, str | bytes | bytearray):
        raise Error(f"Expected text or bytes, not {brief(data)}.")
    raw = data[: MOST_IN_A_REPLAY + 1].encode(errors="replace") if isinstance(data, str) else bytes(data)
    if not mbf.is_whole(raw) and (replay := reading.read(raw, MOST_IN_A_REPLAY)):
        return replay
    if len(raw) > MOST_BYTES:
        raise Error(_("This is over 1 MB, which is far more than any board."))
    if not isinstance(data, str):
        if mbf.recognises(data):
            return link.Shared(mbf.read(data), None)
        data = tidying.decoded(data)
    found = link.read(data) if link.recognises(data) else _read_text(tidying.plain(data))
    return link.Shared(found, None) if isinstance(found, Board) else found


def _read_text(content: str) -> Board | Found:
    from msqt.formats import analyser, metasweeper, mine, tatham, text

    for kind in (analyser, tatham):
        if kind.recognises(content):
            board: Board = kind.read(content)
            return board
    if not content.strip():
        raise Error(_("There is nothing here to read."))
    if len(content.splitlines()) <= _MOST_LINES:
        if metasweeper.recognises(content):
            return metasweeper.read(lines_of(content))
        lines = lines_of(tidying.without_emoji(content))
        if mine.recognises(lines):
            return mine.read(lines)
        if text.recognises(lines):
            return text.read(lines)
        if digits := mbf.hex_digits(lines):
            return mbf.read_hex(digits)
        tatham.refuse_a_short_seed(content)
        text.refuse_a_strange_grid(lines)
    raise Error(_("No board was found here. msqt reads links, grids of text, and the files of several other programs."))


def read_stream(stream: BinaryIO) -> Found:
    return read(stream.read(MOST_IN_A_REPLAY + 1))


def read_source(source: str) -> Found:
    """Read what was named on a command line: a file or its URL, or a link or game ID given in full."""
    from msqt.formats import analyser, tatham

    if source.lower().startswith("file:"):
        from urllib.request import url2pathname

        source = url2pathname(urlsplit(source).path)
    try:
        with Path(source).open("rb") as file:
            data = file.read(MOST_IN_A_REPLAY + 1)
    except (OSError, ValueError) as error:
        if any(kind.recognises(source) for kind in (link, tatham, analyser)):
            return read(source)
        tatham.refuse_a_short_seed(source)
        raise Error(_("Cannot read {path}: {reason}.", path=source, reason=getattr(error, "strerror", error))) from None
    return read(data)


@overload
def dumps(board: Board | Position, format: Literal["link", "text"] = "link") -> str: ...
@overload
def dumps(board: Board, format: Literal["mbf"]) -> bytes: ...
@overload
def dumps(board: Game, format: Literal["evf"]) -> bytes: ...
@overload
def dumps(board: Board | Position | Game, format: str) -> str | bytes: ...
def dumps(board: Board | Position | Game, format: str = "link") -> str | bytes:
    """Write a board as a "link", "text" or "mbf", a position as "text", or a game as "evf"."""
    if not isinstance(format, str) or format not in ("link", "text", "mbf", "evf"):
        raise Error(f"The format must be link, text, mbf or evf, not {brief(format)}.")
    if format == "evf":
        from msqt.formats.replays import evf

        require(board, Game)
        return evf.write(cast(Game, board))
    if format == "text" and isinstance(board, Board | Position):
        from msqt.formats import text

        return text.write(board)
    if isinstance(board, Position):
        raise Error(_("A position has no layout, so it can only be written as text."))
    if not isinstance(board, Board):
        raise Error(f"Expected a Board, not {brief(board)}.")
    return link.write(board) if format == "link" else mbf.write(board)
