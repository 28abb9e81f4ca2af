"""A variant's introduction: its rule in the strip, and an example on the board until the first move."""

from msqt.app.app import App
from msqt.app.board.words import rule
from msqt.app.scene import Message
from msqt.language import _
from msqt.rules.arrays import cells_of
from msqt.rules.faces import Faces
from msqt.rules.spec import Cell, Spec, centre, neighbours
from msqt.rules.variants import WRAP, own_letters, variant_of
from msqt.words.diagram import Diagram, Look, Mark
from msqt.words.names import variant_name
from msqt.words.phrases import sentences, with_full_stop

_MOST_OWN = 12  # that are remembered


def message(app: App, name: str, invitation: str) -> Message:
    """Of a wrapped board whose cells are known, only the edges are news."""
    title, variant, settings = _("New to you: {variant}", variant=variant_name(name)), variant_of(name), app.settings
    counts = None if name.removesuffix(WRAP) in settings.variants_played else _(variant.rule)
    edges = sentences(_("The dim rim is a copy of the far edge."), _("Drag the board to slide it round."))
    text = sentences(counts, edges if variant.wraps else _("The example shows them in gold."))
    tour = _("{key} goes through the cells of an example.", key=app.key_for("next_marked"))
    speech = sentences(with_full_stop(title), rule(name, spoken=True), tour, invitation)
    return Message(title, text, footnote=invitation, quiet=True, speech=speech, in_full=True)


def example(spec: Spec, faces: Faces) -> Diagram:
    """On a board that is dealt it is a real number. Before that, it tells how many cells it counts."""
    real = cells_of(faces > 0)
    aim = (0, 0) if variant_of(spec.variant).wraps else centre(spec)
    marks: dict[Cell, Mark] = {}
    for number in [min(real, key=lambda cell: _distance(cell, aim))] if real else _one_of_each_size(spec, aim):
        counted = neighbours(spec, number)
        marks[number] = Mark(Look.EXAMPLE, 0, str(faces[number] if real else len(counted)))
        marks |= {cell: Mark(Look.IN_EXAMPLE, int(faces[cell] >= 0)) for cell in counted}
    return Diagram(marks)


def note_played(app: App, variant: str) -> None:
    before = app.settings.variants_played
    if app.profile and before[:1] != [variant]:
        played = [*dict.fromkeys([variant, *before])]
        forgotten = [each for each in played if own_letters(each)][_MOST_OWN:]
        app.configure(variants_played=[each for each in played if each not in forgotten])


def _one_of_each_size(spec: Spec, aim: Cell) -> list[Cell]:
    """Where cells differ in how many they count, each size that there is room for gets an example."""
    variant, (row, column) = variant_of(spec.variant), aim
    other = row + 1, column + 2 * variant.reach[1] + 2
    if len({*map(len, variant.steps)}) == 1 or spec.width < 9:
        return [aim]
    left = 0 if variant.wraps else 2
    return [(row, column - left), (other[0], other[1] - left)]


def _distance(cell: Cell, other: Cell) -> int:
    return (cell[0] - other[0]) ** 2 + (cell[1] - other[1]) ** 2
