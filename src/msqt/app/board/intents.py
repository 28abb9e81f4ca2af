"""What a press or a key asks for: a move, before it is known what is on the cell, or a place for the cursor."""

from enum import Enum, auto

from msqt.model.settings import Settings
from msqt.rules.arrays import cells_of
from msqt.rules.faces import OPENABLE, Face, Faces, ready_to_chord, wanting_flags
from msqt.rules.move import Action
from msqt.rules.spec import Cell, Spec, neighbours
from msqt.rules.variants import variant_of

_FAR = 100
STEPS = {"left": (0, -1), "right": (0, 1), "up": (-1, 0), "down": (1, 0)}
WALKS = STEPS | {
    "row_start": (0, -_FAR),
    "row_end": (0, _FAR),
    "column_top": (-_FAR, 0),
    "column_foot": (_FAR, 0),
    "page_up": (-5, 0),
    "page_down": (5, 0),
    "first_cell": (-_FAR, -_FAR),
    "last_cell": (_FAR, _FAR),
}


class Intent(Enum):
    OPEN = auto()  # on a number, chord
    OPEN_ONLY = auto()
    MARK = auto()  # the next of flag, "?" and clear
    CHORD = auto()
    FINISH = auto()  # chord, or flag the neighbours if they must all be mines
    FLAG = auto()
    QUESTION = auto()
    PAINT = auto()  # in the editor, the next cell of a stroke


def action_for(intent: Intent, spec: Spec, faces: Faces, cell: Cell, settings: Settings) -> Action:
    face = faces.item(cell)
    if intent is Intent.FINISH or (intent is Intent.OPEN and face >= 0):
        may_flag = intent is Intent.FINISH or settings.finishing
        return Action.FLAG_AROUND if may_flag and wanting_flags(spec, faces)[cell] else Action.CHORD
    if intent is Intent.OPEN_ONLY:
        return Action.OPEN
    if intent is Intent.MARK:
        to_question = face == Face.QUESTION or (face == Face.FLAG and settings.question_marks)
        return Action.QUESTION if to_question else Action.FLAG
    return Action[intent.name]


def walked(spec: Spec, cell: Cell, command: str, *, turned: bool = False) -> tuple[Cell, bool]:
    """Return where the cursor goes, and whether that is across an edge, which only a step can be, and only if it wraps.

    On a turned board it goes the way that the key points.
    """
    down, across = WALKS[command][:: -1 if turned else 1]
    row, column = cell[0] + down, cell[1] + across
    inside = min(max(row, 0), spec.height - 1), min(max(column, 0), spec.width - 1)
    if inside != (row, column) and command in STEPS and variant_of(spec.variant).wraps:
        return (row % spec.height, column % spec.width), True
    return inside, False


def finishable_numbers(spec: Spec, faces: Faces) -> list[Cell]:
    """Only by each number's own flags and hidden cells, so this tells nothing that a glance would not."""
    return cells_of(ready_to_chord(spec, faces) | wanting_flags(spec, faces))


def hidden_neighbours(spec: Spec, faces: Faces, cell: Cell) -> list[Cell]:
    return [other for other in neighbours(spec, cell) if faces.item(other) in OPENABLE]


def following(cells: list[Cell], cell: Cell | None, direction: int) -> Cell | None:
    """Return the next of some cells in reading order, or the previous one, going round at the end."""
    ordered = cells[::direction]
    beyond = (other for other in ordered if cell is None or (other > cell if direction > 0 else other < cell))
    return next(beyond, ordered[0] if ordered else None)
