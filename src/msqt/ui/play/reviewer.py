"""Going through a finished game, move by move."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

import msqt
from msqt.logic.review import Turn, review
from msqt.records.record import Record
from msqt.rules.game import Game, replay
from msqt.rules.position import Position
from msqt.rules.spec import Cell
from msqt.ui.board.tiles import Mark, Tile
from msqt.ui.jobs import Job
from msqt.ui.play.proof import Proof

if TYPE_CHECKING:  # the hints load with the first one
    from msqt.logic.hints.hint import Hint

_AUTOPLAY_PACE = 700  # ms for each move


class Reviewer(QObject):
    """Shows the position just before each turn, and after the last one the game's end."""

    changed = Signal()
    explained = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.record: Record | None = None
        self.game: Game | None = None  # as it stood at the present turn; None outside a review
        self.turns: list[Turn] = []
        self.index = 0
        self.proof: Proof | None = None
        self.judging, self._explaining = Job(self), Job(self)
        self._autoplay = QTimer(self, interval=_AUTOPLAY_PACE)
        self._autoplay.timeout.connect(lambda: self._show(self.index + 1))

    @property
    def turn(self) -> Turn | None:
        return self.turns[self.index] if self.index < len(self.turns) else None

    @property
    def playing(self) -> bool:
        return self._autoplay.isActive()

    def open(self, record: Record) -> None:
        def begin(turns: list[Turn]) -> None:
            self.record, self.turns = record, turns
            self._show(len(turns) - 1 if record.outcome == "lost" else 0)

        self.close()
        self.judging.start(lambda task: list(task.while_wanted(review(record.board, record.moves))), begin)

    def close(self) -> None:
        self.judging.cancel()
        self._explaining.cancel()
        self._autoplay.stop()
        self.record = self.game = self.proof = None
        self.turns, self.index = [], 0

    def go_to(self, index: int) -> None:
        self._autoplay.stop()
        self._show(index)

    def autoplay(self, wanted: bool) -> None:
        (self._autoplay.start if wanted else self._autoplay.stop)()
        if wanted and self.index >= len(self.turns) - 1:
            self._show(0)
        else:
            self.changed.emit()

    def step(self, direction: int) -> None:
        if self.proof:
            self.proof.advance(direction)
            self.explained.emit()

    def marks(self) -> dict[Cell, Tile]:
        played: dict[Cell, Tile] = {self.turn.cell: Mark.PLAYED} if self.turn else {}
        return played | (self.proof.marks() if self.proof else {})

    def _show(self, index: int) -> None:
        if not self.record:
            return
        self._explaining.cancel()
        self.index, self.proof = min(max(index, 0), len(self.turns)), None
        turn = self.turn
        self.game = replay(self.record.board, self.record.moves[: turn.moves_before if turn else None])
        if turn is None:
            self._autoplay.stop()
        if turn and turn.missed_safe_cell:
            position: Position = self.game.position
            self.changed.emit()
            self._explaining.start(lambda _: msqt.hint(position, near=turn.cell), self._explain)
        else:
            self.explained.emit()

    def _explain(self, missed: Hint) -> None:
        self.proof = Proof(missed)
        self.explained.emit()
