"""Judging each move of a finished game by what the player could see at the time."""

from collections.abc import Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from msqt.logic.analysis import analyse
from msqt.logic.phrases import percent, place
from msqt.rules.board import Board
from msqt.rules.game import Game, apply
from msqt.rules.move import Action, Move
from msqt.rules.position import Position
from msqt.rules.spec import Cell, neighbours


class Verdict(Enum):
    PROVEN = "Proven"
    FORCED = "Forced guess"
    AVOIDABLE = "Avoidable guess"
    UNCLEAR = "Guess"  # the position was too wide to tell whether it was forced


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

    @property
    def title(self) -> str:
        """The verdict. In "this cell", it points at the safe cell that was missed."""
        if not self.fatal or self.verdict is Verdict.UNCLEAR:
            return self.verdict.value
        if self.verdict is Verdict.FORCED:
            coin_toss = percent(self.safety) == percent(self.best_safety) == 50
            return f"Bad luck: a forced {'50/50' if coin_toss else 'guess'}"
        return f"Avoidable: this cell was provably {'safe' if self.missed_safe_cell else 'a mine'}"

    @property
    def detail(self) -> str:
        played, odds = f"The move at {place(self.cell)}", f"{percent(self.safety)}% safe"
        if self.verdict is Verdict.PROVEN:
            return f"{played} was certain to be safe."
        if self.verdict is Verdict.UNCLEAR:
            return f"{played} was an estimated {odds}. The position is too wide to tell if it was forced."
        if self.verdict is Verdict.FORCED:
            return f"{played} was {odds}. The best odds on the board were {percent(self.best_safety)}%."
        return f"{played} was {f'only {odds}' if self.safety else 'certain to be a mine'}."


def review(board: Board, moves: Sequence[Move]) -> Iterator[Turn]:
    """Yield a Turn for each move that opened a cell or set off a mine."""
    game = Game(board)
    for index, move in enumerate(moves):
        before = game.position
        if apply(game, move) and move.action in (Action.OPEN, Action.CHORD):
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
