"""Boards as people pass them around are read rightly or refused, and never misread."""

import random

import pytest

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
