"""Grids of text: msqt's own boards and positions, chat boards and .mine files. docs/formats.md describes them."""

import re
from contextlib import suppress
from itertools import groupby
from math import prod

import numpy as np
from numpy.typing import NDArray

from msqt.formats import dialects
from msqt.formats.contents import Found, with_view
from msqt.formats.grid import DIGITS, HIGH_NUMBERS, Grid, check_row, is_narrow, resembles_row, usual_width
from msqt.formats.header import Header, bare_size, header_of, is_setting, stated
from msqt.formats.lines import Ambiguous, Line, Meaning, lines_of
from msqt.language import _
from msqt.rules.board import Board, checked_seed
from msqt.rules.error import Error
from msqt.rules.faces import Face
from msqt.rules.position import Position
from msqt.rules.sketch import EDGES, Sketch
from msqt.rules.spec import HEIGHTS, WIDTHS, Spec
from msqt.rules.variants import VARIANTS, variant_of

VERSION = 1
_MARKS, _MINE_FILE_MARKS = ".*s#f" + DIGITS, DIGITS + "hfm?"
_MINE_FILE_HEADING = re.compile(r"\d+ ?[x×] ?\d+ ?[x×] ?\d+", re.IGNORECASE)
_OURS = re.compile(r"msqt \d|mines ?: ?\d", re.IGNORECASE)
_NOT_HEX = re.compile("[.*#m]|(?<!0)x|x(?![0-9a-f]{2})")
_OTHER_VARIANT = re.compile(  # a cross by itself is more likely a mark in the grid
    rf"\b(?!cross(?!\W?(?:board|grid|variant)))({'|'.join(list(VARIANTS)[1:])})"
    r"(?:e?s|agon\w*|s?-?(?:board|grid|mode|move|sweeper)s?)?(?![a-z])"
)
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight")
_CHAT_CELLS = {
    **{f":{name}:": str(number) for number, name in enumerate(_NUMBERS)},
    **dict.fromkeys((":bomb:", ":boom:", ":collision:", "💣", "💥"), "*"),
    **dict.fromkeys((":white_large_square:", ":blue_square:", "⬜", "🟦"), "."),
}
_CHAT_CELL = re.compile("|".join(_CHAT_CELLS), re.IGNORECASE | re.ASCII)


def write(subject: Board | Position | Sketch) -> str:
    if isinstance(subject, Board):
        grid, variant = np.where(subject.mines, "*", "."), subject.spec.variant
        if subject.start is not None:
            grid[subject.start] = "S"
        settings: dict[str, object] = {"mines": subject.spec.mines, "seed": subject.seed}
    else:
        sketch = Sketch.of(subject) if isinstance(subject, Position) else subject
        faces, variant = sketch.faces, sketch.variant
        grid = np.where(faces == Face.FLAG, "F", np.where(faces < 0, "#", faces.astype(str)))
        settings = {"mines": sketch.count, "cut": " ".join(edge for edge in EDGES if edge in sketch.cuts) or None}
    settings = {"variant": variant, "size": "{1}x{0}".format(*grid.shape), **settings}
    lines = [f"{name}: {value}" for name, value in settings.items() if value is not None]
    return "\n".join([f"msqt {VERSION}", *lines, "", *drawn(grid, variant)]) + "\n"


def drawn(grid: NDArray[np.str_], variant: str) -> list[str]:
    """Return a grid's rows, with the odd ones half a cell to the right where the board has them so."""
    width = int(np.char.str_len(grid).max())
    shift = " " * int(variant_of(variant).pattern.indent * (width + 1))
    return [shift * (index % 2) + " ".join(row) for index, row in enumerate(np.char.rjust(grid, width))]


def read(text: str) -> Board | Found | None:
    """What reads as a board is one. Only otherwise may it be a position with other marks for its hidden cells."""
    failure = None
    try:
        found = _read_grid(text)
    except Error as error:
        found, failure = None, error
    if found and not isinstance(found, Position | Sketch):
        return found
    rows = dialects.from_json(text)
    if not _MINE_FILE_HEADING.search(text) and (rewritten := dialects.with_hidden(rows, "?")):
        return _read_grid(rewritten)
    if failure and (rewritten := dialects.with_hidden(rows, "x")):
        with suppress(Error):
            if isinstance(found := _read_grid(rewritten), Sketch) and found.mines is None:
                failure = Ambiguous(str(failure), Meaning(_("X is a hidden cell"), text=rewritten))
            elif found:
                return found
    if rows != text and not found and (found := read(rows)):
        return found
    if failure:
        raise failure
    return found


def _read_grid(text: str) -> Board | Found | None:
    """Read a grid as a .mine file, or else as a position, or else as a board."""
    lines = lines_of(_CHAT_CELL.sub(lambda cell: _CHAT_CELLS[cell[0].lower()], text))
    marks = _MARKS
    if (variant := stated(lines, "variant")) and variant_of(variant).most >= len(DIGITS):
        lines, marks = [line.with_marks(HIGH_NUMBERS) for line in lines], marks + "".join(HIGH_NUMBERS.values())
    others = [line for line in lines if not is_setting(line)]
    of_any_kind = [line for line in others if resembles_row(line, marks + "xmh?")]
    width = usual_width(of_any_kind)
    sizes = {line: size for line in others if (size := bare_size(line, width))}
    if heading := next((line for line in sizes if _MINE_FILE_HEADING.fullmatch(line.text)), None):
        below = "".join(row.cells for row in of_any_kind if row.number > heading.number)[: prod(sizes[heading][:2])]
        if sum(map(below.count, "h?")) >= sum(map(below.count, ".*#x")):
            return _mine_file([line for line in lines if line != heading], heading, sizes[heading])
    rows = [row for row in of_any_kind if resembles_row(row, marks + "xm")] or others * is_narrow(others)
    if not any(_NOT_HEX.search(row.text.lower()) for row in rows) and not any(_OURS.match(line.text) for line in lines):
        return None
    rows = [row for row in rows if row not in sizes]
    cells = "".join(row.cells for row in rows)
    mine = "*" if "*" in cells or "#" in cells else max("*xm", key=cells.count)  # a grid has one mark for its mines
    above = {line: sizes[line] for line in sizes if rows and line.number < rows[0].number}
    return _our_grid(lines, marks.replace("*", mine), mine, above)


def _our_grid(lines: list[Line], marks: str, mine: str, sizes: dict[Line, list[int]]) -> Board | Position | Sketch:
    others = [line for line in lines if line not in sizes and not is_setting(line)]
    header = header_of(lines + [line._replace(text=f"mines: {size[2]}") for line, size in sizes.items() if size[2:]])
    if "msqt" in header and int(header["msqt"].text) > VERSION:
        raise header["msqt"].error(_("format version {version} needs a newer msqt.", version=header["msqt"].text))
    if "size" in header:
        sizes[header["size"]] = [int(side) for side in re.findall(r"\d+", header["size"].text)]
    grid = Grid(others, marks, sizes)
    is_position = grid.marked("#f").any() or ("cut" in header and (grid.numbers >= 0).all())
    if not sizes and (is_position or "mines" not in header):
        grid.refuse_an_underline(others, mine)
    variant = header["variant"].text if "variant" in header else _unstated_variant(grid, others)
    return (_position if is_position else _board)(grid, mine, variant, header)


def refuse_a_strange_grid(lines: list[Line]) -> None:
    """Name the cause, if what is not recognised has the shape of a grid."""
    for width, run in groupby(lines, lambda line: len(line.cells)):
        if width in WIDTHS and len(rows := list(run)) >= HEIGHTS[0]:
            for row in rows:
                check_row(row, width, _MARKS)
            raise rows[0].error(_("the grid that starts here has no mine and no hidden cell. Mark them with * or #."))


def _unstated_variant(grid: Grid, lines: list[Line]) -> str:
    indents = [row.indent for row in grid.rows]
    if min(indents[1::2], default=0) > max(indents[::2]):
        raise grid.rows[1].error(
            _("every other row is indented, as on a hex board. Add a line: variant: hex"), *_one_of("hex")
        )
    for line in lines:
        if named := _OTHER_VARIANT.search(line.text.lower()):
            raise line.error(
                _("this mentions {name}. To say which board it is, add a line such as: variant: {name}", name=named[1]),
                *_one_of(named[1]),
            )
    return "square"


def _one_of(variant: str) -> list[Meaning]:
    return [Meaning(_(VARIANTS[each].title), f"variant: {each}") for each in ("square", variant)]


def _mine_file(lines: list[Line], heading: Line, size: list[int]) -> Found:
    """A file that shows where every mine is holds a board as well as a position."""
    grid = Grid(lines, _MINE_FILE_MARKS, {heading: size})
    spec = Spec(grid.width, grid.height, size[2])
    if named := next((line for line in lines if re.search(r"variant\W+(?!square(?!-))\w", line.text.lower())), None):
        raise named.error(_("this format holds only square boards."))
    flags = np.array([[mark in "FfM" for mark in row.text if mark.lower() in _MINE_FILE_MARKS] for row in grid.rows])
    position, shown = Position(spec, grid.numbers, flags), grid.marked("?m")
    for mines in shown, shown | flags:
        if shown.any() and mines.sum() == spec.mines:
            board = Board(spec, mines)
            if ((position.numbers < 0) | (position.numbers == board.numbers)).all():
                return with_view(board, position)
    return position


def _position(grid: Grid, mine: str, variant: str, header: Header) -> Position | Sketch:
    for row, column in np.argwhere(grid.marked(".s" + mine)):
        raise grid.rows[row].error(
            _(
                "'{mark}' belongs in a board, but # or F makes this a position. "
                "In a position, write 0 for an empty cell and # for a hidden one.",
                mark=grid.cells[row, column].upper(),
            )
        )
    cuts = frozenset(edge for edge in EDGES if "cut" in header and edge in header["cut"].text)
    if variant_of(variant).wraps:
        Spec(grid.width, grid.height, 1, variant)  # which refuses a size that cannot wrap
        if cuts:
            raise header["cut"].error(_("a board that wraps has no edge to cut."))
    faces = np.where(grid.marked("f"), np.int8(Face.FLAG), grid.numbers)
    sketch = Sketch(faces, variant, int(header["mines"].text) if "mines" in header else None, cuts)
    with suppress(Error):
        return sketch.whole()
    return sketch


def _board(grid: Grid, mine: str, variant: str, header: Header) -> Board:
    starts = [(int(row), int(column)) for row, column in np.argwhere(grid.marked("s"))]
    if len(starts) > 1:
        raise grid.rows[starts[1][0]].error(_("this is a second start cell. A board has one S at most."))
    seed = checked_seed(int(header["seed"].text)) if "seed" in header else None
    mines = grid.mines(mine, header.get("mines"))
    board = Board(Spec(grid.width, grid.height, int(mines.sum()), variant), mines, next(iter(starts), None), seed=seed)
    grid.check_numbers(board)
    return board
