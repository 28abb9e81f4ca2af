"""msqt's plain-text format for boards and positions. docs/formats.md describes it."""

import difflib
import re

import numpy as np
from numpy.typing import NDArray

from msqt.formats.rows import Line, lines_of, numbers_in, read_grid, resembles_row, wrong_size
from msqt.language import _, ngettext
from msqt.rules.board import Board, checked_seed
from msqt.rules.checks import brief
from msqt.rules.error import Error
from msqt.rules.position import Position
from msqt.rules.spec import Spec
from msqt.rules.variants import VARIANTS

VERSION = 1
_MARKS = ".*s#f012345678"
_SETTINGS = {  # each with its form, and an example
    "msqt": (r"\d{1,6}", "1"),
    "variant": ("|".join(VARIANTS), " / ".join(VARIANTS)),
    "size": (r"\d{1,6} ?[x×] ?\d{1,6}", "30x16"),
    "mines": (r"\d{1,6}", "99"),
    "seed": (r"\d{1,20}", "12345"),
}
_HEADER = re.compile(r"msqt \d|mines ?: ?\d", re.IGNORECASE)
_SETTING = re.compile(r"""([a-z]{3,9})["\s,;]*([:=]?)["\s,;]*(\S.*)""")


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


def recognises(text: str) -> bool:
    return any(
        (resembles_row(line, _MARKS) and re.search("[.*#]", line.text)) or _HEADER.match(line.text)
        for line in lines_of(text)
    )


def read(text: str) -> Board | Position:
    settings: dict[str, Line] = {}
    others = [line for line in lines_of(text) if not _take_setting(line, settings)]
    if "msqt" in settings and int(settings["msqt"].text) > VERSION:
        raise settings["msqt"].error(_("format version {version} needs a newer msqt.", version=settings["msqt"].text))
    top = settings["msqt"].number if "msqt" in settings else 0
    rows, grid = read_grid((line for line in others if line.number > top), _MARKS)
    height, width = grid.shape
    if "size" in settings and list(map(int, re.findall(r"\d+", settings["size"].text))) != [width, height]:
        raise wrong_size(settings["size"], settings["size"].text, grid)
    indents = [row.indent for row in rows]
    if "variant" not in settings and min(indents[1::2], default=0) > max(indents[::2]):
        raise rows[1].error(_("every other row is indented, as on a hex board. Add a line: variant: hex"))
    variant = settings["variant"].text if "variant" in settings else "square"
    if np.isin(grid, ["#", "f"]).any():
        return _position(rows, grid, variant, settings)
    return _board(rows, grid, variant, settings)


def _take_setting(line: Line, settings: dict[str, Line]) -> bool:
    """Note the value if a line is a setting. A misspelt one must not pass for a title."""
    if not (match := _SETTING.fullmatch(line.text.lower())):
        return False
    name, separator, value = match.groups()
    if name not in _SETTINGS:
        if name == "start" and separator and re.search(r"\d", value):
            raise line.error(_("mark the start cell with an S in the grid."))
        for meant in difflib.get_close_matches(name, _SETTINGS, cutoff=0.75) if separator else ():
            if re.fullmatch(_SETTINGS[meant][0], value):
                raise line.error(
                    _("there is no setting {name}. Did you mean {meant}?", name=repr(name), meant=repr(meant))
                )
        return False
    form, example = _SETTINGS[name]
    if not re.fullmatch(form, value, re.ASCII):
        is_a_phrase = " " in value and not re.search(form, value)
        if name == "msqt" or is_a_phrase or not (separator or name == "variant"):
            return False
        raise line.error(
            _(
                "{value} is no value for {name}. Write, for example, {name}: {example}",
                value=brief(value),
                name=name,
                example=example,
            )
        )
    if settings.setdefault(name, Line(line.number, value)).text != value:
        raise line.error(
            _(
                "{name} was already given on line {number}. Give one board at a time.",
                name=name,
                number=settings[name].number,
            )
        )
    return True


def _position(rows: list[Line], grid: NDArray[np.str_], variant: str, settings: dict[str, Line]) -> Position:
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


def _board(rows: list[Line], grid: NDArray[np.str_], variant: str, settings: dict[str, Line]) -> Board:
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
    numbers = numbers_in(grid)
    for row, column in np.argwhere((numbers >= 0) & (numbers != board.numbers)):
        raise rows[row].error(
            _(
                "the {found} in column {column} should be {right}.",
                found=numbers[row, column],
                column=column + 1,
                right=board.numbers[row, column],
            )
        )
    return board
