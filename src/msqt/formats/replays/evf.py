"""EVF, of Metasweeper. Versions 0 to 4 are read, and version 3 is written."""

import struct
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from msqt.formats import link
from msqt.formats.contents import MOST_IN_A_REPLAY
from msqt.formats.replays.recording import Bytes, Kind, Recording, board_of, check_mode, cut_short, unknown_event
from msqt.language import _
from msqt.rules.arrays import cells_of
from msqt.rules.error import Error
from msqt.rules.game import Game
from msqt.rules.move import Action, Move, Mover
from msqt.rules.trail import CELL, Trail
from msqt.version import VERSION

_NEWEST = 4
_WON, _NO_FLAGS, _CONVERTED, _NO_QUESTION_MARKS = 128, 16, 8, 128
_MODES = {"classic": 0, "no-guess": 5, "daily": 5, "strict": 7, "fair": 8}
_KNOWN, _HELPED = 1, 2  # modes too, which say more than the rule does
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
_PRESSES = {Action.OPEN: _LEFT, Action.STRAY_LEFT: _LEFT, Action.CHORD: _CHORD}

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
    file.take(2 + (4 if version == 4 else 3))
    if version == 4:
        file.take(18)
        *_programs, name, _contest, _id = (file.text() for _text in range(6 if summary & _CONVERTED else 4))
        file.take(file.number(2))
    else:
        _program, name, *_rest = [file.text() for _text in range(8 if version >= 2 else 7)]
    bits = np.unpackbits(np.frombuffer(file.take((width * height + 7) // 8), np.uint8), count=width * height)
    board = board_of(width, height, cells_of(bits.reshape(height, width) > 0), count)
    events = list(_steps(file)) if version == 4 else _points(file)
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


def write(
    game: Game,
    trail: Trail | None = None,
    began: float = 0,
    name: str = "",
    *,
    mode: str = "classic",
    known: bool = False,
    helped: bool = False,
) -> bytes:
    """`known` is for a board that was seen before, and `helped` for hints, odds or undo. The assist's moves show."""
    board, spec = game.board, game.board.spec
    if spec.variant != "square":
        raise Error(
            _("EVF holds only square boards, not {variant}. Share the board's link instead.", variant=spec.variant)
        )
    if game.status == "playing" and game.position.numbers.max() < 0:
        raise Error(_("No cell has been opened in this game, so it has no replay."))
    events = np.array(list(_clicks(game)), np.int64)
    if (last := int(events[-1, 0])) >= _LONGEST:
        raise Error(_("EVF holds games of up to four and a half hours, and this one is longer."))
    if trail is not None:
        path = np.clip(trail[trail[:, 0] < last], 0, (last, CELL * spec.width - 1, CELL * spec.height - 1))
        events = np.vstack([events, np.insert(path, 1, Kind.MOVE, axis=1)])
    time, kind, x, y = events[np.argsort(events[:, 0], kind="stable")].T
    rows = np.column_stack([kind * _LONGEST + time, x << 16 | y]).astype(">u4").tobytes()
    assists = {move.action for move in game.moves if move.by is Mover.ASSIST}
    summary = _WON * (game.status == "won") + _NO_FLAGS * (not game.ever_flagged and Action.FLAG not in assists)
    rule, start = _HELPED if helped or assists else _KNOWN if known else _MODES[mode], round(began * 1e6)
    head = struct.pack(
        ">5BHBHH", 3, summary, _NO_QUESTION_MARKS, spec.height, spec.width, spec.mines, CELL, rule, board.bbbv
    )
    name = "".join(filter(str.isprintable, name))  # a zero would end it
    texts = "\0".join([f"msqt {VERSION}", name, "", "", str(start), str(start + 1000 * last), "XX", "", ""])
    data = b"".join([head, last.to_bytes(3), texts.encode(), link.pack_layout(board), rows, bytes([_END])])
    if len(data) > MOST_IN_A_REPLAY:
        raise Error(_("This replay is over 20 MB, which is more than msqt reads."))
    return data


def _clicks(game: Game) -> Iterator[Event]:
    """Each move as presses in the middle of its cell. The assist's are clicks like any other."""
    board, moves = game.board, list(game.moves)
    if board.start and not (moves and moves[0][:2] == (Action.OPEN, board.start)):
        moves.insert(0, Move(Action.OPEN, board.start))
    again, made, time = Game.unopened(board), 0, 0
    for index, move in enumerate(moves):
        time, cells = max(time, round(1000 * move.time)), [move.cell]
        if move.action in (Action.QUESTION, Action.FLAG_AROUND):  # only these depend on the position
            for earlier in moves[made:index]:
                again.make(earlier)
            made = index + 1
            is_unseen = move.action is Action.QUESTION and not again.position.flags[move.cell]
            changed = again.make(move)
            cells = [] if is_unseen else changed
        elif move.action in (Action.STRAY_LEFT, Action.STRAY_RIGHT):
            cells = [(board.spec.height, board.spec.width)]
        for row, column in cells:
            for kind in _PRESSES.get(move.action, _RIGHT):
                yield time, kind, CELL * column + CELL // 2, CELL * row + CELL // 2
