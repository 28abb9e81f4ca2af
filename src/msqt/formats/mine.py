"""The .mine files of JSMinesweeper and its Java sibling."""

import re

import numpy as np

from msqt.formats.found import Found, with_view
from msqt.formats.lines import Line
from msqt.formats.rows import numbers_in, read_grid, resembles_row, wrong_size
from msqt.language import _
from msqt.rules.board import Board
from msqt.rules.position import Position
from msqt.rules.spec import Spec

_MARKS = "012345678hfm?"
_HEADER = re.compile(r"(\d{1,6}) ?[x×] ?(\d{1,6}) ?[x×] ?(\d{1,6})", re.ASCII | re.IGNORECASE)


def recognises(lines: list[Line]) -> bool:
    lines = [line for line in lines if line.text]
    at = _header_index(lines)
    return at is not None and all(resembles_row(line, _MARKS) for line in lines[at + 1 : at + 2])


def read(lines: list[Line]) -> Found:
    """A file that shows where every mine is holds a board as well as a position."""
    header = lines[_header_index(lines) or 0]
    width, height, count = map(int, re.findall(r"\d+", header.text))
    spec, others = Spec(width, height, count), [line for line in lines if line is not header]
    rows, grid = read_grid(others, _MARKS, (width, height))
    if grid.shape != (height, width):
        raise wrong_size(header, f"{width}x{height}", grid)
    if named := next((line for line in others if re.search(r"variant\W+(?!square)\w", line.text.lower())), None):
        raise named.error(_("this format holds only square boards."))
    flagged_mines = np.array([[mark == "M" for mark in row.cells] for row in rows])
    position, shown = Position(spec, numbers_in(grid), (grid == "f") | flagged_mines), np.isin(grid, ["?", "m"])
    for mines in (shown, shown | (grid == "f")):
        if shown.any() and mines.sum() == count:
            board = Board(spec, mines)
            if ((position.numbers < 0) | (position.numbers == board.numbers)).all():
                return with_view(board, position)
    return position


def _header_index(lines: list[Line]) -> int | None:
    return next((index for index, line in enumerate(lines) if _HEADER.fullmatch(line.text)), None)
