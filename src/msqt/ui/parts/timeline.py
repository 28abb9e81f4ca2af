"""The review's timeline: a slider that shows where the guesses were."""

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSlider

from msqt.logic.review import Turn, Verdict
from msqt.ui.look.skin import Skin
from msqt.ui.parts.controls import draw_focus_ring

_END = 12  # px kept free at each end, for the handle


class Timeline(QSlider):
    """A forced guess is a dot above the line, and an avoidable one a triangle."""

    def __init__(self, skin: Skin) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._skin = skin
        self._turns: list[Turn] = []
        self.setAccessibleName("Moves")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_turns(self, turns: list[Turn], index: int) -> None:
        self.blockSignals(True)
        if turns is not self._turns:
            self._turns = turns
            self.setRange(1, len(turns) + 1)
            guesses = [
                f"{turn.verdict.value} at move {n}"
                for n, turn in enumerate(turns, 1)
                if turn.verdict is not Verdict.PROVEN
            ]
            self.setAccessibleDescription(", ".join(guesses[:12]) or "Every move was proven")
            self.update()
        self.setValue(index + 1)
        self.blockSignals(False)

    def sizeHint(self) -> QSize:
        return QSize(70, super().sizeHint().height())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        share = (event.position().x() - _END) / max(1, self.width() - 2 * _END)
        self.setValue(1 + round(share * len(self._turns)))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, y = self._skin.theme, self.height() * 0.62

        def at(index: int) -> QPointF:
            return QPointF(_END + (self.width() - 2 * _END) * index / max(1, len(self._turns)), y)

        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for colour, end in ((theme.border, len(self._turns)), (theme.accent, self.value() - 1)):
                painter.setPen(QPen(QColor(colour), 4, c=Qt.PenCapStyle.RoundCap))
                painter.drawLine(at(0), at(end))
            painter.setPen(Qt.PenStyle.NoPen)
            for index, turn in enumerate(self._turns):
                above = at(index) - QPointF(0, 13)
                if turn.verdict is Verdict.AVOIDABLE:
                    painter.setBrush(QColor(theme.bad))
                    painter.drawPolygon(QPolygonF([above + QPointF(x, dy) for x, dy in ((-5, -4), (5, -4), (0, 5))]))
                elif turn.verdict is not Verdict.PROVEN:
                    painter.setBrush(QColor(theme.warning))
                    painter.drawEllipse(above, 4, 4)
            painter.setBrush(QColor(theme.text))
            painter.drawEllipse(at(self.value() - 1), 7, 7)
            draw_focus_ring(painter, self, theme)
