"""Asking what an ambiguous text means."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from msqt.app.app import App
from msqt.app.charts import Row
from msqt.app.scene import Message
from msqt.app.screen import Page, changes
from msqt.formats import exchange
from msqt.formats.lines import Ambiguous, Line
from msqt.formats.link import Shared
from msqt.language import N_, _
from msqt.rules.error import Error, brief
from msqt.rules.faces import Face, Faces, blank
from msqt.rules.position import Position
from msqt.rules.sketch import Sketch
from msqt.words.names import description, sides


class Meant(NamedTuple):
    row: Row
    variant: str
    faces: Faces | None  # which show no mine of a board
    text: str


def meanings_of(doubt: Ambiguous) -> list[Meant]:
    """Return those that lead somewhere."""
    found = []
    for label, text in doubt.texts().items():
        with suppress(Error):
            try:
                read = exchange.read(text)
            except Ambiguous:  # which is asked next
                found.append(Meant(Row(label), "square", None, text))
                continue
            if isinstance(read, Shared):
                spec = read.board.spec
                found.append(Meant(Row(label, description(spec)), spec.variant, blank(spec, Face.HIDDEN), text))
            elif isinstance(sketch := Sketch.of(read) if isinstance(read, Position) else read, Sketch):
                found.append(Meant(Row(label, sides(sketch)), sketch.variant, sketch.shown, text))
    return found


class MeaningsPage(Page):
    def __init__(self, app: App, line: Line | None, meanings: list[Meant], read: Callable[[str], None]) -> None:
        super().__init__(app, "meanings", N_("Which Is Meant?"))
        self._line, self.meanings, self._read = line, meanings, read

    @property
    def message(self) -> Message:
        line = self._line and _(
            "The doubt is over line {number}: {line}", number=self._line.number, line=brief(self._line.text)
        )
        return Message(_("This text is not clear"), line or "")

    @changes
    def choose(self, meant: Meant) -> None:
        self.close()
        self._read(meant.text)
