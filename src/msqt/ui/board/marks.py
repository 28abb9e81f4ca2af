"""What is drawn over a cell: the coach's marks, the odds, and what follows the pointer. Each has a shape of its own."""

from enum import Enum, auto

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from msqt.app.scene import Odds
from msqt.ui.looks.outline import Coast, Outline, faded, pen, polar, polygon, star
from msqt.ui.looks.strokes import write
from msqt.ui.looks.theme import Theme
from msqt.words.frames import Look, Mark

_OPEN = (Look.CLUE, Look.BROKEN_CLUE)
_CORNERS = {"A": QPointF(-29, -29), "B": QPointF(29, -29)}
_ROUNDING = 16
_SAFE, _MINED, _WHITE = "#118549", "#d1242d", "#ffffff"  # the same in every theme, and on any cell


class Highlight(Enum):
    """What the view adds to a scene."""

    PRESSED = auto()
    HOVER = auto()
    COUNTED = auto()  # a thin outline
    LIT = auto()  # as counted, in a picture
    CURSOR = auto()  # a heavy outline
    BURST = auto()
    GLINT = auto()
    FLAG_TO_COME = auto()  # when the finger lifts


Overlay = Mark | Highlight | Odds


def draw_overlay(painter: QPainter, overlay: Overlay, theme: Theme, cell: Outline) -> None:
    if isinstance(overlay, Mark):
        _draw_mark(painter, overlay, theme, cell)
    elif isinstance(overlay, Odds):
        _draw_odds(painter, overlay, theme, cell)
    else:
        _draw_highlight(painter, overlay, theme, cell)


def draw_cross(painter: QPainter, theme: Theme) -> None:
    for ink, width in ((_WHITE, 13), (theme.blast, 7)):
        painter.setPen(pen(ink, width))
        painter.drawLines([QLineF(-30, -30, 30, 30), QLineF(30, -30, -30, 30)])


def colour_of(letter: str, theme: Theme) -> str:
    return theme.letter_a if letter == "A" else theme.letter_b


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
    painter.fillPath(face, QColor(_MINED if odds.percent else _SAFE) if proven else risk)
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


def _draw_mark(painter: QPainter, mark: Mark, theme: Theme, cell: Outline) -> None:
    look, letters = mark
    if look is Look.LIT:
        return
    if look in _OPEN:
        painter.setPen(pen(theme.bad if look is Look.BROKEN_CLUE else colour_of(letters or "A", theme), 8))
        painter.drawEllipse(QPointF(), 42, 42)
    elif letters or look is not Look.CHOSEN:
        _draw_cover(painter, theme, letters, cell)
    if look is Look.COUNTED and letters:
        write(painter, letters, theme.open[0], 40 if len(letters) == 1 else 34)
        return
    painter.save()
    _draw_look(painter, look, theme)
    painter.restore()
    for letter in letters:
        painter.save()
        painter.translate(_CORNERS[letter])
        painter.setPen(pen(theme.open[0], 3))
        painter.setBrush(QColor(colour_of(letter, theme)))
        painter.drawEllipse(QPointF(), 19, 19)
        write(painter, letter, theme.open[0], 21)
        painter.restore()


def _draw_cover(painter: QPainter, theme: Theme, letters: str, cell: Outline) -> None:
    """It hides a flag, which is no evidence. A cell that two clues share is split between their colours."""
    painter.fillPath(face := _face(theme, cell), QColor(theme.hidden[0]))
    for letter in letters:
        painter.fillPath(face, QColor(colour_of(letter, theme)))
        (half := QPainterPath()).addPolygon(polygon(99 + 99j, 99 - 99j, -99 + 99j))
        face = face.intersected(half)
    if letters:
        painter.strokePath(_face(theme, cell), pen(theme.open[0], 4))


def _draw_look(painter: QPainter, look: Look, theme: Theme) -> None:
    if look in (Look.IF_SAFE, Look.IF_MINED):  # grey, dashed, and neither a tick nor a mine
        ring = pen(theme.text, 5)
        ring.setDashPattern([1.2, 2.4])
        painter.setPen(ring)
        painter.setBrush(QColor(theme.hover))
        painter.drawEllipse(QPointF(), 34, 34)
        painter.setPen(pen(theme.text, 7))
        painter.setBrush(QColor(theme.text))
        if look is Look.IF_MINED:
            painter.drawPolygon(QPolygonF([polar(17, turn) for turn in range(0, 360, 90)]))
        else:
            painter.drawLine(QLineF(-12, 0, 12, 0))
    elif look is Look.WRONG_FLAG:
        theme.draw_flag(painter, theme.flag)
        draw_cross(painter, theme)
    elif look is Look.CHOSEN:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for colour, width in ((theme.panel, 17), (theme.text, 8)):
            painter.setPen(pen(colour, width))
            painter.drawEllipse(QPointF(), 29, 29)
            painter.drawLines([QLineF(polar(18, turn), polar(42, turn)) for turn in range(0, 360, 90)])
    elif look not in (*_OPEN, Look.COUNTED):
        mined, answer = look in (Look.MINED, Look.ANSWER_MINED), look not in (Look.SAFE, Look.MINED)
        _draw_verdict(painter, theme, mined=mined, answer=answer)


def _draw_verdict(painter: QPainter, theme: Theme, *, mined: bool, answer: bool) -> None:
    colour = _MINED if mined else _SAFE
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
