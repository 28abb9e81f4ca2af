"""Judging each move of a game by what the player could see at the time."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from msqt._core.tally import Tally
from msqt.logic.analysis import Analysis, analyse
from msqt.logic.pockets import Pockets
from msqt.logic.workspace import workspace
from msqt.rules.board import Board
from msqt.rules.game import Game
from msqt.rules.move import Action, Move, Mover
from msqt.rules.position import Position
from msqt.rules.spec import Cell, index_of, neighbours


class Verdict(StrEnum):
    PROVEN = "proven"
    FORCED = "forced"  # no cell was proven safe, or it lay in a sealed pocket
    AVOIDABLE = "avoidable"
    UNCLEAR = "unclear"  # the position was too wide to tell


class PlayedTurn(NamedTuple):
    """A move of the player's that opened something, or set off a mine."""

    moves_before: int  # flags and wasted clicks too
    move: Move
    before: Position
    exploded: tuple[Cell, ...]

    @property
    def cells(self) -> list[Cell]:
        """Those that the player chose, without the cascade."""
        before = self.before
        chosen = [self.move.cell] if self.move.action is Action.OPEN else neighbours(before.spec, self.move.cell)
        return [cell for cell in chosen if before.numbers[cell] < 0 and not before.flags[cell]]


class Judgement(NamedTuple):
    cell: Cell  # of those that were opened: the one that went off, or else the one most to blame
    verdict: Verdict
    safety: float  # that cell's chance of being safe
    survival: float  # the chance that all of them were
    safest: Cell  # of all the hidden cells
    best_safety: float = 1.0
    fatal: bool = False
    pocket: tuple[Cell, ...] = ()  # the sealed one that it lay in, if other moves were to be had

    @property
    def hopeless(self) -> bool:
        """A chord whose cells could each be safe, but never all together."""
        return self.safety > 0 and self.survival == 0

    @property
    def missed_safe_cell(self) -> bool:
        return self.verdict is Verdict.AVOIDABLE and self.best_safety == 1


def turns_of(board: Board, moves: Iterable[Move]) -> Iterator[PlayedTurn]:
    """A board without a start cell is begun blind, so its first move is left out."""
    game, begun = Game(board), board.start is not None
    for index, move in enumerate(moves):
        if move.action not in (Action.OPEN, Action.CHORD) or move.by is Mover.ASSIST:
            game.make(move)
            continue
        before = game.position
        if game.make(move):
            if begun:
                yield PlayedTurn(index, move, before, tuple(game.exploded))
            begun = True


def judge_all(turns: Iterable[PlayedTurn]) -> Iterator[Judgement]:
    """Judge turns of one game, in the order played. What was proven safe stays so, which spares most an analysis."""
    analysis: Analysis | None = None
    for turn in turns:
        if analysis is None or not all(analysis.safe[cell] for cell in turn.cells):
            analysis = analyse(turn.before)
        yield _judge(turn, analysis)


def judge(turn: PlayedTurn) -> Judgement:
    return _judge(turn, analyse(turn.before))


def verdict_on_guess(cell: Cell, analysis: Analysis, pockets: Pockets) -> Verdict:
    """The one definition of a forced guess, for the review, Fair and Strict."""
    if analysis.mined[cell]:
        return Verdict.AVOIDABLE
    if not analysis.exact:
        return Verdict.UNCLEAR
    return Verdict.AVOIDABLE if np.count_nonzero(analysis.safe) and not pockets.around(cell) else Verdict.FORCED


def _judge(turn: PlayedTurn, analysis: Analysis) -> Judgement:
    before, guessed = turn.before, [cell for cell in turn.cells if not analysis.safe[cell]]
    if not guessed:
        return Judgement(turn.cells[0], Verdict.PROVEN, 1.0, 1.0, turn.cells[0])
    pockets = Pockets(before, analysis)
    verdicts = {cell: verdict_on_guess(cell, analysis, pockets) for cell in guessed}
    avoidable = {cell for cell in guessed if verdicts[cell] is Verdict.AVOIDABLE}
    cell = max(guessed, key=lambda cell: (cell in turn.exploded, cell in avoidable, analysis.probability[cell]))
    verdict, safety = Verdict.AVOIDABLE if avoidable else verdicts[cell], 1 - float(analysis.probability[cell])
    safest = divmod(int(np.where(before.numbers < 0, analysis.probability, 2).argmin()), before.spec.width)
    best = 1 - float(analysis.probability[safest])
    pocket = pockets.around(cell) if verdict is Verdict.FORCED and best > safety + 1e-9 else []
    if len(pocket) == ((before.numbers < 0) & ~analysis.mined).sum():
        pocket = []
    survival = _chance_all_safe(before, guessed) if len(guessed) > 1 and analysis.exact else safety
    return Judgement(cell, verdict, safety, survival, safest, best, bool(turn.exploded), tuple(pocket))


def _chance_all_safe(position: Position, cells: list[Cell]) -> float:
    tally = workspace(Tally, position.spec)
    tally.load(position.numbers.ravel(), position.spec.mines)
    return tally.chance_all_safe([index_of(position.spec, cell) for cell in cells])
