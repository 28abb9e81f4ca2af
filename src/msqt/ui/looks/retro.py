"""Retro: grey bevels, blocky digits, seven-segment counters and a face."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QTransform

from msqt.ui.looks.outline import Coast, Colour, Outline, pen, polygon
from msqt.ui.looks.theme import Plate, Theme

_LIT, _SHADED = "#ffffff", "#7b7b7b"
_DIGITS = {  # rows of blocks
    "0": ".#####. ##...## ##...## ##...## ##...## ##...## .#####.",
    "1": "...##.. ..###.. .####.. ...##.. ...##.. ...##.. .######",
    "2": ".#####. ##...## .....## ..####. .##.... ##..... #######",
    "3": "######. .....## .....## ..####. .....## .....## ######.",
    "4": "##..##. ##..##. ##..##. ####### ....##. ....##. ....##.",
    "5": "####### ##..... ##..... ######. .....## .....## ######.",
    "6": ".#####. ##..... ##..... ######. ##...## ##...## .#####.",
    "7": "####### .....## ....##. ...##.. ..##... ..##... ..##...",
    "8": ".#####. ##...## ##...## .#####. ##...## ##...## .#####.",
    "9": ".#####. ##...## ##...## .###### .....## .....## .#####.",
    "?": ".#####. ##...## ....##. ...##.. ...##.. ....... ...##..",
}
_FLAG = "..#oo... ..#oooo. ..#ooooo ..#oooo. ..#oo... ..#..... .###.... #####..."
_MINE = (
    ".....#..... .#...#...#. ..#.###.#.. ...#####... ..#oo####.. ###oo###### "
    "..#######.. ...#####... ..#.###.#.. .#...#...#. .....#....."
)
_SEGMENTS = {"a": 0j, "g": 1j, "d": 2j, "f": -0.5 + 0.5j, "b": 0.5 + 0.5j, "e": -0.5 + 1.5j, "c": 0.5 + 1.5j}
_LIGHTS = dict(zip("0123456789-", "abcdef bc abdeg abcdg bcfg acdfg acdefg abc abcdefg abcdfg g".split(), strict=True))
_PLACE = 0.46  # the width of a counter's digit, in its heights


class Retro(Theme):
    window, panel, hover, border = "#c0c0c0", "#cccccc", "#dadada", "#7b7b7b"
    text, muted, disabled, accent, on_accent = "#000000", "#383838", "#7b7b7b", "#000080", "#ffffff"
    good, bad, warning, gold, cursor = "#00531f", "#9c0000", "#5e3a00", "#ffe600", "#000000"
    hidden, open = ("#c0c0c0", "#c0c0c0", "#ababab"), ("#d0d0d0", "#d0d0d0", "#c8c8c8")
    on_hidden, foam, flag, mine, blast = "#000000", "#ffffff", "#d00000", "#000000", "#ff2020"
    veil = "#7b7b7b"
    swept, risk, rings = "#86c98f", "#ff7a6b", ("#703c00", "#8f0f60", "#4a23b0", "#004c66")
    numbers = (
        "#0000e6",
        "#005e00",
        "#a80000",
        "#4b0f96",
        "#7a3200",
        "#00565e",
        "#000000",
        "#4d4d4d",
        "#94005f",
        "#4a5200",
        "#1a1a70",
        "#5e0018",
    )
    tide, rounding, has_a_face, bares_mines = "#8c8c8c", 0, True, True

    def draw_hidden(self, painter: QPainter, cell: Outline, colour: str, coast: Coast) -> None:
        _bevel(painter, cell, colour, cell.whole_pixels(10), _LIT, _SHADED)

    def draw_open(self, painter: QPainter, cell: Outline, colour: str) -> None:
        _bevel(painter, cell, colour, cell.whole_pixels(2), _SHADED, colour)

    def draw_number(self, painter: QPainter, text: str, colour: Colour) -> None:
        rows = zip(*(_DIGITS[sign].split() for sign in text), strict=True)
        _draw_blocks(painter, [".".join(row) for row in rows], 58 if len(text) == 1 else 38, colour, colour)

    def draw_flag(self, painter: QPainter, cloth: str) -> None:
        _draw_blocks(painter, _FLAG.split(), 60, self.on_hidden, cloth)

    def draw_mine(self, painter: QPainter, colour: str, glint: str) -> None:
        _draw_blocks(painter, _MINE.split(), 76, colour, glint)

    def draw_plate(self, painter: QPainter, rect: QRectF, kind: Plate, fill: Colour, edge: Colour) -> None:
        left, top, right, bottom = rect.left(), rect.top(), rect.right(), rect.bottom()
        corners = [complex(left, top), complex(right, top), complex(right, bottom), complex(left, bottom)]
        _bevel(painter, Outline(corners, 1), fill, 2, *((_SHADED, _LIT) if kind == "pressed" else (_LIT, _SHADED)))

    def counter_width(self, height: int, value: int, *, clock: bool) -> int:
        return round(_PLACE * height) * len(f"{value:03}") + 8

    def draw_counter(self, painter: QPainter, rect: QRectF, value: int, *, clock: bool) -> None:
        self.draw_plate(painter, rect.adjusted(0, 3, 0, -3), "pressed", "#000000", "")
        place, long, half = round(_PLACE * rect.height()), round(0.3 * rect.height()), round(rect.height() / 24)
        reach = long / 2 - 0.5
        bar = [-reach, half - reach - half * 1j, reach - half - half * 1j, reach]
        bar += [corner.conjugate() for corner in bar[2:0:-1]]
        for index, sign in enumerate(f"{value:03}"):
            top = complex(rect.left() + 4 + place * index + place // 2, rect.height() // 2 - long)
            for name, middle in _SEGMENTS.items():
                at = top + complex(round(middle.real * long), middle.imag * long)
                painter.setBrush(QColor("#ff2a1c" if name in _LIGHTS[sign] else "#3c0705"))
                painter.drawPolygon(polygon(*(at + corner * (1j if middle.real else 1) for corner in bar)))

    def draw_face(self, painter: QPainter, rect: QRectF, status: str) -> None:
        painter.translate(rect.center())
        painter.scale(rect.height() / 140, rect.height() / 140)
        painter.setPen(pen("#000000", 5))
        painter.setBrush(QColor(self.gold))
        painter.drawEllipse(QPointF(), 46, 46)
        painter.setBrush(QColor("#000000"))
        for x in (-17, 17):
            if status == "lost":
                painter.drawLines([QLineF(x - 7, -20, x + 7, -6), QLineF(x + 7, -20, x - 7, -6)])
            elif status == "won":
                painter.drawChord(QRectF(x - 14, -36, 28, 34), 0, -180 * 16)
                painter.drawLine(QLineF(0, -19, 2.4 * x, -19))
            else:
                painter.drawEllipse(QPointF(x, -13), 4, 4)
        mouth, start = (QRectF(-22, 14, 44, 36), 25) if status == "lost" else (QRectF(-26, -14, 52, 42), 205)
        painter.drawArc(mouth, start * 16, 130 * 16)


def _bevel(painter: QPainter, cell: Outline, face: Colour, width: float, lit: Colour, shaded: Colour) -> None:
    """The light comes from the top left."""
    outer, inner = cell.inset(0), cell.inset(width)
    painter.fillPath(cell.path(-cell.pixel / 4), QColor(face))
    painter.setPen(Qt.PenStyle.NoPen)
    for edge in range(-1, len(outer) - 1):
        painter.setBrush(QColor(lit if (cell.outward[edge] * (1 - 0.9j)).real < 0 else shaded))
        painter.drawPolygon(polygon(outer[edge], outer[edge + 1], inner[edge + 1], inner[edge]))


def _draw_blocks(painter: QPainter, rows: list[str], height: float, ink: Colour, other: Colour) -> None:
    """Every edge falls between two pixels, at any size. `other` is for the blocks written as "o"."""
    device = painter.deviceTransform()
    block = height * device.m11() / len(rows)
    block = max(1, round(block)) if abs(round(block) / block - 1) < 0.2 else block
    xs, ys = (
        [round(middle - count * block / 2) + round(index * block) for index in range(count + 1)]
        for middle, count in ((device.dx(), len(rows[0])), (device.dy(), len(rows)))
    )
    painter.save()
    painter.setWorldTransform(QTransform())
    painter.setWorldTransform(painter.deviceTransform().inverted()[0])
    for y, row in enumerate(rows):
        for x, sign in enumerate(row):
            if sign != ".":
                colour = QColor(ink if sign == "#" else other)
                painter.fillRect(xs[x], ys[y], xs[x + 1] - xs[x], ys[y + 1] - ys[y], colour)
    painter.restore()
