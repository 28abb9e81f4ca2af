"""A step of a lesson on its board: the cells that it asks for, its picture, and its words for the eye and the ear."""

from collections.abc import Callable

from msqt.app.board.words import hands, way_of_pressing
from msqt.app.commands import COMMANDS
from msqt.app.learn.course import Deed, Step
from msqt.app.scene import Message
from msqt.language import N_, _, ngettext
from msqt.logic.proofs.clues import Evidence
from msqt.logic.proofs.facts import COUNTER
from msqt.model.settings import Settings
from msqt.rules.game import Game
from msqt.rules.position import choices
from msqt.rules.spec import Cell, index_of, neighbours
from msqt.words.diagram import Diagram, Group, Line, Look, Mark, Tie
from msqt.words.phrases import capitalised, place, places, sentences

_FIELDS = "first", "second", "third"
_OUTLINES, _RINGS = (0, 2), 1  # styles, as in a hint
_PRESSES = {  # to open, and to flag
    "mouse": (N_("Click a cell to open it."), N_("Right-click a cell to flag it.")),
    "touch": (N_("Tap a cell to open it."), N_("Hold a cell, then lift, to flag it.")),
    "two taps": (N_("Tap a cell twice to open it."), N_("Hold a cell, then lift, to flag it.")),
}
_BY_NUMBERS = N_(
    "{next_number} goes to the next number and tells what it needs, {next_neighbour} steps through its hidden cells, "
    "{open} opens, {flag} flags, and {hint} gives a hint."
)
_KEYS: dict[Deed, str] = {
    "start": N_("You are on it, so press {open}."),
    "flag": N_("You are on the number. {next_neighbour} steps through its hidden cells, and {flag} flags one."),
    "open": N_("You are on the number. {next_neighbour} steps through its hidden cells, and {open} opens one."),
    "chord": N_("You are on the number, so press {chord} or {open}."),
}


def goal_of(step: Step, game: Game) -> list[Cell]:
    """Return the cells that a step asks for, or none if the player is to choose."""
    if not step.numbers:
        return [game.board.start] if step.do == "start" and game.board.start else []
    position, spec = game.position, game.board.spec
    evidence = Evidence(position, position.flags, mine=step.do == "flag")
    clues = [index_of(spec, cell) for cell in step.numbers] + [COUNTER] * step.counter
    return [cell for cell in choices(position) if evidence.proves(clues, index_of(spec, cell))]


def picture_of(step: Step, game: Game) -> Diagram:
    """One number shows all that it counts. Several show what they share."""
    position, spec = game.position, game.board.spec
    if not step.numbers:
        start = goal_of(step, game)
        return Diagram(dict.fromkeys(start, Mark(Look.CHOSEN)), cell=next(iter(start), None))
    marks = {cell: Mark(Look.CLUE, _RINGS * bool(step.outline), str(position.numbers[cell])) for cell in step.ring}
    groups, lines, free = [], [], choices(position)
    for number, style in zip(step.outline, _OUTLINES, strict=False):
        around = neighbours(spec, number)
        own = [cell for cell in around if cell in free]
        shared = [cell for cell in own if all(cell in neighbours(spec, other) for other in step.ring)]
        need = int(position.numbers[number]) - sum(map(position.flags.item, around))
        groups.append(Group(tuple(shared), style, "≤" * (shared != own), need, number))
        marks[number] = Mark(Look.CLUE, style, str(position.numbers[number]))
    if len(step.ring) == 1 and not step.outline:
        around = neighbours(spec, number := step.ring[0])
        marks |= dict.fromkeys(around, Mark(Look.IN_EXAMPLE, 1))
        lines = [Line(number, cell, Tie.COUNTS) for cell in around if position.numbers[cell] < 0]
    return Diagram(marks, tuple(groups), tuple(lines), cell=step.numbers[-1])


def task_of(step: Step, cells: int, diagram: Diagram) -> Message:
    """The title asks for the move, of which so many `cells` are left, and the text gives its reason."""
    titles: dict[Deed, str] = {
        "start": _("Open the marked cell"),
        "flag": ngettext("Flag {count} mine", "Flag {count} mines", cells),
        "open": ngettext("Open {count} safe cell", "Open {count} safe cells", cells),
        "chord": _("Make a chord"),
        "find": _("Find a safe cell, and open it"),
        "guess": _("Open the best guess"),
        "clear": _("Clear the board"),
    }
    marks = {field: (cell, diagram.marks[cell]) for field, cell in zip(_FIELDS, step.numbers, strict=False)}
    chips = {field: mark.chip for field, (_cell, mark) in marks.items()}
    names = {
        field: _("the {number} at {place}", number=mark.figure, place=place(cell))
        for field, (cell, mark) in marks.items()
    }
    outlined = (_("An outline holds {places}.", places=places(group.cells)) for group in diagram.groups)
    text = sentences(capitalised(_(step.say, **names)), *outlined)
    return Message(titles[step.do], text, markup=_(step.say, **chips))


def how_by_hand(step: Step, settings: Settings, *, flag_mode: bool) -> str:
    if step.do == "chord":
        return _("Tap the number.") if settings.touch else _("Click the number.")
    presses = _PRESSES[way_of_pressing(settings)]
    return _(presses[step.do == "flag"]) if step.do in _KEYS and not flag_mode else hands(settings, flag_mode=flag_mode)


def how_by_ear(step: Step, key_for: Callable[[str], str], *, briefly: bool = False) -> str:
    keys = {command: key_for(command) for command in COMMANDS}
    how = N_("The arrow keys move, and {open} opens.") if step.counter else _KEYS.get(step.do, _BY_NUMBERS)
    return sentences(_(how, **keys), _(step.hear, **keys) if step.hear and not briefly else None)
