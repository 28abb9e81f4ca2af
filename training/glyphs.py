"""Made-up digits, flags and mines. Each is drawn on a cell that is one unit wide, with its middle at the origin."""

import math
from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPainterPathStroker, QPen, QTransform

from paints import BLACK, WHITE, Dice, apart, line, lit, mixed, rounded, written

Glyph = Callable[[QPainter], None]

# Ways to write each digit with a pen, through the points of a box from 00, at the top left, to 88.
_PENNED = {
    "1": ("22 40 48/08 88", "22 40 48/18 78", "20 40 48/08 88", "22 40 48", "40 48", "13 50 58/18 88", "30 50 58"),
    "2": ("01 10 70 81 82 16 07 08 88", "00 80 84 04 08 88", "02 01 10 70 81 83 74 14 05 08 88", "02 20 60 82 08 88"),
    "3": ("00 70 81 83 74 34/74 85 87 78 08", "00 80 88 08/24 84", "01 10 70 81 83 74 34/74 85 87 78 18 07"),
    "4": (
        "20 04 84/70 78",
        "20 03 04 84/60 68",
        "00 04 84/80 88",
        "00 05 85/60 68",
        "68 60 05 06 86",
        "30 05 85/63 68",
    ),
    "5": ("80 00 04 74 85 87 78 08", "80 00 04 84 88 08", "80 00 03 63 85 86 68 18 07"),
    "6": ("70 10 01 07 18 78 87 85 74 04", "80 00 08 88 84 04", "60 30 03 07 18 78 87 85 74 04", "00 08 88 84 04"),
    "7": ("00 80 82 48", "00 80 83 56 58", "00 80 88", "02 00 80 82 45 48", "00 80 28"),
    "8": ("14 03 01 10 70 81 83 74 14 05 07 18 78 87 85 74", "04 00 80 88 08 04 84"),
    "?": ("02 01 10 70 81 83 44 45/48 58",),
    "0": ("10 70 81 87 78 18 07 01 10", "04 00 80 88 08 04"),
}
_CUSTOMARY = "#0000ff #008000 #ff0000 #000080 #800000 #008080 #000000 #808080 #000000 #808080".split()
_FLAG_SIGNS = {
    "Noto Color Emoji": "🚩🚩🚩🚩🚩🚩⛳🏴🏁📍❗",
    "Symbola": "⚑⚑⚐🚩⛳🏴🏳⚠✖★",
    "FontAwesome": "\uf024\uf024\uf11d\uf11e",
    "Material Icons": "\ue153\ue153\ue16e",
    "DejaVu Sans": "⚑⚑⚑⚐FP!▶",
}
_MINE_SIGNS = {"Noto Color Emoji": "💣💣💥", "Symbola": "💣☢✹✸☠", "FontAwesome": "\uf1e2\uf013", "DejaVu Sans": "*●☀"}


def digits(dice: Dice, grounds: list[QColor], height: float) -> dict[str, Glyph]:
    """Return 1 to 8, the question mark and 0, each in a colour that shows on its ground."""
    shapes = _penned(dice, max(height, 0.45)) if dice.chance(0.33) else _typed(dice, height)
    room = min(0.11, max(0.02, (1 - height) / 2 - 0.03)) * dice.choice((0.2, 0.5, 1))
    place = dice.uniform(-room, room), dice.uniform(-room, room)
    scheme, ink = dice.pick({"customary": 4, "any": 4, "one": 2}), dice.against(grounds[0], 70)
    edge = dice.pick({"none": 20, "outline": 2, "shadow": 2, "disc": 0.4, "key": 0.4})
    pale, rim = dice.choice((0, 0, dice.uniform(0, 0.4))), dice.choice((BLACK, WHITE, dice.colour()))
    glyphs = {}
    for (name, shape), ground, customary in zip(shapes.items(), grounds, _CUSTOMARY, strict=True):
        colour = {"customary": mixed(QColor(customary), WHITE, pale), "one": ink}.get(scheme, ground)
        colour = colour if apart(colour, ground) >= 40 else dice.against(ground, 45)
        glyphs[name] = _filled(shape.translated(*place), colour, edge, rim)
    return glyphs


def _typed(dice: Dice, height: float) -> dict[str, QPainterPath]:
    font, stretch = dice.face(), dice.choice((1, 1, 1, dice.uniform(0.75, 1.5)))
    shapes = {name: written(name, *font) for name in _PENNED}
    box = shapes["8"].boundingRect()
    down = height / box.height()
    across = min(down * stretch, 0.85 / box.width())
    fit = QTransform.fromScale(across, down).translate(-box.center().x(), -box.center().y())
    return {name: fit.map(shape) for name, shape in shapes.items()}


def _penned(dice: Dice, height: float) -> dict[str, QPainterPath]:
    """Blocky digits, as pixel artists draw them."""
    width, upright = height * dice.choice((dice.uniform(0.55, 1.05), 1)), dice.uniform(0.15, 0.34)
    level = min(0.235, upright * dice.uniform(0.6, 1))
    pen = QPainterPathStroker()
    pen.setWidth(1)
    pen.setCapStyle(dice.choice((Qt.PenCapStyle.SquareCap,) * 4 + (Qt.PenCapStyle.RoundCap,)))
    pen.setJoinStyle(dice.choice((Qt.PenJoinStyle.MiterJoin,) * 3 + (Qt.PenJoinStyle.RoundJoin,)))
    pen.setMiterLimit(0.8)
    fit, shapes = QTransform.fromScale(width * upright, height * level), {}
    for name, ways in _PENNED.items():
        path, across = QPainterPath(), (1 / upright - 1) / 8 * (dice.uniform(0.55, 0.9) if name == "1" else 1)
        for stroke in dice.choice((ways[0], *ways)).split("/"):
            path.addPath(line(((int(x) - 4) * across, (int(y) - 4) * (1 / level - 1) / 8) for x, y in stroke.split()))
        shapes[name] = fit.map(pen.createStroke(path))
    return shapes


def _filled(shape: QPainterPath, colour: QColor, edge: str, rim: QColor) -> Glyph:
    def draw(painter: QPainter) -> None:
        if edge == "outline":
            painter.strokePath(shape, QPen(rim, 0.07, j=Qt.PenJoinStyle.RoundJoin))
        elif edge == "shadow":
            painter.fillPath(shape.translated(0.035, 0.035), QColor(*rim.getRgb()[:3], 150))
        elif edge in ("disc", "key") and apart(rim, colour) > 50:
            painter.fillPath(rounded(QRectF(-0.44, -0.44, 0.88, 0.88), 0.44 if edge == "disc" else 0.1), rim)
        painter.fillPath(shape, colour)
        if not painter.testRenderHint(QPainter.RenderHint.Antialiasing):  # or a thin stroke would fall between pixels
            painter.strokePath(shape, QPen(colour, 0.02))

    return draw


def flag(dice: Dice, ground: QColor) -> Glyph:
    red = QColor(dice.randint(170, 255), dice.randint(0, 80), dice.randint(0, 70))
    cloth = red if dice.chance(0.5) and apart(red, ground) > 35 else dice.against(ground, 45)
    size = dice.uniform(0.42, 0.86)
    if dice.chance(0.27):
        return _sign(dice, _FLAG_SIGNS, size, cloth)
    reach, drop, thick = dice.uniform(0.4, 0.85), dice.uniform(0.4, 0.68), dice.uniform(0.04, 0.16)
    x = dice.choice((-reach / 2, dice.uniform(-reach / 2, 0)))
    wave, waves = dice.choice((0, dice.uniform(0.03, 0.09))), dice.uniform(3, 8)
    cut = dice.pick({"pennant": 6, "square": 3, "swallow": 1, "wedge": 1, "stepped": 1})
    top, bottom = [], []
    for along in (step / 10 for step in range(11)):
        lift = wave * math.sin(along * waves) + (0.12 * (along > 0.55) if cut == "stepped" else 0) - 0.5
        top.append((x + along * reach, lift + drop * along * {"pennant": 0.5, "wedge": 0.9}.get(cut, 0)))
        bottom.append((x + along * reach, lift + drop * (1 - along / 2 if cut == "pennant" else 1)))
    notch = [(x + 0.65 * reach, drop / 2 - 0.5)] * (cut == "swallow")
    pole = rounded(QRectF(x - thick / 2, -0.5, thick, 1), 0)
    foot, wide = dice.pick({"none": 5, "steps": 3, "slab": 2, "mound": 2}), dice.uniform(0.2, 0.45)
    middle = dice.choice((x, x / 2, 0)) if x > -0.25 else x
    feet = {
        "steps": [
            rounded(QRectF(middle - wide, 0.32, 2 * wide, 0.18), 0),
            rounded(QRectF(middle - wide / 2, 0.22, wide, 0.12), 0),
        ],
        "slab": [rounded(QRectF(middle - wide, 0.38, 2 * wide, 0.12), 0.04)],
        "mound": [line([(middle - wide, 0.5), (x, dice.uniform(0.15, 0.33)), (middle + wide, 0.5)])],
    }.get(foot, [])
    wood = dice.choice((cloth, cloth, BLACK, BLACK, dice.against(ground, 30)))
    turn, facing = dice.choice((0, 0, 0, dice.uniform(-25, 25))), dice.choice((1, 1, -1)) * dice.uniform(0.8, 1.1)
    outline = dice.choice((None, None, None, lit(cloth, -110), WHITE))
    place = dice.uniform(-0.06, 0.06), dice.uniform(-0.06, 0.06)

    def draw(painter: QPainter) -> None:
        painter.setTransform(QTransform.fromTranslate(*place).rotate(turn).scale(size * facing, size), combine=True)
        for part in (pole, *feet):
            painter.fillPath(part, wood)
        painter.fillPath(shape := line([*top, *notch, *bottom[::-1], top[0]]), cloth)
        if outline:
            painter.strokePath(shape, QPen(outline, 0.05))

    return draw


def mine(dice: Dice, ground: QColor) -> Glyph:
    colour, size = dice.choice((BLACK, dice.against(ground))), dice.uniform(0.5, 0.85)
    if dice.chance(0.4):
        return _sign(dice, _MINE_SIGNS, size, colour)
    ball, spikes, thick = size * dice.uniform(0.3, 0.42), dice.choice((0, 4, 6, 8, 8)), dice.uniform(0.05, 0.12)

    def draw(painter: QPainter) -> None:
        for spike in range(spikes):
            angle = spike * math.tau / spikes
            painter.strokePath(
                line([(0, 0), (size / 2 * math.cos(angle), size / 2 * math.sin(angle))]), QPen(colour, thick)
            )
        painter.fillPath(rounded(QRectF(-ball, -ball, 2 * ball, 2 * ball), ball), colour)
        painter.fillRect(QRectF(-ball / 2, -ball / 2, ball / 2.5, ball / 2.5), WHITE if spikes > 4 else colour)

    return draw


def picture(dice: Dice) -> Glyph:
    """Some themes put one on every hidden cell."""
    return _sign(dice, {"Noto Color Emoji": "🌿🌸🍀🌊🧱⭐🌲🍂❄🟦🟩⬜🔲🎁"}, dice.uniform(0.6, 1), BLACK)


def _sign(dice: Dice, signs: dict[str, str], size: float, colour: QColor) -> Glyph:
    family = dice.choice(list(signs))
    text, font = dice.choice(signs[family]), QFont(family)
    font.setPixelSize(40)

    def draw(painter: QPainter) -> None:
        painter.setFont(font)
        painter.setPen(colour)
        box = QRectF(painter.fontMetrics().tightBoundingRect(text))
        painter.scale(*[size / max(box.width(), box.height(), 1)] * 2)
        painter.drawText(QPointF() - box.center(), text)

    return draw
