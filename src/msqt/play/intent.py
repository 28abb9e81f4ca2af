"""What a press asks for, before it is known what is on the cell."""

from enum import Enum, auto

from msqt.rules.faces import Face
from msqt.rules.move import Action


class Intent(Enum):
    OPEN = auto()  # on a number, chord
    OPEN_ONLY = auto()
    MARK = auto()  # the next of flag, "?" and clear
    CHORD = auto()
    FLAG = auto()
    QUESTION = auto()


def action_for(intent: Intent, face: int, *, question_marks: bool) -> Action:
    if intent is Intent.OPEN and face >= 0:
        return Action.CHORD
    if intent is Intent.OPEN_ONLY:
        return Action.OPEN
    if intent is Intent.MARK:
        to_question = face == Face.QUESTION or (face == Face.FLAG and question_marks)
        return Action.QUESTION if to_question else Action.FLAG
    return Action[intent.name]
