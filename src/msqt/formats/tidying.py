"""Undoing what editors, chats and mail do to text, in time that grows only with its length."""

import json
import re
import unicodedata

# What Windows-1252 puts in a grid. The last pair of bytes happens to be UTF-8 too.
_OLD_BYTES = {"\\xd7": "×", "\\x85": "...", "\\xa0": " ", "\\xad": "", "\u05e0": "× "}
_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\x1a\ufe0f\u20e3"  # the last two make a digit a keycap
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight")
_CHAT_CELLS = {
    **{f":{name}:": str(number) for number, name in enumerate(_NUMBERS)},
    **dict.fromkeys((":bomb:", ":boom:", ":collision:", "💣", "💥"), "*"),
    **dict.fromkeys((":white_large_square:", ":blue_square:", "⬜", "🟦"), "."),
}
_CHAT_CELL = re.compile("|".join(_CHAT_CELLS), re.IGNORECASE)


def decoded(data: bytes) -> str:
    text = data.decode(json.detect_encoding(data), "backslashreplace")
    for old, new in _OLD_BYTES.items():
        text = text.replace(old, new)
    return text


def plain(text: str) -> str:
    """Turn an ellipsis back into three dots, and the like: a letter at a time, as NFKC of a text is quadratic."""
    forms = {ord(mark): unicodedata.normalize("NFKC", mark) for mark in set(text) if not mark.isascii()}
    return text.translate(
        {code: form for code, form in forms.items() if len(form) <= 3} | dict.fromkeys(map(ord, _INVISIBLE))
    )


def without_emoji(text: str) -> str:
    return _CHAT_CELL.sub(lambda cell: _CHAT_CELLS.get(cell[0].lower(), cell[0]), text)
