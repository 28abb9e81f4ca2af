"""A font's measures. Laying out a page asks for the same few many times over, so they are remembered."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFont, QFontMetrics

_ENDLESS = 10**5  # px


class Wrapped(NamedTuple):
    breaks: Qt.TextFlag
    height: int


class Metrics(QFontMetrics):
    def __init__(self, font: QFont) -> None:
        super().__init__(font)
        self.width_of = lru_cache(1024)(lambda text: self.horizontalAdvance(text))
        self._wrapped = lru_cache(1024)(self._wrap)

    def wrapped(self, text: str, width: int) -> Wrapped:
        """A word that is wider than the room is broken, not cut off."""
        return self._wrapped(text, _ENDLESS if self.width_of(text) + 4 < width else width)

    def _wrap(self, text: str, width: int) -> Wrapped:
        room, breaks = QRect(0, 0, width, _ENDLESS), Qt.TextFlag.TextWordWrap
        if (taken := self.boundingRect(room, breaks, text)).width() > width:
            taken = self.boundingRect(room, breaks := Qt.TextFlag.TextWrapAnywhere, text)
        return Wrapped(breaks, taken.height() if text else 0)
