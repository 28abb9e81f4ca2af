import json
import struct
import zlib

import numpy as np
import pytest
from PySide6.QtGui import QColor, QImage, QPainter

import drawn
import msqt
from msqt.cli import main
from msqt.formats.pictures.reading import scans
from msqt.rules.faces import Face
from msqt.ui.images import decode, pixels_of

pytestmark = pytest.mark.usefixtures("qapp")
FACES = drawn.stuck()


def faces_of(reading):
    return np.where(reading.flags, Face.FLAG, reading.numbers).tolist()


@pytest.mark.parametrize(("kind", "scale"), [("PNG", 1), ("JPEG", 0.73)])
@pytest.mark.parametrize("look", ["retro", "light", "dark", "contrast", *drawn.FLAT])
def test_a_screenshot_is_read_exactly_in_any_look(look, kind, scale):
    reading = msqt.read_picture(decode(drawn.saved(drawn.screenshot(FACES, look), kind, scale)))
    assert (faces_of(reading), reading.doubtful.all(), reading.mines) == (FACES.tolist(), False, None)


@pytest.mark.parametrize("look", ["retro", "flat"])
def test_every_digit_is_read(look):
    faces = np.full((6, 11), Face.HIDDEN, np.int8)
    faces[1, 1:9:2], faces[4, 2:10:2] = (1, 2, 3, 4), (5, 6, 7, 8)
    assert faces_of(msqt.read_picture(pixels_of(drawn.screenshot(faces, look)))) == faces.tolist()


@pytest.mark.slow
def test_the_largest_board_is_read_and_a_larger_one_refused():
    faces = np.tile(FACES, (5, 6))
    assert msqt.read_picture(pixels_of(drawn.screenshot(faces[:40, :60], side=18))).numbers.shape == (40, 60)
    with pytest.raises(msqt.Error, match="larger than 60×40"):
        msqt.read_picture(pixels_of(drawn.screenshot(faces[:12], side=18)))


def test_a_picture_may_end_at_the_board_have_three_channels_or_be_a_view():
    left, top = drawn.CORNER
    tight = pixels_of(drawn.screenshot(FACES))[top:-top, left:-left]
    padded = tight * np.array([1, 1, 1, 0], np.uint8)
    for pixels in tight, tight[..., :3], padded, np.asfortranarray(tight):
        assert faces_of(msqt.read_picture(pixels)) == FACES.tolist()


def test_of_two_boards_the_one_with_more_numbers_comes_first():
    untouched, played = drawn.screenshot(np.full((9, 9), Face.HIDDEN, np.int8), "light", 44), drawn.screenshot(FACES)
    (desktop := QImage(1400, 700, QImage.Format.Format_RGB32)).fill(QColor("#335577"))
    with QPainter(desktop) as painter:
        painter.drawImage(10, 20, untouched)
        painter.drawImage(740, 160, played)
    first, second = scans(pixels_of(desktop))
    assert (first.faces.tolist(), second.faces.shape) == (FACES.tolist(), (9, 9))


def test_a_number_with_no_room_for_its_mines_is_in_doubt():
    reading = msqt.read_picture(pixels_of(drawn.screenshot(FACES, "flat", signs={1: "8"})))
    assert reading.doubtful[FACES == 1].all()


@pytest.mark.parametrize(
    ("status", "total"),
    [
        ("Marked: {flags} / 24", 24),
        ("Mines: {flags}/24   Time: 02:38", 24),
        ("Mines: 77/24", None),
        ("Mines: 24", None),
    ],
)
def test_the_total_is_read_only_beside_the_flags_that_are_there(status, total):
    image = drawn.screenshot(FACES, "flat", status=status.format(flags=(FACES == Face.FLAG).sum()))
    assert msqt.read_picture(pixels_of(image)).mines == total


def page_of_text():
    (image := QImage(900, 600, QImage.Format.Format_RGB32)).fill(QColor("white"))
    with QPainter(image) as painter:
        for line in range(36):
            painter.drawText(
                10, 16 * line + 16, f"{line * 37 % 100} mines were found in row {line}, and more besides " * 3
            )
    return pixels_of(image)


@pytest.mark.parametrize(
    "pixels",
    [
        lambda: np.zeros((400, 400, 3), np.uint8),
        lambda: np.zeros((0, 0, 4), np.uint8),
        lambda: np.full((3, 5000, 3), 9, np.uint8),
        lambda: np.random.default_rng(1).integers(0, 256, (300, 500, 3), np.uint8),
        page_of_text,
    ],
)
def test_a_picture_with_no_board_is_refused(pixels):
    with pytest.raises(msqt.Error, match="No Minesweeper board"):
        msqt.read_picture(pixels())


@pytest.mark.parametrize(
    ("pixels", "cause"),
    [
        ("shot.png", "must be an array"),
        (np.zeros((50, 50), np.uint8), "height, width, 3 or 4"),
        (np.zeros((50, 50, 3)), "float64"),
        (np.broadcast_to(np.uint8(0), (7000, 7000, 3)), "7000×7000"),
    ],
)
def test_other_pixels_are_refused_by_their_fault(pixels, cause):
    with pytest.raises(msqt.Error, match=cause):
        msqt.read_picture(pixels)


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_file_that_is_cut_short_is_refused(kind):
    data = drawn.saved(drawn.screenshot(FACES), kind)
    for length in 10, len(data) // 2, len(data) - 12:
        with pytest.raises(msqt.Error, match="damaged"):
            decode(data[:length])


def test_a_vast_picture_is_refused_before_it_is_unpacked():
    data = drawn.saved(drawn.screenshot(FACES))
    header = b"IHDR" + struct.pack(">II", 30_000, 30_000) + data[24:29]
    with pytest.raises(msqt.Error, match="30000×30000"):
        decode(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])


def test_the_command_uses_a_count_only_when_it_is_given(tmp_path, capfd):
    status = f"{(FACES == Face.FLAG).sum()}/24"
    (path := tmp_path / "shot.jpg").write_bytes(drawn.saved(drawn.screenshot(FACES, "flat", status=status), "JPEG"))
    exact = msqt.analyse(msqt.Position(msqt.Spec(12, 9, 24), FACES.clip(-1)))
    assert main(["analyse", str(path)]) == 0
    assert "--mines 24" in capfd.readouterr().out
    main(["analyse", str(path), "--json"])
    told = json.loads(capfd.readouterr().out)
    assert (told["exact"], told["reading"]["numbers"]) == (False, FACES.clip(-1).tolist())
    assert all(exact.safe[tuple(cell)] for cell in told["safe"])
    main(["analyse", str(path), "--json", "--mines", "24"])
    assert json.loads(capfd.readouterr().out)["probability"] == exact.probability.tolist()
