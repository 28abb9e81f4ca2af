import os
import subprocess
import sys
from collections import Counter
from itertools import combinations, groupby, product

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QObject, QPointF
from PySide6.QtGui import QColor, QFont, QImage, QPainter
from PySide6.QtWidgets import QAbstractButton

import boards
import model
import msqt
from msqt.rules.faces import Face
from msqt.rules.variants import variant_of
from msqt.ui.board.marks import INK, Highlight
from msqt.ui.board.tiles import Tiles
from msqt.ui.board.tiling import Tiling
from msqt.ui.board.wave import Wave
from msqt.ui.looks.skin import theme_named
from msqt.words.diagram import STYLES, Look, Mark
from player import RIGHT

NAMES = "dark", "light", "retro", "contrast", "light contrast"
THEMES = pytest.mark.parametrize("theme", [theme_named(name) for name in NAMES], ids=NAMES)
HUES = 215, 135, 0, 270, 28, 186  # blue, green, red, violet, orange and teal; 7 is the ink's colour, and 8 is grey


def contrast(*colours):
    """As WCAG 2 defines it."""
    channels = np.array([QColor(colour).getRgbF()[:3] for colour in colours])
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    dark, light = sorted(linear @ [0.2126, 0.7152, 0.0722])
    return (light + 0.05) / (dark + 0.05)


def drawn(tiles, cell, face, *overlays):
    image = QImage(*tiles.tiling.size, QImage.Format.Format_RGB32)
    image.fill(tiles.theme.window)
    with QPainter(image) as painter:
        tiles.draw_cell(painter, tiles.codes(np.full(tiles.tiling.kinds.shape, face, np.int8)).item(cell), cell)
        for overlay in overlays:
            tiles.draw_over(painter, cell, overlay)
    return image


def pixels(image):
    return np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), -1).copy()


@THEMES
def test_numbers_and_text_have_enough_contrast(theme):
    pairs = [*product((*theme.numbers, theme.good, theme.bad, theme.warning), theme.open)]
    pairs += product((theme.text, theme.muted), (theme.window, theme.panel, theme.hover))
    pairs += product((theme.good, theme.bad, theme.warning, theme.accent), (theme.window, theme.panel))
    pairs += product((theme.open[0], theme.panel), theme.rings)
    pairs += [*product([INK], theme.outlines), *product([theme.panel], theme.numbers)]
    pairs += product([theme.on_hidden], (*theme.hidden, theme.risk))
    assert [pair for pair in [*pairs, (theme.on_accent, theme.accent)] if contrast(*pair) < 4.5] == []


@THEMES
@pytest.mark.parametrize("variant", boards.EVERY_KIND)
def test_a_flag_and_the_cursor_stand_out_from_a_hidden_cell(qapp, theme, variant):
    tiles = Tiles(Tiling(variant_of(variant).pattern, 1, 2, 48), theme)
    for cell in (0, 0), (0, 1):
        plain = drawn(tiles, cell, Face.HIDDEN)
        for marked in drawn(tiles, cell, Face.FLAG), drawn(tiles, cell, Face.HIDDEN, Highlight.CURSOR):
            changes = Counter(zip(pixels(plain).ravel().tolist(), pixels(marked).ravel().tolist(), strict=True))
            assert sum(count for pair, count in changes.items() if contrast(*pair) >= 3) >= 100


@THEMES
def test_the_numbers_keep_their_hues(theme):
    *coloured, seven, eight = map(QColor, theme.numbers[:8])
    for colour, hue in zip(coloured, HUES, strict=True):
        assert (abs((colour.hue() - hue + 180) % 360 - 180) <= 25, colour.hsvSaturationF() > 0.3) == (True, True)
    assert max(seven.getRgb()[:3]) - min(seven.getRgb()[:3]) < 40
    assert eight.hsvSaturationF() < 0.25
    assert contrast(seven, theme.open[0]) > 1.5 * contrast(eight, theme.open[0])


@THEMES
@pytest.mark.parametrize("variant", ["square", "hex"])
def test_every_state_and_mark_differs_in_greyscale(qapp, theme, variant):
    tiles = Tiles(Tiling(variant_of(variant).pattern, 1, 1, 32), theme)

    def grey(face, *overlays):
        image = drawn(tiles, (0, 0), face, *overlays).convertToFormat(QImage.Format.Format_Grayscale8)
        return np.array(image.constBits().tolist())

    styled, unseen = (
        (Look.CLUE, Look.CANDIDATE),
        (Look.LIT, Look.COUNTED, Look.WRONG_FLAG, Look.EXAMPLE, Look.IN_EXAMPLE),
    )
    marks = [
        Mark(look, style, "2")
        for look in Look
        if look not in unseen
        for style in range(STYLES if look in styled else 1)
    ]
    passing = Highlight.HOVER, Highlight.GLINT
    pictures = {face: grey(face) for face in [*range(13), *Face] if face not in (Face.PAUSED, Face.COVERED)}
    pictures |= {mark: grey(Face.HIDDEN, mark) for mark in [*marks, *Highlight] if mark not in passing}
    alike = [(a, b) for a, b in combinations(pictures, 2) if (abs(pictures[a] - pictures[b]) > 30).sum() < 20]
    assert alike == []


@pytest.mark.parametrize("variant", boards.VARIANTS)
def test_every_cell_is_hit_where_it_is_drawn(player, variant):
    player.widget.new_game(spec := msqt.Spec(30, 16, 99, variant))
    reach = 0.4 * player.view.cell_size
    for cell in model.cells(spec):
        points = [
            QPointF(player.at(cell)) + QPointF(x, y) for x, y in ((reach, 0), (-reach, 0), (0, reach), (0, -reach))
        ]
        assert [player.view.cell_at(point) for point in points] == [cell] * 4


def test_a_board_too_large_for_the_window_scrolls_instead_of_shrinking(player):
    player.widget.resize(500, 500)
    player.widget.new_game(msqt.Spec(60, 40, 99))
    player.settle()
    assert (player.widget.width(), player.view.cell_size >= 16, player.view.horizontalScrollBar().isVisible()) == (
        500,
        True,
        True,
    )


def test_repainting_only_what_changed_leaves_the_same_picture(player):
    player.widget.play(msqt.generate(msqt.Spec(16, 16, 40, "hex"), (8, 8), seed=1, no_guess=True))
    for keys in "N E", "H", "Space", "Left Left F", "N":
        player.keys(keys)
    backing = player.widget.screen().grabWindow(player.widget.winId()).toImage()
    pictures = backing.copy(player.view.geometry()), player.view.grab().toImage()
    patched, fresh = (picture.convertToFormat(QImage.Format.Format_RGB32) for picture in pictures)
    assert patched == fresh


class Frames(QObject):
    def __init__(self, widget):
        super().__init__(widget)
        self.widths = []
        widget.installEventFilter(self)

    def eventFilter(self, _watched, event):
        if event.type() == QEvent.Type.Paint:
            self.widths.append(event.rect().width())
        return False


@pytest.mark.parametrize(("cell", "cells_wide"), [((1, 0), 2), ((9, 9), 10)])  # a number outlines its neighbours
def test_a_move_is_one_frame_of_what_changed(player, qtbot, cell, cells_wide):
    player.configure(motion=False)  # the tide has frames of its own
    player.widget.play(boards.board("*.*......." + " .........." * 9, start=(1, 1)))
    player.game.flag((0, 0))
    player.press(cell)
    qtbot.wait(20)
    frames = Frames(player.viewport)
    player.release(cell)
    qtbot.wait(20)
    assert [round(width / player.view.cell_size) for width in frames.widths] == [cells_wide]


def test_the_theme_changes_the_widget_and_nothing_around_it(player, qapp):
    for name in "dark", "contrast", "retro", "light":
        player.configure(theme=name)
        image, theme = player.widget.grab().toImage(), theme_named(name)
        assert image.pixelColor(1, 1).name() == theme.window
        assert image.pixelColor(player.viewport.mapTo(player.widget, player.at((3, 3)))).name() == theme.hidden[0]
    assert qapp.styleSheet() == ""


@pytest.mark.parametrize("name", ["light", "retro"])
def test_the_board_and_the_counters_are_the_same_in_any_font(player, name):
    def pictures(family, **style):
        player.widget.setFont(QFont(family, player.widget.font().pointSize(), **style))
        player.settle()
        parts = player.viewport, player.scoreboard, player.controller.stage.strip
        return [part.grab().toImage() for part in parts]

    player.configure(theme=name, motion=False)
    player.game.flag((0, 0))
    player.keys("Right Q O H")
    plain, slanted = pictures("sans-serif"), pictures("serif", italic=True)
    assert [one == other for one, other in zip(plain, slanted, strict=True)] == [True, True, False]


@pytest.mark.parametrize("scale", [1, 1.5, 2])
@pytest.mark.parametrize("size", [16, 25, 37])
def test_retro_digits_flags_and_mines_have_no_blurred_pixel(qapp, scale, size):
    theme, side = theme_named("retro"), round(size * scale)
    tiles, bevel = Tiles(Tiling(variant_of("square").pattern, 1, 1, side), theme), round(side / 10)
    inks = {number: {theme.open[0], theme.numbers[number - 1]} for number in range(1, 9)}
    inks[Face.QUESTION] = {theme.hidden[0], theme.on_hidden}
    inks[Face.FLAG] = {theme.hidden[0], theme.on_hidden, theme.flag}
    inks[Face.MINE] = {theme.open[0], theme.mine, theme.foam}
    for face, wanted in inks.items():
        picture = pixels(drawn(tiles, (0, 0), face))
        assert {QColor(each).name() for each in picture[bevel:-bevel, bevel:-bevel].ravel().tolist()} == wanted, face
    across = pixels(drawn(tiles, (0, 0), Face.HIDDEN))[side // 2].tolist()
    assert [len(list(run)) for _colour, run in groupby(across)] == [bevel, side - 2 * bevel, bevel]


def test_retro_has_a_face_for_each_state_and_counts_below_zero(player):
    def face():
        player.settle()
        return player.scoreboard.findChild(QAbstractButton).grab().toImage()

    player.configure(theme="retro")
    faces, counters = [face()], []
    for cell in model.cells(boards.TWO.spec)[-7:]:
        player.click(cell, RIGHT)
        counters.append(player.scoreboard.counter.grab().toImage())
    player.click((0, 0))
    faces.append(face())
    player.widget.play(boards.board("*.... ..... ..... ..... ....."))
    assert [one == other for each in ([*faces, face()], counters) for one, other in combinations(each, 2)] == [
        False
    ] * 24


@pytest.mark.parametrize("motion", [True, False])
def test_the_tide_delays_no_input_and_obeys_its_setting(player, qtbot, motion):
    def picture():
        return player.view.grab().toImage()

    player.configure(motion=motion)
    wave = player.view.findChild(Wave)
    player.click((0, 6))
    first = picture()
    assert (wave.state() == Wave.State.Running, (player.view.item.faces == player.view.faces).all()) == (motion, True)
    qtbot.waitUntil(lambda: wave.state() == Wave.State.Stopped)
    assert (picture() != first) == motion
    endings = []
    for wanted in motion, False:
        player.configure(motion=wanted)
        player.widget.play(boards.TWO)
        player.click((0, 6))
        player.click((0, 2), RIGHT)
        assert (player.flags, wave.state()) == ({(0, 2)}, Wave.State.Stopped)
        endings.append(picture())
    assert endings[0] == endings[1]


SCALED = """
import sys
from itertools import groupby
import msqt
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication
from msqt.ui import GameWidget
application, widget = QApplication([]), GameWidget()
widget.resize(777, 655)
widget.show()
widget.controller.app.configure(theme=sys.argv[1])
widget.new_game(msqt.Spec(30, 16, 99))
application.processEvents()
view, corners = widget.view, [(0, 0), (0, 29), (15, 0), (15, 29)]
assert [view.cell_at(QPointF(widget.cell_center(cell))) for cell in corners] == corners
image, theme = widget.grab().toImage(), widget.controller.skin.theme
y = round(view.viewport().mapTo(widget, widget.cell_center((1, 0))).y() * image.devicePixelRatio())
row = [image.pixelColor(x, y).name() for x in range(image.width())]
widths = [len(list(run)) for colour, run in groupby(row) if colour in theme.hidden]
print(len(set(row) - {theme.window, *theme.hidden}), max(map(widths.count, widths)))
"""


@pytest.mark.parametrize(
    ("scale", "name", "edges"),
    [("1.25", "light", 1), ("1.5", "dark", 1), ("2", "light", 1), ("1.5", "retro", 2), ("2", "retro", 2)],
)
@pytest.mark.slow
def test_scaled_screens_are_hit_correctly_and_drawn_sharply(scale, name, edges):
    environment = os.environ | {"QT_SCALE_FACTOR": scale}
    result = subprocess.run([sys.executable, "-c", SCALED, name], env=environment, capture_output=True, text=True)
    # Across a row there are only cells and gaps, or bevels, and all thirty cells are equally wide.
    assert (result.stdout, result.stderr) == (f"{edges} 30\n", "")
