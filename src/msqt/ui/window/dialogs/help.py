"""How to play. The text is resources/help.md; its small boards are drawn in the present theme."""

import re

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QPainter, QPixmap, QTextCursor, QTextDocument
from PySide6.QtWidgets import QTextEdit, QWidget

from msqt.language import _
from msqt.play.commands import COMMANDS
from msqt.play.scene import Mark
from msqt.rules.faces import Face
from msqt.rules.spec import Spec
from msqt.ui.board.tiles import Highlight, Tile, Tiles
from msqt.ui.board.tiling import Tiling
from msqt.ui.input.keymap import Keymap
from msqt.ui.theme.style import RESOURCES
from msqt.ui.widgets.controls import named, scroll_by_finger
from msqt.ui.widgets.dialog import Dialog, button
from msqt.words.help import PICTURE, translated

_TILES: dict[str, list[Tile]] = {
    "#": [Face.HIDDEN],
    "F": [Face.FLAG],
    "+": [Face.HIDDEN, Highlight.COUNTED],
    "v": [Face.HIDDEN, Mark.SAFE],
    "*": [Face.HIDDEN, Mark.MINED],
    "?": [Face.QUESTION],
    **{str(number): [number] for number in range(9)},
}


class HelpDialog(Dialog):
    def __init__(self, parent: QWidget, keymap: Keymap) -> None:
        super().__init__(parent, _("How to Play"), 44, 44)
        self.page = named(QTextEdit(readOnly=True, tabChangesFocus=True), _("How to play"))
        # Orca takes a QTextBrowser for a label. In a text field, a caret lets it go line by line.
        self.page.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByKeyboard)
        scroll_by_finger(self.page)
        keys = [
            f"- {_(command.label).rstrip('…')}: **{keymap.shown(name)}**"
            for name, command in COMMANDS.items()
            if keymap.keys(name)
        ]
        text, pictures = translated((RESOURCES / "help.md").read_text("utf-8")) + "\n\n" + "\n".join(keys), []

        def embed(match: re.Match[str]) -> str:
            pictures.append(self._draw(match[1], [row.split() for row in match[2].splitlines()]))
            caption = _("A small board, described next")
            return f"![{caption}](board{len(pictures) - 1})"

        document = self.page.document()
        document.setMarkdown(PICTURE.sub(embed, text))
        document.setDocumentMargin(14)
        document.setIndentWidth(20)
        for index, picture in enumerate(pictures):
            document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(f"board{index}"), picture)
        self._space_out(document)
        self.assemble(self.page, [button(_("Close"), self.accept, primary=True)], scroll=False)
        self.page.moveCursor(QTextCursor.MoveOperation.Start)
        self.page.setFocus()

    def _space_out(self, document: QTextDocument) -> None:
        block = document.begin()
        while block.isValid():
            spacing = block.blockFormat()
            spacing.setTopMargin(20 if spacing.headingLevel() else 3 if block.textList() else 8)
            spacing.setBottomMargin(2)
            QTextCursor(block).setBlockFormat(spacing)
            block = block.next()

    def _draw(self, variant: str, rows: list[list[str]]) -> QPixmap:
        ratio = self.devicePixelRatioF()
        tiling = Tiling(Spec(len(rows[0]), 5, 1, variant), round(min(2.2 * self.fontMetrics().height(), 44) * ratio))
        tiles = Tiles(tiling, self.skin.theme, self.font())
        pixmap = QPixmap(tiling.size[0], tiling.corner((len(rows) - 1, 0))[1] + tiling.tile_height)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            for row, marks in enumerate(rows):
                for column, mark in enumerate(marks):
                    for tile in _TILES[mark]:
                        painter.drawPixmap(*tiling.corner((row, column)), tiles[tile])
        pixmap.setDevicePixelRatio(ratio)
        return pixmap
