"""msqt's plain-text format for boards and positions. docs/formats.md describes it."""

import re
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from msqt.formats.lines import Line
from msqt.formats.rows import check_numbers, check_row, numbers_in, read_grid, resembles_row, wrong_size
from msqt.formats.settings import Settings, bare_size, refuse_a_variant_in_passing, take_setting
from msqt.language import _, ngettext
from msqt.rules.board import Board, checked_seed
from msqt.rules.error import Error
from msqt.rules.position import Position
from msqt.rules.spec import HEIGHTS, WIDTHS, Spec
from msqt.rules.variants import VARIANTS

VERSION = 1
_MARKS = ".*s#f012345678"
_LETTER_MINES = "xm"
_HEADER = re.compile(r"msqt \d|mines ?: ?\d", re.IGNORECASE)


def write(subject: Board | Position) -> str:
    spec = subject.spec
    lines = [f"msqt {VERSION}", f"variant: {spec.variant}", f"size: {spec.width}x{spec.height}", f"mines: {spec.mines}"]
    if isinstance(subject, Board):
        grid = np.where(subject.mines, "*", ".")
        if subject.start is not None:
            grid[subject.start] = "S"
        if subject.seed is not None:
            lines.append(f"seed: {subject.seed}")
    else:
        grid = np.where(subject.flags, "F", np.where(subject.numbers < 0, "#", subject.numbers.astype(str)))
    return "\n".join([*lines, "", *drawn(grid, spec)]) + "\n"


def drawn(grid: NDArray[np.str_], spec: Spec) -> list[str]:
    """Return a grid's rows, with the odd ones half a cell to the right where the board has them so."""
    shift = " " * ((len(grid[0, 0]) + 1) // 2) if VARIANTS[spec.variant].tiling == "hexagons" else ""
    return [shift * (index % 2) + " ".join(row) for index, row in enumerate(grid)]


def recognises(lines: list[Line]) -> bool:
    rows = [line for line in lines if resembles_row(line, _MARKS + _LETTER_MINES)]
    return any(re.search("[.*#]|(?<!0)x|x(?![0-9a-f]{2})|m", row.text.lower()) for row in rows) or any(
        _HEADER.match(line.text) for line in lines
    )


def read(lines: list[Line]) -> Board | Position:
    settings: Settings = {}
    others = [line for line in lines if not take_setting(line, settings)]
    if "msqt" in settings and int(settings["msqt"].text) > VERSION:
        raise settings["msqt"].error(_("format version {version} needs a newer msqt.", version=settings["msqt"].text))
    # Only above the grid, where no row of digits can be mistaken for it.
    top = next(
        (line.number for line in others if resembles_row(line, _MARKS + _LETTER_MINES) and not bare_size(line)), 0
    )
    sizes = {line: size for line in others if line.number < top and (size := bare_size(line))}
    others = [line for line in others if line not in sizes]
    stated = tuple(map(int, re.findall(r"\d+", settings["size"].text))) if "size" in settings else None
    mine = _mark_for_a_mine(others)
    rows, grid = read_grid(others, _MARKS.replace("*", mine), (stated[0], stated[1]) if stated else None)
    grid[grid == mine] = "*"
    if stated and stated != grid.shape[::-1]:
        raise wrong_size(settings["size"], settings["size"].text, grid)
    for line, (one, other, mines) in sizes.items():
        if sorted(grid.shape) != sorted((one, other)):
            raise wrong_size(line, f"{one}x{other}", grid)
        if mines is not None:
            take_setting(line._replace(text=f"mines: {mines}"), settings)
    if "variant" not in settings:
        indents = [row.indent for row in rows]
        if min(indents[1::2], default=0) > max(indents[::2]):
            raise rows[1].error(_("every other row is indented, as on a hex board. Add a line: variant: hex"))
        refuse_a_variant_in_passing(others)
    variant = settings["variant"].text if "variant" in settings else "square"
    return (_position if np.isin(grid, ["#", "f"]).any() else _board)(rows, grid, variant, settings)


def refuse_a_strange_grid(lines: list[Line]) -> None:
    """Name the cause, if what is not recognised has the shape of a grid."""
    for width, run in groupby(lines, lambda line: len(line.cells)):
        if width in WIDTHS and len(rows := list(run)) >= HEIGHTS[0]:
            for row in rows:
                check_row(row, width, _MARKS)
            raise rows[0].error(_("the grid that starts here has no mine and no hidden cell. Mark them with * or #."))


def _mark_for_a_mine(lines: list[Line]) -> str:
    """A grid has one mark for its mines: a star, or else X or M."""
    cells = "".join(line.cells.lower() for line in lines if resembles_row(line, _MARKS + _LETTER_MINES))
    return "*" if "*" in cells or "#" in cells else max("*" + _LETTER_MINES, key=cells.count)


def _position(rows: list[Line], grid: NDArray[np.str_], variant: str, settings: Settings) -> Position:
    for row, column in np.argwhere(np.isin(grid, [".", "*", "s"])):
        raise rows[row].error(
            _(
                "'{mark}' belongs in a board, but # or F makes this a position. "
                "In a position, write 0 for an empty cell and # for a hidden one.",
                mark=grid[row, column].upper(),
            )
        )
    if "mines" not in settings:
        raise Error(_("A position needs its total number of mines. Add a line such as: mines: 10"))
    spec = Spec(grid.shape[1], grid.shape[0], int(settings["mines"].text), variant)
    return Position(spec, numbers_in(grid), grid == "f")


def _board(rows: list[Line], grid: NDArray[np.str_], variant: str, settings: Settings) -> Board:
    mines = grid == "*"
    if "mines" in settings and int(settings["mines"].text) != mines.sum():
        raise settings["mines"].error(
            ngettext(
                "{count} mine is stated, but the grid has {found}.",
                "{count} mines are stated, but the grid has {found}.",
                int(settings["mines"].text),
                found=mines.sum(),
            )
        )
    starts = [(int(row), int(column)) for row, column in np.argwhere(grid == "s")]
    if len(starts) > 1:
        raise rows[starts[1][0]].error(_("this is a second start cell. A board has one S at most."))
    seed = checked_seed(int(settings["seed"].text)) if "seed" in settings else None
    spec = Spec(grid.shape[1], grid.shape[0], int(mines.sum()), variant)
    board = Board(spec, mines, starts[0] if starts else None, seed=seed)
    check_numbers(rows, numbers_in(grid), board)
    return board
