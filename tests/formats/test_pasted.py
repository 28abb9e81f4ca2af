"""Boards as people pass them around are read rightly or refused, and never misread."""

import random
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

import boards
import msqt
from msqt.formats import exchange

SQUARE = boards.board("*..... ..*... ...... .....* .*....")
ROWS = boards.layout(SQUARE)
GRID = "\n".join(ROWS)
WORDS = ["Try this one:", "good luck!", "see above", "2026-12-25", "# Friday", "-- sent from my phone", "```", "lol"]


def around(rng, lines):
    """Put one of the things around a board that people put there."""
    at, words = rng.randrange(len(lines)), rng.choice(WORDS)
    return rng.choice(
        [
            [words, *lines],
            [*lines, words],
            [f"{words} {lines[0]}", *lines[1:]],
            [*lines[:-1], f"{lines[-1]} {words}"],
            [*lines[:at], f"{lines[at]} {words}", *lines[at + 1 :]],
            [*lines[:at], words, *lines[at:]],
            [*lines[:at], "", *lines[at:]],
            [f"```{lines[0]}", *lines[1:-1], f"{lines[-1]}```"],
            [f"> {line}" for line in lines],
            [f"- {line}" if ":" in line else line for line in lines],
            [*lines, "", "", *lines],
        ]
    )


@pytest.mark.parametrize("variant", boards.VARIANTS)
@pytest.mark.slow
def test_a_board_among_other_things_is_that_board_or_an_error(variant):
    rng, read = random.Random(14), 0
    for seed in range(500):
        spec = msqt.Spec(rng.randint(5, 12), rng.randint(5, 12), rng.randint(1, 7), variant)
        board = msqt.Board(spec, msqt.generate(spec, (2, 2), seed=seed, no_guess=False).mines)
        lines = [f"variant: {variant}"] * (variant != "square")
        lines += [" ".join(row) if seed % 2 else row for row in boards.layout(board)]
        for _ in range(rng.randint(1, 2)):
            lines = around(rng, lines)
        text = "\n".join(lines)
        try:
            found = msqt.loads(text)
        except msqt.Error:
            continue
        assert found == board, text
        read += 1
    assert read > 100


def cells(mine, safe=None):
    return ["".join(mine if n < 0 else safe(n) for n in row) for row in (SQUARE.numbers | -1 * SQUARE.mines).tolist()]


BITS = "".join("1" if mark == "*" else "0" for mark in "".join(ROWS))
PASSED_AROUND = {
    "X": GRID.replace("*", "X"),
    "M": GRID.replace("*", "M"),
    "quoted": "\n".join(f"> > {row}" for row in ROWS),
    "spoilers": "\n".join(cells("||💣||", "||{}\ufe0f\u20e3||".format)),
    "metasweeper": "\n".join(
        ["# MINESWEEPER-BOARD v0.1", "rows: 5", "columns: 6", "mines: 4", "[real]", *cells("*", str)]
    ),
    "analyser": "https://example.org/?b=65&m="
    + "".join("0123456789abcdefghijklmnopqrstuv"[int(BITS[at : at + 5], 2)] for at in range(0, 30, 5)),
    "windows-1252": GRID.replace("...", "…").encode("cp1252"),
}


@pytest.mark.parametrize("way", PASSED_AROUND)
def test_what_players_pass_around_is_read(way):
    assert msqt.loads(PASSED_AROUND[way]) == SQUARE


def test_a_setting_in_a_list_is_used():
    assert msqt.loads(f"- variant: knight\n{GRID}").spec.variant == "knight"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{GRID}\n\n{GRID}", "Line 7: a second board"),
        (f"Here it is: {GRID}\n......", "Line 1: this line seems to hold a row"),
        (GRID.replace("*", "Q"), "'Q' is not a cell"),
    ],
)
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(msqt.Error, match=cause):
        msqt.loads(text)


def test_a_file_is_read_by_its_url(tmp_path):
    (path := tmp_path / "a board.txt").write_text(GRID)
    assert exchange.read_source(path.as_uri()).board == SQUARE


def test_a_file_is_refused_in_the_same_words_as_its_text(tmp_path):
    (path := tmp_path / "two.txt").write_text(f"{GRID}\n\n{GRID}")
    with pytest.raises(msqt.Error, match=r"^Line 7: .* at a time\.$"):
        exchange.read_source(str(path))


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (f"Mine\n******\n\n{GRID}", 2),
        (f"Mine\n******\n{GRID}", 2),
        (f"Friday\n......\n\n{GRID}", 2),
        (f"******\n\n{GRID}", 1),
        (f"{GRID}\n******\nAnn", 6),
        ("Friday\n......\n" + "\n".join(map(" ".join, ROWS)), 2),
        ("Friday\nxxxxxx\n" + GRID.replace("*", "x"), 2),
        ("mines: 4\nFriday\n######\n\n1#####\n" + "######\n" * 4, 3),
    ],
)
def test_an_underline_is_not_taken_for_a_row(text, line):
    with pytest.raises(msqt.Error, match=f"Line {line}: this could be an underline"):
        msqt.loads(text)


@pytest.mark.parametrize(
    "top", ["******", "Friday\n......", "size: 6x6\nFriday\n******", "6 6\nFriday\n******", "mines: 10\nFriday\n******"]
)
def test_a_first_row_of_one_mark_is_still_a_row(top):
    assert boards.layout(msqt.loads(f"{top}\n{GRID}")) == [top[-6:], *ROWS]


@pytest.mark.parametrize("top", ["01X101X100", "1X2X1", "12X21", "01X11X10", "12X2X1", "01X1000011"])
@pytest.mark.parametrize("size_line", ["", "{}x5\n"])
def test_a_first_row_that_looks_like_a_size_is_a_row(top, size_line):
    second = {"12X21": "X...X", "12X2X1": "X.....", "01X1000011": ".........X"}.get(top, "." * len(top))
    rows = [top, second, *["." * len(top)] * 3]
    board = msqt.loads(size_line.format(len(top)) + "\n".join(rows))
    assert board.mines.tolist() == [[mark == "X" for mark in row] for row in rows]


@pytest.mark.parametrize("title", ["Knightley's board", "From Hexham", "Knightsbridge, 2026", "Hexe"])
def test_a_word_that_only_begins_like_a_variant_names_none(title):
    assert msqt.loads(f"{title}\n{GRID}") == SQUARE


@pytest.mark.parametrize("title", ["Knight", "A knight's move", "KNIGHTS", "Hexagonal", "hex_2", "My hexboard"])
def test_a_title_that_names_a_variant_is_not_passed_over(title):
    with pytest.raises(msqt.Error, match="Line 1: this mentions"):
        msqt.loads(f"{title}\n{GRID}")


@pytest.mark.parametrize(
    ("title", "encoding"),
    [
        ("Café, 6×5", "cp1252"),
        ("Ђорђе Ѓ", "cp1251"),
        ("盤面、その一", "shift_jis"),
        ("Доска", "utf-8"),
        ("棋", "utf-32"),
    ],
)
def test_a_title_in_any_encoding_is_passed_over(title, encoding):
    grid = GRID if encoding == "shift_jis" else GRID.replace("...", "…")
    assert msqt.loads(f"{title}\n{grid}".encode(encoding)) == SQUARE


@pytest.mark.parametrize("kind", ["png", "jpg", "bmp"])
@pytest.mark.parametrize("side", [1, 700])
def test_a_picture_is_called_one(kind, side, tmp_path):
    pixels = random.Random(1).randbytes(4 * side * side)
    path = str(tmp_path / f"board.{kind}")
    assert QImage(pixels, side, side, QImage.Format.Format_RGB32).save(path)
    with pytest.raises(msqt.Error, match="This is a picture"):
        msqt.loads(Path(path).read_bytes())


@pytest.mark.parametrize("head", [b"GIF87a", b"GIF89a", b"RIFF\n\0\0\0WEBPVP8 ", b"II*\0", b"\0\0\0\x18ftypheic"])
def test_so_is_a_picture_that_qt_cannot_write(head):
    with pytest.raises(msqt.Error, match="This is a picture"):
        msqt.loads(head + bytes(range(256)))


def test_a_title_is_not_taken_for_a_picture():
    assert msqt.loads(f"BMX riders' board\n{GRID}".encode()) == SQUARE


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le"])
@pytest.mark.parametrize("row", ["*…*", "💣⬜⬜⬜💣"])
def test_wide_text_needs_no_byte_order_mark(encoding, row):
    assert msqt.loads(f"Board\n{row}\n.....\n.....\n.....\n.....".encode(encoding)).spec == msqt.Spec(5, 5, 2)
