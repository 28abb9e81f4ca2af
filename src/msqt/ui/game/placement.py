"""Finding the card a place: beside or below the board if there is room, otherwise over it but clear of what matters."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QRect

_GAP = 8  # px
_WIDEST, _NARROW = 56, 27  # in lines of text
_LEAST_TO_SCROLL = 10  # lines
_TALLEST = 0.55  # of the room, for a card that covers the board

HeightForWidth = Callable[[int], int]


def free_place(room: QRect, board: QRect, line: int, height: HeightForWidth, *, may_scroll: bool) -> QRect | None:
    """Return a place that covers none of the board."""
    width = min(room.right() - board.right() - 2 * _GAP, _NARROW * line)
    if width >= 17 * line and height(width) <= room.height() - 2 * _GAP:
        top = max(min(board.top(), room.bottom() - _GAP - height(width)), room.top())
        return QRect(board.right() + _GAP, top, width, height(width))
    width = min(max(board.width(), _NARROW * line), room.width() - _GAP, _WIDEST * line)
    below = QRect(room.left() + (room.width() - width) // 2, board.bottom() + _GAP, width, height(width))
    if may_scroll and (shown := below.intersected(room)).height() >= _LEAST_TO_SCROLL * line:
        return shown
    return below if below.bottom() <= room.bottom() else None


def sheets(room: QRect, line: int, height: HeightForWidth) -> Iterator[QRect]:
    """Yield the places at the edges of the room."""
    room = room.adjusted(_GAP // 2, 0, -_GAP // 2, 0)
    widest, narrow = (min(lines * line, room.width()) for lines in (_WIDEST, _NARROW))
    spots = dict.fromkeys(
        [
            *((width, (room.width() - width) // 2) for width in (widest, narrow)),
            (narrow, room.width() - narrow),
            (narrow, 0),
        ]
    )
    for width, left in spots:
        tall = min(height(width), max(int(_TALLEST * room.height()), min(12 * line, room.height())))
        yield QRect(room.left() + left, room.bottom() + 1 - tall, width, tall)
        yield QRect(room.left() + left, room.top(), width, tall)


def best_sheet(places: Sequence[QRect], board: QRect, keep_clear: Sequence[QRect], present: QRect) -> QRect:
    """Of the places that cover the fewest cells in question: the present one, or a central one that covers least."""

    def cost(place: QRect) -> tuple[int, bool, bool, int]:
        covered = place.intersected(board)
        same_edge = place.top() == present.top() or place.bottom() == present.bottom()
        stays = same_edge and (place.left(), place.width()) == (present.left(), present.width())
        aside = not covered.isEmpty() and abs(place.center().x() - board.center().x()) > board.width() // 8
        return sum(map(place.intersects, keep_clear)), not stays, aside, covered.width() * covered.height()

    return min(places, key=cost)
