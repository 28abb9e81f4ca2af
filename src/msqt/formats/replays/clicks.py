"""Playing a recording: from presses and releases to moves, by the rules that the ranked programs share."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

import numpy as np

from msqt.formats.contents import Replay
from msqt.formats.replays.recording import Kind, Recording, player_name
from msqt.language import _
from msqt.rules.error import Error
from msqt.rules.game import Game
from msqt.rules.move import Action, Move
from msqt.rules.spec import Cell
from msqt.rules.trail import CELL, last_of_each_frame

_LONGEST = 2**31 - 1  # ms
_CHANGES = Kind.LEFT_CHANGED, Kind.RIGHT_CHANGED, Kind.MIDDLE_CHANGED  # a press or a release, whichever is due
_FAR = 30_000  # px


def play(recording: Recording) -> Replay:
    events, size = np.asarray(recording.events, np.int64).reshape(-1, 4), recording.cell_size
    if not size:
        raise Error(_("This replay is damaged: its cells have no size."))
    hand = _Hand(recording)
    times, kinds, x, y = np.ascontiguousarray(events.T)
    presses = np.flatnonzero(kinds != Kind.MOVE.value)
    cells = zip((y[presses] // size).tolist(), (x[presses] // size).tolist(), strict=True)
    for kind, cell, time in zip(kinds[presses].tolist(), cells, times[presses].tolist(), strict=True):
        hand.do(kind, cell, time)
        if hand.game.status != "playing":
            break
    if hand.start is None:
        raise Error(_("No cell is opened in this replay. It may be cut short."))
    times = np.maximum.accumulate(np.clip(times - hand.start, 0, _LONGEST))
    end = times[-1] / 1000 if hand.game.status == "playing" else hand.game.moves[-1].time
    kept = last_of_each_frame(times[times <= 1000 * end])
    places = (np.clip(each[kept] * CELL // size, -_FAR, _FAR) for each in (x, y))
    trail = np.column_stack([times[kept], *places]).astype(np.int32)
    return Replay(hand.game, float(end), player_name(recording.name), trail)


class _Hand:
    def __init__(self, recording: Recording) -> None:
        self.game, self._recording = Game(recording.board), recording
        self._rows, self._columns = map(range, recording.board.mines.shape)
        self.start: int | None = None  # the ms at which the clock reads zero, once a cell has been opened
        self._marks_on = recording.question_marks
        self._flags, self._questions = set[Cell](), set[Cell]()
        self._early: list[Move] = []  # before the first open, they count only while a flag stands
        self._left = self._right = self._middle = self._shift = False
        self._armed = self._pending = False  # the left button will open; the right one has yet to be wasted
        self._time = 0

    def do(self, kind: int, cell: Cell, time: int) -> None:
        self._time = max(self._time, time) if self.start is not None else time
        if kind in _CHANGES:
            button = _CHANGES.index(kind)
            kind = Kind.LEFT_DOWN + 2 * button + (self._left, self._right, self._middle)[button]
        if kind in self._ANSWERS:
            self._ANSWERS[kind](self, cell)

    def _press_left(self, _cell: Cell, *, shift: bool = False) -> None:
        self._left, self._armed, self._shift = True, True, shift

    def _press_right(self, cell: Cell) -> None:
        self._right = True
        self._pending = not (self._left or self._mark(cell))

    def _press_middle(self, _cell: Cell) -> None:
        self._middle = True

    def _press_both(self, _cell: Cell) -> None:
        self._left = self._right = True

    def _switch_marks(self, _cell: Cell) -> None:
        self._marks_on = not self._marks_on

    def _release_middle(self, cell: Cell) -> None:
        self._middle = False
        self._chord(cell)

    def _release_left(self, cell: Cell) -> None:
        on_a_number = self._armed and self._recording.left_chords and self._on_board(cell) and self.game.is_open(cell)
        if self._right or self._shift or on_a_number:
            self._chord(cell)
            self._pending = False
        elif self._armed:
            self._make(Action.OPEN if self._on_board(cell) else Action.STRAY_LEFT, cell)
        self._left = self._armed = self._shift = False

    def _release_right(self, cell: Cell) -> None:
        if self._left:
            self._chord(cell)
            self._armed = False
        elif self._pending:
            self._make(Action.STRAY_RIGHT, cell)
        self._right = self._pending = False

    def _chord(self, cell: Cell) -> None:
        if self._on_board(cell):
            self._make(Action.CHORD, cell)

    def _mark(self, cell: Cell) -> bool:
        """Return whether there was a hidden cell to mark."""
        if not self._on_board(cell) or self.game.is_open(cell):
            return False
        if cell in self._questions or (cell in self._flags and self._marks_on):
            self._flags.discard(cell)
            self._questions ^= {cell}
            self._make(Action.QUESTION, cell)
        else:
            self._flags ^= {cell}
            self._make(Action.FLAG, cell)
        return True

    def _on_board(self, cell: Cell) -> bool:
        return cell[0] in self._rows and cell[1] in self._columns

    def _make(self, action: Action, cell: Cell) -> None:
        if not self._on_board(cell):
            cell = min(max(cell[0], 0), self._rows[-1]), min(max(cell[1], 0), self._columns[-1])
        if self.start is None:
            if action is not Action.OPEN or cell in self._flags:
                self._early.append(Move(action, cell))
                if not self._flags:
                    self._early.clear()
                return
            self.start = self._time if self._recording.timed_from_first_open else 0
            for move in self._early:
                self.game.make(move)
        self.game.make(Move(action, cell, min(max(0, self._time - self.start), _LONGEST) / 1000))

    _ANSWERS: ClassVar[dict[int, Callable[["_Hand", Cell], object]]] = {
        Kind.LEFT_DOWN: _press_left,
        Kind.SHIFT_LEFT_DOWN: partial(_press_left, shift=True),
        Kind.LEFT_UP: _release_left,
        Kind.RIGHT_DOWN: _press_right,
        Kind.RIGHT_UP: _release_right,
        Kind.MIDDLE_DOWN: _press_middle,
        Kind.MIDDLE_UP: _release_middle,
        Kind.BOTH_DOWN: _press_both,
        Kind.FLAG_BEFOREHAND: _mark,
        Kind.MARKS_SWITCHED: _switch_marks,
    }
