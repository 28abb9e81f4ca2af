"""The slow parts of setting up a game, as work for a Job."""

from msqt.logic import generation
from msqt.logic.generation import Grade
from msqt.play.jobs import Task
from msqt.records.record import Terms
from msqt.rules.board import Board
from msqt.rules.error import Error
from msqt.rules.spec import Cell, Spec

Deal = tuple[Board, Grade | None]


def deal(spec: Spec, terms: Terms, start: Cell, seed: int | None, task: Task) -> Deal | None:
    """Return None only if the deal is no longer wanted."""
    no_guess = terms.mode == "no-guess"
    batches = generation.generate_in_batches(spec, start, seed=seed, no_guess=no_guess, grade=terms.grade)
    if board := next(filter(None, task.while_wanted(batches)), None):
        return board, terms.grade or (grade_or_none(board) if no_guess or terms.known else None)
    return None


def grade_or_none(board: Board) -> Grade | None:
    try:
        return generation.grade(board)
    except Error:  # too tangled to tell, so not confirmed
        return None
