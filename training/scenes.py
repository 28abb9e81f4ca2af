"""Made-up screenshots: a position in some look, in a window with things around it, scaled and compressed."""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from PySide6.QtCore import QBuffer, QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QPen, QTransform

import glyphs
from boards import LEGIBLE, Look
from msqt.formats.pictures.lattice import Axis, Lattice, Pixels
from msqt.rules.faces import Face, Faces
from msqt.ui.board.pictures import Picture
from msqt.ui.looks.skin import theme_named
from paints import BLACK, WHITE, Dice, Typeface, bevel, canvas, grain, lit, pixels_of, rounded, stepped, written

_WORDS = "Game   Options   Help,New,Pause,Mines: 3/10,Time: 00:12,Flags,Easy,Expert,Score 120".split(",")
_WORDS += "1", "2", "12", "40", "Marked: 0 / 10"
_OWN_LOOKS = "light", "light", "dark", "dark", "retro", "contrast", "light contrast"


class Shot(NamedTuple):
    pixels: Pixels
    lattice: Lattice  # of the whole board, which may reach beyond the picture
    faces: Faces


def position(dice: Dice, rows: int, columns: int) -> Faces:
    """Return a game at any stage. High numbers are commoner than in real ones, so that there are enough to learn."""
    numbers = np.random.default_rng(dice.getrandbits(32))
    mines = numbers.random((rows, columns)) < dice.uniform(0.08, 0.24)
    counts = _around(mines) - mines
    opened = np.zeros_like(mines)
    for _ in range(dice.pick({0: 0.3, 1: 4, 2: 3, 5: 2})):
        starts = np.argwhere(~mines & (counts <= dice.choice((0, 0, 0, 8))))
        opened[tuple(dice.choice(starts.tolist() or [[0, 0]]))] = True
    for turn in range(dice.pick({0: 2, 1: 2, 3: 3, 6: 2, 12: 1}), -1, -1):
        while (more := (_around(opened & (counts == 0)) > 0) & ~opened).any():
            opened |= more
        opened |= (_around(opened) > 0) & ~mines & (numbers.random(mines.shape) < 0.5 * bool(turn))
    opened |= ~mines & (counts > 0) & (numbers.random(mines.shape) < dice.choice((0, 0, 0.01, 0.04)))  # guesses
    counts = np.where((counts > 0) & (numbers.random(mines.shape) < 0.4), numbers.integers(2, 9, mines.shape), counts)
    faces = np.where(opened & ~mines, counts, Face.HIDDEN).astype(np.int8)
    faces[mines & (_around(opened) > 1) & (numbers.random(mines.shape) < dice.choice((0, 0.3, 0.7, 1, 1)))] = Face.FLAG
    faces[(faces == Face.HIDDEN) & (numbers.random(mines.shape) < dice.pick({0: 4, 0.04: 1}))] = Face.QUESTION
    faces[(faces == Face.HIDDEN) & mines & dice.chance(0.05)] = Face.MINE
    return faces


def _around(cells: NDArray[np.bool_]) -> NDArray[np.int64]:
    return sliding_window_view(np.pad(cells, 1), (3, 3)).sum((2, 3))


def shot(dice: Dice, faces: Faces, rows: range, columns: range, *, degraded: bool) -> Shot:
    """Picture those rows and columns, which may lie beyond the board."""
    width = round(dice.choice((16, dice.scale(13, 40), dice.scale(18, 60))))
    height = width if dice.chance(0.9) else round(width * dice.scale(0.8, 1.25))
    own = dice.chance(0.04)
    look = Look(dice, width, width if own else height)
    board = QRect(0, 0, faces.shape[1] * look.width, faces.shape[0] * look.height)
    view = QRect(
        columns.start * look.width, rows.start * look.height, len(columns) * look.width, len(rows) * look.height
    )
    if dice.chance(0.2):  # the picture ends at the board, or close to it
        close = view & board.adjusted(
            *(
                sign * dice.choice((0, 0, dice.randint(-2, width), dice.randint(-width, width)))
                for sign in (-1, -1, 1, 1)
            )
        )
        view = close if min(close.width(), close.height()) > width else view
    shown = np.zeros(faces.shape, bool)
    shown[max(rows.start, 0) : max(rows.stop, 0), max(columns.start, 0) : max(columns.stop, 0)] = True
    image = canvas(view.width(), view.height(), dice.colour())
    with QPainter(image) as painter:
        painter.translate(-view.topLeft())
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        theme = theme_named(dice.choice(_OWN_LOOKS))
        pages = (look.ground, look.empty.colour, look.hidden.colour, WHITE, lit(WHITE, -15), *[dice.colour()] * 3)
        page = QColor(theme.window) if own else look.ground if look.merged and dice.chance(0.5) else dice.choice(pages)
        page = dice.against(page, 25) if look.merged and page == look.hidden.colour else page
        _window(painter, dice, QRectF(board), QRectF(view), page, look.hidden.colour, width)
        if own:
            painter.drawPixmap(board, Picture("square", faces).drawn(theme, QSizeF(board.size()), 1))
        else:
            look.draw(painter, faces, shown)
    if degraded:
        least = max(9.5, LEGIBLE / (0.5 if own else look.digit_height)) / min(look.width, look.height)
        image = degrade(dice, image, max(dice.choice((1, dice.uniform(0.5, 1), dice.uniform(0.6, 1.4))), least))
    down, across = image.height() / view.height(), image.width() / view.width()
    lattice = Lattice(
        Axis(-view.y() * down, look.height * down, faces.shape[0]),
        Axis(-view.x() * across, look.width * across, faces.shape[1]),
    )
    return Shot(pixels_of(image), lattice, faces)


def degrade(dice: Dice, image: QImage, scale: float) -> QImage:
    image = image.scaled(image.size() * scale, mode=Qt.TransformationMode(dice.chance(0.9)))
    if dice.chance(0.8):
        image.save(file := QBuffer(), "JPEG", dice.randint(45, 92))
        image = QImage.fromData(file.data())
    return image


def _window(painter: QPainter, dice: Dice, board: QRectF, view: QRectF, page: QColor, tile: QColor, cell: int) -> None:
    """Draw all that is around the board."""
    if dice.chance(0.5):
        painter.drawImage(view, grain(dice, 48, 48, dice.uniform(0.1, 0.8), dice.uniform(1, 16)))
    _clutter(painter, dice, view, dice.colour(), tile, cell)
    margins = [cell * dice.choice((dice.uniform(0, 0.7), dice.uniform(0, 3), 60)) for _ in range(4)]
    window = board.adjusted(-margins[0], -margins[1] - cell * dice.choice((0, 2, 3)), margins[2], margins[3])
    fill = QLinearGradient(view.topLeft(), view.bottomLeft())
    fill.setStops([(0, page), (1, lit(page, dice.choice((0, 0, 0, dice.uniform(-50, 50)))))])
    painter.fillRect(window, fill)
    if dice.chance(0.4):
        bevel(painter, window, dice.randint(1, 4), lit(page, dice.uniform(-90, 60)), lit(page, -70))
    rings = [max(1, round(cell * dice.scale(0.03, 0.5))) for _ in range(dice.pick({0: 6, 1: 4, 2: 2, 3: 1}))]
    rim = sum(rings) + cell * dice.choice((0.05, dice.uniform(0, 0.5), dice.uniform(0, 1)))
    clear = board.adjusted(-rim, -rim, rim, rim)
    for side in range(4):
        if dice.chance(0.8 if side == 0 else 0.4):
            deep = cell * dice.uniform(0.8, 3)
            band = (
                QRectF(clear.left(), clear.top() - deep, clear.width(), deep),
                QRectF(clear.left(), clear.bottom(), clear.width(), deep),
                QRectF(clear.left() - 2 * deep, clear.top(), 2 * deep, clear.height()),
                QRectF(clear.right(), clear.top(), 2 * deep, clear.height()),
            )[side]
            painter.save()
            painter.setClipRect(band)
            painter.fillRect(band, ground := dice.choice((page, page, dice.colour(), lit(tile, -40))))
            if dice.chance(0.3):
                bevel(painter, band, max(1, cell // 8), lit(ground, -64), lit(ground, 63))
            _clutter(painter, dice, band & view, ground, tile, cell)
            painter.restore()
    if dice.chance(0.04):
        _coordinates(painter, dice, board, page, cell, sum(rings))
    for ring in range(len(rings)):
        out = sum(rings[ring:])
        plain = dice.choice((page, tile, BLACK, dice.colour(), stepped(page, -dice.scale(6, 80))))
        sunk = dice.choice((0, 0, 64, 64, -64))
        bevel(painter, board.adjusted(-out, -out, out, out), rings[ring], lit(plain, -sunk), lit(plain, sunk))


def _coordinates(painter: QPainter, dice: Dice, board: QRectF, page: QColor, cell: int, rim: int) -> None:
    font, size, ink = dice.face(), cell * dice.uniform(0.35, 0.6), dice.against(page)
    for place in range(round(max(board.width(), board.height()) / cell)):
        for rect in (QRectF(place * cell, -cell - rim, cell, cell), QRectF(-cell - rim, place * cell, cell, cell)):
            _write(painter, rect, str(place + 1), font, size, ink)


def _write(painter: QPainter, box: QRectF, text: str, font: Typeface, size: float, ink: QColor) -> None:
    shape = QTransform.fromScale(size / 100, size / 100).map(written(text, *font))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillPath(shape.translated(box.center() - shape.boundingRect().center()), ink)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)


def _clutter(painter: QPainter, dice: Dice, area: QRectF, ground: QColor, tile: QColor, cell: int) -> None:
    """Scatter words, buttons, counters, icons and tables."""
    font = dice.face()
    for _ in range(min(12, round(dice.uniform(0, 0.35) * area.width() * area.height() / cell**2))):
        high = cell * dice.uniform(0.6, 1.7)
        place = QPointF(dice.uniform(area.left() - cell, area.right()), dice.uniform(area.top(), area.bottom() - high))
        box, ink = QRectF(place, QSizeF(high * dice.choice((1, dice.uniform(1, 4))), high)), dice.against(ground)
        thing = dice.pick({"words": 4, "button": 3, "counter": 2, "icon": 2, "table": 0.7, "lines": 0.7})
        painter.save()
        size = high * dice.uniform(0.35, 0.8)
        if thing == "button":
            colour = dice.choice((tile, ground, dice.colour()))
            for _ in range(dice.choice((1, 1, 2, 4))):
                painter.fillPath(rounded(box, high * dice.choice((0, 0.15))), colour)
                bevel(
                    painter,
                    box,
                    dice.choice((1, max(1, cell // 8))),
                    lit(colour, dice.choice((60, -50))),
                    lit(colour, -60),
                )
                if box.width() > high:
                    _write(painter, box, dice.choice(_WORDS), font, size, ink)
                else:
                    painter.fillPath(rounded(box.adjusted(3, 3, -3, -3), high), dice.choice((QColor("yellow"), ink)))
                    _write(painter, box, dice.choice((":)", "=", "?", "X")), font, size, BLACK)
                box.translate(box.width() + dice.uniform(0, cell / 2), 0)
        elif thing == "counter":
            box.setWidth(1.8 * high)
            painter.fillRect(box, BLACK)
            _write(painter, box, dice.choice(("010", "099", "000")), font, high, dice.choice((QColor("red"), ink)))
        elif thing == "icon":
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(box.center())
            painter.scale(high, high)
            dice.choice((glyphs.flag, glyphs.mine))(dice, ground)(painter)
        elif thing in ("table", "lines"):
            box.setSize(QSizeF(cell * dice.uniform(2, 7), cell * dice.choice((1, dice.uniform(0.5, 1.3)))))
            for _ in range(dice.randint(3, 12)):
                if thing == "table":
                    painter.strokePath(rounded(box, 0), QPen(stepped(ground, -60), 1))
                _write(painter, box, dice.choice(_WORDS), font, 0.7 * box.height(), ink)
                box.translate(0, box.height())
        else:
            _write(painter, box, dice.choice(_WORDS), font, size, ink)
        painter.restore()
