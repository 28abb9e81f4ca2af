"""msqt:// links.

A link holds only letters, digits and URL punctuation, in any case, and ends with a checksum of
fixed length. So it can be picked out of a message after all white space has been removed.
"""

import base64
import binascii
import re
import zlib
from typing import Literal, NamedTuple, cast
from urllib.parse import unquote

import numpy as np

from msqt.language import _
from msqt.logic.race import Run, are_splits
from msqt.rules.board import Board
from msqt.rules.error import Error, brief
from msqt.rules.spec import Cell, Spec
from msqt.rules.variants import VARIANTS, WRAP, own_letters

# A link has the lowest version that can hold it. 2 adds the mode, and 3 all other variants, the pace and the try.
VERSION = 3
_MOST_TRIES = 99
_FIRST_VARIANTS = "square", "hex", "knight"
_SCHEME = "msqt://"
_MOST_CANDIDATES = 50
_NOISE = re.compile(r"[\s>\\\u00ad\u200b-\u200f\u2060\ufeff]+")  # wrapping, quoting and Markdown escapes
_WHOLE = re.compile(r"board/?\?([a-z0-9=&.-]{1,1000}?)&check=([0-9a-f]{8})")
_FIELDS = re.compile(
    r"v=(?:1(?!&mode)|2(?=&mode)|3)(?:&mode=(?P<mode>fair|strict))?"
    r"&variant=(?P<variant>[a-z-]+)&size=(?P<width>\d+)x(?P<height>\d+)"
    r"(?:&start=r(?P<row>\d+)c(?P<column>\d+))?(?:&seed=(?P<seed>\d+))?"
    r"(?:&ms=(?P<ms>\d{1,10})(?:&pace=(?P<pace>[a-z2-7]+))?(?:&try=(?P<try>[1-9]\d?))?)?&layout=(?P<layout>[a-z2-7]+)"
)

FairMode = Literal["fair", "strict"]


class Shared(NamedTuple):
    board: Board
    run: Run | None  # to race against
    mode: FairMode | None = None


def write(board: Board, run: Run | None = None, mode: str | None = None) -> str:
    spec, (time, splits, tries) = board.spec, run or Run(0.0)
    fields = {
        "v": 3 if spec.variant not in _FIRST_VARIANTS or splits or tries > 1 else 2 if mode else 1,
        "mode": mode,
        "variant": spec.variant,
        "size": f"{spec.width}x{spec.height}",
        "start": board.start and f"r{board.start[0] + 1}c{board.start[1] + 1}",
        "seed": board.seed,
        "ms": run and round(time * 1000),
        "pace": _in_letters(splits) or None,
        "try": min(tries, _MOST_TRIES) if tries > 1 else None,
        "layout": _in_letters(pack_layout(board)),
    }
    query = "&".join(f"{name}={value}" for name, value in fields.items() if value is not None)
    return f"{_SCHEME}board?{query}&check={_checksum(query)}"


def recognises(text: str) -> bool:
    return _SCHEME in _NOISE.sub("", text).lower()


def read(text: str) -> Shared:
    """Return the board of the link in a message. A Markdown link may show a shortened copy as well."""
    text = re.sub("&(?:amp;|#0*38;)+", "&", _NOISE.sub("", text).lower())
    found, errors = set(), []
    for candidate in text.split(_SCHEME)[1 : _MOST_CANDIDATES + 1]:
        try:
            found.add(_read_one(unquote(candidate[:3000])))
        except Error as error:
            errors.append(error)
    if len({shared.board for shared in found}) > 1:
        raise Error(_("This text holds links to several boards. Copy just one of them."))
    if not found:
        raise errors[0]
    return min(found, key=lambda shared: shared.run.time if shared.run else float("inf"))


def _read_one(text: str) -> Shared:
    version = re.match(r"board/?\?v=(\d{1,6})&", text)
    if version and int(version[1]) > VERSION:
        raise Error(_("This link has format version {version}, which needs a newer msqt.", version=version[1]))
    whole = _WHOLE.match(text)
    if not whole and not re.search("&check=[0-9a-f]{8}", text):
        raise Error(_("This link is cut short: the checksum at its end is missing. Copy the whole link."))
    if not whole or _checksum(whole[1]) != whole[2] or not (fields := _FIELDS.fullmatch(whole[1])):
        raise Error(_("This link has been altered: it does not match its checksum. Ask for it again."))
    layout, splits = _from_letters(fields["layout"]), _from_letters(fields["pace"] or "")
    if layout is None:
        raise Error(_("The layout in this link is damaged."))
    if splits is None or not are_splits(splits):
        raise Error(_("The pace in this link is damaged."))
    if (base := fields["variant"].removesuffix(WRAP)) not in VARIANTS and not own_letters(base):
        raise Error(_("This link has the variant {name}, which needs a newer msqt.", name=brief(base)))
    shape = Spec(int(fields["width"]), int(fields["height"]), 1, fields["variant"])
    start = (int(fields["row"]) - 1, int(fields["column"]) - 1) if fields["row"] else None
    board = unpack_layout(layout, shape, start, int(fields["seed"]) if fields["seed"] else None)
    run = Run(ms / 1000, splits, int(fields["try"] or 1)) if (ms := int(fields["ms"] or 0)) else None
    return Shared(board, run, cast(FairMode | None, fields["mode"]))


def _in_letters(data: bytes) -> str:
    return base64.b32encode(data).decode().rstrip("=").lower()


def _from_letters(letters: str) -> bytes | None:
    try:
        return base64.b32decode(letters + "=" * (-len(letters) % 8), casefold=True)
    except binascii.Error:
        return None


def _checksum(query: str) -> str:
    return f"{zlib.crc32(query.encode()):08x}"


def pack_layout(board: Board) -> bytes:
    """One bit for each cell, row by row, high bit first."""
    return np.packbits(board.mines).tobytes()


def unpack_layout(bitmap: bytes, shape: Spec, start: Cell | None, seed: int | None = None) -> Board:
    """Return the board in a bitmap. `shape` gives the size and variant; the mines are counted here."""
    size = shape.width * shape.height
    if len(bitmap) != (size + 7) // 8:
        sides = f"{shape.width}×{shape.height}"
        raise Error(_("The layout does not have the length of a {size} board.", size=sides))
    mines = np.unpackbits(np.frombuffer(bitmap, np.uint8), count=size).view(bool)
    spec = Spec(shape.width, shape.height, int(mines.sum()), shape.variant)
    return Board(spec, mines.reshape(shape.height, shape.width), start, seed=seed)
