"""High contrast, on black and on white. Every hidden cell has a rim."""

from PySide6.QtGui import QColor, QPainter

from msqt.ui.looks.outline import Coast, Outline
from msqt.ui.looks.sea import Day


class Black(Day):
    window, panel, hover, border = "#000000", "#000000", "#333333", "#bbbbbb"
    text, muted, disabled, accent, on_accent = "#ffffff", "#e0e0e0", "#909090", "#00e5ff", "#000000"
    good, bad, warning, gold, cursor = "#4dff88", "#ff9090", "#ffee00", "#ffee00", "#ffee00"
    hidden, open = ("#505050", "#505050", "#383838"), ("#000000",) * 3
    on_hidden, foam, flag, mine, blast = "#ffffff", "#ffffff", "#ffee00", "#ffffff", "#d50000"
    swept, risk, rings = "#00a83e", "#b80000", Day.outlines
    numbers = (
        "#7dbdff",
        "#4dff88",
        "#ff8585",
        "#dba6ff",
        "#ffb347",
        "#33f0ff",
        "#fffbe6",
        "#bdbdbd",
        "#ff8fd6",
        "#e0f03c",
        "#c4caff",
        "#ffcfc7",
    )
    grid, tide, dimming = "#5a5a5a", "#808080", 0.25

    def draw_hidden(self, painter: QPainter, cell: Outline, colour: str, coast: Coast) -> None:
        gap = cell.whole_pixels(3)
        painter.fillPath(cell.path(), QColor(self.window))
        painter.fillPath(cell.path(gap, 16), QColor(self.text))
        painter.fillPath(cell.path(2 * gap, 14), QColor(colour))


class White(Black):
    window, panel, hover, border = "#ffffff", "#ffffff", "#d8d8d8", "#303030"
    text, muted, disabled, accent, on_accent = "#000000", "#202020", "#707070", "#0033b8", "#ffffff"
    good, bad, warning, gold, cursor = "#005a24", "#a80000", "#5c3a00", "#7a4f00", "#7a00a8"
    hidden, open = ("#c8c8c8", "#c8c8c8", "#b4b4b4"), ("#ffffff",) * 3
    on_hidden, foam, flag, mine = "#000000", "#0033b8", "#c00000", "#000000"
    swept, risk, rings = "#3fb56d", "#ff8070", ("#7a4200", "#8f0f60", "#4a23b0", "#004c66")
    numbers = (
        "#0033c4",
        "#005f26",
        "#b00000",
        "#5a12a8",
        "#823a00",
        "#005a66",
        "#000000",
        "#4a4a4a",
        "#96005f",
        "#4a5200",
        "#1a1a70",
        "#66001a",
    )
    grid = "#909090"
