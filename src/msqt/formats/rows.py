"""Finding a grid of one-character cells among the lines that people put around it."""

import re
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from msqt.language import _, ngettext
from msqt.rules.error import Error
from msqt.rules.spec import HEIGHTS, WIDTHS

_BETWEEN_CELLS = re.compile(r"""[\s,;|"]+""")
_DATE = re.compile(r"\d{1,4}[-/:]\d\d?[-/:]\d{1,4}|^\d\d?\.\d\d?\.20\d\d$")


class Line(NamedTuple):
    number: int  # from 1
    text: str
    indent: int = 0

    def error(self, problem: str) -> Error:
        return Error(_("Line {number}: {problem}", number=self.number, problem=problem))


def lines_of(text: str) -> list[Line]:
    """Return the lines that are not blank."""
    lines = (
        Line(number, line.strip(' \t,;"'), len(line) - len(line.lstrip()))
        for number, line in enumerate(text.splitlines(), 1)
    )
    return [line for line in lines if line.text]


def squeezed(line: Line) -> str:
    return _BETWEEN_CELLS.sub("", line.text)


def resembles_row(line: Line, marks: str) -> bool:
    """Whether a line is meant as a row, even with a slip in it, rather than as a title or a note."""
    cells = _DATE.sub("", squeezed(line).lower())
    strangers = len(cells) - sum(map(cells.count, marks))
    return len(cells) >= WIDTHS[0] - 1 and strangers <= len(cells) // 5 + (len(cells) == WIDTHS[0] - 1)


def read_grid(lines: Iterable[Line], marks: str) -> tuple[list[Line], NDArray[np.str_]]:
    """Return the rows, and their cells in lower case. Text above and below the grid is passed over."""
    lines = list(lines)
    likely = [index for index, line in enumerate(lines) if resembles_row(line, marks)]
    if not likely:
        raise Error(_("No rows of cells were found."))
    first, last = likely[0], likely[-1]
    widths = [len(squeezed(lines[index])) for index in likely[: HEIGHTS[-1]]]
    width = max(widths, key=widths.count)
    # A neighbour of the same width and mostly of marks is a mistyped row, not a title.
    while first > 0 and _is_mistyped(lines[first - 1], width, marks):
        first -= 1
    while last + 1 < len(lines) and _is_mistyped(lines[last + 1], width, marks):
        last += 1
    rows = lines[first : last + 1]
    if width > WIDTHS[-1] or len(rows) > HEIGHTS[-1]:
        raise rows[0].error(_("the grid that starts here is larger than {size}.", size=f"{WIDTHS[-1]}×{HEIGHTS[-1]}"))
    for row in rows:
        cells = squeezed(row)
        if stranger := next((mark for mark in cells if mark.lower() not in list(marks)), None):
            raise row.error(
                _("{mark} is not a cell. Use one of {marks}", mark=repr(stranger), marks=" ".join(marks.upper()))
            )
        if len(cells) != width:
            raise row.error(
                ngettext(
                    "this row has {count} cell, but most have {width}.",
                    "this row has {count} cells, but most have {width}.",
                    len(cells),
                    width=width,
                )
            )
    return rows, np.array([list(squeezed(row).lower()) for row in rows])


def wrong_size(line: Line, stated: str, grid: NDArray[np.str_]) -> Error:
    found = f"{grid.shape[1]}x{grid.shape[0]}"
    return line.error(_("the size is {stated}, but the grid is {found}.", stated=stated, found=found))


def _is_mistyped(line: Line, width: int, marks: str) -> bool:
    cells = squeezed(line).lower()
    return len(cells) == width and not re.search(r"[a-z]{2}|\d{4}", cells) and any(mark in cells for mark in marks)


def numbers_in(grid: NDArray[np.str_]) -> NDArray[np.int8]:
    """Return the digits of a grid, with -1 for every other mark."""
    return np.where(np.char.isdigit(grid), grid, "-1").astype(np.int8)
