import json

import numpy as np
import pytest

import boards
import msqt
from msqt.cli import main
from msqt.formats import exchange, text
from msqt.formats.lines import Ambiguous
from msqt.rules.faces import Face
from msqt.rules.sketch import EDGES, Sketch

ROWS = ["01###", "01###", "12###", "#####", "#####"]
POSITION = msqt.loads("mines: 5\n" + "\n".join(ROWS))


def lists(hidden):
    return [[hidden if cell == "#" else int(cell) for cell in row] for row in ROWS]


@pytest.mark.parametrize(
    "grid",
    [
        "\n".join(ROWS).replace("#", "?"),
        "\n".join(map(" ".join, ROWS)).replace("#", "?"),
        "\n".join(ROWS).replace("#", "X"),
        "\n".join(map(",".join, ROWS)).replace("#", "x"),
        "\n".join(ROWS).replace("#", "?").replace("0", "-"),
        json.dumps(lists("?")),
        json.dumps(lists("X")),
        json.dumps(lists(-1)),
        json.dumps(lists(None), indent=2),
        str(lists("#")),
        json.dumps(ROWS),
    ],
)
@pytest.mark.parametrize("around", ["mines: 5\n{}", "Is anything safe???\r\n-----\r\n\r\n{}\r\n\r\nMines: 5\r\n"])
def test_hidden_cells_may_be_written_in_other_ways(grid, around):
    assert msqt.loads(around.format(grid)) == POSITION


def test_json_may_hold_the_count():
    assert msqt.loads(json.dumps({"mines": 5, "board": lists("?")})) == POSITION


def test_tatham_s_text_has_flags_rows_of_dashes_and_no_count():
    copied = "-----\n-----\n-111-\n12*21\n?????\n"
    sketch = exchange.read(copied)
    assert (sketch.mines, sketch.faces.shape, sketch.faces[3].tolist()) == (None, (5, 5), [1, 2, Face.FLAG, 2, 1])
    with pytest.raises(msqt.Error, match="total number of mines"):
        msqt.loads(copied)


def test_a_row_of_question_marks_is_never_a_title():
    assert msqt.loads("mines: 3\n?????\n?????\nF1111\n11000\n00000\n00000\n00000").spec.height == 7


def test_x_is_a_mine_wherever_that_reads():
    board = msqt.loads("mines: 2\nX1000\n11000\n00000\n00011\n0001X")
    assert (type(board), board.mines.sum()) == (msqt.Board, 2)


def test_a_slip_in_another_way_of_writing_is_named_by_its_line():
    with pytest.raises(msqt.Error, match="Line 4: this row has 4 cells"):
        msqt.loads("mines: 5\n01???\n01???\n12??\n?????\n?????")


@pytest.mark.parametrize(
    ("ambiguous", "meanings"),
    [
        ("My hex board\n*....\n.....\n..*..\n.....\n....*", {"Square": (5, "square"), "Hex": (5, "hex")}),
        (
            "Mine\n*****\n\n*....\n.....\n..*..\n.....\n....*",
            {"It is an underline": (5, "square"), "It is a row of cells": (6, "square")},
        ),
    ],
)
def test_an_ambiguous_text_has_a_text_for_each_meaning(ambiguous, meanings):
    with pytest.raises(Ambiguous) as doubt:
        msqt.loads(ambiguous)
    specs = {label: msqt.loads(meant).spec for label, meant in doubt.value.texts().items()}
    assert {label: (spec.height, spec.variant) for label, spec in specs.items()} == meanings


@pytest.mark.parametrize("variant", [each for each in boards.EVERY_KIND if "wrap" not in each])
def test_any_sketch_comes_back_from_its_text(variant):
    rng = np.random.default_rng(1)
    for _ in range(40):
        faces = rng.integers(-2, 5, rng.integers(1, 9, 2), np.int8)
        faces[0, 0] = Face.HIDDEN
        cuts = frozenset(edge for edge in EDGES if rng.random() < 0.2)
        sketch = Sketch(faces, variant, [None, 3, 500][rng.integers(3)], cuts)
        back = exchange.read(text.write(sketch))
        back = back if isinstance(back, Sketch) else Sketch.of(back)
        assert (back.faces.tolist(), back.variant, back.count, back.cuts) == (
            faces.tolist(),
            variant,
            sketch.count,
            cuts,
        )


def test_the_command_takes_a_count_a_small_board_and_a_piece(tmp_path, capfd):
    def safe(content, *options):
        (path := tmp_path / "position.txt").write_text(content)
        return main(["analyse", str(path), "--json", *options]) or json.loads(capfd.readouterr().out)["safe"]

    small = "01####\n12####\n######\n######"
    assert (safe(small), "--mines" in capfd.readouterr().err) == (1, True)
    assert safe(small, "--mines", "4") == safe(f"cut: right, bottom\n{small}") == [[2, 2]]
    assert safe(f"cut: top left\n{small}") == []
    assert (safe(small, "--mines", "25"), "from 0 to 24" in capfd.readouterr().err) == (1, True)
    assert (
        safe("cut: left\n#1#\n#8#\n###"),
        "no mines fit its numbers. See row 2, column 2." in capfd.readouterr().err,
    ) == (1, True)
