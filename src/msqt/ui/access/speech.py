"""What is said about the board. Content comes before coordinates, so that speech can be cut short."""

from itertools import groupby

from msqt.logic.phrases import place, plural
from msqt.rules.arrays import cells_of
from msqt.rules.move import Action
from msqt.rules.spec import Cell, Spec, neighbours
from msqt.ui.board.faces import OPENABLE, Face, Faces

_CONTENTS = {
    0: "empty",
    Face.HIDDEN: "hidden",
    Face.FLAG: "flag",
    Face.QUESTION: "question mark",
    Face.MINE: "mine",
    Face.EXPLODED: "exploded mine",
    Face.WRONG_FLAG: "wrong flag",
    Face.PAUSED: "paused",
}


def content(face: int) -> str:
    return _CONTENTS.get(int(face), str(face))


def cell_name(faces: Faces, cell: Cell) -> str:
    return f"{content(faces[cell])}, {place(cell)}"


def _split(spec: Spec, faces: Faces, cell: Cell) -> tuple[list[Cell], list[Cell]]:
    """Return a cell's hidden neighbours, and its flagged ones."""
    around = neighbours(spec, cell)
    hidden = [other for other in around if faces[other] in OPENABLE]
    return hidden, [other for other in around if faces[other] == Face.FLAG]


def _need(number: int, flags: int) -> str:
    if flags > number:
        return f"{plural(flags - number, 'flag')} too many"
    return "satisfied" if flags == number else f"needs {number - flags} more"


def outlook(spec: Spec, faces: Faces, cell: Cell) -> str:
    """Just enough to tell whether a number can be acted on."""
    hidden, flagged = _split(spec, faces, cell)
    return f"{_need(int(faces[cell]), len(flagged))}, {len(hidden)} hidden"


def summary(spec: Spec, faces: Faces, cell: Cell) -> str:
    if faces[cell] < 0:
        numbers = [f"{faces[other]} at {place(other)}" for other in neighbours(spec, cell) if faces[other] > 0]
        return f"{content(faces[cell]).capitalize()}. Counted by: {'; '.join(numbers) or 'no number'}."
    hidden, flagged = _split(spec, faces, cell)
    lists = [
        f" {name}: {'; '.join(map(place, cells))}."
        for name, cells in (("Hidden", hidden), ("Flagged", flagged))
        if cells
    ]
    return f"{content(faces[cell]).capitalize()}, {_need(int(faces[cell]), len(flagged))}.{''.join(lists)}"


def row_in_runs(faces: Faces, row: int) -> str:
    runs = [(content(face), len(list(run))) for face, run in groupby(faces[row].tolist())]
    return f"Row {row + 1}: {', '.join(name if length == 1 else f'{name} {length} times' for name, length in runs)}."


def move_result(
    spec: Spec, faces: Faces, action: Action, cell: Cell, *, changed: int, mines_left: int, terse: bool
) -> str:
    """Say what a move did, given the faces after it."""
    face = int(faces[cell])
    if not changed:
        return _why_nothing(spec, faces, action, cell)
    if action in (Action.FLAG, Action.QUESTION):
        done = {Face.FLAG: "Flagged", Face.QUESTION: "Question mark"}.get(Face(face), "Cleared")
        return done if terse else f"{done}, {plural(mines_left, 'mine')} left"
    if action is Action.OPEN and changed == 1:
        return content(face) if terse else f"Opened {content(face)}, {outlook(spec, faces, cell)}"
    return plural(changed, "cell") if terse else f"Opened {plural(changed, 'cell')}"


def _why_nothing(spec: Spec, faces: Faces, action: Action, cell: Cell) -> str:
    if faces[cell] < 0:
        return "Not a number" if action is Action.CHORD else "Flagged, so it stays closed"
    if action is not Action.CHORD:
        return "Already open"
    hidden, flagged = _split(spec, faces, cell)
    return f"Needs {plural(int(faces[cell]), 'flag')}, has {len(flagged)}" if hidden else "Nothing left to open"


def cause_of_loss(faces: Faces) -> str:
    wrong = cells_of(faces == Face.WRONG_FLAG)
    mine = cells_of(faces == Face.EXPLODED)[0]
    wrong.sort(key=lambda cell: abs(cell[0] - mine[0]) + abs(cell[1] - mine[1]))
    named = "; ".join(map(place, wrong[:3])) + (f"; and {len(wrong) - 3} more" if len(wrong) > 3 else "")
    return f"Mine at {place(mine)}." + (f" Wrong flag{'s' * (len(wrong) > 1)} at {named}." if wrong else "")
