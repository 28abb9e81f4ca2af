"""Judging each move of a finished game by what the player could see at the time."""

from collections.abc import Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from msqt.logic.analysis import analyse
from msqt.rules.board import Board
from msqt.rules.game import Game
from msqt.rules.move import Action, Move
from msqt.rules.position import Position
from msqt.rules.spec import Cell, neighbours


class Verdict(Enum):
    PROVEN = "proven"
    FORCED = "forced"
    AVOIDABLE = "avoidable"
    UNCLEAR = "unclear"  # the position was too wide to tell whether the guess was forced


class Turn(NamedTuple):
    """A move that opened something."""

    moves_before: int  # flags and wasted clicks too
    move: Move
    cell: Cell  # the riskiest of the cells that it opened
    verdict: Verdict
    safety: float  # that cell's chance of being safe
    best_safety: float  # the highest that any cell had
    fatal: bool

    @property
    def missed_safe_cell(self) -> bool:
        return self.verdict is Verdict.AVOIDABLE and self.best_safety == 1


def review(board: Board, moves: Sequence[Move]) -> Iterator[Turn]:
    """Yield a Turn for each move that opened a cell or set off a mine."""
    game = Game(board)
    for index, move in enumerate(moves):
        before = game.position
        if game.make(move) and move.action in (Action.OPEN, Action.CHORD):
            yield _judge(before, index, move, game)


def _judge(before: Position, index: int, move: Move, after: Game) -> Turn:
    analysis, hidden = analyse(before), before.numbers < 0
    opened = [move.cell] if move.action is Action.OPEN else neighbours(before.spec, move.cell)
    opened = [cell for cell in opened if hidden[cell] and not before.flags[cell]]
    cell = max(opened, key=lambda cell: (after.board.mines[cell], analysis.probability[cell]))
    if analysis.safe[cell]:
        verdict = Verdict.PROVEN
    elif analysis.safe.any() or analysis.mined[cell]:
        verdict = Verdict.AVOIDABLE
    else:
        verdict = Verdict.FORCED if analysis.exact else Verdict.UNCLEAR
    safety, best = 1 - float(analysis.probability[cell]), 1 - float(analysis.probability[hidden].min())
    return Turn(index, move, cell, verdict, safety, best, after.status == "lost")
