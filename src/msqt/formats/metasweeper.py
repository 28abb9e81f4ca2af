"""What Metasweeper copies: settings, and then the real board, the player's view of it, or both."""

import re

import numpy as np

from msqt.formats.found import Found, with_view
from msqt.formats.lines import Line
from msqt.formats.link import Shared
from msqt.formats.rows import Grid, check_numbers, numbers_in, read_grid, wrong_size
from msqt.language import _
from msqt.rules.board import Board
from msqt.rules.error import Error
from msqt.rules.position import Position
from msqt.rules.spec import Spec

_MARKS = {"[real]": "*012345678", "[view]": "uf?x@#012345678"}
_EMOJI = str.maketrans("⬜🚩❓💥💣❌", "UF?X@#")
_SETTING = re.compile(r"(rows|columns|mines)\s*+:\s*+(\d{1,6})", re.ASCII)


def recognises(text: str) -> bool:
    return "minesweeper-board" in (text := text.lower()) or any(name in text for name in _MARKS)


def read(lines: list[Line]) -> Found:
    settings, sections = _split(lines)
    if missing := [name for name in ("rows", "columns", "mines") if name not in settings]:
        raise Error(_("This Metasweeper board lacks the line “{name}:”.", name=missing[0]))
    spec = Spec(settings["columns"], settings["rows"], settings["mines"])
    grids = {name: _grid(section, name, spec) for name, section in sections.items()}
    if not grids:
        raise Error(_("This Metasweeper board has neither a [real] nor a [view] section."))
    board = _board(*grids["[real]"], spec) if "[real]" in grids else None
    if "[view]" not in grids:
        assert board
        return Shared(board, None)
    rows, view = grids["[view]"]
    position = Position(spec, numbers_in(view), np.isin(view, ["f", "#"]))
    if board:
        check_numbers(rows, position.numbers, board)
    return with_view(board, position) if board else position


def _split(lines: list[Line]) -> tuple[dict[str, int], dict[str, list[Line]]]:
    """A section begins with the line of its name."""
    settings: dict[str, int] = {}
    sections: dict[str, list[Line]] = {}
    for line in lines:
        if (name := line.text.lower()) in sections:
            raise line.error(_("a second board seems to start here. Give one board at a time."))
        if name in _MARKS:
            sections[name] = [line]
        elif setting := _SETTING.fullmatch(name):
            settings[setting[1]] = int(setting[2])
        elif sections and not re.match("# [a-z]{2}", name):
            sections[next(reversed(sections))].append(line._replace(cells=line.cells.translate(_EMOJI)))
    return settings, sections


def _grid(section: list[Line], name: str, spec: Spec) -> tuple[list[Line], Grid]:
    heading, *lines = section
    if name == "[real]":
        lines = [line._replace(cells=line.cells.replace("@", "*")) for line in lines]
    rows, grid = read_grid(lines, _MARKS[name], (spec.width, spec.height))
    if grid.shape != (spec.height, spec.width):
        raise wrong_size(heading, f"{spec.width}x{spec.height}", grid)
    return rows, grid


def _board(rows: list[Line], grid: Grid, spec: Spec) -> Board:
    if (found := int((grid == "*").sum())) != spec.mines:
        raise rows[0].error(_("the grid has another number of mines than is stated: {found}.", found=found))
    check_numbers(rows, numbers_in(grid), board := Board(spec, grid == "*"))
    return board
