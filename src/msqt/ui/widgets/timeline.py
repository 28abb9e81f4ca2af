"""The review's timeline: a slider that shows where the guesses were."""

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSlider

from msqt.language import _
from msqt.logic.review import Verdict
from msqt.play.scene import Timeline
from msqt.ui.theme.skin import Skin
from msqt.ui.widgets.controls import draw_focus_ring
from msqt.words.review import guesses

_END = 12  # px kept free at each end, for the handle


class TimelineSlider(QSlider):
    """A forced guess is a dot above the line, and an avoidable one a triangle."""

    def __init__(self, skin: Skin) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._skin = skin
        self._verdicts: tuple[Verdict | None, ...] = ()
        self.setAccessibleName(_("Moves"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_timeline(self, timeline: Timeline) -> None:
        self.blockSignals(True)
        if timeline.verdicts != self._verdicts:
            self._verdicts = timeline.verdicts
            self.setRange(1, len(self._verdicts) + 1)
            self.setAccessibleDescription(guesses(self._verdicts))
            self.update()
        self.setValue(timeline.now + 1)
        self.blockSignals(False)

    def sizeHint(self) -> QSize:
        return QSize(70, super().sizeHint().height())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        share = (event.position().x() - _END) / max(1, self.width() - 2 * _END)
        self.setValue(1 + round(share * len(self._verdicts)))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, y = self._skin.theme, self.height() * 0.62

        def at(index: int) -> QPointF:
            return QPointF(_END + (self.width() - 2 * _END) * index / max(1, len(self._verdicts)), y)

        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for colour, end in ((theme.border, len(self._verdicts)), (theme.accent, self.value() - 1)):
                painter.setPen(QPen(QColor(colour), 4, c=Qt.PenCapStyle.RoundCap))
                painter.drawLine(at(0), at(end))
            painter.setPen(Qt.PenStyle.NoPen)
            for index, verdict in enumerate(self._verdicts):
                above = at(index) - QPointF(0, 13)
                if verdict is Verdict.AVOIDABLE:
                    painter.setBrush(QColor(theme.bad))
                    painter.drawPolygon(QPolygonF([above + QPointF(x, dy) for x, dy in ((-5, -4), (5, -4), (0, 5))]))
                elif verdict not in (Verdict.PROVEN, None):
                    painter.setBrush(QColor(theme.warning))
                    painter.drawEllipse(above, 4, 4)
            painter.setBrush(QColor(theme.text))
            painter.drawEllipse(at(self.value() - 1), 7, 7)
            draw_focus_ring(painter, self, theme)
