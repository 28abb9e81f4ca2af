"""Moves in Learn, for a Seat or for anything else that has an app."""

import msqt
from msqt.app.board.intents import Intent
from msqt.logic.ideas import easiest_cells
from msqt.logic.solving import right_cells
from msqt.rules.arrays import cells_of


def right_move(screen):
    """Return an intent and a cell, for a lesson or a board."""
    step, left = getattr(screen, "step", None), getattr(screen, "left", [])
    if step and step.do == "chord":
        return Intent.OPEN, step.ring[0]
    cells = left or easiest_cells(screen.position) or right_cells(screen.position)
    return Intent.MARK if step and step.do == "flag" else Intent.OPEN, cells[0]


def finish(app):
    """Play until the way on is offered."""
    while "go_on" not in app.scene.enabled:
        app.act(*right_move(app.board))


def wrong_cell(position):
    right = right_cells(position)
    return next(cell for cell in cells_of((position.numbers < 0) & ~position.flags) if cell not in right)


def lucky_cell(game):
    """It is safe, but nothing proves that."""
    return cells_of((game.position.numbers < 0) & ~game.board.mines & ~msqt.analyse(game.position).safe)[0]


def solve(app):
    solving = app.board.solving
    while not solving.solved:
        app.act(Intent.OPEN, solving.answers[0])


def miss(app):
    app.act(Intent.OPEN, wrong_cell(app.board.position))
