"""Large buttons with a picture and two lines, and the choices that are made of them."""

from collections.abc import Callable, Collection, Hashable, Mapping
from functools import lru_cache, partial
from typing import Literal, TypeVar, cast

from PySide6.QtCore import QEvent, QObject, QPointF, QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPaintEvent, QPixmap
from PySide6.QtWidgets import QAbstractButton

from msqt.app.charts import Row
from msqt.language import _
from msqt.ui.looks.gallery import Draw, Order
from msqt.ui.looks.skin import Skin
from msqt.ui.widgets.ink import CLEAR, RIGHT, Ink, height_of, icon_side
from msqt.ui.widgets.layout import Columns, Section, grows_down
from msqt.ui.widgets.menu import Menu
from msqt.words.phrases import aloud, labels

Key = TypeVar("Key", bound=Hashable)
Kind = Literal["card", "line"]  # a line stands within a card

ARROWS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}
_THUMBNAIL = 44  # px


class Tile(QAbstractButton):
    """A picture stands at the left, or `above`."""

    tallest_picture = 120  # px
    types: tuple[str, str] | None = None  # the fonts of the title and the value, if not the usual ones
    stretches = False  # its picture takes all spare height
    fellows: Collection["Tile"] = ()  # those whose titles are all of one size

    def __init__(
        self,
        skin: Skin,
        row: Row,
        kind: Kind = "card",
        *,
        picture: Draw | None = None,
        above: bool = False,
        icon: str = "",
    ) -> None:
        super().__init__()
        self.skin, self._kind, self._above, self._icon = skin, kind, above, icon
        self.row, self._pixmap = Row(""), QPixmap()
        self._height_for = lru_cache(8)(self._measure)
        self._ordered: Order | None = None  # what `_pixmap` shows
        self.show_picture(picture)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        grows_down(self)
        self.show_row(row)

    def show_row(self, row: Row, spoken: str = "") -> None:
        if row != self.row:
            self.row = row
            self.setAccessibleName(spoken or aloud(labels(row.title, row.value)))
            self._describe()
            self.updateGeometry()
            self.update()

    def show_picture(self, picture: Draw | None) -> None:
        self._picture = picture
        self.updateGeometry()
        self.update()

    def draw_picture(self, ink: Ink, area: QRect) -> None:
        """Until a new one has been drawn, the last stays."""
        if not self._picture:
            return
        order = Order(self._picture, ink.theme, (area.width(), area.height()), self.devicePixelRatioF())
        if order != self._ordered:
            self.skin.gallery.order(self, order, self._hang)
        size = self._pixmap.deviceIndependentSize()
        ink.drawPixmap((QRectF(area).center() - QPointF(size.width(), size.height()) / 2).toPoint(), self._pixmap)

    def runs(self, run: Callable[[], object]) -> "Tile":
        self.clicked.connect(lambda: run())
        return self

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        QTimer.singleShot(0, self, self._describe)

    def sizeHint(self) -> QSize:
        """Its width is that of the title and the icon."""
        title = self.skin.metrics[self._types[0]].width_of(self.row.title) + 2
        return QSize(title + icon_side(self.skin) + 6 + 2 * self._pads[0], self.skin.target)

    def heightForWidth(self, width: int) -> int:
        """Qt asks a dozen times as a page opens."""
        titles = tuple(tile.row.title for tile in self.fellows)
        font = self.skin.fonts[self._types[0]].key()
        return self._height_for(width, self.row, self.tallest_picture, self._picture, font, titles)

    def _measure(self, width: int, *_all_else_that_it_depends_on: object) -> int:
        picture, words = self._areas(QRect(0, 0, width, 0))
        height = max(self._words_height(self._row_in(width), words.width()), picture.height() * (not self._above))
        return max(self.skin.target, words.top() + height + self._pads[1])

    def paintEvent(self, event: QPaintEvent) -> None:
        (picture, words), card, side = self._areas(self.rect()), self._kind == "card", icon_side(self.skin)
        with Ink(self, self.skin) as ink:
            theme, row, usable = ink.theme, self._row_in(self.width()), self.isEnabled()
            hovered = self.skin.hovers_on(self)
            if card:
                fill = theme.hover if self.isDown() else theme.panel
                ink.plate(self.rect(), "card", fill, theme.accent if hovered else theme.border)
            elif hovered or self.isDown():
                ink.plate(self.rect(), "button", theme.hover, CLEAR)
            self.draw_picture(ink, picture)
            if not (self._above or self.isCheckable()):
                words.setTop((self.height() - self._words_height(row, words.width())) // 2)
            font = self._title_type(words.width())
            below = ink.wrap(words, row.title, font, theme.text if usable else theme.disabled) + 2
            ink.wrap(words.adjusted(0, below, 0, side), row.detail, "small", theme.muted if usable else theme.disabled)
            end = QRectF(self.rect()).adjusted(0, 0, -self._pads[0], 0)
            if self._icon:
                ink.icon(
                    QPointF(end.right() - side / 2, end.center().y()),
                    self._icon,
                    theme.accent if usable else theme.disabled,
                )
                end.adjust(0, 0, -side - 6, 0)
            ink.write(end, row.value, self._types[1], theme.text, RIGHT)
            if self.isChecked():
                ink.ring(self.rect(), theme.accent, 3, 4)
            inset = 3 * self.isChecked()
            ink.focus_ring(self.rect().adjusted(inset, inset, -inset, -inset), 4 * card - inset)

    @property
    def _types(self) -> tuple[str, str]:
        """Of the title and of the value."""
        return self.types or ("heading" if self._kind == "card" and self._above else "button", "heading")

    @property
    def _pads(self) -> tuple[int, int]:
        return (12, 11) if self._kind == "card" else (6, 4)

    def _hang(self, order: Order, pixmap: QPixmap) -> None:
        self._ordered, self._pixmap = order, pixmap

    def _title_type(self, width: int) -> str:
        """Smaller letters are better than a broken word."""
        words = [word for tile in self.fellows for word in tile.row.title.split()]
        fonts, metrics = (self._types[0], "button"), self.skin.metrics
        return next((f for f in fonts if all(metrics[f].width_of(word) < width for word in words)), "label")

    def _describe(self) -> None:
        if self.row.detail and not self.hasFocus():  # or a reader would say it a second time
            self.setAccessibleDescription(aloud(self.row.detail))

    def _row_in(self, width: int) -> Row:
        """A value that would leave the title no room goes under it."""
        row = self.row
        wide = self.skin.metrics[self._types[1]].width_of(row.value) > 0.45 * width
        return Row(row.title, labels(row.value, row.detail)) if wide else row

    def _words_height(self, row: Row, width: int) -> int:
        detail = height_of(self.skin, row.detail, "small", width)
        return height_of(self.skin, row.title, self._title_type(width), width) + detail + 2 * bool(detail)

    def _areas(self, whole: QRect) -> tuple[QRect, QRect]:
        """Return the picture's and the words'."""
        (across, down), skin, row = self._pads, self.skin, self._row_in(whole.width())
        inside = whole.adjusted(across, down, -across, -down)
        end = skin.metrics[self._types[1]].width_of(row.value) + (icon_side(skin) + 6) * bool(self._icon)
        words = inside.adjusted(0, 0, -end - 10 * bool(row.value), 0)
        if not self._picture:
            return QRect(), words
        if self._above:
            height = min(self.tallest_picture, inside.width() * 5 // 7)
            height = max(height, self.stretches * (inside.height() - 10 - self._words_height(row, words.width())))
            return QRect(inside.left(), down + 2, inside.width(), height), words.adjusted(0, height + 10, 0, 0)
        picture = QRect(inside.left(), inside.center().y() + 1 - _THUMBNAIL // 2, _THUMBNAIL, _THUMBNAIL)
        return picture, words.adjusted(_THUMBNAIL + 10, 0, 0, 0)


class Choice(Section):
    """One of a few, all in sight."""

    chosen = Signal(str)

    def __init__(
        self,
        skin: Skin,
        name: str,
        options: Mapping[str, Row],
        least: float,
        pictures: Mapping[str, Draw] | None = None,
        tallest_picture: int = Tile.tallest_picture,
    ) -> None:
        self.tiles = {
            key: Tile(skin, row, picture=pictures.get(key) if pictures else None, above=bool(pictures))
            for key, row in options.items()
        }
        super().__init__(name, row := Columns(skin, [*self.tiles.values()], least))
        self.row, row.most_count = row, len(self.tiles)
        for key, tile in self.tiles.items():
            tile.tallest_picture, tile.fellows = tallest_picture, self.tiles.values()
            tile.setCheckable(True)
            tile.setAutoExclusive(True)
            tile.toggled.connect(partial(self._report, key))
            tile.installEventFilter(self)

    def show_options(self, options: Mapping[str, Row], value: str) -> None:
        self.blockSignals(True)
        for key, tile in self.tiles.items():
            tile.show_row(options[key])
            # Tab comes in at the chosen one. Qt sees to that only once the group has had the focus.
            tile.setFocusPolicy(Qt.FocusPolicy.StrongFocus if key == value else Qt.FocusPolicy.ClickFocus)
        self.tiles[value].setChecked(True)
        self.blockSignals(False)

    @property
    def checked(self) -> Tile:
        return next(tile for tile in self.tiles.values() if tile.isChecked())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Qt's arrows go by where the buttons stand, which a player who listens cannot know."""
        if step := event.type() == QEvent.Type.KeyPress and ARROWS.get(cast(QKeyEvent, event).key()):
            tiles = list(self.tiles.values())
            following = tiles[(tiles.index(cast(Tile, watched)) + step) % len(tiles)]
            following.setChecked(True)
            following.setFocus(Qt.FocusReason.TabFocusReason)
        return bool(step)

    def _report(self, key: str, on: bool) -> None:
        if on:
            self.chosen.emit(key)


class Picker(Tile):
    """One of several, from a menu."""

    chosen = Signal(object)

    def __init__(self, skin: Skin, name: str, kind: Kind = "card", *, named: bool = False) -> None:
        """If it is `named`, the name shows too."""
        super().__init__(skin, Row(name), kind, icon="down")
        self._name, self._named = name, named
        self.types = ("text", "button") if kind == "line" else None
        self.options: Mapping[Hashable, Row] = {}
        self.value: Hashable = None
        self.clicked.connect(self._drop)

    def show_options(self, options: Mapping[Key, Row], value: Key) -> None:
        """With none, it is hidden."""
        self.show_value(options, value)
        self.setVisible(bool(options))

    def show_value(self, options: Mapping[Key, Row], value: Key) -> None:
        self.options, self.value = dict(options.items()), value
        if row := options.get(value):
            both = _("{name}: {value}", name=self._name, value=row.title)
            named = Row(self._name, value=row.title) if self._kind == "line" else row._replace(title=both)
            self.show_row(named if self._named else row, both)

    def _describe(self) -> None:
        """Its menu has said what the value means."""

    def _drop(self) -> None:
        if self.value not in self.options:  # they are still being read
            return
        menu, roomy = Menu(self._name, self), self.window().width() > 36 * self.skin.em
        for key, row in self.options.items():
            item = menu.addAction(f"{row.title}\t{row.detail}" if roomy and row.detail else row.title)
            item.setCheckable(True)
            item.setChecked(key == self.value)
            item.triggered.connect(lambda _checked=False, key=key: self.chosen.emit(key))
        chosen = menu.actions()[list(self.options).index(self.value)]
        menu.drop_from(self, chosen, once=True, at_end=bool(self.row.value))  # under the value
