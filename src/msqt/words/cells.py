"""What is said about the cells. Content comes before coordinates, so that speech can be cut short."""

from functools import partial
from itertools import groupby

from msqt.language import N_, _, ngettext
from msqt.rules.arrays import cells_of
from msqt.rules.faces import OPENABLE, Face, Faces
from msqt.rules.move import Action
from msqt.rules.pattern import Step, kind_of
from msqt.rules.spec import Cell, Spec, neighbours, step_between
from msqt.rules.variants import variant_of
from msqt.words import phrases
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
    Face.COVERED: (N_("under the cover"), N_("Under the cover.")),
    Face.BEYOND: (N_("beyond the cut"), N_("Beyond the cut.")),
}
_ASSISTED = {  # by whether it opened and whether it flagged: in full, and terse
    (True, True): (
        N_("{result}; the assist opened {opened} and flagged {flagged}"),
        N_("{result}, plus {opened}, flagged {flagged}"),
    ),
    (True, False): (N_("{result}; the assist opened {opened}"), N_("{result}, plus {opened}")),
    (False, True): (N_("{result}; the assist flagged {flagged}"), N_("{result}, flagged {flagged}")),
}
_DIRECTIONS = {  # by the steps down and to the right
    (-1, -1): N_("up-left"),
    (-1, 0): N_("up"),
    (-1, 1): N_("up-right"),
    (0, -1): N_("left"),
    (0, 1): N_("right"),
    (1, -1): N_("down-left"),
    (1, 0): N_("down"),
    (1, 1): N_("down-right"),
    (-2, -1): N_("two up, one left"),
    (-2, 1): N_("two up, one right"),
    (-1, -2): N_("one up, two left"),
    (-1, 2): N_("one up, two right"),
    (1, -2): N_("one down, two left"),
    (1, 2): N_("one down, two right"),
    (2, -1): N_("two down, one left"),
    (2, 1): N_("two down, one right"),
    (-2, 0): N_("two up"),
    (0, -2): N_("two left"),
    (0, 2): N_("two right"),
    (2, 0): N_("two down"),
    (-2, -2): N_("two up, two left"),
    (-2, 2): N_("two up, two right"),
    (2, -2): N_("two down, two left"),
    (2, 2): N_("two down, two right"),
}
_MOST_FLAGS_NAMED = 3


def content(face: int) -> str:
    return str(face) if face > 0 else _(_CONTENTS[int(face)][0])


def cell_name(face: int, *notes: str | None) -> str:
    return ", ".join([content(face), *filter(None, notes)])


def place_from(cell: Cell, before: Cell) -> str:
    """Only what has changed."""
    if cell[0] == before[0]:
        return _("column {column}", column=cell[1] + 1)
    return _("row {row}", row=cell[0] + 1) if cell[1] == before[1] else place(cell)


def chance_of_a_mine(percent: int, *, estimate: bool, coin_toss: bool) -> str:
    if coin_toss:
        return _("a true 50/50")
    return _("about {percent}% mine", percent=percent) if estimate else _("{percent}% mine", percent=percent)


def _split(spec: Spec, faces: Faces, cell: Cell) -> tuple[list[Cell], list[Cell]]:
    """Return a cell's hidden neighbours, and its flagged ones."""
    around = neighbours(spec, cell)
    hidden = [other for other in around if faces.item(other) in (*OPENABLE, Face.MINE, Face.EXPLODED, Face.BEYOND)]
    return hidden, [other for other in around if faces.item(other) in (Face.FLAG, Face.SWEPT, Face.WRONG_FLAG)]


def _need(number: int, flags: int) -> str:
    if flags > number:
        return ngettext("{count} flag too many", "{count} flags too many", flags - number)
    return _("satisfied") if flags == number else ngettext("needs {count} more", "needs {count} more", number - flags)


def outlook(spec: Spec, faces: Faces, cell: Cell) -> str:
    """Just enough to tell whether a number can be acted on."""
    hidden, flagged = _split(spec, faces, cell)
    return ", ".join([_need(int(faces[cell]), len(flagged)), ngettext("{count} hidden", "{count} hidden", len(hidden))])


def task(spec: Spec, faces: Faces, cell: Cell) -> str:
    """What finishing a number will do."""
    hidden, flagged = _split(spec, faces, cell)
    if len(flagged) == faces[cell]:
        return ngettext("open {count}", "open {count}", len(hidden))
    return ngettext("flag {count}", "flag {count}", len(hidden))


def puzzle_of(spec: Spec, faces: Faces, cell: Cell, *, turned: bool) -> str:
    """All that is needed to reason from an unfinished number."""
    hidden, flagged = _split(spec, faces, cell)
    around = "; ".join(direction(spec, cell, other, turned=turned) for other in hidden)
    return _("{need}: {directions}", need=_need(int(faces[cell]), len(flagged)), directions=around)


def summary(spec: Spec, faces: Faces, cell: Cell, *, turned: bool = False) -> str:
    face, way = int(faces[cell]), partial(direction, spec, cell, turned=turned)
    where = _("Row {row}, column {column}.", row=cell[0] + 1, column=cell[1] + 1)
    variant = variant_of(spec.variant)
    if shapes := (turned and variant.turned_shapes) or variant.shapes:
        where = sentences(where, _(shapes[kind_of(cell)]))
    if face < 0:
        numbers = [other for other in neighbours(spec, cell) if faces[other] > 0]
        named = "; ".join(_("{number}, {direction}", number=faces[other], direction=way(other)) for other in numbers)
        counted = _("Counted by: {numbers}.", numbers=named) if numbers else _("Counted by no number.")
        return sentences(_(_CONTENTS[face][1]), counted, where)
    hidden, flagged = _split(spec, faces, cell)
    return sentences(
        f"{face}, {_need(face, len(flagged))}." if face else _(_CONTENTS[face][1]),
        _("Hidden: {places}.", places="; ".join(map(way, hidden))) if hidden else None,
        _("Flagged: {places}.", places="; ".join(map(way, flagged))) if flagged else None,
        where,
    )


def row_in_runs(faces: Faces, row: int) -> str:
    return _("Row {row} of {rows}: {cells}.", row=row + 1, rows=len(faces), cells=_in_runs(faces[row]))


def column_in_runs(faces: Faces, column: int) -> str:
    cells = _in_runs(faces[:, column])
    return _("Column {column} of {columns}: {cells}.", column=column + 1, columns=faces.shape[1], cells=cells)


def _in_runs(line: Faces) -> str:
    """Numbers are named one by one, since a count before a number would sound like arithmetic."""

    def run_of(face: int, length: int) -> list[str]:
        counted = {
            0: ngettext("{count} empty cell", "{count} empty cells", length),
            Face.HIDDEN: ngettext("{count} hidden cell", "{count} hidden cells", length),
            Face.FLAG: ngettext("{count} flag", "{count} flags", length),
        }
        return [counted[face]] if length > 1 and face in counted else [content(face)] * length

    return "; ".join(name for face, run in groupby(line.tolist()) for name in run_of(face, len(list(run))))


def move_result(
    spec: Spec, faces: Faces, action: Action, cell: Cell, *, changed: int, mines_left: int, terse: bool
) -> str:
    """Say what a move did, given the faces after it."""
    face = int(faces[cell])
    if not changed:
        return _why_nothing(spec, faces, action, cell)
    if action in (Action.FLAG, Action.QUESTION):
        return _marked(face, mines_left, terse=terse)
    if action is Action.FLAG_AROUND:
        flags = ngettext("{count} flag", "{count} flags", changed)
        return flags if terse else _("Planted {flags}, {left}", flags=flags, left=phrases.mines_left(mines_left))
    if action is Action.OPEN and changed == 1:
        if terse:
            return content(face)
        return _("Opened {content}, {outlook}", content=content(face), outlook=outlook(spec, faces, cell))
    if terse:
        return ngettext("{count} cell", "{count} cells", changed)
    return ngettext("Opened {count} cell", "Opened {count} cells", changed)


def with_assist(result: str, opened: int, flagged: int, *, terse: bool) -> str:
    """One sentence for a move and all that the assist made of it."""
    if not (opened or flagged):
        return result
    return _(_ASSISTED[bool(opened), bool(flagged)][terse], result=result, opened=opened, flagged=flagged)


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
    number, flags = int(faces[cell]), len(_split(spec, faces, cell)[1])
    return ngettext("Needs {count} flag, has {flags}", "Needs {count} flags, has {flags}", number, flags=flags)


def wrong_flags(faces: Faces) -> list[Cell]:
    """Return those of a lost game, the nearest to the mine first."""
    mine = cells_of(faces == Face.EXPLODED)[0]
    return sorted(cells_of(faces == Face.WRONG_FLAG), key=lambda cell: abs(cell[0] - mine[0]) + abs(cell[1] - mine[1]))


def name_wrong_flags(cells: list[Cell]) -> str | None:
    named, more = cells[:_MOST_FLAGS_NAMED], len(cells[_MOST_FLAGS_NAMED:])
    flags = ngettext("Wrong flag at {places}.", "Wrong flags at {places}.", len(named), places=places(named))
    rest = ngettext("{count} more flag is wrong.", "{count} more flags are wrong.", more) if more else None
    return sentences(flags, rest) if cells else None


def direction(spec: Spec, cell: Cell, neighbour: Cell, *, turned: bool = False) -> str:
    """On a turned board, a direction is that of the screen and the arrow keys."""
    (down, across), indent = step_between(spec, cell, neighbour), variant_of(spec.variant).pattern.indent
    if indent and down % 2 and not across:
        across = -1 if cell[0] % 2 else 1  # the same column, half a cell to one side
    return step_name((across, down) if turned else (down, across))


def step_name(step: Step) -> str:
    return _(_DIRECTIONS[step])
