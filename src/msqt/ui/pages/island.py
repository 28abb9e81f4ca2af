"""An island: its lesson and its four boards, each as it stands."""

from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPaintEvent

from msqt.app.charts import Row
from msqt.app.learn import words
from msqt.app.learn.page import IslandPage
from msqt.language import _
from msqt.rules.faces import faces_of
from msqt.ui.board.pictures import Picture
from msqt.ui.looks.skin import Skin
from msqt.ui.pages.sea_chart import draw_pip, emblem_of
from msqt.ui.pages.view import PageView
from msqt.ui.widgets.buttons import Button
from msqt.ui.widgets.chart import Note
from msqt.ui.widgets.ink import Ink
from msqt.ui.widgets.layout import Columns
from msqt.ui.widgets.tiles import Tile
from msqt.words.phrases import labels


class StopTile(Tile):
    state: words.State = "new"
    is_next = False
    tallest_picture = 200

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with Ink(self, self.skin) as ink:
            rim = ink.theme.disabled if self.state == "new" else ink.theme.warning
            draw_pip(ink, QPointF(self.width() - 22, self.height() - 20), self.state, rim, 7)
            if self.is_next:
                ink.ring(self.rect(), ink.theme.gold, 4, 4)
                ink.focus_ring(self.rect().adjusted(3, 3, -3, -3), 1)


class IslandView(PageView[IslandPage]):
    """The page closes when one of them is played, so nothing changes under it."""

    def __init__(self, page: IslandPage, skin: Skin) -> None:
        super().__init__(page, skin)
        progress, self.tiles = page.profile.progress, list[StopTile]()
        for stop in page.island.stops:
            state, picture, size = words.state_of(stop, progress), emblem_of(stop.island), None
            if stop.number:
                spec = (game := stop.game(progress)).board.spec
                picture, size = Picture(spec.variant, faces_of(game)), f"{spec.width}×{spec.height}"
            detail = labels(_(words.STATES[state]), size)
            self.tiles.append(
                tile := StopTile(skin, Row(words.name_of(stop), detail), picture=picture.drawn, above=True)
            )
            tile.state, tile.is_next, tile.fellows = state, stop == page.next_stop, self.tiles
            tile.runs(partial(page.visit, stop))
        self.first = self.tiles[page.next_stop.number]
        self.buttons = [Button(skin, _("Play"), kind="primary").runs(partial(page.visit, page.next_stop))]
        (stops := Columns(skin, self.tiles, 10)).most_count = 3
        self.lay_out(Note(skin, _(page.island.tip)), stops)
