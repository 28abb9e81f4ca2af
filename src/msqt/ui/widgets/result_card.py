"""A result as a picture to pass on. It is given no board, so it cannot show a mine."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPaintEvent
from PySide6.QtWidgets import QWidget

from msqt.app.scene import Message
from msqt.ui.looks.skin import Skin
from msqt.ui.widgets.ink import RIGHT, Ink, figure_height
from msqt.ui.widgets.race import draw_paces

_SIZE = 42, 27  # ems
_SHARPNESS = 2


class _Card(QWidget):
    def __init__(self, title: str, result: Message, skin: Skin) -> None:
        super().__init__()
        self._title, self._result, self._skin = title, result, skin
        self.resize(*(side * skin.em for side in _SIZE))

    def paintEvent(self, event: QPaintEvent) -> None:
        skin, result, em = self._skin, self._result, self._skin.em
        with Ink(self, skin) as ink:
            theme, area = ink.theme, QRectF(self.rect()).adjusted(2.2 * em, 1.8 * em, -2.2 * em, -2 * em)
            ink.fillRect(self.rect(), theme.hidden[0])
            ink.plate(QRectF(self.rect()).adjusted(10, 10, -10, -10), "card", theme.panel, theme.border)
            for text, font, colour in (
                (self._title, "heading", theme.text),
                (result.text, "text", theme.muted),
                (result.title, "hero", theme.accent),
            ):
                ink.write(
                    row := QRectF(area.left(), area.top(), area.width(), skin.metrics[font].height() + 4),
                    text,
                    font,
                    colour,
                )
                area.setTop(row.bottom())
            foot = area.bottom() - figure_height(skin)
            ink.figures(QPointF(area.left(), foot), list(result.figures), theme.text)
            ink.write(
                QRectF(area.left(), foot, area.width(), figure_height(skin)), "msqt", "figure", theme.muted, RIGHT
            )
            draw_paces(ink, area.adjusted(0, em / 2, 0, -figure_height(skin) - em), result.paces, axes=True)


def picture_of(title: str, result: Message, skin: Skin) -> QImage:
    card = _Card(title, result, skin)
    (image := QImage(card.size() * _SHARPNESS, QImage.Format.Format_RGB32)).setDevicePixelRatio(_SHARPNESS)
    card.render(image)
    return image
