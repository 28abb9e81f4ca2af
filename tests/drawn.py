"""Screenshots of known positions, in msqt's looks and in two of no particular program."""

import numpy as np
from PySide6.QtCore import QBuffer, QRect, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter

import msqt
from msqt.rules.faces import Face, faces_of_position
from msqt.ui.board.pictures import Picture
from msqt.ui.looks.skin import theme_named

CORNER = 130, 90
FLAT = {"flat": ("#eeeeec", "#9aa5b1", "#dfe3e6", "#20262c"), "night": ("#14161a", "#3d6f4f", "#2a2d33", "#f2e8c9")}


def stuck(size=(12, 9, 24), seed=3):
    """Return the faces after a few moves by logic, with the mines that are proven flagged."""
    game = msqt.Game(msqt.generate(msqt.Spec(*size), (size[1] // 2, size[0] // 2), seed=seed, no_guess=True))
    while (game.position.numbers >= 0).mean() < 0.45:
        game.open(msqt.hint(game.position).cell)
    numbers = game.position.numbers
    return faces_of_position(msqt.Position(game.board.spec, numbers, msqt.analyse(game.position).mined))


def screenshot(faces, look="retro", side=30, status="", signs=None):
    """`signs` are written for some faces, in place of their numbers."""
    (height, width), (left, top) = faces.shape, CORNER
    image = QImage(width * side + 2 * left, height * side + 2 * top, QImage.Format.Format_RGB32)
    page, hidden, opened, ink = FLAT.get(look, FLAT["flat"])
    image.fill(QColor(page))
    with QPainter(image) as painter:
        (font := QFont("DejaVu Sans")).setPixelSize(14)
        painter.setFont(font)
        painter.setPen(QColor(ink))
        painter.drawText(left, top - 40, "Game    Options    Help")
        painter.drawText(left, top + height * side + 40, status)
        if look not in FLAT:
            board = Picture("square", faces).drawn(theme_named(look), QSizeF(width, height) * side, 1)
            painter.drawPixmap(left, top, board)
            return image
        font.setPixelSize(round(0.7 * side))
        font.setBold(True)
        painter.setFont(font)
        for (row, column), face in np.ndenumerate(faces):
            cell = QRect(left + column * side + 1, top + row * side + 1, side - 2, side - 2)
            painter.fillRect(cell, QColor(hidden if face < 0 else opened))
            sign = (signs or {}).get(face, "⚑" if face == Face.FLAG else str(face) * int(face > 0))
            painter.drawText(cell, Qt.AlignmentFlag.AlignCenter, sign)
    return image


def saved(image, kind="PNG", scale=1):
    image.scaled(image.size() * scale, mode=Qt.TransformationMode.SmoothTransformation).save(file := QBuffer(), kind)
    return file.data().data()
