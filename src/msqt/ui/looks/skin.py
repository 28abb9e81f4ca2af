"""Dressing widgets in a theme: the style sheet, icons, fonts and sizes, which follow the settings and the system."""

import re
import weakref
from functools import cache, lru_cache
from importlib import import_module
from string import Template

from PySide6.QtCore import QObject, QRectF, Qt, Signal
from PySide6.QtGui import QFont, QGuiApplication, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from msqt.resource import RESOURCES
from msqt.ui.looks.gallery import Gallery
from msqt.ui.looks.metrics import Metrics
from msqt.ui.looks.theme import Theme

FINGER = 44  # px: the least that a finger can hit
_LEAST_EM = 14  # px; many a system's font is meant for forms
_THEMES = {  # only the one in use is loaded
    "light": "sea.Day",
    "dark": "sea.Night",
    "retro": "retro.Retro",
    "contrast": "contrast.Black",
    "light contrast": "contrast.White",
}
_TYPE = {  # a size in ems, and a weight
    "small": (0.88, QFont.Weight.Normal),
    "text": (1, QFont.Weight.Normal),
    "button": (1, QFont.Weight.DemiBold),
    "label": (0.88, QFont.Weight.DemiBold),
    "heading": (1.14, QFont.Weight.Bold),
    "figure": (1.43, QFont.Weight.Bold),
    "banner": (1.75, QFont.Weight.Bold),
    "hero": (2.6, QFont.Weight.Bold),
}


class Skin(QObject):
    """Styles `root` and all below it, and nothing else in the program."""

    changed = Signal()

    def __init__(self, root: QWidget, name: str = "system", *, touch: bool = False) -> None:
        super().__init__(root)
        self._root, self._name = weakref.proxy(root), name  # or a dropped GameWidget would never be freed
        self.touch, self.gallery = touch, Gallery(self)
        root.setProperty("skinned", True)
        self.refresh()
        hints = QGuiApplication.styleHints()
        hints.colorSchemeChanged.connect(self.refresh)
        hints.accessibility().contrastPreferenceChanged.connect(self.refresh)

    def choose(self, name: str, *, touch: bool) -> None:
        if (name, touch) != (self._name, self.touch):
            self._name, self.touch = name, touch
            self.refresh()

    def hovers_on(self, widget: QWidget) -> bool:
        """A finger leaves the pointer on whatever it last tapped."""
        return widget.underMouse() and widget.isEnabled() and not self.touch

    def refresh(self) -> None:
        self.theme = theme = theme_named(self._name)
        self.em = max(_LEAST_EM, self._root.fontInfo().pixelSize())
        self.fonts = {name: self._font(*sort) for name, sort in _TYPE.items()}
        self.metrics = {name: Metrics(font) for name, font in self.fonts.items()}
        self.line = round(1.36 * self.em)  # from one line of text to the next, in any script
        self.target = max(FINGER, self.line + 8)  # the height of a control
        sizes = {name: font.pixelSize() for name, font in self.fonts.items()}
        sheet = Template((RESOURCES / "style.qss").read_text("utf-8")).substitute(
            {name: getattr(theme, name) for name in Theme.__annotations__},
            **{f"{name}_size": size for name, size in sizes.items()},
            icons=(RESOURCES / "icons").as_posix(),
            target=self.target,
            inner=self.target - 4,
            padding=(self.target - self.metrics["text"].height() + 1) // 2 if self.touch else 7,
        )
        if sheet != self._root.styleSheet():
            self._root.setStyleSheet(sheet)
            self.changed.emit()

    def _font(self, ems: float, weight: QFont.Weight) -> QFont:
        """A font that is large already is not enlarged as much."""
        font = QFont(self._root.font())
        font.setPixelSize(round(max(ems * _LEAST_EM, min(ems, 1 + ems / 12) * self.em)))
        font.setWeight(weight)
        return font


def theme_named(name: str) -> Theme:
    """Return a theme by its name in the settings; for any other name, the one that suits the system."""
    if name in _THEMES:
        return _load(name)
    hints = QGuiApplication.styleHints()
    scheme = hints.colorScheme()
    dark = scheme == Qt.ColorScheme.Dark
    if scheme == Qt.ColorScheme.Unknown:
        dark = QGuiApplication.palette().window().color().lightness() < 128
    if hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast:
        return _load("contrast" if dark else "light contrast")
    return _load("dark" if dark else "light")


@cache
def _load(name: str) -> Theme:
    module, kind = _THEMES[name].split(".")
    theme: Theme = getattr(import_module(f"msqt.ui.looks.{module}"), kind)()
    return theme


def skin_of(widget: QWidget) -> Skin | None:
    """Return the skin whose root is this very widget."""
    return widget.findChild(Skin, options=Qt.FindChildOption.FindDirectChildrenOnly)


def skin_above(widget: QWidget | None) -> Skin:
    assert widget, "a dialog belongs to a game or to its window"
    return skin_of(widget) or skin_above(widget.parentWidget())


@lru_cache(maxsize=128)
def icon(name: str, colour: str, side: int, ratio: float = 1.0) -> QPixmap:
    """Return an icon in one colour, drawn afresh for this size so that it is sharp."""
    source = (RESOURCES / "icons" / f"{name}.svg").read_bytes()
    source = re.sub(
        rb"currentColor|#[0-9a-f]{6}", colour.encode(), source
    )  # the style sheet's have a grey of their own
    pixmap = QPixmap(round(side * ratio), round(side * ratio))
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(source).render(painter, QRectF(pixmap.rect()))
    pixmap.setDevicePixelRatio(ratio)
    return pixmap
