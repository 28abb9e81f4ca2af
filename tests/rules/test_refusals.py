import datetime

import numpy as np
import pytest

import boards
import msqt

SPEC = msqt.Spec(6, 5, 1)
MINES = np.arange(30).reshape(5, 6) == 0
HIDDEN = np.full((5, 6), -1)
BAD_CELLS = [(5, 0), (0, 6), (-1, 0), (0, 10**5000), (1.0, 1), (True, 1), (1,), (1, 2, 3), "11", b"\1\1", None, 7]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: msqt.Spec(4, 9, 1), "width must be a whole number from 5 to 60, not 4"),
        (lambda: msqt.Spec(9, 41, 1), "height .* 5 to 40"),
        (lambda: msqt.Spec(9.0, 9, 1), "width"),
        (lambda: msqt.Spec(9, 9, True), "mines"),
        (lambda: msqt.Spec(9, 9, 0), "from 1 to 36"),
        (lambda: msqt.Spec(60, 40, 1081), "from 1 to 1080"),
        (lambda: msqt.Spec(9, 9, 10, ["hex"]), "square, hex, knight"),
        (lambda: msqt.Board((6, 5, 1), MINES), "Expected a Spec"),
        (lambda: msqt.Board(SPEC, MINES.T), r"shape \(5, 6\)"),
        (lambda: msqt.Board(SPEC, MINES * 1.0), "booleans"),
        (lambda: msqt.Board(SPEC, [[True], [True, False]]), "equal length"),
        (lambda: msqt.Board(SPEC, ~MINES), "29 mines"),
        (lambda: msqt.Board(SPEC, MINES, (0, 0)), "start cell holds a mine"),
        (lambda: msqt.Position(SPEC, HIDDEN * 0.5), "whole numbers"),
        (lambda: msqt.Position(SPEC, HIDDEN + 258), "from 0 to 8"),
        (lambda: msqt.Position(SPEC, HIDDEN - 1), "from 0 to 8"),
        (lambda: msqt.Position(SPEC, HIDDEN, MINES.ravel()), "flags must have the shape"),
        (lambda: msqt.Position(SPEC, HIDDEN + 1, MINES), "open cell"),
        (lambda: msqt.Game(SPEC), "Expected a Board"),
        (lambda: msqt.generate(SPEC, (0, 0), seed=2**64), "seed"),
        (lambda: msqt.generate(SPEC, (0, 0), seed=-1), "seed"),
        (lambda: msqt.generate(SPEC, (0, 0), grade="brutal"), "easy, medium, hard"),
        (lambda: msqt.daily(str(datetime.date.max)), "Expected a date"),
        (lambda: msqt.grade(None), "Expected a Board"),
        (lambda: msqt.analyse(HIDDEN), "Expected a Position"),
        (lambda: msqt.hint(HIDDEN), "Expected a Position"),
        (lambda: msqt.best_guess(HIDDEN), "Expected a Position"),
        (lambda: msqt.analyse(boards.position("8#### ##### ##### ##### #####", 9)), "impossible"),
        (lambda: msqt.loads(None), "text or bytes"),
        (lambda: msqt.dumps(msqt.Board(SPEC, MINES), "png"), "link, text, mbf or evf"),
        (lambda: msqt.dumps(msqt.Position(SPEC, HIDDEN)), "only be written as text"),
    ],
)
def test_the_cause_is_named(call, cause):
    with pytest.raises(msqt.Error, match=cause):
        call()


@pytest.mark.parametrize("cell", BAD_CELLS, ids=range(len(BAD_CELLS)))
def test_a_bad_cell_is_refused_everywhere(cell):
    game = msqt.Game(msqt.Board(SPEC, MINES))
    for call in game.open, game.flag, game.chord, lambda cell: msqt.generate(SPEC, cell):
        with pytest.raises(msqt.Error, match="cell"):
            call(cell)


def test_numpy_scalars_and_any_memory_layout_are_accepted():
    spec = msqt.Spec(np.int8(6), np.uint64(5), np.int32(1))
    board = msqt.Board(spec, np.asfortranarray(MINES[::-1])[::-1], np.array([4, 5], np.int8))
    assert (spec, board, type(board.start[0])) == (SPEC, msqt.Board(SPEC, MINES, (4, 5)), int)
    far_corner = np.int8(39), np.int8(59)
    assert msqt.generate(msqt.Spec(60, 40, 9), far_corner).start == (39, 59)
