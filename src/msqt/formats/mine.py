"""The .mine files of JSMinesweeper and its Java sibling."""

import re

import numpy as np

from msqt.formats.rows import Line, lines_of, numbers_in, read_grid, resembles_row, squeezed, wrong_size
from msqt.rules.board import Board
from msqt.rules.position import Position
from msqt.rules.spec import Spec

_MARKS = "012345678hfm?"
_HEADER = re.compile(r"(\d{1,6}) ?[x×] ?(\d{1,6}) ?[x×] ?(\d{1,6})", re.ASCII | re.IGNORECASE)


def recognises(text: str) -> bool:
    lines = lines_of(text)
    at = _header_index(lines)
    return at is not None and all(resembles_row(line, _MARKS) for line in lines[at + 1 : at + 2])


def read(text: str) -> Board | Position:
    """Return a board if the file shows where every mine is, and otherwise a position."""
    lines = lines_of(text)
    at = _header_index(lines) or 0
    width, height, count = map(int, re.findall(r"\d+", lines[at].text))
    spec = Spec(width, height, count)
    rows, grid = read_grid(lines[at + 1 :], _MARKS)
    if grid.shape != (height, width):
        raise wrong_size(lines[at], f"{width}x{height}", grid)
    numbers, shown = numbers_in(grid), np.isin(grid, ["?", "m"])
    for mines in (shown, shown | (grid == "f")):
        if shown.any() and mines.sum() == count:
            board = Board(spec, mines)
            if ((numbers < 0) | (numbers == board.numbers)).all():
                return board
    flagged_mines = np.array([[mark == "M" for mark in squeezed(row)] for row in rows])
    return Position(spec, numbers, (grid == "f") | flagged_mines)


def _header_index(lines: list[Line]) -> int | None:
    return next((index for index, line in enumerate(lines) if _HEADER.fullmatch(line.text)), None)
