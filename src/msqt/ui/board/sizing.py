"""How large the cells are, and which way the board lies."""

from msqt.rules.spec import Spec
from msqt.ui.board.tiling import largest_side
from msqt.ui.board.wrapping import Wrapping
from msqt.ui.looks.skin import FINGER

MARGIN = 4  # px around the board
LARGEST_CELL = 160
LEGIBLE = 24  # for the marks of a proof
_LARGEST_UNASKED = 80
_LEAST_BY_MOUSE, _LEAST_BY_TOUCH = 16, 35  # to which cells shrink, so that the whole board shows
_OF_A_LETTER = 0.8
_TO_AVOID_SCROLLING = 14  # a mouse can spare a little more, if the whole board then shows
_WORTH_TURNING = 1.05

Size = tuple[float, float]


def whole_size(spec: Spec, room: Size, ratio: float, *, turned: bool) -> float:
    """Return the largest cell with which the whole board shows."""
    along, across = ((length - 2 * MARGIN) * ratio for length in (room[::-1] if turned else room))
    wrapping = Wrapping(spec)
    return min(largest_side(wrapping.pattern, *wrapping.size, along, across) / ratio, LARGEST_CELL)


def is_turned(spec: Spec, room: Size, turn: str, *, touch: bool) -> bool:
    if spec.width <= spec.height or not (turn == "always" or (turn == "touch" and touch)):
        return False
    return whole_size(spec, room, 1, turned=True) > _WORTH_TURNING * whole_size(spec, room, 1, turned=False)


def least_size(em: int, *, touch: bool) -> float:
    """Whoever needs large letters needs large numbers."""
    return max(_LEAST_BY_TOUCH if touch else _LEAST_BY_MOUSE, _OF_A_LETTER * em)


def automatic_size(whole: float, em: int, *, touch: bool) -> float:
    least = least_size(em, touch=touch)
    if whole >= (least if touch else max(_TO_AVOID_SCROLLING, _OF_A_LETTER * em)):
        return min(whole, max(_LARGEST_UNASKED, least))
    return max(least, FINGER * touch)  # it scrolls anyway, so a finger may as well have room


def size_for_a_hint(spec: Spec, size: float, whole: float) -> float:
    """A board of the usual sizes stays as it is, unless it has to scroll anyway."""
    return max(size, LEGIBLE) if spec.width * spec.height > 30 * 16 or size > whole else size
