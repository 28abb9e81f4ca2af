"""Your own: the picture in which a player presses the cells that a number counts."""

from functools import partial
from itertools import chain, product

from PySide6.QtCore import QRect, QSize, QSizeF, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from msqt.app.charts import Row
from msqt.app.choose.own import IDEAS
from msqt.app.choose.page import ChoosePage
from msqt.language import _, ngettext
from msqt.rules.pattern import Step
from msqt.rules.variants import variant_of
from msqt.ui.board.pictures import counting, of_variant
from msqt.ui.looks.outline import faded
from msqt.ui.looks.skin import Skin
from msqt.ui.widgets.controls import Region, column, label
from msqt.ui.widgets.ink import CLEAR, Ink
from msqt.ui.widgets.layout import Card, Columns, Section, grows_down
from msqt.ui.widgets.tiles import Tile
from msqt.words.cells import step_name
from msqt.words.names import variant_name

_ARROWS: dict[int, Step] = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}
_MOST_RECENT = 6


class OwnCard(Card):
    def __init__(self, page: ChoosePage, skin: Skin) -> None:
        self._page = page
        self.sketch = Sketch(page, skin)
        recent = page.own.recent[:_MOST_RECENT]
        shelves = {_("Recent"): recent, _("Ideas"): [each for each in IDEAS if each not in recent]}
        self.offers = {
            each: Tile(skin, _row(each), "line", picture=of_variant(each).drawn).runs(partial(page.take_own, each))
            for each in chain(*shelves.values())
        }
        how = label(_("Press the cells that a number counts, from 4 to 12. Each brings its opposite with it."))
        how.setBuddy(self.sketch)
        self.sketch.setAccessibleDescription(how.text())
        sections = []
        for heading, variants in shelves.items():
            if variants:
                sections.append(Section(heading, row := Columns(skin, [self.offers[each] for each in variants], 11)))
                row.least_count = row.most_count = 3
        column(words := QWidget(), how, *sections, spacing=18).addStretch()
        super().__init__(skin, "", Columns(skin, [self.sketch, words], 17, (1, 3)))

    def refresh(self) -> None:
        self.sketch.show_steps(self._page.own.steps)


def _row(variant: str) -> Row:
    name = _(IDEAS[variant]) if variant in IDEAS else variant_name(variant)
    return Row(name, ngettext("{count} cell", "{count} cells", variant_of(variant).most))


class Sketch(Region):
    """It is one stop for Tab, and the arrows go from cell to cell."""

    def __init__(self, page: ChoosePage, skin: Skin) -> None:
        super().__init__(_("What a number counts"))
        self._skin, self._steps = skin, frozenset[Step]()
        grows_down(self)
        self.cells = {(r, c): Spot(skin, self, (r, c)) for r, c in product(range(-2, 3), repeat=2) if r or c}
        for step, spot in self.cells.items():
            spot.clicked.connect(lambda _checked=False, step=step: page.toggle_own(step))
        self._stop_at(self.cells[-1, 0])

    def show_steps(self, steps: frozenset[Step]) -> None:
        self._steps = steps
        for step, spot in self.cells.items():
            spot.setChecked(step in steps)
        self.update()

    def go_from(self, step: Step, way: Step) -> None:
        ahead = ((step[0] + far * way[0], step[1] + far * way[1]) for far in (1, 2))  # over the number
        if spot := next((self.cells[each] for each in ahead if each in self.cells), None):
            self._stop_at(spot)
            spot.setFocus(Qt.FocusReason.TabFocusReason)

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def heightForWidth(self, width: int) -> int:
        return 5 * min(self._skin.target, width // 5)

    def resizeEvent(self, event: QResizeEvent) -> None:
        area = self._area()
        for (down, across), spot in self.cells.items():
            side = area.width() // 5
            spot.setGeometry(area.left() + (across + 2) * side, (down + 2) * side, side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        with Ink(self, self._skin) as ink:
            area = self._area()
            ink.drawPixmap(area, counting(self._steps).drawn(ink.theme, QSizeF(area.size()), self.devicePixelRatioF()))

    def _area(self) -> QRect:
        side = self.heightForWidth(self.width())
        return QRect((self.width() - side) // 2, 0, side, side)

    def _stop_at(self, stop: "Spot") -> None:
        for spot in self.cells.values():
            spot.setFocusPolicy(Qt.FocusPolicy.StrongFocus if spot is stop else Qt.FocusPolicy.ClickFocus)


class Spot(QAbstractButton):
    """A cell of the sketch, which shows through it."""

    def __init__(self, skin: Skin, sketch: Sketch, step: Step) -> None:
        super().__init__(sketch, checkable=True)
        self._skin, self._sketch, self._step = skin, sketch, step
        self.setAccessibleName(step_name(step))
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if way := _ARROWS.get(event.key()):
            self._sketch.go_from(self._step, way)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with Ink(self, self._skin) as ink:
            if self.isDown() or self._skin.hovers_on(self):
                ink.plate(self.rect(), "button", faded("#ffffff", 0.25), CLEAR)
            ink.focus_ring()
