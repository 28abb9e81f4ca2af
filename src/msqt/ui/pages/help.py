"""How to Play, About, and Report a Bug. The text is resources/help.md, whose boards are drawn in the present theme."""

import platform
import re
from collections.abc import Callable
from functools import cache, partial

import numpy as np
import PySide6
from PySide6.QtCore import QPoint, QSignalBlocker, QSizeF, Qt, QTimer
from PySide6.QtGui import (
    QAccessible,
    QGuiApplication,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QTextBlock,
    QTextCursor,
    QTextDocument,
)
from PySide6.QtWidgets import QSizePolicy, QTextEdit, QWidget

from msqt.app.app import App
from msqt.app.charts import Row
from msqt.app.commands import COMMANDS
from msqt.app.events import Copied
from msqt.app.scene import Message
from msqt.app.screen import Page
from msqt.app.sharing.saving import link_of
from msqt.language import _
from msqt.resource import RESOURCES
from msqt.ui.board.pictures import Picture, drawn_as
from msqt.ui.input.actions import Keymap, key_name
from msqt.ui.looks.skin import Skin
from msqt.ui.looks.theme import Theme
from msqt.ui.pages.view import PageView
from msqt.ui.widgets.buttons import Button
from msqt.ui.widgets.controls import row, say_at, scroll_by_finger
from msqt.ui.widgets.layout import GAP, Card
from msqt.ui.widgets.rows import Rows
from msqt.ui.widgets.tiles import Picker
from msqt.version import VERSION
from msqt.words.phrases import lines, sentences

PICTURE = re.compile(r"```(\w+)\n(.*?)```", re.DOTALL)  # a variant, and its rows of cells
_CELL = 40  # px
_PICTURE_ABOVE = "@picture@"
_BY_EAR, _ABOUT = -3, -1  # among the headings


class _Text(QTextEdit):
    """A picture is painted in the margin over its description. In the text, it would be read out as "OBJ"."""

    def __init__(self) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True)
        # Orca takes a QTextBrowser for a label. In a text field, a caret lets it go line by line.
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByKeyboard)
        self.setCursorWidth(0)  # until a key moves it
        self.setAccessibleName(_("Help"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroll_by_finger(self)
        self._pictures: list[tuple[QTextBlock, int, Callable[[], QPixmap]]] = []

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.setCursorWidth(2)
        super().keyPressEvent(event)

    def put_in(self, pictures: list[Picture], theme: Theme) -> None:
        """Each is drawn when it first comes into view."""
        for picture in pictures:
            room, ratio = QSizeF(7 * _CELL, len(picture.faces) * _CELL), self.devicePixelRatioF()
            height = int(picture.tiling_in(room * ratio).size[1] / ratio)
            (place := self.document().find(_PICTURE_ABOVE)).removeSelectedText()
            (spacing := place.blockFormat()).setTopMargin(height + 20)
            place.setBlockFormat(spacing)
            self._pictures.append((place.block(), height, cache(partial(picture.drawn, theme, room, ratio))))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self.viewport()) as painter:
            for block, height, drawn in self._pictures:
                place = self.cursorRect(QTextCursor(block)).topLeft() - QPoint(0, height + 8)
                if -height < place.y() < self.height():
                    painter.drawPixmap(place, drawn())


class HelpView(PageView[Page]):
    widest = 68

    def __init__(self, page: Page, skin: Skin) -> None:
        super().__init__(page, skin)
        self.first = self.text = _Text()
        document, start = self.text.document(), _ABOUT if page.name == "about" else _BY_EAR * QAccessible.isActive()
        control = document.parent()
        assert control
        with QSignalBlocker(control):  # a caret that moves before the focus comes makes Orca miss the focus
            self._write(document)
            self._headings = [block for block in _blocks(document) if block.blockFormat().headingLevel()]
            self.text.setTextCursor(QTextCursor(self._headings[start]))
        self._lay_out()
        self.buttons = [Button(skin, _("Learn"), "learn").runs(partial(page.app.run, "learn"))]
        QTimer.singleShot(0, self, lambda: self._go_to(start % len(self._headings)))  # once the text has been laid out

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The headings are a list beside the text, or in a narrow window a picker above it."""
        super().resizeEvent(event)
        self._beside.setVisible(wide := self.width() >= 50 * self.skin.em)
        self.topic.setVisible(not wide)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """H and Shift+H go from heading to heading, as in a screen reader's own browsing."""
        direction = {"H": 1, "Shift+H": -1}.get(key_name(event.keyCombination()))
        if direction is None:
            super().keyPressEvent(event)
            return
        here = self.text.textCursor().position()
        beyond = [index for index, block in enumerate(self._headings) if direction * (block.position() - here) > 0]
        if beyond:
            self._go_to(beyond[0 if direction > 0 else -1])
        say_at(
            self.focusWidget(), self.text.textCursor().block().text() if beyond else _("There are no more headings.")
        )

    def _write(self, document: QTextDocument) -> None:
        document.setDefaultFont(self.skin.fonts["text"])
        text = _markdown(Keymap(self.page.app.settings.keys))
        document.setMarkdown(re.sub(rf"{PICTURE.pattern}\s*", _PICTURE_ABOVE, text, flags=PICTURE.flags))
        document.setIndentWidth(20)
        self._space_out(document)
        self.text.put_in([drawn_as(*found) for found in PICTURE.findall(text)], self.skin.theme)

    def _lay_out(self) -> None:
        skin = self.skin
        self._topics = {index: Row(block.text()) for index, block in enumerate(self._headings)}
        self.contents, self.topic = Rows(skin, _("Contents"), self._topics.__getitem__), Picker(skin, _("Contents"))
        self.contents.show_items(list(self._topics))
        self.contents.selectionModel().currentChanged.connect(self._follow_contents)
        self.topic.chosen.connect(self._go_to)
        self._beside = Card(skin, "", self.contents, stretchy=self.contents)
        columns = row(whole := QWidget(), spacing=GAP)
        columns.addWidget(self._beside, 3)
        columns.addWidget(Card(skin, "", self.text, stretchy=self.text), 7)
        self._mark(0)
        self.lay_out(self.topic, whole, stretchy=whole)
        self.text.verticalScrollBar().valueChanged.connect(self._mark_place)

    def _follow_contents(self) -> None:
        if not self._marking:
            self._go_to(self.contents.chosen)

    def _go_to(self, index: int) -> None:
        self.text.setTextCursor(QTextCursor(self._headings[index]))
        self.text.verticalScrollBar().setValue(self._top_of(self._headings[index]) if index else 0)
        self._mark(index)

    def _top_of(self, heading: QTextBlock) -> int:
        return int(self.text.document().documentLayout().blockBoundingRect(heading).top()) - 8

    def _mark_place(self) -> None:
        top = self.text.verticalScrollBar().value()
        self._mark(sum(self._top_of(heading) <= top + 20 for heading in self._headings[1:]) if top else 0)

    def _mark(self, index: int) -> None:
        self._marking = True  # which must not scroll the text in turn
        self.contents.choose(index)
        self._marking = False
        self.topic.show_value(self._topics, index)

    def _space_out(self, document: QTextDocument) -> None:
        for block in _blocks(document):
            spacing = block.blockFormat()
            spacing.setTopMargin(20 if spacing.headingLevel() else 3 if block.textList() else 8)
            spacing.setBottomMargin(2)
            QTextCursor(block).setBlockFormat(spacing)


def _blocks(document: QTextDocument) -> list[QTextBlock]:
    return [document.findBlockByNumber(number) for number in range(document.blockCount())]


def paragraphs(markdown: str) -> list[str]:
    """Prose is unwrapped, so that wrapping it anew loses no translation."""
    blocks = markdown.strip().split("\n\n")
    return [block if PICTURE.fullmatch(block) else re.sub(r"\n(?!- )\s*", " ", block) for block in blocks]


def _translated(markdown: str) -> str:
    """A paragraph at a time."""
    return "\n\n".join(block if PICTURE.fullmatch(block) else _(block) for block in paragraphs(markdown))


def _markdown(keymap: Keymap) -> str:
    labels = {name: _(command.label).rstrip("…") for name, command in COMMANDS.items()}
    keys = (f"- {label}: **{keymap.shown(name)}**" for name, label in labels.items() if keymap.keys(name))
    bold = {name: f"**{keymap.shown(name) or label}**" for name, label in labels.items()}
    text = _translated((RESOURCES / "help.md").read_text("utf-8")).format_map(bold)
    return "\n\n".join([text, lines(*keys), *_about()])


def _versions() -> str:
    return (
        f"msqt {VERSION}\nPython {platform.python_version()}, PySide6 {PySide6.__version__}, numpy {np.__version__}\n"
        f"{platform.platform()}, {QGuiApplication.platformName()}"
    )


def _about() -> list[str]:
    return [
        "## " + _("About msqt"),
        _("A Minesweeper that is never unfair and can explain every move. It never uses the network."),
        _("msqt is free software under the MIT licence. It uses Qt and PySide6 under the LGPL, version 3."),
        *_versions().replace("_", r"\_").splitlines(),
    ]


def report_a_bug(app: App) -> None:
    app.emit(Copied(lines(_versions(), link := link_of(app))))
    text = sentences(
        _("These versions and the board's link are on the clipboard.")
        if link
        else _("These versions are on the clipboard."),
        _("Paste them into your report, with what you did and saw. Nothing has been sent."),
    )
    app.tell(Message(_("Report a Bug"), lines(text, _versions()), buttons=("dismiss",)))
