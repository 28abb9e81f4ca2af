"""The one way in and out for every format. Text and replays are imported when needed, to keep the start short."""

import json
import re
from pathlib import Path
from typing import BinaryIO, Literal, cast, overload
from urllib.parse import urlsplit

from msqt.formats import link, mbf
from msqt.formats.contents import GZIP, MOST_BYTES, MOST_IN_A_REPLAY, SQLITE, Found, IsABackup, Replay, Screenshot
from msqt.formats.lines import Ambiguous, lines_of, plain
from msqt.language import _
from msqt.logic.fair import FairGame
from msqt.logic.race import run_of
from msqt.rules.board import Board
from msqt.rules.error import Error, brief, require
from msqt.rules.game import Game
from msqt.rules.move import Mover
from msqt.rules.position import Position
from msqt.rules.sketch import Sketch

_MOST_LINES = 5000
_SCREENSHOT = re.compile(rb"\x89PNG|\xff\xd8\xff")
_OTHER_PICTURE = re.compile(  # GIF, BMP, WebP, TIFF, and HEIC or AVIF
    rb"(?s)GIF8[79]a|BM.{13}\0\0\0|RIFF.{4}WEBP|II\*\0|MM\0\*|.{4}ftyp(hei[cx]|mif1|avif)"
)
# Windows-1256 has a grid's ×, … and no-break space where Windows-1252 does, and refuses no byte of a foreign title.
_CODE_PAGES = "cp1252", "cp1256"


def loads(data: str | bytes) -> Board | Position | Game:
    """Read a link, a text board or position, or another program's board or replay.

    The format is recognised from the content. Raises Error for anything else, and past 1 MB, or 20 MB for a replay.
    """
    match found := read(data):
        case Screenshot():
            raise Error(_("This is a picture. Give its pixels to read_picture, or open it in the game."))
        case Sketch():
            return found.whole()
    return found if isinstance(found, Position) else found.game if isinstance(found, Replay) else found.board


def read(data: str | bytes) -> Found:
    """Like `loads`, but keep a link's run, the position in a file with a layout, and what is no whole game."""
    from msqt.formats.replays import avf, clicks, evf, mvf, rawvf, rmv

    if not isinstance(data, str | bytes | bytearray):
        raise Error(f"Expected text or bytes, not {brief(data)}.")
    raw = data[: MOST_IN_A_REPLAY + 1].encode(errors="replace") if isinstance(data, str) else bytes(data)
    if _SCREENSHOT.match(raw):
        if len(raw) > MOST_IN_A_REPLAY:
            raise Error(_("This picture is over 20 MB, which is more than msqt reads."))
        return Screenshot(raw)
    if raw.startswith((GZIP, SQLITE)):
        raise IsABackup(_("This is no board. If it is a backup, open its file in the game to merge it."))
    if _OTHER_PICTURE.match(raw):
        raise Error(_("This is a picture of a kind that msqt cannot read. Save it as PNG or JPEG."))
    for kind in rmv, mvf, rawvf, avf, evf:
        if kind.recognises(raw) and not mbf.is_whole(raw):
            if len(raw) > MOST_IN_A_REPLAY:
                raise Error(_("This replay is over 20 MB, which is more than msqt reads."))
            return clicks.play(kind.read(raw))
    if len(raw) > MOST_BYTES:
        raise Error(_("This is over 1 MB, which is far more than any board."))
    if not isinstance(data, str):
        if mbf.recognises(raw):
            return link.Shared(mbf.read(raw), None)
        from charset_normalizer import from_bytes

        # No sample is judged, since a grid looks like noise in its true encoding: the first that fits is taken.
        among = [json.detect_encoding(raw).removesuffix("-sig"), *_CODE_PAGES]
        data = str(from_bytes(raw, steps=1, chunk_size=0, cp_isolation=among).best())
    try:
        found = _read_text(content := plain(data))
    except Ambiguous as doubt:
        doubt.text = content
        raise
    return link.Shared(found, None) if isinstance(found, Board) else found


def _read_text(content: str) -> Board | Found:
    from msqt.formats import metasweeper, text

    if not content.strip():
        raise Error(_("There is nothing here to read."))
    if found := _read_link(content):
        return found
    if len(content.splitlines()) <= _MOST_LINES:
        if grid := metasweeper.read(content) or text.read(content) or mbf.read_hex(content):
            return grid
        text.refuse_a_strange_grid(lines_of(content))
    raise Error(
        _("No board was found here. msqt reads screenshots, links, grids of text, and several other programs’ files.")
    )


def _read_link(content: str) -> Board | link.Shared | None:
    from msqt.formats import game_ids

    return link.read(content) if link.recognises(content) else game_ids.read(content)


def read_stream(stream: BinaryIO) -> Found:
    return read(stream.read(MOST_IN_A_REPLAY + 1))


def read_source(source: str) -> Found:
    """Read what was named on a command line: a file or its URL, or a link or game ID given in full."""
    if source.lower().startswith("file:"):
        from urllib.request import url2pathname

        source = url2pathname(urlsplit(source).path)
    try:
        with Path(source).open("rb") as file:
            data = file.read(MOST_IN_A_REPLAY + 1)
    except (OSError, ValueError) as error:
        if _read_link(source):
            return read(source)
        raise Error(_("Cannot read {path}: {reason}.", path=source, reason=getattr(error, "strerror", error))) from None
    try:
        return read(data)
    except IsABackup as backup:
        backup.path = Path(source)
        raise


@overload
def dumps(board: Board | Position, format: Literal["link", "text"] = "link") -> str: ...
@overload
def dumps(board: Game, format: Literal["link"] = "link") -> str: ...
@overload
def dumps(board: Board, format: Literal["mbf"]) -> bytes: ...
@overload
def dumps(board: Game, format: Literal["evf"]) -> bytes: ...
@overload
def dumps(board: Board | Position | Game, format: str) -> str | bytes: ...
def dumps(board: Board | Position | Game, format: str = "link") -> str | bytes:
    """Write a board as a "link", "text" or "mbf", a position as "text", a game as "evf", or a win as a "link"."""
    if not isinstance(format, str) or format not in ("link", "text", "mbf", "evf"):
        raise Error(f"The format must be link, text, mbf or evf, not {brief(format)}.")
    if format == "evf":
        from msqt.formats.replays import evf

        require(board, Game)
        return evf.write(cast(Game, board), mode=_mode_of(board) or "classic")
    if format == "link" and isinstance(board, Game):
        return _link_of_a_win(board)
    if format == "text" and isinstance(board, Board | Position):
        from msqt.formats import text

        return text.write(board)
    if isinstance(board, Position):
        raise Error(_("A position has no layout, so it can only be written as text."))
    if not isinstance(board, Board):
        raise Error(f"Expected a Board, not {brief(board)}.")
    return link.write(board) if format == "link" else mbf.write(board)


def _link_of_a_win(game: Game) -> str:
    if game.status != "won":
        raise Error("Only a game that is won has a link with its time. For any other, give its board.")
    unaided = all(move.by is Mover.PLAYER for move in game.moves)
    run = run_of(game.board, game.moves, game.moves[-1].time) if unaided and game.moves else None
    return link.write(game.board, run, _mode_of(game))


def _mode_of(game: object) -> link.FairMode | None:
    return ("strict" if game.strict else "fair") if isinstance(game, FairGame) else None
