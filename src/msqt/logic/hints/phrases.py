"""Small pieces of English for the hints."""

from collections.abc import Iterable

from msqt.rules.spec import Cell

_SMALL = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")


def place(cell: Cell) -> str:
    """People count rows and columns from 1."""
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def spelled(count: int, noun: str = "") -> str:
    """Spell a small count, so that it is not mistaken for a number on the board."""
    word = _SMALL[count] if count < len(_SMALL) else str(count)
    return f"{word} {noun}{'' if count == 1 else 's'}" if noun else word


def listed(parts: Iterable[str], comma: str = ",") -> str:
    *rest, last = parts
    return f"{f'{comma} '.join(rest)} and {last}" if rest else last


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."
