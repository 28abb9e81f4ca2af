"""A row of figures."""

from PySide6.QtWidgets import QWidget

from msqt.ui.look.style import scaled_font
from msqt.ui.parts.controls import column, label
from msqt.ui.parts.flow import Flow

_MOST_FIGURES = 6


class Figures(Flow):
    """Values in large type, each over its caption."""

    def __init__(self) -> None:
        self._pairs = [(label(wrap=False), label(name="muted", wrap=False)) for _ in range(_MOST_FIGURES)]
        self._boxes = [QWidget() for _ in self._pairs]
        super().__init__(self._boxes, gap=2)
        for box, pair in zip(self._boxes, self._pairs, strict=True):
            column(box, *pair, spacing=0).setContentsMargins(0, 0, 10, 0)

    def show_figures(self, figures: tuple[tuple[str, str], ...]) -> None:
        for index, (box, (value, caption)) in enumerate(zip(self._boxes, self._pairs, strict=True)):
            box.setVisible(index < len(figures))
            if index < len(figures):
                caption.setText(figures[index][0])
                value.setText(figures[index][1])
                value.setFont(scaled_font(self, 1.2))
        self.setVisible(bool(figures))
