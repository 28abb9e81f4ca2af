"""Finding a grid of one-character cells among the lines that people put around it.

A line that could be part of the grid is used, or refused by its number. Only one that could not is passed over.
"""

import re
from itertools import pairwise

import numpy as np

from msqt.formats.lines import Line, Meaning
from msqt.language import _, ngettext
from msqt.rules.arrays import Mask
from msqt.rules.board import Board
from msqt.rules.error import Error
from msqt.rules.spec import HEIGHTS, WIDTHS

DIGITS = "012345678"
HIGH_NUMBERS = {"9": "9", "10": "⑩", "11": "⑪", "12": "⑫"}  # each with one character for it
_DATE = re.compile(r"\d{1,4}[-/:]\d\d?[-/:]\d{1,4}|^\d\d?\.\d\d?\.20\d\d$")
_WIDE_GAP = re.compile(r"\s{2,}|\s\|\s|\t")
_LABELS = ["".join(str(n % modulus) for n in range(first, 62)) for first in (0, 1) for modulus in (10, 100)]


def resembles_row(line: Line, marks: str) -> bool:
    """Whether a line is meant as a row, even with a slip in it, rather than as a title or a note."""
    cells = _DATE.sub("", line.cells[:1000])
    strangers = len(cells) - sum(map(cells.count, marks))
    return len(cells) >= WIDTHS[0] - 1 and strangers <= len(cells) // 5 + (len(cells) == WIDTHS[0] - 1)


def is_narrow(lines: list[Line]) -> bool:
    """Whether these are all rows of a position, though too short to be told from other lines by themselves."""
    cells = "".join(line.cells for line in lines)
    return (
        "#" in cells
        and not cells.strip(DIGITS + "#f" + "".join(HIGH_NUMBERS.values()))
        and len({len(line.cells) for line in lines}) == 1
    )


def usual_width(rows: list[Line]) -> int:
    widths = [len(row.cells) for row in rows[: HEIGHTS[-1]]]
    return max(widths, key=widths.count, default=0)


class Grid:
    """The lines from the first that resembles a row to the last. A stated size that fits settles any doubt."""

    def __init__(self, lines: list[Line], marks: str, sizes: dict[Line, list[int]]) -> None:
        filled = [line for line in lines if line.text]
        if not (likely := [line for line in filled if resembles_row(line, marks)] or filled * is_narrow(filled)):
            raise Error(_("No rows of cells were found."))
        first, end = filled.index(likely[0]), filled.index(likely[-1]) + 1
        self.rows, self.width, self.height = filled[first:end], usual_width(likely), end - first
        wrong = [line for line, size in sizes.items() if sorted(size[:2]) != sorted((self.width, self.height))]
        if wrong or not sizes:
            _refuse_two_boards(likely)
            _refuse_labels(self.rows)
            for line in lines:
                if not line.text and likely[0].number - 1 <= line.number <= likely[-1].number + 1:
                    raise line.error(_("this row is empty. Fill in its cells, or take it out."))
        if self.width > WIDTHS[-1] or self.height > HEIGHTS[-1]:
            largest = f"{WIDTHS[-1]}×{HEIGHTS[-1]}"
            raise likely[0].error(_("the grid that starts here is larger than {size}.", size=largest))
        for line in filled[:first] + filled[end:]:
            self._refuse_a_row_among_words(line, marks)
        for line in filled[max(first - 1, 0) : end + 1]:
            if line in self.rows or self._is_mistyped(line, marks):
                check_row(line, self.width, marks)
        for line in wrong:
            stated, found = "{}x{}".format(*sizes[line]), f"{self.width}x{self.height}"
            raise line.error(_("the size is {stated}, but the grid is {found}.", stated=stated, found=found))
        self.cells = np.array([list(row.cells) for row in self.rows])
        self.numbers = np.char.find(DIGITS + "".join(HIGH_NUMBERS.values()), self.cells).astype(np.int8)

    def marked(self, marks: str) -> Mask:
        return np.isin(self.cells, list(marks))

    def mines(self, marks: str, count: Line | None) -> Mask:
        """`count` is a line that states how many there are."""
        mines = self.marked(marks)
        if count and int(count.text) != mines.sum():
            raise count.error(
                ngettext(
                    "{count} mine is stated, but the grid has {found}.",
                    "{count} mines are stated, but the grid has {found}.",
                    int(count.text),
                    found=mines.sum(),
                )
            )
        return mines

    def check_numbers(self, board: Board) -> None:
        for row, column in np.argwhere((self.numbers >= 0) & ((self.numbers != board.numbers) | board.mines)):
            fields = {"found": self.numbers[row, column], "column": column + 1, "right": board.numbers[row, column]}
            if board.mines[row, column]:
                raise self.rows[row].error(_("the {found} in column {column} is on a mine.", **fields))
            raise self.rows[row].error(_("the {found} in column {column} should be {right}.", **fields))

    def refuse_an_underline(self, lines: list[Line], mine: str) -> None:
        """An outer row of one mark is in doubt on two of three signs: all mines, next to words, and set off."""
        words = {line.number for line in lines if line.cells} - {row.number for row in self.rows}
        for row, second, third in (self.rows[:3], self.rows[:-4:-1]) if self.height > HEIGHTS[0] else ():
            apart = abs(row.number - second.number) > abs(second.number - third.number)
            set_off = apart or len(row.text) < len(second.text) == len(third.text)
            signs = row.cells[0] == mine, not words.isdisjoint((row.number - 1, row.number + 1)), set_off
            if len(set(row.cells)) == 1 and sum(signs) >= 2:
                raise row.error(
                    _("this could be an underline or a row of cells. Take it out, or state the size."),
                    Meaning(_("It is an underline"), without=row.number),
                    Meaning(_("It is a row of cells"), f"size: {self.width}x{self.height}"),
                )

    def _is_mistyped(self, line: Line, marks: str) -> bool:
        """A neighbour that is all of marks, or has some and is as wide as a row, is no title."""
        cells = line.cells
        if cells and not cells.strip(marks) and not cells.isalnum() and not _DATE.search(cells):
            return True
        return len(cells) == self.width and not re.search(r"[a-z]{2}|\d{4}", cells) and not set(marks).isdisjoint(cells)

    def _refuse_a_row_among_words(self, line: Line, marks: str) -> None:
        used = set("".join(row.cells for row in self.rows))
        if used.isdisjoint(DIGITS + "#h"):  # then a number in a title is just that
            marks = marks.replace(DIGITS, "")
        for run in re.findall(f"[{re.escape(marks)}]{{{self.width},}}", _DATE.sub("-", line.cells)):
            if not run.isalpha() or set(run) <= used:
                raise line.error(_("this line seems to hold a row of cells. Put the row on a line of its own."))


def check_row(row: Line, width: int, marks: str) -> None:
    if strangers := row.cells.lstrip(marks):
        if len(row.cells) > width and re.search(r"[^\W\d_]{2}", row.text):
            raise row.error(_("there are words in the grid. Put them above or below it."))
        advice = _("Write * for a mine and . for a safe cell; or in a position, # for a hidden cell.")
        if "s" not in marks:  # another program's grid
            advice = _("Use one of {marks}", marks=" ".join(marks.upper()))
        mark = strangers[0] if strangers[0] in row.text else strangers[0].upper()
        raise row.error(_("{mark} is not a cell. {advice}", mark=repr(mark), advice=advice))
    if len(row.cells) != width:
        raise row.error(
            ngettext(
                "this row has {count} cell, but most have {width}.",
                "this row has {count} cells, but most have {width}.",
                len(row.cells),
                width=width,
            )
        )


def _refuse_two_boards(rows: list[Line]) -> None:
    gaps = [after.number - before.number for before, after in pairwise(rows)]
    usual = min(gaps, default=1)
    for index in range(HEIGHTS[0], len(rows) - HEIGHTS[0] + 1):
        if gaps[index - 1] > usual:
            raise rows[index].error(_("a second board seems to start here. Give one board at a time."))
    halves = (_WIDE_GAP.split(row.text, 2) for row in rows)
    if all(len(parts) == 2 and min(len(part.replace(" ", "")) for part in parts) >= WIDTHS[0] for parts in halves):
        raise rows[0].error(_("two boards seem to stand side by side here. Give one board at a time."))


def _refuse_labels(rows: list[Line]) -> None:
    sides = ("".join(row.cells[end] for row in rows[:9] if row.cells) for end in (0, -1))
    for row, edge in (rows[0], rows[0].cells), (rows[-1], rows[-1].cells), *((rows[0], side) for side in sides):
        if len(edge) >= WIDTHS[0] and any(series.startswith(edge) for series in _LABELS):
            raise row.error(_("the rows or columns seem to be numbered. Take the numbers out, or state the size."))
