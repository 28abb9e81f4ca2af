"""The strip's message: a title, figures and text, which turn pages if they do not fit."""

import html
import re
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPaintEvent,
    QPalette,
    QResizeEvent,
    QTextDocument,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from msqt.app.scene import Message
from msqt.language import _
from msqt.ui.looks.skin import Skin
from msqt.ui.widgets.ink import MIDDLE, Ink, figure_height, figure_width, rows_of_figures
from msqt.ui.widgets.race import draw_lanes, draw_paces
from msqt.words.phrases import Figure, aloud, figures_in_a_line, labels, sentences, split_labels

_BESIDE_FIGURES = 22  # ems that the text keeps, if the figures are to stand beside it
_BESIDE_PACES, _LOSS_BESIDE_PACES = 20, 32  # likewise
_NARROWEST_CHART, _WIDEST_CHART = 18, 28  # ems
_SENTENCE_END = re.compile(r"(?<=[.!?]) |(?<=。)(?=\w)")
_STOPS = tuple(".,:。，")  # noqa: RUF001
_GUTTER = 24  # px
_TURNING_KEYS = Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter


class Rich(NamedTuple):
    """A message's markup, as rich text."""

    text: str = ""
    footnote: str = ""


class Line(NamedTuple):
    document: QTextDocument
    number: int
    colour: str
    height: int


class Paces(NamedTuple):
    """The place of a race's chart, where it cannot stand beside the text."""

    height: int


Row = Line | Paces | list[Figure]
Page = list[Row]


class Words(QWidget):
    """It can take the focus, and is then spoken whole."""

    focus_changed = Signal()  # the strip draws the ring, clear of the letters

    def __init__(self, skin: Skin) -> None:
        super().__init__(focusPolicy=Qt.FocusPolicy.TabFocus)
        self._skin, self.page, self.centred = skin, 0, True
        self.message, self._rich, self._aside = Message(), Rich(), ""
        self._pages: list[Page] | None = None  # until they are wanted
        self._beside: list[Figure] = []
        self._chart = 0  # the width of the paces, if they stand beside the text
        skin.changed.connect(self._forget_pages)

    @property
    def pages(self) -> list[Page]:
        if self._pages is None:
            won = self.message.tone in ("good", "best") and (self.message.figures or self.message.paces)
            whole = (self._paged(self.width(), font) for font in ("banner", "heading")[not won :])
            self._pages = next((each for each in whole if len(each) == 1), None)
            self._pages = self._pages or min(
                (self._paged(self.width() - self._margin, "heading", by_sentence=each) for each in (True, False)),
                key=len,
            )
            self.page = min(self.page, len(self._pages) - 1)
        return self._pages

    def show_message(self, message: Message, rich: Rich, aside: str) -> None:
        """`aside` is a last line, if there is room for one."""
        if (message, rich, aside) != (self.message, self._rich, self._aside):
            self.page *= (message.title, message.text) == (self.message.title, self.message.text)
            ticking = message.lanes and self.message.lanes  # a reader is sent each new name
            self.message, self._rich, self._aside = message, rich, aside
            if not ticking:
                self._rename()
            self._forget_pages()

    def read_on(self) -> bool:
        """Turn the page, unless it is the last."""
        more = len(self.pages) > self.page + 1
        if more:
            self.turn()
        return more

    def turn(self, direction: int = 1) -> None:
        count = len(self.pages)
        self.page = (self.page + direction) % count
        self.update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._rename()
        self.focus_changed.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.focus_changed.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.turn()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if 0 <= self.page + (direction := 1 if event.angleDelta().y() < 0 else -1) < len(self.pages):
            self.turn(direction)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _TURNING_KEYS:
            self.turn()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._forget_pages()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.message.lanes:
            with Ink(self, self._skin) as ink:
                draw_lanes(ink, QRectF(self.rect()), self.message)
            return
        skin, pages = self._skin, self.pages
        spare = self.height() - sum(map(self._height_of, pages[self.page]))
        top, right = spare // 2 if self.centred else 0, self.width() - self._margin * (len(pages) > 1)
        with Ink(self, skin) as ink:
            accent = ink.colour_of("best" if self.message.tone == "best" else "text")
            for row in pages[self.page]:
                if isinstance(row, Line):
                    self._draw_line(ink, row, top)
                elif isinstance(row, Paces):
                    draw_paces(
                        ink, QRectF(0, top + 2, min(right, _WIDEST_CHART * skin.em), row.height - 6), self.message.paces
                    )
                else:
                    ink.figures(QPointF(0, top), row, accent)
                top += self._height_of(row)
            if self._chart:
                draw_paces(ink, QRectF(right - self._chart, 0, self._chart, self.height()), self.message.paces)
            left = right - sum(figure_width(skin, each) for each in self._beside)
            ink.figures(QPointF(left, (self.height() - figure_height(skin)) // 2), self._beside, accent)
            if len(pages) > 1:
                self._draw_pager(ink, QRectF(right + 6, 0, self._margin - 6, self.height()))

    @property
    def _margin(self) -> int:
        """The room for the page's number."""
        return self._skin.metrics["label"].width_of("0/0") + 20

    def _rename(self) -> None:
        self.setAccessibleName(sentences(self.message.spoken, aloud(self._aside)) or _("No message"))

    def _forget_pages(self) -> None:
        self._pages = None
        self.update()

    def _height_of(self, row: Row) -> int:
        return figure_height(self._skin) if isinstance(row, list) else row.height

    def _paged(self, width: int, font: str, *, by_sentence: bool = False) -> list[Page]:
        """`font` is the title's. `by_sentence` starts each on a new line, so that fewer straddle two pages."""
        skin, message, theme = self._skin, self.message, self._skin.theme
        figures = sum(figure_width(skin, each) for each in message.figures) + _GUTTER
        roomy = figure_height(skin) <= self.height() and not message.paces
        self._beside = list(message.figures) if roomy and width - figures >= _BESIDE_FIGURES * skin.em else []
        width -= figures * bool(self._beside) + self._place_chart(width)
        chart = message.paces and not self._chart and message.tone != "bad"  # the reason for a loss comes first
        tone = getattr(theme, "warning" if message.tone == "best" else message.tone)
        text = self._rich.text or html.escape(message.text).replace("\n", "<br>")
        text = _SENTENCE_END.sub("<br>", text) if by_sentence else text
        rows: Page = [
            *self._lines(
                self._rich_title(font), width, tone, max(skin.line, skin.metrics[font].height() * (font == "banner"))
            ),
            *([Paces(min(3 * skin.line, self.height()))] if chart else []),
            *(rows_of_figures(skin, message.figures, width) if roomy and not self._beside else []),
            *self._lines("" if roomy else html.escape(figures_in_a_line(message.figures)), width, theme.text),
            *self._lines(text, width, theme.text if message.title else tone),
        ]
        aside = self._lines(self._rich.footnote or html.escape(self._aside), width, theme.muted)
        spare = self.height() - sum(map(self._height_of, (*rows, *aside)))
        rows += aside if spare > 0 or (spare == 0 and self._rich.footnote) else []
        pages: list[Page] = [[]]
        for row in rows:
            if pages[-1] and sum(map(self._height_of, (*pages[-1], row))) > self.height():
                pages.append([])
            pages[-1].append(row)
        return pages

    def _place_chart(self, width: int) -> int:
        """Return the room that it takes from the text."""
        em, text = self._skin.em, _LOSS_BESIDE_PACES if self.message.tone == "bad" else _BESIDE_PACES
        spare = min(width - text * em - _GUTTER, _WIDEST_CHART * em)
        self._chart = spare if self.message.paces and spare >= _NARROWEST_CHART * em else 0
        return self._chart and self._chart + _GUTTER

    def _rich_title(self, font: str) -> str:
        """What follows a title, such as the step, is quiet and stays in one piece."""
        (title, *rest), fonts = split_labels(html.escape(self.message.title)), self._skin.fonts
        quiet = f"color: {self._skin.theme.muted}; font-size: {fonts['small'].pixelSize()}px; white-space: nowrap"
        after = f'&nbsp; <span style="{quiet}">{labels(*rest)}</span>' if rest else ""
        return title and f'<b style="font-size: {fonts[font].pixelSize()}px">{title}</b>{after}'

    def _lines(self, rich_text: str, width: int, colour: str, height: int = 0) -> list[Line]:
        if not rich_text:
            return []
        height = height or self._skin.line
        document = QTextDocument(documentMargin=0, defaultFont=self._skin.fonts["text"], textWidth=max(width, 1))
        document.setHtml(f'<div style="line-height: {height}px; -qt-line-height-type: fixed">{rich_text}</div>')
        if _strands_a_stop(document):
            document.setTextWidth(width - height)
        return [Line(document, number, colour, height) for number in range(round(document.size().height() / height))]

    def _draw_line(self, ink: Ink, line: Line, top: int) -> None:
        height, context = line.height, QAbstractTextDocumentLayout.PaintContext()
        (palette := QPalette()).setColor(QPalette.ColorRole.Text, QColor(line.colour))
        context.palette = palette
        ink.save()
        ink.setRenderHint(Ink.RenderHint.SmoothPixmapTransform)
        ink.setClipRect(QRectF(0, top, self.width(), height))
        ink.translate(0, top - line.number * height)
        line.document.documentLayout().draw(ink, context)
        ink.restore()

    def _draw_pager(self, ink: Ink, area: QRectF) -> None:
        theme, line, count = ink.theme, self._skin.line, len(self.pages)
        height = min(area.height(), 2 * line + 8)
        area = QRectF(area.left(), area.center().y() - height / 2, area.width(), height)
        ink.plate(area, "button", theme.hover, theme.hover)
        tall = height >= 2 * line
        ink.write(
            area.adjusted(0, 4, 0, -line - 2) if tall else area, f"{self.page + 1}/{count}", "label", theme.text, MIDDLE
        )
        if tall:
            ink.icon(area.center() + QPointF(0, line / 2), "down" if self.page + 1 < count else "up", theme.text)


def _strands_a_stop(document: QTextDocument) -> bool:
    """Qt will break a line after a picture, whatever follows it."""
    document.size()  # which lays it out
    text, layout = (block := document.firstBlock()).text(), block.layout()
    return any(text.startswith(_STOPS, layout.lineAt(line).textStart()) for line in range(1, layout.lineCount()))
