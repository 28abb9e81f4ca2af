import contextlib
import random
import textwrap
import zlib
from pathlib import Path
from urllib.parse import quote

import pytest

import boards
import msqt
from msqt.formats import exchange, link
from msqt.logic.race import Run

FIXTURES = Path(__file__).parents[1] / "fixtures"
BOARD = msqt.generate(msqt.Spec(9, 7, 12, "hex"), (3, 4), seed=2**64 - 1)
SQUARE = boards.board("*..... ..*... ...... .....* .*....")
POSITION = boards.position("01F### 012### 001### 111### ######", 6)
CROWDED = msqt.Position(
    msqt.Spec(6, 6, 16, "triangle-wrap"), [[-1] * 6, [-1, 12, -1, -1, 9, 10], [11, 1, 0, -1, 1, 2], *[[-1] * 6] * 3]
)
OWN = msqt.generate(msqt.Spec(7, 5, 9, "own-cghikl-wrap"), (0, 0), seed=1)
LINK = link.write(BOARD, Run(12.345), None)
TATHAM = boards.cases("tatham")[1]
SAMPLES = {
    "board": (msqt.dumps(BOARD, "text"), BOARD),
    "position": (msqt.dumps(POSITION, "text"), POSITION),
    "large numbers": (msqt.dumps(CROWDED, "text"), CROWDED),
    "link of one's own": (msqt.dumps(OWN), OWN),
    "bare grid": ("\n".join(boards.layout(SQUARE)), SQUARE),
    "link": (LINK, BOARD),
    "hex": (msqt.dumps(SQUARE, "mbf").hex(" "), SQUARE),
    "mine": ("6x5x6\n01FHHH\n012HHH\n001HHH\n111HHH\nHHHHHH\n", POSITION),
    "tatham": (TATHAM["id"], boards.board(" ".join(TATHAM["layout"]), tuple(TATHAM["start"]))),
}
AS_SAVED = {
    "clean": lambda text: text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "bom": lambda text: text.encode("utf-8-sig"),
    "bom in a string": lambda text: "\ufeff" + text,
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be without a mark": lambda text: text.encode("utf-16-be"),
    "upper case": str.upper,
    "lower case": str.lower,
    "blank lines": lambda text: "\n \n" + text.replace("\n", "\n\n"),
    "indented": lambda text: textwrap.indent(text, "\t ") + "  ",
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "ellipses": lambda text: text.replace("...", "…"),
    "title": lambda text: f"My best board, 2026\n{text}\nGood luck!",
    "dotted date": lambda text: f"12.03.2024\n{text}",
    "titles like settings": lambda text: f"Mines: my best board\nSpeed: fast\nBoard 9x9#1\n{text}",
    "dated": lambda text: f"2026-12-25\n{text}",
    "underlined title": lambda text: f"# Friday\n==========\n{text}",
    "latin-1 title": lambda text: f"Café\n{text}".encode("latin-1"),
    "code fence": lambda text: f"```\n{text}\n```",
}


@pytest.mark.parametrize("sample", SAMPLES)
@pytest.mark.parametrize("way", AS_SAVED)
def test_a_file_as_people_save_it_reads_like_a_clean_one(sample, way):
    text, expected = SAMPLES[sample]
    assert msqt.loads(AS_SAVED[way](text)) == expected


@pytest.mark.parametrize("variant", boards.EVERY_KIND)
@pytest.mark.slow
def test_what_is_written_reads_back(variant):
    rng = random.Random(1)
    for _ in range(60):
        board = boards.random_board(rng, variant, *rng.choice([(6, 6), (60, 40)]))
        unstarted, position = msqt.Board(board.spec, board.mines), boards.scattered(board, rng, 3)
        for form in "link", "text":
            copy = msqt.loads(msqt.dumps(board, form))
            assert (copy, copy.seed, msqt.loads(msqt.dumps(unstarted, form))) == (board, board.seed, unstarted)
        assert msqt.loads(msqt.dumps(position, "text")) == position
        if variant == "square":
            data = msqt.dumps(board, "mbf")
            assert msqt.loads(data) == msqt.loads(data.hex()) == msqt.loads(textwrap.fill(data.hex(" "))) == unstarted


def test_mbf_is_byte_for_byte_the_known_layout():
    assert msqt.dumps(SQUARE, "mbf") == bytes([6, 5, 0, 4, 0, 0, 2, 1, 5, 3, 1, 4])


@pytest.mark.parametrize("variant", ["hex", "triangle", "cross", "square-wrap", "own-hl"])
def test_a_format_of_square_boards_refuses_the_others_by_name(variant):
    board = msqt.generate(msqt.Spec(9, 9, 10, variant), (4, 4), seed=1)
    for subject, form in (board, "mbf"), (msqt.Game(board), "evf"):
        with pytest.raises(msqt.Error, match=f"{form.upper()} holds only square boards, not {variant}"):
            msqt.dumps(subject, form)


@pytest.mark.parametrize(
    ("typed", "name"), [("Own HL", "own-hl"), ("Wrapped Own HL", "own-hl-wrap"), ("square wrap", "square-wrap")]
)
def test_a_variant_can_be_typed_as_the_window_shows_it(typed, name):
    assert msqt.loads(f"Variant: {typed}{GRID}").spec.variant == name


def test_large_numbers_stand_in_columns():
    assert "\n #  #  #  #  #  #\n # 12  #  #  9 10\n11  1  0  #  1  2\n" in msqt.dumps(CROWDED, "text")


def test_a_link_has_the_lowest_version_that_holds_it():
    for board, mode, version in (BOARD, None, 1), (BOARD, "fair", 2), (OWN, None, 3), (OWN, "strict", 3):
        text = link.write(board, None, mode)
        assert (f"?v={version}&" in text, exchange.read(text)) == (True, (board, None, mode))


def test_a_link_to_an_unknown_variant_needs_a_newer_msqt():
    query = msqt.dumps(OWN).split("?")[1].split("&check")[0].replace("own-cghikl", "rhombus")
    with pytest.raises(msqt.Error, match="variant 'rhombus', which needs a newer msqt"):
        msqt.loads(f"msqt://board?{query}&check={zlib.crc32(query.encode()):08x}")


@pytest.mark.parametrize("case", boards.cases("tatham"))
def test_tatham_ids(case):
    for text in case["id"], textwrap.fill(case["id"], 24) + " beat that":
        board = msqt.loads(text)
        assert (boards.layout(board), list(board.start)) == (case["layout"], case["start"])


def test_a_mine_file_with_every_mine_is_a_board():
    assert msqt.loads("6x5x4\n?2HHHH\nHHmhhh\nHHHHHH\nHHHHHM\nHFHHHH") == SQUARE


@pytest.mark.parametrize(
    "message",
    [
        f"try this: {LINK}. It took ages",
        f"({LINK})",
        f"<{LINK}>",
        f"[{LINK[:30]}…]({LINK})",
        f"[{LINK}]({LINK})",
        f'<a href="{LINK.replace("&", "&amp;")}">board</a>',
        f"{LINK}abc and more",
        textwrap.indent(textwrap.fill(LINK.replace("&", "&amp;"), 7), "> "),
        LINK.replace("board?", "board/?"),
        quote(LINK, safe=":/"),
    ],
)
def test_a_link_is_found_in_a_message(message):
    assert exchange.read(message) == (BOARD, Run(12.345), None)


def test_a_cut_or_altered_link_never_opens_a_board():
    for index in range(len("msqt://"), len(LINK)):
        with pytest.raises(msqt.Error, match="cut short"):
            msqt.loads(LINK[:index])
        for wrong in "", "b" if LINK[index] == "a" else "a", "3" if LINK[index] == "2" else "2":
            with pytest.raises(msqt.Error, match=r"altered|cut short|newer msqt"):
                msqt.loads(LINK[:index] + wrong + LINK[index + 1 :])


GRID = "\n*....\n.....\n.....\n.....\n....."


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "nothing here"),
        ("Dear diary", "No board was found"),
        ("." * 1_000_001, "over 1 MB"),
        (f"{LINK} {msqt.dumps(SQUARE)}", "several boards"),
        (LINK.replace("v=1", "v=4"), "version 4, which needs a newer"),
        ("msqt 2" + GRID, "Line 1: format version 2"),
        ("varient: hex" + GRID, "Line 1: .* Did you mean 'variant'"),
        ("variant: heptagon" + GRID, "Line 1: 'heptagon' is no value for variant"),
        ("variant: hex\nvariant: knight" + GRID, "Line 2: variant was already given on line 1"),
        ("mines: 2" + GRID, "Line 1: 2 mines are stated, but the grid has 1"),
        ("size: 5x6" + GRID, "Line 1: the size is 5x6, but the grid is 5x5"),
        (GRID + "\n......", "Line 7: this row has 6 cells, but most have 5"),
        (GRID + "\n..x..", "Line 7: 'x' is not a cell"),
        ("x.x.x" + GRID, "Line 1: 'x' is not a cell"),
        (GRID + "\nS...S", "Line 7: this is a second start"),
        (GRID + "\n..1..", "Line 7: the 1 in column 3 should be 0"),
        ("mines: 1" + GRID + "\n#....", "Line 2: .* makes this a position"),
        ("1####\n" + "#####\n" * 4, "total number of mines"),
        ("Hex\n*....\n .....\n.....\n .....\n.....", "Line 3: every other row is indented"),
        (GRID * 9, "larger than 60×40"),
        ("5x6x3\n" + "HHHHH\n" * 5, "Line 1: the size is 5x6, but the grid is 5x5"),
        (bytes([5, 5, 0, 2, 1, 1]), "has 8 bytes, but this one has 6"),
        (bytes([5, 5, 0, 2, 1, 1, 1, 1]), "listed twice"),
        (bytes([5, 5, 0, 1, 5, 1]), "column 6 lies off the board"),
        (bytes([99, 5, 0, 1, 1, 1]), "width"),
        ("05 05 00 01 01 0", "odd number"),
        ("9x9n10#1234567", "Game → Specific"),
        ("9x9:r10,u,2f3b", "Game → Specific"),
        (TATHAM["id"][:-2], "should have 20 hex digits"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_the_cause_of_a_refusal_is_named(data, cause):
    with pytest.raises(msqt.Error, match=cause):
        msqt.loads(data)


@pytest.mark.slow
def test_every_mangled_input_ends_in_a_value_or_an_error():
    rng, values = random.Random(1), 0
    seeds = [text.encode() for text, _ in SAMPLES.values()] + [msqt.dumps(SQUARE, "mbf")]
    scraps = [*(bytes([byte]) for byte in range(256)), *(scrap.encode() for scrap in "İ²٣\u2028ß\uff11"), b"9" * 5000]
    for _ in range(6000):
        data = bytearray(rng.choice(seeds))
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(data) + 1)
            data[at : at + rng.choice([0, 1, 1, 9])] = rng.choice([b"", rng.choice(scraps), rng.choice(seeds)[:at]])
        with contextlib.suppress(msqt.Error):
            assert isinstance(msqt.loads(bytes(data)), msqt.Board | msqt.Position)
            values += 1
    assert values > 200


@pytest.mark.parametrize("mode", ["fair", "strict"])
def test_only_a_link_with_a_mode_is_of_version_2(mode):
    assert exchange.read(written := link.write(BOARD, None, mode)) == (BOARD, None, mode)
    assert (written.startswith(f"msqt://board?v=2&mode={mode}&"), msqt.loads(written)) == (True, BOARD)
    assert link.write(BOARD, Run(12.345)) in (FIXTURES / "link-1.txt").read_text()


def test_version_1_still_opens():
    assert exchange.read((FIXTURES / "link-1.txt").read_bytes()) == (BOARD, Run(12.345), None)
    assert msqt.loads((FIXTURES / "board-1.txt").read_bytes()) == BOARD
