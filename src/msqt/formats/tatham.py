"""Game IDs from Simon Tatham's Mines: WxH[nM][a]:[x,y,][m|u]HEX."""

import hashlib
import re
from itertools import islice

from msqt.formats import bitmap
from msqt.language import _, ngettext
from msqt.rules.board import Board
from msqt.rules.error import Error
from msqt.rules.spec import Spec

_SIZE = r"(?<!\d)(\d{1,6}+)x(\d{1,6}+)(?>(?:n\d{1,6}|a|x\d{1,6}|y\d{1,6}){0,4})"
_HEAD = re.compile(_SIZE + r"(?:#(?=\d{5})|:(?=r\d|\d{1,6}, ?\d{1,6},|[mu]?[0-9a-f]{7}))", re.I | re.A)
_SHORT_SEED = re.compile(_SIZE + r"#\w", re.I | re.A)
_MOST_COMPARED = 20
_START_CELL = re.compile(r"(?:(\d{1,6}),(\d{1,6}),)?\s*([mu]?)", re.ASCII)


def recognises(text: str) -> bool:
    return _HEAD.search(_unescaped(text)) is not None


def refuse_a_short_seed(text: str) -> None:
    """Such an ID could be a title, so this is for a text that holds nothing else."""
    if _SHORT_SEED.search(_unescaped(text)):
        raise _only_a_seed()


def _unescaped(text: str) -> str:
    """As in a link to the game on the web."""
    return re.sub("%(23|3a|2c)", lambda code: chr(int(code[1], 16)), text, flags=re.IGNORECASE)


def _only_a_seed() -> Error:
    return Error(
        _("This ID holds a random seed, not the board. In Mines, open one cell, then copy the ID from Game → Specific.")
    )


def read(text: str) -> Board:
    text = _unescaped(text)
    boards = {_read_one(text, head) for head in islice(_HEAD.finditer(text), _MOST_COMPARED)}
    if len(boards) > 1:
        raise Error(_("This text holds the IDs of several boards. Copy just one of them."))
    return boards.pop()


def _read_one(text: str, head: re.Match[str]) -> Board:
    shape = Spec(int(head[1]), int(head[2]), 1)
    rest = text[head.end() : head.end() + 5000].lower()
    if head[0].endswith("#") or rest.startswith("r"):
        raise _only_a_seed()
    expected = (shape.width * shape.height + 3) // 4
    start = _START_CELL.match(rest := rest.replace(", ", ","))
    assert start  # every part of it is optional
    column, row, masked = start.groups()
    digits = ""
    for word in rest[start.end() :].split():  # the ID may be wrapped over lines, with words after it
        rest_of_word = word.lstrip("0123456789abcdef")
        digits += word.removesuffix(rest_of_word)
        if rest_of_word or len(digits) >= expected:
            break
    if len(digits) != expected:
        raise Error(
            ngettext(
                "This game ID should have {count} hex digit for its size, but has {found}.",
                "This game ID should have {count} hex digits for its size, but has {found}.",
                expected,
                found=len(digits),
            )
        )
    data = bytes.fromhex(digits + "0" * (expected % 2))
    if masked == "m":
        data = _unmasked(data, shape.width * shape.height)
    return bitmap.unpack(data, shape, (int(row), int(column)) if row else None)


def _unmasked(data: bytes, bits: int) -> bytes:
    first, second = data[: len(data) // 2], data[len(data) // 2 :]
    second = _xor_mask(second, first)
    second = second[:-1] + bytes([second[-1] & (0xFF << (-bits % 8))])
    return _xor_mask(first, second) + second


def _xor_mask(data: bytes, key: bytes) -> bytes:
    blocks = (hashlib.sha1(key + b"%d" % block, usedforsecurity=False) for block in range(len(data) // 20 + 1))
    mask = b"".join(block.digest() for block in blocks)
    return bytes(byte ^ cover for byte, cover in zip(data, mask, strict=False))
