"""What each cell shows. Painting and speech both read this, and never the board."""

from enum import IntEnum

import numpy as np

from msqt.rules.arrays import Mask, Numbers, cells_of, flat_bytes
from msqt.rules.game import Game
from msqt.rules.position import Position
from msqt.rules.spec import Cell, Spec, grid_of

Faces = Numbers


class Face(IntEnum):
    """Values from 0 to 12 are open numbers."""

    HIDDEN = -1
    FLAG = -2
    QUESTION = -3
    MINE = -4
    EXPLODED = -5
    WRONG_FLAG = -6
    PAUSED = -7
    SWEPT = -8  # a mine of a game that is won
    BEYOND = -9  # the cut edge of a piece
    COVERED = -10  # before a race


OPENABLE = (Face.HIDDEN, Face.QUESTION)


def faces_of_position(position: Position) -> Faces:
    faces = position.numbers.copy()
    faces[position.flags] = Face.FLAG.value  # numpy is slow to make sense of an enum
    return faces


def faces_of(game: Game) -> Faces:
    position = game.position
    faces = faces_of_position(position)
    faces[game.questions] = Face.QUESTION.value
    if game.status == "won":
        faces[game.board.mines] = Face.SWEPT
    elif game.status == "lost":
        faces[game.board.mines & ~position.flags] = Face.MINE
        faces[position.flags & ~game.board.mines] = Face.WRONG_FLAG
        for cell in game.exploded:
            faces[cell] = Face.EXPLODED
    return faces


def blank(spec: Spec, face: Face) -> Faces:
    return np.full((spec.height, spec.width), face, np.int8)


def count_around(spec: Spec, faces: Faces, kinds: tuple[int, ...]) -> Numbers:
    """Return how many neighbours of each cell show one of these faces."""
    return grid_of(spec).count_around(flat_bytes(np.isin(faces, kinds))).reshape(faces.shape)


def finished_numbers(spec: Spec, faces: Faces) -> Mask:
    """Return the numbers that have all their flags and nothing left to open."""
    satisfied: Mask = (faces > 0) & (count_around(spec, faces, (Face.FLAG,)) == faces)
    return np.where(count_around(spec, faces, (*OPENABLE, Face.BEYOND)), False, satisfied)


def unfinished_numbers(spec: Spec, faces: Faces) -> list[Cell]:
    """Return the numbers that still count a hidden cell without a flag."""
    return cells_of((faces >= 0) & (count_around(spec, faces, OPENABLE) > 0))


def wanting_flags(spec: Spec, faces: Faces) -> Mask:
    """Return the numbers that lack as many flags as they have cells left."""
    hidden = count_around(spec, faces, OPENABLE)
    return np.where(hidden, hidden + count_around(spec, faces, (Face.FLAG,)) == faces, False)


def ready_to_chord(spec: Spec, faces: Faces) -> Mask:
    return np.where(count_around(spec, faces, OPENABLE), count_around(spec, faces, (Face.FLAG,)) == faces, False)
