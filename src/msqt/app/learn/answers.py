"""What is shown of a move in Learn. It is judged by proof, never by luck."""

from collections.abc import Iterable

from msqt.app.board.walkthrough import Explaining
from msqt.language import _, ngettext
from msqt.logic.analysis import analyse, percent
from msqt.logic.fair import any_layout
from msqt.logic.guessing import weigh_guess, win_chances
from msqt.logic.ideas import easiest_cells
from msqt.logic.proofs.proving import prove
from msqt.logic.solving import right_cells
from msqt.logic.techniques import read
from msqt.rules.arrays import cells_of
from msqt.rules.game import Game
from msqt.rules.move import Action, Move
from msqt.rules.position import Position
from msqt.rules.spec import Cell, neighbours
from msqt.words import guesses
from msqt.words.diagram import Diagram, Look, Mark
from msqt.words.frames import Frame
from msqt.words.hints import explain_one_of
from msqt.words.phrases import Tone, places, sentences, with_full_stop
from msqt.words.proofs.telling import frames_of

_FEW_MINES = 6  # that are all drawn, or named


def fault_in(game: Game, move: Move) -> Explaining | None:
    """For the path, where a flag needs a proof as much as an opened cell does."""
    position, cell = game.position, move.cell
    if move.action is Action.FLAG and not (game.is_open(cell) or position.flags[cell]):
        return None if analyse(position).mined[cell] else lambda: [wrong_flag(position, cell)]
    cells = game.opened_by(move)
    right = right_cells(position) if cells else []
    wrong = [each for each in cells if each not in right]
    return (lambda: [wrong_cell(position, wrong[0])]) if wrong else None


def wrong_cell(position: Position, cell: Cell) -> Frame:
    analysis = analyse(position)
    if not (analysis.safe.any() or analysis.mined[cell]):
        return weighed(position, cell, best=False)
    proof = _by_one_number(position, cell, _("That cell is a mine")) if analysis.mined[cell] else None
    return proof or _might_be(position, cell, mine=True)


def wrong_flag(position: Position, cell: Cell) -> Frame:
    proof = _by_one_number(position, cell, _("That cell is safe")) if analyse(position).safe[cell] else None
    return proof or _might_be(position, cell, mine=False)


def solution(position: Position, cells: list[Cell], near: Cell | None = None) -> list[Frame]:
    """Prove the easiest of some cells, which are all safe or all mines. With none, weigh the best guess."""
    if cells:
        return explain_one_of(position, cells, near)
    return guesses.frames_of(weigh_guess(position, analyse(position)), position)


def hint(position: Position, near: Cell | None = None) -> list[Frame]:
    """For the path, by the earliest of its ideas that gives a move."""
    return solution(position, easiest_cells(position) or read(position).safe, near)


def weighed(position: Position, cell: Cell, *, best: bool) -> Frame:
    """Say how often a guess wins."""
    wins = win_chances(position)
    assert wins is not None, "a guess that is asked for is small enough"
    fields = {
        "wins": percent(float(wins[cell])),
        "best": percent(float(wins.max())),
        "safety": percent(1 - float(analyse(position).probability[cell])),
    }
    if best:
        text = _("It is {safety}% safe, and wins {wins}% of games. No cell wins more.", **fields)
        return plain(cell, _("Right: a best guess"), "good", text)
    text = _("It is {safety}% safe, and wins {wins}% of games. The best guess wins {best}%.", **fields)
    return plain(cell, _("There is a better guess"), "bad", text, Look.CHOSEN)


def nudge(position: Position) -> Frame:
    """Point to the numbers, and not yet to the answer."""
    title, more = _("A nudge"), _("This puzzle will not count now. Another hint gives the answer, as a miss.")
    if not (safe := read(position).safe):
        return plain(None, title, "text", sentences(_("No cell can be proven safe."), more))
    proof = prove(position, analyse(position), safe)
    if not proof.clues:
        return plain(None, title, "text", sentences(_("Look at the mine counter."), more))
    count = _("The mine count matters too.") if proof.uses_count else None
    text = sentences(
        ngettext(
            "The ringed number is enough to find a safe cell.",
            "The ringed numbers are enough to find a safe cell.",
            len(proof.clues),
        ),
        count,
        more,
    )
    spoken = sentences(_("These numbers are enough: {places}.", places=places(proof.clues)), count, more)
    rings = {cell: Mark(Look.CLUE, 0, str(position.numbers[cell])) for cell in proof.clues}
    spoken = sentences(with_full_stop(title), spoken)
    return Frame(title, "text", text, spoken, Diagram(rings, cell=proof.clues[0]), proof.clues, dims=False)


def plain(cell: Cell | None, title: str, tone: Tone, text: str, look: Look | None = None) -> Frame:
    """A frame that dims nothing. The cursor goes to its cell, so a reader names the place."""
    diagram = Diagram({cell: Mark(look)} if cell and look else {}, cell=cell)
    return Frame(
        title, tone, text, sentences(with_full_stop(title), text), diagram, (cell,) if cell else (), dims=False
    )


def _by_one_number(position: Position, cell: Cell, title: str) -> Frame | None:
    """A longer proof would be no one picture, and may need what the player has yet to learn."""
    proof = prove(position, analyse(position), [cell])
    if len(proof.clues) != 1 or proof.uses_count:
        return None
    first, *statements = frames_of(proof, "")
    spoken = sentences(_("No."), with_full_stop(title), *(each.spoken for each in statements))
    diagram = first.diagram._replace(badges={cell: Mark(Look.CHOSEN)})
    return first._replace(title=title, tone="bad", spoken=spoken, diagram=diagram, footnote="")


def _might_be(position: Position, cell: Cell, *, mine: bool) -> Frame:
    """Show a way for the mines to lie in which the cell is a `mine`, or is not."""
    title = _("That cell could be a mine") if mine else _("That cell could be safe")
    if not (layout := any_layout(position, 0, [cell], mine=mine)):
        return plain(cell, title, "bad", _("Nothing proves it."), Look.CHOSEN)
    known = position.flags & analyse(position).mined
    mines, linked = cells_of(layout.mines & ~known), _linked(position, cell, cells_of(known))
    others = [each for each in mines if each != cell and (each in linked or len(mines) <= _FEW_MINES)]
    ghost, yours = Mark(Look.IF_MINED), Mark(Look.IF_MINED if mine else Look.IF_SAFE, 1)
    if not _counting(position, [cell]):
        shown = spoken = _("No number counts it, so none tells anything about it.")
        others = []
    else:
        marks = {"mark": ghost.chip, "cell": yours.chip}
        shown = (
            _("With mines on {mark} and none on your cell {cell}, every number fits.", **marks)
            if not mine
            else _("With mines on {mark} and on your cell {cell}, every number fits.", **marks)
            if others
            else _("With a mine on your cell {cell}, every number fits.", **marks)
        )
        named = [each for each in others if each in linked]
        fits = _("Every number fits with a mine there.") if mine else _("Every number fits with no mine there.")
        rest = _("The other mines that the numbers count are then at {places}.", places=places(named))
        spoken = sentences(fits, rest if 0 < len(named) <= _FEW_MINES else None)
    diagram = Diagram(dict.fromkeys(others, ghost) | {cell: yours}, cell=cell)
    return Frame(title, "bad", shown, sentences(_("No."), with_full_stop(title), spoken), diagram, (cell,), dims=False)


def _counting(position: Position, cells: Iterable[Cell]) -> set[Cell]:
    return {each for cell in cells for each in neighbours(position.spec, cell) if position.numbers[each] >= 0}


def _linked(position: Position, cell: Cell, mines: list[Cell]) -> set[Cell]:
    """Return the hidden cells that a chain of numbers joins to this one. The rest would only crowd its picture."""
    linked, new = {cell}, {cell}
    while new:
        around = {each for number in _counting(position, new) for each in neighbours(position.spec, number)}
        linked |= (new := {each for each in around if position.numbers[each] < 0} - linked - {*mines})
    return linked
