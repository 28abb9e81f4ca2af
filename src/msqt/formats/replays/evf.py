"""EVF, of Metasweeper. Versions 0 to 4 are read, and version 3 is written."""

import struct
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from msqt.formats import bitmap
from msqt.formats.replays.recording import (
    Bytes,
    Kind,
    Recording,
    check_mode,
    cut_short,
    events_of,
    spec_of,
    unknown_event,
)
from msqt.language import _
from msqt.rules.error import Error
from msqt.rules.game import Game
from msqt.rules.move import Action, Move
from msqt.rules.spec import Cell
from msqt.rules.trail import CELL, Trail
from msqt.version import VERSION

_NEWEST = 4
_WON, _CONVERTED, _NO_QUESTION_MARKS = 128, 8, 128
_PAUSE = _END = 255
_LONGEST_TAIL = 80  # bytes, which is room for a checksum
_STEP = struct.Struct(">Bhh")
_WITH_TEXT = 201
_LONGEST = 2**24  # ms
_SKIPPED = (
    dict.fromkeys(range(81, 100), 0) | dict.fromkeys(range(100, 122), 2) | {200: 10, _WITH_TEXT: 2}
)  # their bytes
_LEFT, _RIGHT = (Kind.LEFT_DOWN, Kind.LEFT_UP), (Kind.RIGHT_DOWN, Kind.RIGHT_UP)
_CHORD = (Kind.LEFT_DOWN, Kind.RIGHT_DOWN, Kind.LEFT_UP, Kind.RIGHT_UP)

Event = tuple[int, int, int, int]


def recognises(data: bytes) -> bool:
    """Text in UTF-16 can start with a zero too, but then its third byte is another."""
    return len(data) > 2 and data[0] <= _NEWEST and bool(data[0] or data[2])


def read(data: bytes) -> Recording:
    file = Bytes(data)
    version, summary = file.take(2)
    file.take(version >= 3)
    height, width, count, size, mode = file.number(), file.number(), file.number(2), file.number(), file.number(2)
    check_mode(mode)
    spec = spec_of(width, height, count)
    file.take(2 + (4 if version == 4 else 3))
    if version == 4:
        file.take(18)
        *_programs, name, _contest, _id = (file.text() for _text in range(6 if summary & _CONVERTED else 4))
        file.take(file.number(2))
    else:
        _program, name, *_rest = [file.text() for _text in range(8 if version >= 2 else 7)]
    board = bitmap.unpack(file.take((width * height + 7) // 8), spec, None)
    if board.spec != spec:
        raise Error(_("This replay is damaged: its layout does not have the stated number of mines."))
    events = events_of(list(_steps(file))) if version == 4 else _points(file)
    return Recording(board, events, name, size, timed_from_first_open=True)


def _points(file: Bytes) -> NDArray[np.int64]:
    ends = np.flatnonzero(np.isin(np.frombuffer(file.data, np.uint8)[file.at :: 8], (0, _END)))
    if not ends.size:
        raise cut_short()
    if len(file.data) - file.at - 8 * ends[0] > _LONGEST_TAIL:
        raise Error(_("This replay is damaged: its events stop before its end."))
    rows = file.rows(8)[: ends[0]]
    if rows.size and (code := int(rows[:, 0].max())) > Kind.MIDDLE_CHANGED:
        raise unknown_event(code)
    return np.column_stack([rows.view(">u4")[:, 0] % _LONGEST, rows[:, 0], rows.view(">u2")[:, 2:]]).astype(np.int64)


def _steps(file: Bytes) -> Iterator[Event]:
    for _key in range(file.number(2)):
        file.text()
    time = x = y = 0
    while code := file.number():
        if code <= Kind.MIDDLE_CHANGED:
            wait, across, down = _STEP.unpack(file.take(_STEP.size))
            time, x, y = time + wait, x + across, y + down
            yield time, code, x, y
        elif code == _PAUSE:
            time += file.number(2)
        elif code in _SKIPPED:
            time += file.take(1 + _SKIPPED[code])[0]
            if code == _WITH_TEXT:
                file.text()
        else:
            raise unknown_event(code)


def write(game: Game, trail: Trail | None = None, began: float = 0, name: str = "") -> bytes:
    board, spec = game.board, game.board.spec
    if spec.variant != "square":
        raise Error(_("EVF holds only square boards. Share the board's link instead."))
    events = list(_clicks(game))
    last = events[-1][0] if events else 0
    if last >= _LONGEST:
        raise Error(_("EVF holds games of up to four and a half hours, and this one is longer."))
    if trail is not None:
        path = np.clip(trail[trail[:, 0] < last], 0, (last, CELL * spec.width - 1, CELL * spec.height - 1))
        events = sorted(
            [*events, *((time, Kind.MOVE, x, y) for time, x, y in path.tolist())], key=lambda event: event[0]
        )
    summary, start = _WON * (game.status == "won"), round(began * 1e6)
    head = struct.pack(
        ">5BHBHH", 3, summary, _NO_QUESTION_MARKS, spec.height, spec.width, spec.mines, CELL, 0, board.bbbv
    )
    texts = f"msqt {VERSION}", name, "", "", str(start), str(start + 1000 * last), "XX", ""
    rows = (struct.pack(">IHH", kind * _LONGEST + time, x, y) for time, kind, x, y in events)
    return b"".join(
        [head, last.to_bytes(3), *(f"{text}\0".encode() for text in texts), bitmap.pack(board), *rows, bytes([_END])]
    )


def _clicks(game: Game) -> Iterator[Event]:
    """Each move as presses in the middle of its cell. The assist's are clicks like any other."""
    board, moves = game.board, list(game.moves)
    if board.start and not (moves and moves[0][:2] == (Action.OPEN, board.start)):
        moves.insert(0, Move(Action.OPEN, board.start))
    again, time = Game.unopened(board), 0
    for move in moves:
        time = max(time, round(1000 * move.time))
        flagged = move.action is Action.QUESTION and again.position.flags[move.cell]
        changed, off_the_board = again.make(move), [(board.spec.height, board.spec.width)]
        presses: dict[Action, tuple[tuple[Kind, ...], list[Cell]]] = {
            Action.OPEN: (_LEFT, [move.cell]),
            Action.FLAG: (_RIGHT, [move.cell]),
            Action.CHORD: (_CHORD, [move.cell]),
            Action.QUESTION: (_RIGHT, [move.cell] if flagged else []),
            Action.FLAG_AROUND: (_RIGHT, changed),
            Action.STRAY_LEFT: (_LEFT, off_the_board),
            Action.STRAY_RIGHT: (_RIGHT, off_the_board),
        }
        kinds, cells = presses[move.action]
        yield from ((time, kind, CELL * c + CELL // 2, CELL * r + CELL // 2) for r, c in cells for kind in kinds)
