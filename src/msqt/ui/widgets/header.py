"""Above the board: the mine counter, the board's name and the clock."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from msqt.language import _
from msqt.play.scene import Scene
from msqt.rules.metrics import format_time
from msqt.ui.theme.skin import Skin
from msqt.ui.theme.style import picture, scaled_font
from msqt.ui.widgets.controls import label
from msqt.words.phrases import mines_left

# From each width, in lines of text: the row, column and spans of the counter, title, clock and line.
_ARRANGEMENTS = (
    (36, ((0, 0, 2, 1), (0, 1, 1, 1), (0, 2, 2, 1), (1, 1, 1, 1))),
    (20, ((0, 0, 1, 1), (0, 1, 1, 1), (0, 2, 1, 1), (1, 0, 1, 3))),
    (0, ((0, 0, 1, 1), (1, 0, 1, 3), (0, 2, 1, 1))),
)


class Readout(QWidget):
    """An icon and a figure. Its size is fixed, so a change repaints it alone and moves nothing."""

    def __init__(self, icon: str, skin: Skin, *, at_right: bool) -> None:
        super().__init__()
        self._icon, self._skin, self._at_right = icon, skin, at_right
        self.text = ""
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def show_value(self, text: str, spoken: str) -> None:
        if text != self.text:
            grew, self.text = len(text) > max(len(self.text), 4), text
            self.setAccessibleName(spoken)
            self.update()
            if grew:
                self.updateGeometry()

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        return QSize(metrics.height() + 2 + metrics.horizontalAdvance("0" * max(4, len(self.text))), metrics.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, side = self._skin.theme, int(0.9 * self.height())
        left = self.width() - side - 6 - self.fontMetrics().horizontalAdvance(self.text) if self._at_right else 0
        colour = theme.flag if self._icon == "flag" else theme.muted
        with QPainter(self) as painter:
            painter.drawPixmap(
                left, (self.height() - side) // 2, picture(self._icon, colour, side, self.devicePixelRatioF())
            )
            painter.setPen(QColor(theme.text))
            painter.drawText(self.rect().adjusted(left + side + 4, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, self.text)


class Header(QWidget):
    def __init__(self, skin: Skin) -> None:
        super().__init__()
        self.counter, self.clock = (Readout("flag", skin, at_right=False), Readout("clock", skin, at_right=True))
        self._title, self._line = label(), label(name="muted")
        for text in (self._title, self._line):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
            text.setMinimumWidth(1)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(2, 0, 2, 0)
        self._grid.setVerticalSpacing(0)
        self._grid.setColumnStretch(1, 1)
        self._places: tuple[tuple[int, int, int, int], ...] = ()
        self.scale_fonts()

    @property
    def title(self) -> str:
        return self._title.text()

    def show_scene(self, scene: Scene) -> None:
        self._title.setText(scene.title)
        self._line.setText(scene.description)
        self.counter.show_value(str(scene.mines_left), mines_left(scene.mines_left))
        time = format_time(scene.seconds, hundredths=False)
        self.clock.show_value(time, _("Time {time}", time=time))

    def scale_fonts(self) -> None:
        for widget, factor in ((self.counter, 1.6), (self.clock, 1.6), (self._title, 1.1)):
            widget.setFont(scaled_font(self, factor))
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """As the window narrows, the words move from between the counters to under them."""
        room = self.width() / self.fontMetrics().height()
        places = next(places for least, places in _ARRANGEMENTS if room >= least)
        if places != self._places:
            self._places = places
            for widget, place in zip((self.counter, self._title, self.clock, self._line), places, strict=False):
                self._grid.removeWidget(widget)
                self._grid.addWidget(widget, *place)
            self._line.setVisible(len(places) > 3)
