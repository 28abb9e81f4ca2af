"""Places, figures and messages, and ways to put whole sentences and labels side by side."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from msqt.language import _, ngettext
from msqt.rules.spec import Cell

Tone = Literal["text", "good", "bad", "warning", "best"]
_BETWEEN_LABELS = " · "


class Figure(NamedTuple):
    caption: str
    value: str
    spoken_caption: str = ""  # where a voice would stumble on the written one


def spoken_figures(figures: Iterable[Figure]) -> str:
    return ", ".join(f"{figure.spoken_caption or figure.caption} {figure.value}" for figure in figures)


def figures_in_a_line(figures: Iterable[Figure]) -> str:
    return labels(*(f"{figure.caption} {figure.value}" for figure in figures))


def place(cell: Cell) -> str:
    """People count rows and columns from 1."""
    return _("row {row}, column {column}", row=cell[0] + 1, column=cell[1] + 1)


def places(cells: Iterable[Cell]) -> str:
    return listed(list(map(place, cells)), "; ")


def listed(things: Sequence[str], separator: str = ", ") -> str:
    *others, last = things or [""]
    return _("{others} and {last}", others=separator.join(others), last=last) if others else last


def mines_left(count: int) -> str:
    return ngettext("{count} mine left", "{count} mines left", count)


def labels(*parts: str | None) -> str:
    return _BETWEEN_LABELS.join(filter(None, parts))


def split_labels(text: str) -> list[str]:
    return text.split(_BETWEEN_LABELS)


def sentences(*parts: str | None) -> str:
    """A Chinese stop has its own space."""
    return re.sub("(?<=[。！？：]) ", "", " ".join(filter(None, parts)))  # noqa: RUF001


def capitalised(sentence: str) -> str:
    """For one that begins with a field."""
    return sentence[:1].upper() + sentence[1:]


def lines(*parts: str | None) -> str:
    return "\n".join(filter(None, parts))


def aloud(text: str) -> str:
    """A screen reader would name the dots between labels."""
    return text.replace(_BETWEEN_LABELS, ", ")


def with_full_stop(text: str) -> str:
    """So that a voice pauses after a title."""
    return text if not text or text[-1] in ".!?…。！？" else _("{title}.", title=text)  # noqa: RUF001
