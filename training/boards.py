"""Made-up looks for a board, from the tricks that games use to tell hidden cells from open ones."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QLinearGradient, QPainter, QPen, QRadialGradient

import glyphs
from msqt.rules.faces import Face, Faces
from paints import BLACK, WHITE, Dice, apart, bevel, canvas, grain, line, lit, mixed, rounded, stepped

LEGIBLE = 6.5  # px, the least height of a digit


@dataclass(frozen=True)
class Tile:
    """Lengths are shares of a cell. Levels are of grey."""

    colour: QColor
    gap: float = 0
    radius: float = 0
    bevel: float = 0
    levels: tuple[float, float] = (0, 0)  # of the bevel's upper and lower sides
    sides: float = 0
    soft: bool = False  # the bevel fades inward
    outline: QColor | None = None
    rule: QColor | None = None  # a line along two sides
    rule_after: bool = False  # the lower and the right one
    thickness: float = 0.05  # of those lines
    slope: float = 0  # of a gradient
    toward: tuple[float, float] = (0, 1)  # or (0, 0), from the middle
    chequer: float = 0
    grain: float = 0
    ornament: str = ""


class Look:
    def __init__(self, dice: Dice, width: int, height: int) -> None:
        self._dice, self.width, self.height = dice, width, height
        self.hidden, self.empty, self.ground = _tiles(dice)
        self.merged = self.hidden == Tile(self.hidden.colour)
        self._numbered = [self.empty] * 8
        if dice.chance(0.12):
            share = dice.uniform(0.15, 1)
            tints = (QColor.fromHslF(dice.random(), dice.uniform(0.3, 1), dice.uniform(0.4, 0.9)) for _ in range(8))
            self._numbered = [replace(self.empty, colour=mixed(self.empty.colour, tint, share)) for tint in tints]
        elif dice.chance(0.08):
            self._numbered = [
                replace(self.empty, colour=stepped(self.empty.colour, dice.sign() * dice.uniform(8, 40)))
            ] * 8
        apart_tile = Tile(self.hidden.colour, gap=dice.uniform(0.06, 0.2), radius=dice.uniform(0, 0.25))
        other = replace(
            self.hidden, colour=dice.choice((dice.colour(), lit(self.hidden.colour, dice.uniform(-50, 50))))
        )
        self._flagged = dice.pick({0: 16, 1: 3, 2: 1, 3: 16 * self.merged})
        self._flag_tile = (self.hidden, other, self.empty, apart_tile)[self._flagged]
        self._coarse = dice.choice((16, 16, 12, 14, 20, 24)) if dice.chance(0.25) else 0  # the pixels of its sprites
        self._nought = dice.chance(0.04)  # an empty cell shows its 0
        self.digit_height = dice.uniform(*dice.pick({(0.26, 0.45): 3, (0.45, 0.7): 4, (0.55, 0.7): 3, (0.65, 0.95): 2}))
        self.digit_height = max(self.digit_height, LEGIBLE / min(height, self._coarse or height))
        grounds = [tile.colour for tile in (*self._numbered, self.hidden, self.empty)]
        self._digits = glyphs.digits(dice, grounds, self.digit_height)
        self._jagged = bool(self._coarse) and self.digit_height > 0.55 and dice.chance(0.6)
        self._picture = glyphs.picture(dice) if dice.chance(0.012) else None
        self._flag, self._mine = glyphs.flag(dice, self._flag_tile.colour), glyphs.mine(dice, self.empty.colour)
        self._smooth = dice.chance(0.35)  # they are scaled smoothly
        self._dims = dice.chance(0.12) * dice.uniform(0.3, 0.6)
        self._drawn: dict[tuple[int, bool, bool], QImage] = {}

    def draw(self, painter: QPainter, faces: Faces, shown: NDArray[np.bool_]) -> None:
        """Draw the cells that are `shown`, with the board's corner at the origin."""
        dice, width, height = self._dice, self.width, self.height
        board = QRectF(0, 0, faces.shape[1] * width, faces.shape[0] * height)
        painter.fillRect(board, self.ground)
        for row, column in np.argwhere(shown).tolist():
            key = int(faces[row, column]), (row + column) % 2 == 1, bool(self._dims) and dice.chance(0.5)
            if key not in self._drawn:
                self._drawn[key] = self._cell(*key)
            painter.drawImage(column * width, row * height, self._drawn[key])
        if self.merged and dice.chance(0.6):
            self._shrink(painter, (faces < 0) & ((faces != Face.FLAG) | (self._flagged != 3)))
        elif dice.chance(0.4 if self.merged else 0.2 if self.hidden.chequer else 0.05):
            self._coast(painter, (faces >= 0) | (faces == Face.FLAG) & (self._flagged == 3), shown)
        if dice.chance(0.12):
            light = QLinearGradient(board.topLeft(), board.bottomRight() if dice.chance(0.6) else board.bottomLeft())
            light.setStops(
                [(0, QColor(255, 255, 255, dice.randint(0, 110))), (1, QColor(0, 0, 30, dice.randint(0, 90)))]
            )
            painter.fillRect(board, light)
        if dice.chance(0.06):
            clouds = grain(dice, 64, 64, dice.uniform(0.05, 0.25), dice.uniform(2, 12))
            painter.drawImage(board, clouds)
        for _ in range(dice.pick({0: 6, 1: 3, 3: 0.3}) * bool(shown.any())):
            row, column = dice.choice(np.argwhere(shown).tolist())
            self._point_at(painter, QRectF(column * width, row * height, width, height))

    def _cell(self, face: int, odd: bool, dim: bool) -> QImage:
        size = (self._coarse, self._coarse) if self._coarse else (self.width, self.height)
        tile = {Face.FLAG: self._flag_tile, Face.MINE: self.empty, 0: self.empty}.get(face, self.hidden)
        marks = {Face.FLAG: self._flag, Face.MINE: self._mine, Face.QUESTION: self._digits["?"]}
        mark = self._digits[str(face)] if face >= 1 - self._nought else marks.get(face)
        image = canvas(*size, self.empty.colour if face == Face.FLAG and self._flagged == 3 else self.ground)
        with QPainter(image) as painter:
            _draw_tile(painter, self._dice, self._numbered[face - 1] if face > 0 else tile, QRectF(image.rect()), odd)
            for drawing in filter(None, (self._picture if face < 0 and tile is self.hidden else None, mark)):
                painter.save()
                painter.setRenderHint(QPainter.RenderHint.Antialiasing, not self._jagged)
                painter.setOpacity(1 - self._dims * dim)
                painter.translate(size[0] / 2, size[1] / 2)
                painter.scale(*size)
                drawing(painter)
                painter.restore()
        return image.scaled(self.width, self.height, mode=Qt.TransformationMode(self._smooth))

    def _coast(self, painter: QPainter, land: NDArray[np.bool_], shown: NDArray[np.bool_]) -> None:
        dice, width, height = self._dice, self.width, self.height
        colour = dice.choice(
            (lit(self.hidden.colour, -35), lit(self.empty.colour, -45), self.empty.colour, dice.colour())
        )
        thick, inward = max(1, round(width * dice.uniform(0.04, 0.12))), dice.choice((0, 1))
        for row, column in np.argwhere((land[1:] != land[:-1]) & shown[1:]).tolist():
            top = (row + 1) * height - thick * (int(land[row, column]) ^ inward)
            painter.fillRect(column * width, top, width, thick, colour)
        for row, column in np.argwhere((land[:, 1:] != land[:, :-1]) & shown[:, 1:]).tolist():
            left = (column + 1) * width - thick * (int(land[row, column]) ^ inward)
            painter.fillRect(left, row * height, thick, height, colour)

    def _shrink(self, painter: QPainter, sea: NDArray[np.bool_]) -> None:
        """Hidden cells that run together stand back from the open ones, and from the board's edge."""
        width, height, inset = self.width, self.height, max(1, round(self.width * self._dice.uniform(0.03, 0.12)))
        around = np.pad(sea, 1)
        for row, column in np.argwhere(sea).tolist():
            cell = QRect(column * width, row * height, width, height)
            for down, across in np.argwhere(~around[row : row + 3, column : column + 3]).tolist():
                beside = cell.translated((across - 1) * width, (down - 1) * height)
                painter.fillRect(beside.adjusted(-inset, -inset, inset, inset) & cell, self.ground)

    def _point_at(self, painter: QPainter, cell: QRectF) -> None:
        """Draw what the mouse or the keys' cursor does to a cell."""
        dice = self._dice
        how, colour = dice.pick({"lit": 4, "ring": 2, "arrow": 2}), dice.choice((WHITE, dice.colour()))
        if how == "lit":
            colour = QColor(*colour.getRgb()[:3], dice.randint(25, 110))
            painter.fillRect(cell, colour)
        elif how == "ring":
            edge = max(1, cell.width() * dice.uniform(0.04, 0.1))
            painter.strokePath(rounded(cell.adjusted(edge, edge, -edge, -edge), edge), QPen(colour, edge))
        else:
            x, y = cell.x() + dice.uniform(0.5, 0.9) * cell.width(), cell.y() + dice.uniform(0.5, 0.9) * cell.height()
            size = min(dice.uniform(1, 1.5), cell.width() / 22)
            corners = (0, 0), (0, 15), (4, 12), (7, 18), (9, 17), (7, 11), (11, 11), (0, 0)
            arrow = line((x + across * size, y + down * size) for across, down in corners)
            fill, edge_colour = dice.sample((WHITE, BLACK), 2)
            painter.fillPath(arrow, fill)
            painter.strokePath(arrow, QPen(edge_colour, 1))


def _tiles(dice: Dice) -> tuple[Tile, Tile, QColor]:
    """Return a hidden cell, an open one, and what shows between cells."""
    style = dice.pick({"raised": 32, "spaced": 26, "ruled": 15, "glossy": 10, "chequered": 8, "merged": 10, "mixed": 8})
    hidden = dice.choice((dice.colour(0.05, 0.95), dice.colour(0.3, 0.8), lit(BLACK, dice.uniform(170, 225))))
    near = stepped(hidden, dice.choice((1, 1, -1)) * dice.scale(12, 90))
    empty = dice.choice(
        (near, near, dice.against(hidden, 25), dice.choice((WHITE, dice.colour(0.8, 1), dice.colour(0, 0.2))))
    )
    empty = empty if apart(empty, hidden) >= 12 else near
    thickness, gap = dice.scale(0.02, 0.1), dice.scale(0.03, 0.2)
    rule = stepped(empty, dice.choice((-1, -1, -1, 1)) * dice.scale(8, 120))
    ground = dice.choice((rule, empty, stepped(hidden, -40), dice.colour(), WHITE, BLACK))
    radius = dice.choice((0, dice.uniform(0.03, 0.12), dice.uniform(0.03, 0.3), dice.uniform(0, 0.5)))
    depth, levels = dice.uniform(0.04, 0.16), (dice.uniform(20, 90), -dice.uniform(25, 130))
    slope, toward = dice.sign() * dice.uniform(8, 60), dice.choice(((0, 1), (0, 1), (1, 1), (0, 0)))
    if style in ("raised", "mixed"):
        empty = dice.choice((hidden, hidden, lit(hidden, dice.uniform(-30, 20)), empty)) if style == "raised" else empty
        rule = stepped(empty, -dice.scale(12, 110))
        raised = Tile(hidden, bevel=depth, levels=levels, sides=dice.choice((0, 0, 0.25)), soft=dice.chance(0.25))
        line_too = dice.choice(
            ({}, {}, {}, {"rule": rule}, {"outline": lit(hidden, -90)}, {"gap": gap / 2, "radius": radius / 2})
        )
        raised = replace(raised, thickness=thickness, rule_after=dice.chance(0.5), **line_too)
        flat = Tile(empty, rule=rule, thickness=thickness, rule_after=raised.rule_after and dice.chance(0.6))
        opens = [flat] * 5 + [Tile(empty, outline=rule, thickness=thickness / 2)] * 2 + [Tile(empty, gap=raised.gap)]
        opens += [
            replace(raised, colour=empty, bevel=depth * dice.uniform(0.3, 0.8), levels=(levels[1] / 2, levels[0] / 2))
        ]
        pair = raised, replace(raised, colour=empty) if style == "mixed" and dice.chance(0.5) else dice.choice(opens)
        if style == "mixed" and dice.chance(0.3):
            pair = replace(flat, colour=hidden), replace(raised, colour=empty)
    elif style in ("spaced", "glossy"):
        ground = ground if apart(ground, hidden) >= 8 else stepped(hidden, -25)
        tile = Tile(hidden, gap=gap, radius=radius, thickness=thickness)
        if style == "glossy":
            tile = replace(
                tile, slope=slope, toward=toward, outline=dice.choice((None, lit(hidden, -70), lit(hidden, 50)))
            )
            tile = replace(
                tile, gap=gap * dice.choice((0, 0.5, 1)), bevel=depth * dice.chance(0.4), levels=levels, soft=True
            )
        elif dice.chance(0.25):
            tile = replace(
                tile, **dice.choice(({"outline": stepped(hidden, -45)}, {"bevel": depth, "levels": (0, levels[1] / 2)}))
            )
        plain = Tile(empty, gap=gap, radius=radius)
        sunk = replace(plain, bevel=depth, levels=(-30, 5), soft=True)
        pair = tile, dice.choice((plain, plain, replace(tile, colour=empty), replace(tile, colour=empty), sunk))
    elif style == "ruled":
        rule = rule if apart(rule, hidden) >= 8 else stepped(hidden, -20)
        tile = Tile(hidden, rule=rule, thickness=thickness, rule_after=dice.chance(0.5))
        pair = tile, replace(tile, colour=empty, rule=dice.choice((rule, rule, rule, None, stepped(empty, -15))))
    elif style == "chequered":
        levels_apart = dice.scale(4, 25)
        pair = Tile(hidden, chequer=levels_apart), Tile(empty, chequer=dice.choice((levels_apart, dice.scale(2, 14))))
    else:
        empty = dice.against(hidden, 30) if apart(empty, hidden) < 30 else empty
        faint = Tile(empty, rule=stepped(empty, -dice.scale(5, 40)), thickness=thickness)
        chequered = Tile(empty, chequer=dice.scale(2, 12), gap=dice.choice((0, gap)), radius=min(radius, 0.12))
        return Tile(hidden), dice.choice((chequered, chequered, chequered, faint, Tile(empty))), empty
    if dice.chance(0.08):
        pair = replace(pair[0], grain=dice.uniform(0.05, 0.3)), replace(pair[1], grain=dice.uniform(0, 0.15))
    if dice.chance(0.05):
        pair = replace(pair[0], ornament=dice.choice(("dot", "panel", "hatch", "gloss"))), pair[1]
    return *pair, ground


def _draw_tile(painter: QPainter, dice: Dice, tile: Tile, cell: QRectF, odd: bool) -> None:
    side = cell.width()
    colour, gap, thick = (
        stepped(tile.colour, -tile.chequer * odd),
        round(tile.gap * side + 0.3),
        max(1, round(tile.thickness * side)),
    )
    gap = max(gap, 1) if tile.gap else 0
    rect = cell.adjusted(gap // 2, gap // 2, gap // 2 - gap, gap // 2 - gap)
    shape = rounded(rect, tile.radius * side)
    fill = QLinearGradient(0, 0, tile.toward[0] * side, tile.toward[1] * cell.height())
    fill = fill if any(tile.toward) else QRadialGradient(rect.center(), 0.7 * side)
    fill.setStops([(0, lit(colour, tile.slope / 2)), (1, lit(colour, -tile.slope / 2))])
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, bool(tile.radius))
    painter.fillPath(shape, fill if tile.slope else colour)
    painter.setClipPath(shape)
    if tile.grain:
        painter.drawImage(0, 0, grain(dice, int(side), int(cell.height()), tile.grain, 2.5))
    if tile.rule:
        x, y = (side - thick, cell.height() - thick) if tile.rule_after else (0, 0)
        painter.fillRect(QRectF(x, 0, thick, cell.height()), tile.rule)
        painter.fillRect(QRectF(0, y, side, thick), tile.rule)
        rect = rect.adjusted(0, 0, -thick, -thick) if tile.rule_after else rect.adjusted(thick, thick, 0, 0)
    if tile.bevel:
        depth = max(1, round(tile.bevel * side))
        painter.setOpacity(0.3 if tile.soft else 1)
        for part in (0.3, 0.7, 1.1, 1.6) if tile.soft else (1,):
            bevel(painter, rect, depth * part, lit(colour, tile.levels[0]), lit(colour, tile.levels[1]), tile.sides)
        painter.setOpacity(1)
    if tile.outline:
        painter.strokePath(shape, QPen(tile.outline, 2 * thick))
    _ornament(painter, tile.ornament, rect, colour)
    painter.restore()


def _ornament(painter: QPainter, name: str, rect: QRectF, colour: QColor) -> None:
    side, (x, y), ink = rect.width(), rect.center().toTuple(), stepped(colour, -35)
    if name == "dot":
        painter.fillPath(rounded(QRectF(x - side / 14, y - side / 14, side / 7, side / 7), side), ink)
    elif name == "panel":
        painter.strokePath(rounded(rect.adjusted(side / 4, side / 4, -side / 4, -side / 4), 0), QPen(ink, side / 16))
    elif name == "hatch":
        painter.fillRect(rect, QBrush(ink, Qt.BrushStyle.BDiagPattern))
    elif name == "gloss":
        painter.fillRect(rect.adjusted(0, 0, 0, -rect.height() / 2), QColor(255, 255, 255, 60))
