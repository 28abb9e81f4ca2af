"""What is drawn over a cell: the coach's marks, the odds, and what follows the pointer. Each has a shape of its own."""

from enum import Enum, auto

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from msqt.app.scene import Odds
from msqt.ui.looks.outline import Coast, Outline, faded, pen, polar, polygon, star
from msqt.ui.looks.strokes import width_of, write
from msqt.ui.looks.theme import Theme
from msqt.words.diagram import Look, Mark

INK = "#10242e"  # on the bright colours of groups, in every theme
_ROUNDING = 16
SAFE, _MINED, _WHITE, _GHOST = "#118549", "#d1242d", "#ffffff", "#39414f"  # the same in every theme, and on any cell
_DIAMOND = -56j, 56, 56j, -56
_SHIELD = -40 - 40j, 40 - 40j, 40 + 20j, 48j, -40 + 20j


class Highlight(Enum):
    """What the view adds to a scene."""

    PRESSED = auto()
    HOVER = auto()
    COUNTED = auto()  # a thin outline
    LIT = auto()  # as counted, in a picture
    CURSOR = auto()  # a heavy outline
    BURST = auto()
    GLINT = auto()
    DOUBT = auto()  # of how a screenshot was read
    FLAG_TO_COME = auto()  # when the finger lifts


Overlay = Mark | Highlight | Odds


def draw_overlay(painter: QPainter, overlay: Overlay, theme: Theme, cell: Outline) -> None:
    if isinstance(overlay, Mark) and overlay.look is Look.EXAMPLE:
        theme.draw_open(painter, cell, theme.open[0])
        _draw_figure(painter, overlay.figure, theme)
    elif isinstance(overlay, Mark) and overlay.look is Look.IN_EXAMPLE:
        _draw_highlight(painter, Highlight.COUNTED if overlay.style else Highlight.LIT, theme, cell)
    elif isinstance(overlay, Mark):
        draw_mark(painter, overlay, theme)
    elif isinstance(overlay, Odds):
        _draw_odds(painter, overlay, theme, cell)
    else:
        _draw_highlight(painter, overlay, theme, cell)


def draw_cross(painter: QPainter, theme: Theme) -> None:
    for ink, width in ((_WHITE, 13), (theme.blast, 7)):
        painter.setPen(pen(ink, width))
        painter.drawLines([QLineF(-30, -30, 30, 30), QLineF(30, -30, -30, 30)])


def draw_doubt(painter: QPainter, outline: QPainterPath) -> None:
    """Yellow and dark dashes, which show on any colour."""
    painter.strokePath(outline, pen(INK, 12))
    (dashes := pen("#ffc233", 9)).setDashPattern([1.6, 1.4])
    dashes.setCapStyle(Qt.PenCapStyle.FlatCap)
    painter.strokePath(outline, dashes)


def ink_of(ring: Mark, theme: Theme) -> str:
    return theme.bad if ring.look is Look.BROKEN_CLUE else theme.rings[ring.style]


def _face(theme: Theme, cell: Outline, inset: float = 0) -> QPainterPath:
    """Return a tile without its edge, which may be coast."""
    return cell.path(cell.whole_pixels(7) + inset, _ROUNDING * bool(theme.rounding))


def _draw_highlight(painter: QPainter, mark: Highlight, theme: Theme, cell: Outline) -> None:
    thin, rounding = max(5, 1.5 * cell.pixel), _ROUNDING * bool(theme.rounding)
    if mark is Highlight.PRESSED:
        painter.fillPath(cell.path(cell.pixel, rounding), QColor(theme.hidden[2]).darker(115))
        painter.fillPath(cell.path(1.6 * thin, rounding), QColor(theme.open[1]))
    elif mark is Highlight.HOVER:
        painter.fillPath(cell.path(cell.pixel, rounding), faded(_WHITE, 0.2))
    elif mark is Highlight.COUNTED:
        painter.strokePath(cell.path(1.4 * thin, rounding), pen(theme.gold, thin))
    elif mark is Highlight.LIT:
        painter.fillPath(cell.path(cell.pixel, rounding), QColor(theme.gold))
    elif mark is Highlight.CURSOR:
        painter.strokePath(cell.path(2 * thin, rounding), pen(theme.panel, thin))
        painter.strokePath(cell.path(0.8 * thin, rounding), pen(theme.cursor, 1.6 * thin))
    elif mark is Highlight.DOUBT:
        draw_doubt(painter, cell.path(1.2 * thin, rounding))
    elif mark is Highlight.GLINT:
        painter.fillPath(cell.path(), faded(theme.gold, 0.5))
        painter.fillPath(star(30, 7, 4), faded(_WHITE, 0.9))
    elif mark is Highlight.FLAG_TO_COME:
        theme.draw_hidden(painter, cell, theme.hidden[2], Coast(*[[False] * len(cell.corners)] * 2))
        painter.scale(1.3, 1.3)
        theme.draw_flag(painter, theme.flag)
    elif mark is Highlight.BURST:
        painter.fillPath(star(48, 26), QColor("#ff9440"))
        painter.fillPath(star(30, 17), QColor("#ffe9a8"))


def _draw_odds(painter: QPainter, odds: Odds, theme: Theme, cell: Outline) -> None:
    """The riskier a cell, the redder. Green is kept for the proven."""
    proven = odds.percent in (0, 100)
    painter.fillPath(face := _face(theme, cell), QColor(theme.hidden[0]))  # over a flag or a "?"
    risk = faded(theme.risk, (odds.percent / 100) ** 0.8)
    painter.fillPath(face, QColor(_MINED if odds.percent else SAFE) if proven else risk)
    if odds.coin_toss:
        painter.strokePath(_face(theme, cell, 3), pen(theme.on_hidden, 6))
    if odds.flagged:  # the flag shrinks, to make room for the figure
        painter.save()
        painter.translate(0, -22)
        painter.scale(0.5, 0.5)
        theme.draw_flag(painter, theme.flag)
        painter.restore()
        painter.translate(0, 15)
    text = "½" if odds.coin_toss else f"{'~' * odds.estimate}{odds.percent}"
    height = 44 if odds.coin_toss else 34 if len(text) < 3 else 28
    write(painter, text, _WHITE if proven else theme.on_hidden, height, 2.2)


def draw_mark(painter: QPainter, mark: Mark, theme: Theme) -> None:
    look, style, figure = mark
    if look is Look.CLUE:
        _draw_plate(painter, _ring(style), ink_of(mark, theme), theme.panel)
        painter.scale(*[(0.8 if style == 2 else 0.9) - 0.14 * (len(figure) > 1)] * 2)
        _draw_figure(painter, figure, theme)
    elif look is Look.CLASH:
        _draw_plate(painter, _ring(0), _MINED, _WHITE, 12)
        write(painter, figure, _MINED, 46 if len(figure) == 1 else 32)
    elif look is Look.BROKEN_CLUE:
        (burst := star(47, 36)).closeSubpath()
        _draw_plate(painter, burst, _WHITE, _MINED, 4)
        write(painter, figure, _WHITE, 44 if len(figure) == 1 else 32)
    elif look is Look.CANDIDATE:
        best = not style  # which alone is filled
        _draw_plate(
            painter, _ring(style), INK if best else theme.rings[style], theme.outlines[0] if best else theme.panel, 6
        )
        write(
            painter,
            figure,
            INK if best else theme.text,
            min(30, 1800 / width_of(figure or "0", 26)),
            2.8 if best else 2,
        )
    elif look is Look.LINK:
        (disc := QPainterPath()).addEllipse(QPointF(), 45, 45)
        _draw_plate(painter, disc, theme.panel, theme.text)
        write(painter, figure, theme.panel, 52 if len(figure) == 1 else 40, 2.6)
    elif look in (Look.IF_SAFE, Look.IF_MINED):
        _draw_ghost(painter, theme, mined=look is Look.IF_MINED, stressed=bool(style))
    elif look is Look.WRONG_FLAG:
        theme.draw_flag(painter, theme.flag)
        draw_cross(painter, theme)
    elif look is Look.CHOSEN:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for colour, width in ((theme.panel, 17), (theme.text, 8)):
            painter.setPen(pen(colour, width))
            painter.drawEllipse(QPointF(), 29, 29)
            painter.drawLines([QLineF(polar(18, turn), polar(42, turn)) for turn in range(0, 360, 90)])
    elif look not in (Look.LIT, Look.COUNTED):
        mined, answer = look in (Look.MINED, Look.ANSWER_MINED), look not in (Look.SAFE, Look.MINED)
        _draw_verdict(painter, theme, mined=mined, answer=answer)


def _draw_figure(painter: QPainter, figure: str, theme: Theme) -> None:
    theme.draw_number(painter, figure, theme.numbers[int(figure) - 1])


def _ring(style: int) -> QPainterPath:
    """A circle, a square, a diamond or a shield."""
    if style >= 2:
        return Outline(_DIAMOND if style == 2 else _SHIELD, 1).path(0, 26 if style == 2 else 10)
    path = QPainterPath()
    if style:
        path.addRoundedRect(QRectF(-39, -39, 78, 78), 10, 10)
    else:
        path.addEllipse(QPointF(), 42, 42)
    return path


def _draw_plate(painter: QPainter, shape: QPainterPath, edge: str, fill: str, width: float = 9) -> None:
    painter.setPen(pen(edge, width))
    painter.setBrush(QColor(fill))
    painter.drawPath(shape)


def _draw_ghost(painter: QPainter, theme: Theme, *, mined: bool, stressed: bool) -> None:
    """What is only supposed is grey and dashed, and never has a tick."""
    paper, ink = (theme.outlines[0], INK) if stressed else (_WHITE, _GHOST) if mined else (_GHOST, _WHITE)
    painter.setPen(pen(paper, 10))
    painter.setBrush(QColor(paper))
    painter.drawEllipse(QPointF(), 31, 31)
    (ring := pen(ink, 5)).setDashPattern([1.6, 2.5])
    painter.setPen(ring)
    painter.drawEllipse(QPointF(), 30, 30)
    if mined:
        painter.scale(0.68, 0.68)
        theme.draw_mine(painter, ink, paper)
    else:
        painter.setPen(pen(ink, 8))
        painter.drawLine(QLineF(-13, 0, 13, 0))


def _draw_verdict(painter: QPainter, theme: Theme, *, mined: bool, answer: bool) -> None:
    colour = _MINED if mined else SAFE
    ink, paper = (_WHITE, colour) if answer else (colour, _WHITE)
    painter.setPen(pen(ink, 6 if answer else 4))
    painter.setBrush(QColor(paper))
    painter.drawEllipse(QPointF(), *[38 if answer else 31] * 2)
    painter.scale(*[1.1 if answer else 0.9] * 2)
    if mined:
        painter.scale(0.75, 0.75)
        theme.draw_mine(painter, ink, paper)
    else:
        painter.setPen(pen(ink, 9))
        painter.drawPolyline(polygon(-15 + 1j, -4 + 12j, 16 - 11j))
