"""AVF, of Minesweeper Arbiter."""

import re

import numpy as np

from msqt.formats.replays.recording import Bytes, Kind, Recording, board_of, cut_short, unknown_event
from msqt.language import _
from msqt.rules.error import Error

_LEVELS = {3: (8, 8, 10), 4: (16, 16, 40), 5: (30, 16, 99)}
_CUSTOM = 6
_SUMMARY = re.compile(rb"\[[0-3]\|[^\]]{0,200}?B\d{1,5}T\d{1,6}[.,]\d\d\]")
_HEAD = 20_000  # bytes, in which the summary lies
_MARKS_ON = 17
_CODES = {
    Kind.MOVE: [1],
    Kind.LEFT_DOWN: [3],
    Kind.LEFT_UP: [5, 21],
    Kind.RIGHT_DOWN: [9],
    Kind.RIGHT_UP: [17, 145],
    Kind.MIDDLE_DOWN: [33],
    Kind.MIDDLE_UP: [65, 193],
    Kind.SHIFT_LEFT_DOWN: [11],
}
_KINDS = np.array([next((kind for kind in _CODES if code in _CODES[kind]), 0) for code in range(256)])


def recognises(data: bytes) -> bool:
    return len(data) > 5 and 3 <= data[5] <= _CUSTOM and (40 <= data[0] <= 60 or bool(_SUMMARY.search(data, 0, _HEAD)))


def read(data: bytes) -> Recording:
    file = Bytes(data, 5)
    width, height, count = _LEVELS.get(file.number()) or (file.number() + 1, file.number() + 1, file.number(2))
    board = board_of(width, height, ((row - 1, column - 1) for row, column in file.pairs(count)), count)
    if not (summary := _SUMMARY.search(data, file.at, _HEAD)):
        raise Error(_("This replay is cut short or damaged: its summary is missing."))
    if not (first := re.compile(rb"[\0-\2]").search(data, summary.end())):
        raise cut_short()
    rows = Bytes(data, first.start() - 1).rows(8)
    ends = np.flatnonzero((rows[:, 2] == 0) & (rows[:, 6] == 0))
    if not ends.size:
        raise cut_short()
    code, x_high, second_low, x_low, hundredths, y_high, second_high, y_low = rows[: ends[0]].T.astype(np.int64)
    if not (kinds := _KINDS[code]).all():
        raise unknown_event(int(code[kinds.argmin()]))
    times = 1000 * (256 * second_high + second_low - 1) + 10 * hundredths
    x, y = ((256 * high + low).astype(np.int16) for high, low in ((x_high, x_low), (y_high, y_low)))
    *_rest, name, _version = b"", b"", *data[first.start() + 8 * int(ends[0]) :].rsplit(b"\r", 2)[1:]
    marks = data[summary.start() - 2] == _MARKS_ON
    return Recording(board, np.column_stack([times, kinds, x, y]), name, question_marks=marks)
