"""msqt analyse."""

import argparse
import json
import sys
from dataclasses import astuple, replace

import numpy as np

from msqt.formats.contents import Found, Screenshot, position_in
from msqt.formats.exchange import read_source, read_stream
from msqt.formats.pictures.reading import Reading, read_picture
from msqt.formats.text import drawn
from msqt.language import N_, _
from msqt.logic.analysis import Analysis, analyse, percent
from msqt.logic.clashes import clash_in
from msqt.rules.arrays import cells_of
from msqt.rules.error import Error, whole_number
from msqt.rules.faces import Face
from msqt.rules.sketch import Sketch
from msqt.rules.spec import Cell
from msqt.words.hints import Hint, hint
from msqt.words.phrases import places, sentences

_BAD_COUNT = N_("The number of mines must be from {least} to {most}, not {value}.")


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "source",
        metavar="FILE",
        help=_("a screenshot, another file, a link, or - for standard input; a board is taken at its start"),
    )
    parser.add_argument("--mines", type=int, metavar="N", help=_("the total number of mines, if the file does not say"))
    parser.add_argument("--json", action="store_true", help=_("for programs; cells are [row, column] from 0"))


def run(options: argparse.Namespace) -> None:
    if options.source == "-" and sys.stdin is None:
        raise Error(_("Cannot read the input: it is closed."))
    found = read_stream(sys.stdin.buffer) if options.source == "-" else read_source(options.source)
    sketch, reading = _sketch_of(found)
    if options.mines is not None:
        sketch = replace(sketch, mines=whole_number(options.mines, 0, sketch.faces.size, _BAD_COUNT))
    if sketch.mines is None and not (reading or sketch.cuts):
        raise Error(_("A position needs its total number of mines. Give --mines, or add a line such as: mines: 10"))
    # The cells beyond a cut have no place in the output, so a piece gets no hint, which may point at them.
    position, analysis, own = sketch.position, _analysis_of(sketch), sketch.shown != Face.BEYOND
    can_move = analysis.safe.any() or (sketch.count is not None and ((position.numbers < 0) & ~analysis.mined).any())
    advice = hint(position) if can_move and not sketch.cuts else None
    safe, mined, chances = (np.reshape(each[own], sketch.faces.shape) for each in astuple(analysis)[:3])
    analysis = Analysis(safe, mined, chances, analysis.exact and sketch.count is not None)
    print(_as_json(analysis, advice, reading) if options.json else _as_text(sketch, analysis, advice, reading))


def _sketch_of(found: Found) -> tuple[Sketch, Reading | None]:
    if not isinstance(found, Screenshot):
        return found if isinstance(found, Sketch) else Sketch.of(position_in(found)), None
    from msqt.ui.images import decode  # which loads Qt

    reading = read_picture(decode(found.data))
    return Sketch(np.where(reading.flags, np.int8(Face.FLAG), reading.numbers)), reading


def _analysis_of(sketch: Sketch) -> Analysis:
    try:
        return analyse(sketch.position)
    except Error as error:
        numbers, with_count = clash_in(sketch.position)
        where = None if with_count else _("See {places}.", places=places(map(sketch.own_cell, numbers)))
        raise Error(sentences(str(error), where)) from None


def _as_json(analysis: Analysis, advice: Hint | None, reading: Reading | None) -> str:
    step = advice and {
        "kind": advice.kind,
        "cell": advice.cell,
        "clues": advice.clues,
        "uses_count": advice.uses_count,
        "probability": advice.probability,
        "text": advice.spoken,
    }
    proven = {"safe": cells_of(analysis.safe), "mined": cells_of(analysis.mined)}
    whole = {"exact": analysis.exact, **proven, "probability": analysis.probability.tolist(), "hint": step}
    if reading:
        cells = {"flags": cells_of(reading.flags), "doubtful": cells_of(reading.doubtful)}
        whole["reading"] = {"numbers": reading.numbers.tolist(), **cells, "mines": reading.mines}
    return json.dumps(whole)


def _as_text(sketch: Sketch, analysis: Analysis, advice: Hint | None, reading: Reading | None) -> str:
    def mark(cell: Cell) -> str:
        if sketch.faces[cell] >= 0:
            return str(sketch.faces[cell] or ".")
        return (
            "ok" if analysis.safe[cell] else "*" if analysis.mined[cell] else f"{percent(analysis.probability[cell])}%"
        )

    height, width = sketch.faces.shape
    grid = np.array([[f"{mark((row, column)):>3}" for column in range(width)] for row in range(height)])
    if analysis.exact:
        legend = _("ok is safe, * is a mine, and a percentage is the chance of a mine.")
    elif sketch.count is None:
        legend = _("ok is safe and * is a mine, whatever the mine count. A percentage is an estimate.")
    else:
        legend = _("ok is safe, * is a mine, and a percentage is an estimate: the position is too wide to count.")
    safe, cleared = cells_of(analysis.safe), not ((sketch.faces < 0) & ~analysis.mined).any()
    verdict = _("Safe: {places}.", places=places(safe)) if safe else _("Safe: none proven.")
    steps = [step.spoken for step in advice.steps] if advice else [_("Every safe cell is open.")] * cleared
    parts = drawn(grid, sketch.variant), _doubts(reading, sketch) if reading else [], [legend, verdict], steps
    return "\n\n".join("\n".join(lines) for lines in parts if lines)


def _doubts(reading: Reading, sketch: Sketch) -> list[str]:
    lines = [_("This was read from a picture, so compare the two.")]
    if reading.doubtful.all():
        lines.append(_("It is not clear where the board ends."))
    elif reading.doubtful.any():
        lines.append(_("These cells may be misread: {places}.", places=places(cells_of(reading.doubtful))))
    if sketch.mines is None and reading.mines:
        lines.append(
            _("The picture seems to give the mine count. If that is right, add: --mines {count}", count=reading.mines)
        )
    elif sketch.mines is None:
        lines.append(_("With --mines and the total, more may be proven."))
    return lines
