"""Making an attempt's moves in the order asked for. Fair play comes before each, and the assist after."""

from collections import deque
from collections.abc import Callable
from functools import partial

from msqt.logic.assist import assist
from msqt.logic.fair import Ruling, needs_ruling, rule_on
from msqt.play.events import Moved
from msqt.play.jobs import Job
from msqt.records.record import Terms
from msqt.rules.arrays import Mask
from msqt.rules.board import random_seed
from msqt.rules.game import Game
from msqt.rules.move import Move
from msqt.rules.position import Position
from msqt.rules.spec import Cell


class Umpire:
    def __init__(self, game: Game, terms: Terms, ruling: Job, made: Callable[[Moved, Position], None]) -> None:
        """`made` gets each move, and the position before it."""
        self._game, self._terms, self._ruling, self._made = game, terms, ruling, made
        self._requests: deque[tuple[Cell, Callable[[], Move]]] = deque()
        self._proven: Mask | None = None

    @property
    def waiting(self) -> list[Cell]:
        """Where moves have been asked for and not yet made."""
        return [cell for cell, _choose in self._requests]

    def ask(self, cell: Cell, choose: Callable[[], Move]) -> None:
        """`choose` is called when its turn comes, so a click that had to wait does what it would have done at once."""
        self._requests.append((cell, choose))
        self._go_on()

    def _go_on(self) -> None:
        game = self._game
        while self._requests and not self._ruling.running:
            move = self._requests[0][1]()
            if self._terms.redraws and needs_ruling(cells := game.opened_by(move), self._proven):
                self._rule_on(move, cells)
            else:
                self._make(move)

    def _rule_on(self, move: Move, cells: list[Cell]) -> None:
        def ruled(ruling: Ruling) -> None:
            self._game.redraw(ruling.board)
            self._proven = ruling.safe
            self._make(move)
            self._go_on()

        work = partial(rule_on, self._game.board, self._game.position, cells, strict=self._terms.mode == "strict")
        self._ruling.start(lambda _task: work(seed=random_seed()), ruled)

    def _make(self, move: Move) -> None:
        game, before = self._game, self._game.position
        changed = game.make(move)
        learned = changed and game.position.numbers[changed[0]] >= 0
        assisted = assist(game, self._terms.assist, move.time) if learned else ([], [])
        self._requests.popleft()
        if game.status != "playing":
            self._requests.clear()
        self._made(Moved(move.action, move.cell, changed, game.status, *assisted), before)
