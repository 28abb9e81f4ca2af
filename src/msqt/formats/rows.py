"""Finding a grid of one-character cells among the lines that people put around it.

A line that could be part of the grid is used, or refused by its number. Only one that could not is passed over.
"""

import re
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from msqt.formats.lines import Line
from msqt.language import _, ngettext
from msqt.rules.board import Board
from msqt.rules.error import Error
from msqt.rules.spec import HEIGHTS, WIDTHS

Grid = NDArray[np.str_]

_ENOUGH = 1000  # characters by which to judge a line, however long
_DATE = re.compile(r"\d{1,4}[-/:]\d\d?[-/:]\d{1,4}|^\d\d?\.\d\d?\.20\d\d$")
_WORD = re.compile(r"[^\W\d_]{2,}")
_WIDE_GAP = re.compile(r"\s{2,}|\s\|\s|\t")
_LABELS = ["".join(str(n % modulus) for n in range(first, 62)) for first in (0, 1) for modulus in (10, 100)]


def resembles_row(line: Line, marks: str) -> bool:
    """Whether a line is meant as a row, even with a slip in it, rather than as a title or a note."""
    cells = _DATE.sub("", line.cells[:_ENOUGH].lower())
    strangers = len(cells) - sum(map(cells.count, marks))
    return len(cells) >= WIDTHS[0] - 1 and strangers <= len(cells) // 5 + (len(cells) == WIDTHS[0] - 1)


def read_grid(all_lines: Sequence[Line], marks: str, size: tuple[int, int] | None = None) -> tuple[list[Line], Grid]:
    """Return the rows, and their cells in lower case. A stated `size` that fits settles what would be in doubt."""
    lines = [line for line in all_lines if line.text]
    likely = [index for index, line in enumerate(lines) if resembles_row(line, marks)]
    if not likely:
        raise Error(_("No rows of cells were found."))
    first, last = likely[0], likely[-1]
    widths = [len(lines[index].cells) for index in likely[: HEIGHTS[-1]]]
    width = max(widths, key=widths.count)
    while first > 0 and _is_mistyped(lines[first - 1], width, marks):
        first -= 1
    while last + 1 < len(lines) and _is_mistyped(lines[last + 1], width, marks):
        last += 1
    rows = lines[first : last + 1]
    if in_doubt := size != (width, len(rows)):
        _refuse_two_boards(rows, [lines[index] for index in likely])
        _refuse_labels(rows)
    if width > WIDTHS[-1] or len(rows) > HEIGHTS[-1]:
        largest = f"{WIDTHS[-1]}×{HEIGHTS[-1]}"
        raise rows[0].error(_("the grid that starts here is larger than {size}.", size=largest))
    for line in (*lines[:first], *lines[last + 1 :]):
        _refuse_a_row_among_words(line, rows, marks)
    for row in rows:
        check_row(row, width, marks)
    if in_doubt and (empty := _empty_row_beside(all_lines, rows)):
        raise empty.error(_("this row is empty. Fill in its cells, or take it out."))
    return rows, np.array([list(row.cells.lower()) for row in rows])


def wrong_size(line: Line, stated: str, grid: Grid) -> Error:
    found = f"{grid.shape[1]}x{grid.shape[0]}"
    return line.error(_("the size is {stated}, but the grid is {found}.", stated=stated, found=found))


def check_numbers(rows: list[Line], numbers: NDArray[np.int8], board: Board) -> None:
    for row, column in np.argwhere((numbers >= 0) & ((numbers != board.numbers) | board.mines)):
        fields = {"found": numbers[row, column], "column": column + 1, "right": board.numbers[row, column]}
        if board.mines[row, column]:
            raise rows[row].error(_("the {found} in column {column} is on a mine.", **fields))
        raise rows[row].error(_("the {found} in column {column} should be {right}.", **fields))


def numbers_in(grid: Grid) -> NDArray[np.int8]:
    """Return the digits of a grid, with -1 for every other mark."""
    return np.where(np.char.isdigit(grid), grid, "-1").astype(np.int8)


def _is_mistyped(line: Line, width: int, marks: str) -> bool:
    """A neighbour that is mostly of marks and as wide as a row, or all of marks and shorter, is no title."""
    cells = line.cells.lower()
    if cells and not cells.strip(marks) and not cells.isalnum() and not _DATE.search(cells):
        return True
    return len(cells) == width and not re.search(r"[a-z]{2}|\d{4}", cells) and any(mark in cells for mark in marks)


def check_row(row: Line, width: int, marks: str) -> None:
    if stranger := next((mark for mark in dict.fromkeys(row.cells) if mark.lower() not in list(marks)), None):
        if len(row.cells) > width and _WORD.search(row.text):
            raise row.error(_("there are words in the grid. Put them above or below it."))
        if "s" in marks:  # msqt's own text
            advice = _("Write * for a mine and . for a safe cell; or in a position, # for a hidden cell.")
        else:
            advice = _("Use one of {marks}", marks=" ".join(marks.upper()))
        raise row.error(_("{mark} is not a cell. {advice}", mark=repr(stranger), advice=advice))
    if len(row.cells) != width:
        raise row.error(
            ngettext(
                "this row has {count} cell, but most have {width}.",
                "this row has {count} cells, but most have {width}.",
                len(row.cells),
                width=width,
            )
        )


def _refuse_a_row_among_words(line: Line, rows: list[Line], marks: str) -> None:
    used, width = set("".join(row.cells.lower() for row in rows)), len(rows[0].cells)
    if not used & set("012345678#h"):  # then a number in a title is just that
        marks = marks.translate(dict.fromkeys(b"012345678"))
    cells = _DATE.sub("-", line.cells.lower())
    for run in re.finditer(f"[{re.escape(marks)}]{{{width},}}", cells):
        if not run[0].isalpha() or set(run[0]) <= used:
            raise line.error(_("this line seems to hold a row of cells. Put the row on a line of its own."))


def _refuse_two_boards(rows: list[Line], likely: list[Line]) -> None:
    gaps = [after.number - before.number for before, after in pairwise(likely)]
    usual = min(gaps, default=1)
    for index in range(HEIGHTS[0], len(likely) - HEIGHTS[0] + 1):
        if gaps[index - 1] > usual:
            raise likely[index].error(_("a second board seems to start here. Give one board at a time."))
    halves = (_WIDE_GAP.split(row.text, 2) for row in rows)
    if all(len(parts) == 2 and min(len(part.replace(" ", "")) for part in parts) >= WIDTHS[0] for parts in halves):
        raise rows[0].error(_("two boards seem to stand side by side here. Give one board at a time."))


def _refuse_labels(rows: list[Line]) -> None:
    def counts_up(labels: Sequence[str]) -> bool:
        return len(labels) >= WIDTHS[0] and any(series.startswith("".join(labels)) for series in _LABELS)

    for row in (rows[0], rows[-1]):
        if counts_up(row.cells[:_ENOUGH]):
            raise row.error(_("these look like the numbers of the columns. Take them out, or state the size."))
    if counts_up([row.cells[:1] for row in rows[:9]]) or counts_up([row.cells[-1:] for row in rows[:9]]):
        raise rows[0].error(_("the rows seem to be numbered. Take the numbers out, or state the size."))


def _empty_row_beside(lines: Sequence[Line], rows: list[Line]) -> Line | None:
    return next(
        (line for line in lines if not line.text and rows[0].number - 1 <= line.number <= rows[-1].number + 1), None
    )
