"""The colours."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication


class Theme(NamedTuple):
    window: str
    panel: str
    control: str
    hover: str
    edge: str  # around controls
    border: str
    text: str
    muted: str
    disabled: str
    accent: str
    on_accent: str
    good: str
    bad: str
    warning: str
    cursor: str
    # The board:
    hidden: str
    hidden_odd: str  # the other squares of a chequered board
    hidden_edge: str
    on_hidden: str
    open: str
    flag: str
    blast: str
    numbers: tuple[str, ...]


DARK = Theme(
    window="#13171f", panel="#1b212c", control="#272f3d", hover="#333d4f", edge="transparent", border="#384254",
    text="#e8ecf3", muted="#a0abbd", disabled="#66718a", accent="#82b1ff", on_accent="#0d1524",
    good="#6fe0a0", bad="#ff8a85", warning="#ffcf6b", cursor="#ffffff",
    hidden="#46587a", hidden_odd="#3b4b69", hidden_edge="#2f3c55", on_hidden="#f4f7fc",
    open="#1c222d", flag="#ffc857", blast="#c62f35",
    numbers=("#6fb0ff", "#62d68a", "#ff7a76", "#c39bff", "#ffab4f", "#4fdbe6", "#fff6dc", "#a3abb8"),
)  # fmt: skip

LIGHT = Theme(
    window="#eef1f6", panel="#ffffff", control="#dfe5ee", hover="#d0d9e6", edge="transparent", border="#c3ccda",
    text="#1a2230", muted="#505c70", disabled="#8e99ab", accent="#2459c4", on_accent="#ffffff",
    good="#0a6638", bad="#b81f27", warning="#7d5000", cursor="#10151f",
    hidden="#aec2e2", hidden_odd="#9fb4d8", hidden_edge="#879fc7", on_hidden="#17213a",
    open="#fdfdfe", flag="#b3141d", blast="#c62f35",
    numbers=("#1a5fd6", "#14783c", "#cc2429", "#7633c4", "#ad5200", "#007382", "#3d3526", "#667080"),
)  # fmt: skip

CONTRAST = Theme(
    window="#000000", panel="#000000", control="#000000", hover="#333333", edge="#bbbbbb", border="#bbbbbb",
    text="#ffffff", muted="#e0e0e0", disabled="#909090", accent="#00e5ff", on_accent="#000000",
    good="#4dff88", bad="#ff9090", warning="#ffee00", cursor="#ffee00",
    hidden="#505050", hidden_odd="#3c3c3c", hidden_edge="#ffffff", on_hidden="#ffffff",
    open="#000000", flag="#ffee00", blast="#d50000",
    numbers=("#7dbdff", "#4dff88", "#ff8585", "#dba6ff", "#ffb347", "#33f0ff", "#fffbe6", "#bdbdbd"),
)  # fmt: skip

_BY_NAME = {"dark": DARK, "light": LIGHT, "contrast": CONTRAST}


def theme_named(name: str) -> Theme:
    """Return a theme by its name in the settings; for any other name, the one that suits the system."""
    if name in _BY_NAME:
        return _BY_NAME[name]
    hints = QGuiApplication.styleHints()
    if hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast:
        return CONTRAST
    if hints.colorScheme() == Qt.ColorScheme.Unknown:
        return DARK if QGuiApplication.palette().window().color().lightness() < 128 else LIGHT
    return DARK if hints.colorScheme() == Qt.ColorScheme.Dark else LIGHT
