"""Boards in and out: links, the clipboard, drops and files."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from msqt.formats import exchange, link
from msqt.logic.analysis import analyse
from msqt.records.record import Terms
from msqt.rules.board import Board
from msqt.rules.error import Error
from msqt.rules.position import Position
from msqt.ui.dialogs.files import ask_to_open, ask_to_save
from msqt.ui.jobs import Job
from msqt.ui.play.messages import Message
from msqt.ui.play.table import Table

Found = link.Shared | Position

_READABLE = "Boards and positions (*.txt *.mbf *.abf *.mine);;All files (*)"


class Sharing(QObject):
    def __init__(self, window: QWidget, table: Table) -> None:
        super().__init__(window)
        self._window, self._table = window, table
        self._reading = Job(self)
        self._reading.refused.connect(table.refuse)

    def link(self) -> str | None:
        """Return the link of the board on the table, with the time if it was won by the book."""
        record, attempt = self._table.record, self._table.session.attempt
        untouched = attempt and attempt.terms.ranked and not attempt.begun  # a daily must not be rehearsed
        if not record or (untouched and not self._table.reviewer.record):
            return None
        return link.write(record.board, record.time if record.outcome == "won" and not record.terms.practice else None)

    def share(self) -> None:
        if text := self.link():
            QGuiApplication.clipboard().setText(text)
            self._table.tell(
                Message("Link copied", "Whoever opens it in msqt gets this very board.", buttons=("dismiss",))
            )
        else:
            self._table.refuse("A board can be shared once you have made a move on it.")

    def open_source(self, source: str) -> None:
        self._open(partial(exchange.read_source, source))

    def paste(self) -> None:
        self.receive(QGuiApplication.clipboard().mimeData())

    def receive(self, data: QMimeData | None) -> None:
        urls = data.urls() if data else []
        if len(urls) > 1:
            self._table.refuse("Open one file at a time.")
        elif urls and urls[0].isLocalFile():
            self.open_source(urls[0].toLocalFile())
        else:
            self._open(partial(exchange.read, data.text() if data else ""))

    def open_file(self) -> None:
        ask_to_open(self._window, _READABLE, self.open_source)

    def save_board(self) -> None:
        game, live = self._table.game, self._table.session.live
        if live and live.game is game and live.terms.ranked:
            self._table.refuse(
                "A saved board shows its mines, so finish this game first. Share Board works at any time."
            )
            return
        self._save(game.board if game else None, "board", "Text (*.txt);;MBF (*.mbf)")

    def save_position(self) -> None:
        self._save(None if self._table.hidden else self._table.position, "position", "Text (*.txt)")

    def _save(self, subject: Board | Position | None, kind: str, filters: str) -> None:
        def content(path: Path) -> str | bytes:
            assert subject
            if path.suffix.lower() in (".mbf", ".abf") and isinstance(subject, Board):
                return exchange.dumps(subject, "mbf")
            return exchange.dumps(subject, "text")

        if subject:
            ask_to_save(self._window, f"Save {kind.capitalize()}", f"{kind}.txt", filters, content, self._saved)
        else:
            self._table.refuse("There is nothing on the board to save.")

    def _saved(self, result: Path | Error) -> None:
        if isinstance(result, Error):
            self._table.refuse(str(result))
        else:
            self._table.tell(Message("Saved", str(result)))

    def _open(self, read: Callable[[], Found]) -> None:
        def work(_task: object) -> Found:
            found = read()
            if isinstance(found, Position):
                analyse(found)  # an impossible one is refused before it can replace a game
            return found

        self._reading.start(work, self._offer)

    def _offer(self, found: Found) -> None:
        session = self._table.session
        if isinstance(found, Position):
            self._table.guard("Open the position?", partial(session.examine, found))
        else:
            terms = Terms(known=True, time_to_beat=found.time_to_beat)
            self._table.guard("Open the board?", partial(session.play, found.board, terms))
