"""The board's drawing knows only polygons, and does the same with all of them."""

import random
from itertools import product

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPolygonF

from msqt.rules.faces import Face
from msqt.rules.pattern import kind_of
from msqt.rules.variants import VARIANTS
from msqt.ui.board.marks import Highlight
from msqt.ui.board.pictures import Picture
from msqt.ui.board.tiles import Tiles
from msqt.ui.board.tiling import MOST_CORNERS, Tiling, largest_side
from msqt.ui.looks.skin import theme_named

ROWS, COLUMNS, SIDE = 6, 7, 40
CELLS = list(product(range(ROWS), range(COLUMNS)))
INNER = [(row, column) for row, column in CELLS if 0 < row < ROWS - 1 and 1 < column < COLUMNS - 2]


PATTERNS = {name: variant.pattern for name, variant in VARIANTS.items() if not variant.jumps}
PATTERNS["pentagon, from an odd row"] = PATTERNS["pentagon"].starting_at(1, 0)


@pytest.fixture(params=product(PATTERNS, [False, True]), ids=lambda each: f"{each[0]}{'-turned' * each[1]}")
def tiling(request, qapp):
    name, turned = request.param
    return Tiling(PATTERNS[name], ROWS, COLUMNS, SIDE, turned=turned)


def corners(tiling, cell):
    return [complex(*tiling.corner(cell)) + corner for corner in tiling.shape(cell).corners]


def middle(tiling, cell):
    return sum(corners(tiling, cell)) / len(corners(tiling, cell))


def blank(tiling):
    (image := QImage(*tiling.size, QImage.Format.Format_ARGB32_Premultiplied)).fill(0)
    return image


def pixels(image):
    return np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), -1).copy()


def test_the_cells_are_the_patterns_polygons_and_fill_the_boards_size(tiling):
    def scaled(place):
        return complex(*tiling.orient(place.real * tiling.stride, place.imag * tiling.pitch))

    origin = middle(tiling, (0, 0)) - scaled(np.mean(tiling.pattern.polygons[0]))
    for row, column in CELLS:
        wanted = [
            origin + scaled(each + complex(column, row)) for each in tiling.pattern.polygons[kind_of((row, column))]
        ]
        assert corners(tiling, (row, column)) == pytest.approx(wanted[::-1] if tiling.turned else wanted, abs=1.5)
    every = np.array([corner for cell in CELLS for corner in corners(tiling, cell)])
    assert (every.real.min(), every.imag.min(), every.real.max(), every.imag.max()) == (0, 0, *tiling.size)


def test_a_point_hits_the_one_polygon_that_holds_it(tiling):
    polygons = {cell: QPolygonF([QPointF(each.real, each.imag) for each in corners(tiling, cell)]) for cell in CELLS}
    rng, hit = random.Random(1), set()
    for _ in range(1000):
        x, y = (rng.uniform(-10, length + 10) for length in tiling.size)
        holders = [cell for cell in CELLS if polygons[cell].containsPoint(QPointF(x, y), Qt.FillRule.OddEvenFill)]
        assert [tiling.cell_at(x, y)] == (holders or [None])
        rows, columns = tiling.within(x, y, x, y)
        assert [cell for cell in holders if cell[0] not in rows or cell[1] not in columns] == []
        hit.update(holders)
    assert hit == set(CELLS)


def test_the_coast_is_where_a_cell_touches_land(tiling):
    for island in INNER:
        (land := np.zeros((ROWS, COLUMNS), bool))[island] = True
        coasts, shore = tiling.coasts(land), corners(tiling, island)
        for cell in set(CELLS) - {island}:
            touches = [corner in shore for corner in corners(tiling, cell)]
            edges = sum((touches[n] and touches[(n + 1) % len(touches)]) << n for n in range(len(touches)))
            assert divmod(coasts[cell], 1 << MOST_CORNERS) == (sum(each << n for n, each in enumerate(touches)), edges)
        assert sum((int(bits) % (1 << MOST_CORNERS)).bit_count() for bits in coasts.flat) == len(shore)


@pytest.mark.parametrize("name", ["light", "retro", "contrast"])
def test_every_cell_is_drawn_where_it_is_hit_and_no_gap_shows(tiling, name):
    tiles, rng = Tiles(tiling, theme := theme_named(name)), random.Random(1)
    faces = np.array([rng.choices([0, Face.HIDDEN], k=COLUMNS) for _ in range(ROWS)], np.int8)
    with QPainter(image := blank(tiling)) as painter:
        tiles.draw(painter, tiles.codes(faces), range(ROWS), range(COLUMNS))
    for cell in CELLS:
        centre, shade = middle(tiling, cell), tiling.shape(cell).shade
        for place in (centre + (corner - centre) * 0.4 for corner in corners(tiling, cell)):
            colour = (theme.hidden if faces[cell] else theme.open)[shade]
            assert tiling.cell_at(place.real, place.imag) == cell
            assert image.pixelColor(int(place.real), int(place.imag)).name() == colour
    assert (pixels(image)[SIDE + 16 : -SIDE - 16, SIDE + 16 : -SIDE - 16] >> 24).min() >= 190


@pytest.mark.parametrize("name", ["light", "retro"])
def test_numbers_flags_and_marks_stay_inside_their_cell(tiling, name):
    def picture(cell, face, *overlays):
        with QPainter(image := blank(tiling)) as painter:
            tiles.draw_cell(painter, tiles.codes(np.full((ROWS, COLUMNS), face, np.int8)).item(cell), cell)
            for overlay in overlays:
                tiles.draw_over(painter, cell, overlay)
        return pixels(image)

    tiles = Tiles(tiling, theme_named(name))
    for cell, (plain, *marked) in product(
        product((2, 3), repeat=2),
        [
            (0, 8),
            (0, 12),
            (Face.HIDDEN, Face.FLAG),
            (0 if tiles.theme.bares_mines else Face.HIDDEN, Face.MINE),
            (0, 0, Highlight.COUNTED),
        ],
    ):
        changed = np.argwhere(picture(cell, plain) != picture(cell, *marked)).tolist()
        assert {tiling.cell_at(x + 0.5, y + 0.5) for y, x in changed} == {cell}


@pytest.mark.parametrize("name", PATTERNS)
@pytest.mark.parametrize("room", [(352, 400), (792, 448), (1000, 333)])
def test_the_largest_side_fits_and_the_next_does_not(name, room):
    def fits(side):
        return all(np.less_equal(Tiling(PATTERNS[name], 16, 30, side).size, room))

    side = largest_side(PATTERNS[name], 16, 30, *room)
    assert (fits(side), fits(side + 1)) == (True, False)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_board_is_drawn_in_any_room_however_small(qapp, variant):
    faces = np.array([[Face.HIDDEN, 1, Face.FLAG, Face.BEYOND], [Face.HIDDEN, Face.HIDDEN, 0, 2]] * 2, np.int8)
    for theme, room in product(("light", "retro", "contrast"), range(1, 40, 2)):
        assert not Picture(variant, faces).drawn(theme_named(theme), QSizeF(room, room), 1).isNull()
