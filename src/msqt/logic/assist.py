"""The assist, which makes the obvious moves. It goes by the open numbers and never by flags, so it cannot lose."""

import numpy as np

from msqt._core.obvious import Obvious
from msqt.logic.generation import GRADES, Grade
from msqt.logic.techniques import obvious_mines
from msqt.logic.workspace import workspace
from msqt.rules.board import Board
from msqt.rules.game import Game
from msqt.rules.move import Action, Move, Mover
from msqt.rules.position import Position
from msqt.rules.spec import Cell

# Each step does what the one before it does, too. The values are stored with saved games.
STEPS = OFF, FLAGS, ONE_NUMBER, TWO_NUMBERS = range(4)


def assist(game: Game, step: int, time: float) -> tuple[list[Cell], list[Cell]]:
    """Make every move that this step can find. Return the cells opened, and those flagged."""
    if step == OFF or game.status != "playing":
        return [], []
    position, width = game.position, game.board.spec.width
    safe, mines = _obvious(game.board, position, step)
    opened: list[Cell] = []
    for cell in (divmod(index, width) for index in safe):
        if position.flags[cell]:
            game.make(Move(Action.FLAG, cell, time, Mover.ASSIST))
        if game.opened_by(move := Move(Action.OPEN, cell, time, Mover.ASSIST)):  # a cascade may have got there first
            opened += game.make(move)
    unflagged = [divmod(index, width) for index in mines if not position.flags.item(index)]
    return opened, [flagged for cell in unflagged for flagged in game.make(Move(Action.FLAG, cell, time, Mover.ASSIST))]


def grades_left(step: int) -> tuple[Grade, ...]:
    """Return the grades of the no-guess boards that still need the player."""
    return GRADES[max(0, step - FLAGS) :]


def most_that_leaves_a_move(game: Game, step: int) -> int:
    """For a board that was not dealt to suit the assist."""
    safe_left = np.count_nonzero(game.position.numbers < 0) - game.board.spec.mines
    while step > FLAGS and len(_obvious(game.board, game.position, step)[0]) == safe_left:
        step -= 1
    return step


def _obvious(board: Board, position: Position, step: int) -> tuple[list[int], list[int]]:
    if step > FLAGS:
        return workspace(Obvious, board.spec).play(position.numbers.ravel(), board.numbers.ravel(), step == TWO_NUMBERS)
    # Only what one number shows at a glance. More would give away safe cells that are still the player's to find.
    return [], np.flatnonzero(obvious_mines(position)).tolist()
