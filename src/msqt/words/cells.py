"""What is said about the cells. Content comes before coordinates, so that speech can be cut short."""

from itertools import groupby

from msqt.language import N_, _, ngettext
from msqt.rules.arrays import cells_of
from msqt.rules.faces import OPENABLE, Face, Faces
from msqt.rules.move import Action
from msqt.rules.spec import Cell, Spec, neighbours
from msqt.words.phrases import place, places, sentences

_CONTENTS = {  # within a sentence, and as one
    0: (N_("empty"), N_("Empty.")),
    Face.HIDDEN: (N_("hidden"), N_("Hidden.")),
    Face.FLAG: (N_("flag"), N_("Flag.")),
    Face.SWEPT: (N_("flag"), N_("Flag.")),
    Face.QUESTION: (N_("question mark"), N_("Question mark.")),
    Face.MINE: (N_("mine"), N_("Mine.")),
    Face.EXPLODED: (N_("exploded mine"), N_("Exploded mine.")),
    Face.WRONG_FLAG: (N_("wrong flag"), N_("Wrong flag.")),
    Face.PAUSED: (N_("paused"), N_("Paused.")),
}
_MOST_FLAGS_NAMED = 3


def content(face: int) -> str:
    return str(face) if face > 0 else _(_CONTENTS[int(face)][0])


def cell_name(face: int, cell: Cell, *notes: str | None) -> str:
    return ", ".join([content(face), *filter(None, notes), place(cell)])


def chance_of_a_mine(percent: int, *, estimate: bool, coin_toss: bool) -> str:
    if coin_toss:
        return _("a true 50/50")
    return _("about {percent}% mine", percent=percent) if estimate else _("{percent}% mine", percent=percent)


def _split(spec: Spec, faces: Faces, cell: Cell) -> tuple[list[Cell], list[Cell]]:
    """Return a cell's hidden neighbours, and its flagged ones."""
    around = neighbours(spec, cell)
    hidden = [other for other in around if faces.item(other) in OPENABLE]
    return hidden, [other for other in around if faces.item(other) in (Face.FLAG, Face.SWEPT)]


def _need(number: int, flags: int) -> str:
    if flags > number:
        return ngettext("{count} flag too many", "{count} flags too many", flags - number)
    return _("satisfied") if flags == number else ngettext("needs {count} more", "needs {count} more", number - flags)


def outlook(spec: Spec, faces: Faces, cell: Cell) -> str:
    """Just enough to tell whether a number can be acted on."""
    hidden, flagged = _split(spec, faces, cell)
    return ", ".join([_need(int(faces[cell]), len(flagged)), ngettext("{count} hidden", "{count} hidden", len(hidden))])


def summary(spec: Spec, faces: Faces, cell: Cell) -> str:
    face = int(faces[cell])
    if face < 0:
        numbers = [other for other in neighbours(spec, cell) if faces[other] > 0]
        named = "; ".join(_("{number} at {place}", number=faces[other], place=place(other)) for other in numbers)
        counted = _("Counted by: {numbers}.", numbers=named) if numbers else _("Counted by no number.")
        return sentences(_(_CONTENTS[face][1]), counted)
    hidden, flagged = _split(spec, faces, cell)
    return sentences(
        f"{face}, {_need(face, len(flagged))}." if face else _(_CONTENTS[face][1]),
        _("Hidden: {places}.", places=places(hidden)) if hidden else None,
        _("Flagged: {places}.", places=places(flagged)) if flagged else None,
    )


def row_in_runs(faces: Faces, row: int) -> str:
    def run_of(name: str, length: int) -> str:
        return ngettext("{name} {count} time", "{name} {count} times", length, name=name) if length > 1 else name

    runs = (run_of(content(face), len(list(run))) for face, run in groupby(faces[row].tolist()))
    return _("Row {row}: {cells}.", row=row + 1, cells=", ".join(runs))


def move_result(
    spec: Spec, faces: Faces, action: Action, cell: Cell, *, changed: int, mines_left: int, terse: bool
) -> str:
    """Say what a move did, given the faces after it."""
    face = int(faces[cell])
    if not changed:
        return _why_nothing(spec, faces, action, cell)
    if action in (Action.FLAG, Action.QUESTION):
        return _marked(face, mines_left, terse=terse)
    if action is Action.OPEN and changed == 1:
        if terse:
            return content(face)
        return _("Opened {content}, {outlook}", content=content(face), outlook=outlook(spec, faces, cell))
    if terse:
        return ngettext("{count} cell", "{count} cells", changed)
    return ngettext("Opened {count} cell", "Opened {count} cells", changed)


def _marked(face: int, left: int, *, terse: bool) -> str:
    if face == Face.FLAG:
        return _("Flagged") if terse else ngettext("Flagged, {count} mine left", "Flagged, {count} mines left", left)
    if face == Face.QUESTION:
        full = ngettext("Question mark, {count} mine left", "Question mark, {count} mines left", left)
        return _("Question mark") if terse else full
    return _("Cleared") if terse else ngettext("Cleared, {count} mine left", "Cleared, {count} mines left", left)


def _why_nothing(spec: Spec, faces: Faces, action: Action, cell: Cell) -> str:
    if faces[cell] < 0:
        return _("Not a number") if action is Action.CHORD else _("Flagged, so it stays closed")
    if action is not Action.CHORD:
        return _("Already open")
    hidden, flagged = _split(spec, faces, cell)
    if not hidden:
        return _("Nothing left to open")
    number = int(faces[cell])
    return ngettext("Needs {count} flag, has {flags}", "Needs {count} flags, has {flags}", number, flags=len(flagged))


def cause_of_loss(faces: Faces) -> str:
    mine, wrong = cells_of(faces == Face.EXPLODED)[0], cells_of(faces == Face.WRONG_FLAG)
    wrong.sort(key=lambda cell: abs(cell[0] - mine[0]) + abs(cell[1] - mine[1]))
    named, more = wrong[:_MOST_FLAGS_NAMED], len(wrong[_MOST_FLAGS_NAMED:])
    flags = ngettext("Wrong flag at {places}.", "Wrong flags at {places}.", len(named), places=places(named))
    return sentences(
        _("Mine at {place}.", place=place(mine)),
        flags if named else None,
        ngettext("{count} more flag is wrong.", "{count} more flags are wrong.", more) if more else None,
    )
