"""Learn: an island for each lesson, each technique's progress, and the player's mistakes."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from msqt.app.charts import Row
from msqt.app.learn import words
from msqt.app.learn.course import Lesson, lessons
from msqt.app.learn.page import LearnPage
from msqt.language import _
from msqt.logic.techniques import TECHNIQUES
from msqt.model.learning import MASTERED
from msqt.ui.board.pictures import drawn_as
from msqt.ui.looks.outline import faded, pen
from msqt.ui.looks.skin import Skin
from msqt.ui.pages.view import PageView
from msqt.ui.widgets.buttons import Button
from msqt.ui.widgets.chart import Note
from msqt.ui.widgets.controls import column
from msqt.ui.widgets.ink import CLEAR, MIDDLE, Ink, height_of
from msqt.ui.widgets.layout import GAP, Card, Columns
from msqt.ui.widgets.tiles import Picker, Tile
from msqt.words.names import variant_name
from msqt.words.phrases import labels, sentences

_ISLAND, _BEACH = 132, 12  # px; an island is larger only in a tall window


class Island(Tile):
    """A lesson that is done has a tick, and the next one a golden shore."""

    done = is_next = False
    largest = _ISLAND

    def __init__(self, skin: Skin, lesson: Lesson) -> None:
        picture = drawn_as(lesson.exercises[0].board.spec.variant, lesson.picture)
        super().__init__(skin, Row(_(lesson.title)), picture=picture.drawn)
        self._place = _("Lesson {number} of {total}.", number=lessons().index(lesson) + 1, total=len(lessons()))

    def show_progress(self, *, done: bool, is_next: bool) -> None:
        self.done, self.is_next = done, is_next
        self.setAccessibleDescription(sentences(self._place, _("This lesson is done.") if done else None))
        self.update()

    def heightForWidth(self, width: int) -> int:
        return min(self.largest, width - 16) + 22 + height_of(self.skin, self.row.title, "label", width - 4)

    def paintEvent(self, event: QPaintEvent) -> None:
        side = min(self.largest, self.width() - 16)
        land = QRectF((self.width() - side) // 2, 8, side, side)
        with Ink(self, self.skin) as ink:
            theme = ink.theme
            if self.isDown() or self.skin.hovers_on(self):
                ink.plate(self.rect(), "card", faded(theme.foam, 0.18), CLEAR)
            ink.plate(land, "card", theme.open[0], CLEAR)
            ink.ring(
                land.adjusted(-3, -3, 3, 3), theme.gold if self.is_next else theme.foam, 5 if self.is_next else 3.5, 7
            )
            self.draw_picture(ink, land.adjusted(_BEACH, _BEACH, -_BEACH, -_BEACH).toRect())
            ink.wrap(
                QRectF(2, land.bottom() + 9, self.width() - 4, self.height()),
                self.row.title,
                "label",
                theme.on_hidden,
                MIDDLE,
            )
            if self.done:
                ink.setPen(pen(theme.on_hidden, 2))
                ink.setBrush(faded(theme.swept, 1))
                ink.drawEllipse(badge := land.topRight() + QPointF(-7, 7), 13, 13)
                ink.icon(badge, "check", theme.on_hidden, 18)
            ink.focus_ring(rounding=4)


class Sea(Card):
    def __init__(self, skin: Skin, islands: list[Island]) -> None:
        super().__init__(skin, _("Lessons"), Columns(skin, islands, 7.2, gap=4))
        self.heading.setObjectName("on_sea")

    def paintEvent(self, event: QPaintEvent) -> None:
        with Ink(self, self._skin) as ink:
            ink.plate(self.rect(), "card", ink.theme.hidden[2], ink.theme.border)


class Skill(Tile):
    """A technique, over a bar that fills as it is mastered."""

    share = 0.0

    def heightForWidth(self, width: int) -> int:
        return super().heightForWidth(width) + 12

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with Ink(self, self.skin) as ink:
            for share, colour in ((1.0, faded(ink.theme.disabled, 0.35)), (self.share, ink.theme.accent)):
                ink.bar(QRectF(6, self.height() - 8, share * (self.width() - 12), 4), colour)


class LearnView(PageView[LearnPage]):
    def __init__(self, page: LearnPage, skin: Skin) -> None:
        super().__init__(page, skin)
        self.lessons = {each.name: Island(skin, each) for each in lessons()}
        for lesson in lessons():
            self.lessons[lesson.name].runs(partial(page.start, lesson))
        self.skills = {technique: Skill(skin, Row(""), "line", icon="play") for technique in TECHNIQUES}
        for technique, tile in self.skills.items():
            tile.runs(partial(page.start, technique))
        self.variant = Picker(skin, _("Board"), "line", named=True)
        self.variant.chosen.connect(page.choose)
        self.mistakes, self.practise = Note(skin), Tile(skin, Row(_("Practise Your Mistakes")), "line", icon="play")
        self.practise.runs(partial(page.start, None))
        self.buttons = [Button(skin, _("Continue"), kind="primary").runs(lambda: page.start(page.advice))]
        self._sea, puzzles = (
            Sea(skin, [*self.lessons.values()]),
            Card(skin, _("Puzzles"), *self.skills.values(), self.variant),
        )
        puzzles.rows.setSpacing(2)
        mistakes = Card(skin, _("Your mistakes"), self.mistakes, self.practise)
        column(rest := QWidget(), puzzles, mistakes, spacing=GAP, stretchy=mistakes)
        self.lay_out(Columns(skin, [self._sea, rest], 26, (2, 1)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        for island in self.lessons.values():
            island.largest = max(_ISLAND, self.height() // 3 - 6 * self.skin.em)
            island.updateGeometry()

    def refresh(self) -> None:
        page, progress, mistakes = self.page, self.page.profile.progress, self.page.profile.mistakes
        self.first = next(
            (each for name, each in self.lessons.items() if name not in progress.lessons), self.skills["one"]
        )
        for name, island in self.lessons.items():
            island.show_progress(done=name in progress.lessons, is_next=island is self.first)
        done = _("{number} of {total}", number=len(progress.lessons & self.lessons.keys()), total=len(self.lessons))
        self._sea.heading.setText(labels(_("Lessons"), done))
        for technique, tile in self.skills.items():
            skill = progress.skills[technique]
            tile.share = skill.rating / MASTERED
            tile.show_row(Row(_(words.TECHNIQUE_NAMES[technique]), labels(words.level(skill), words.score(skill))))
        self.variant.show_options({each: Row(variant_name(each)) for each in page.variants}, page.variant)
        self.mistakes.show_text(words.on_mistakes(mistakes))
        self.practise.setVisible(mistakes.due > 0)
        self.buttons[0].set_caption(_("Continue") if progress.lessons else _("Begin"))
        self.buttons[0].setAccessibleDescription(page.message.title)
