"""What is said of an answer in a lesson or a puzzle. It is judged by proof, never by luck."""

from msqt.language import _, ngettext
from msqt.logic.analysis import analyse, percent
from msqt.logic.fair import with_a_mine_on
from msqt.logic.guessing import weigh_guess, win_chances
from msqt.logic.proofs.proving import prove
from msqt.logic.techniques import read
from msqt.rules.arrays import cells_of
from msqt.rules.position import Position
from msqt.rules.spec import Cell, neighbours
from msqt.words import guesses
from msqt.words.diagram import Diagram, Look, Mark
from msqt.words.frames import Frame
from msqt.words.phrases import Tone, place, places, sentences, with_full_stop
from msqt.words.proofs.telling import frames_of

_MOST_MINES_NAMED = 8


def why_safe(position: Position, cell: Cell | None = None, near: Cell | None = None) -> list[Frame]:
    """Prove a cell, or else the one that is easiest to find."""
    proof = prove(position, analyse(position), [cell] if cell else read(position).safe, near)
    return frames_of(proof, _("The cell at {place} is safe.", place=place(proof.cell)))


def why_mined(position: Position, cell: Cell, heading: str | None = None) -> list[Frame]:
    """A `heading` is a rebuke."""
    lead = _("The cell at {place} must be a mine.", place=place(cell))
    proof = prove(position, analyse(position), [cell])
    return frames_of(proof, sentences(_("No."), lead), heading, "bad") if heading else frames_of(proof, lead)


def why_best(position: Position) -> list[Frame]:
    return guesses.frames_of(weigh_guess(position, analyse(position)), position)


def not_proven(position: Position, cell: Cell) -> list[Frame]:
    """Show how the cell could be a mine, and then the move that was there."""
    analysis, title = analyse(position), _("That cell could be a mine")
    onward = why_safe(position, near=cell) if analysis.safe.any() else []
    if analysis.mined[cell]:
        return [*why_mined(position, cell, _("No: that cell is a mine")), *onward]
    if (arrangement := with_a_mine_on(position, cell)) is None:
        return [plain(cell, title, "bad", _("Nothing proves it safe."), Look.CHOSEN), *onward]
    mines, ghost, yours = (
        cells_of(arrangement & ~(position.flags & analysis.mined)),
        Mark(Look.IF_MINED),
        Mark(Look.IF_MINED, 1),
    )
    shown = _("With mines on {mark} and on your cell {cell}, every number fits.", mark=ghost.chip, cell=yours.chip)
    counted = [
        mine
        for mine in mines
        if mine != cell and any(position.numbers[c] >= 0 for c in neighbours(position.spec, mine))
    ]
    spoken = _("Every number fits, and so does the count, with a mine there.")
    if counted and len(counted) <= _MOST_MINES_NAMED:
        spoken = sentences(
            spoken, _("The other mines that the numbers count are then at {places}.", places=places(counted))
        )
    lead = _("No: the cell at {place} could be a mine.", place=place(cell))
    diagram = Diagram(dict.fromkeys(mines, ghost) | {cell: yours}, cell=cell)
    return [Frame(title, "bad", shown, sentences(lead, spoken), diagram, (cell,), dims=False), *onward]


def weighed(position: Position, cell: Cell, *, best: bool) -> Frame:
    """Say how often a guess wins."""
    wins = win_chances(position)
    assert wins is not None, "a puzzle is small enough"
    fields = {
        "wins": percent(float(wins[cell])),
        "best": percent(float(wins.max())),
        "safety": percent(1 - float(analyse(position).probability[cell])),
    }
    if best:
        text = _("It is {safety}% safe, and wins {wins}% of games. No cell wins more.", **fields)
        return plain(cell, _("Right: a best guess"), "good", text, Look.CHOSEN)
    text = _("It is {safety}% safe, and wins {wins}% of games. The best guess wins {best}%.", **fields)
    return plain(cell, _("There is a better guess"), "bad", text, Look.CHOSEN)


def nudge(position: Position) -> Frame:
    """Point to the numbers, and not yet to the answer."""
    title, more = _("A nudge"), _("This puzzle will not count now. Another hint gives the answer, as a miss.")
    if not (safe := read(position).safe):
        text = _(
            "List the ways in which the mines could lie. Which cell is safe in most of them, and tells them apart?"
        )
        return plain(None, title, "text", sentences(text, more))
    proof = prove(position, analyse(position), safe)
    if not proof.clues:
        return plain(None, title, "text", sentences(_("Look at the mine counter."), more))
    count = _("The mine count matters too.") if proof.uses_count else None
    text = sentences(_("The ringed numbers are enough to find a safe cell."), count, more)
    spoken = sentences(_("These numbers are enough: {places}.", places=places(proof.clues)), count, more)
    rings = {cell: Mark(Look.CLUE, 0, str(position.numbers[cell])) for cell in proof.clues}
    spoken = sentences(with_full_stop(title), spoken)
    return Frame(title, "text", text, spoken, Diagram(rings, cell=proof.clues[0]), proof.clues, dims=False)


def ticked(cells: list[Cell]) -> str:
    return ngettext(
        "The ticked cell is at {places}.", "The ticked cells are at {places}.", len(cells), places=places(cells)
    )


def plain(cell: Cell | None, title: str, tone: Tone, text: str, look: Look | None = None) -> Frame:
    """A frame that dims nothing. The cursor goes to its cell, so a reader names the place."""
    diagram = Diagram({cell: Mark(look)} if cell and look else {}, cell=cell)
    return Frame(
        title, tone, text, sentences(with_full_stop(title), text), diagram, (cell,) if cell else (), dims=False
    )
