"""Puzzles that are made ahead of time, so that the player does not wait for one."""

from collections import deque
from collections.abc import Callable

import numpy as np

from msqt.app.jobs import Call, Job, Priority
from msqt.logic.solving import Puzzle
from msqt.rules.board import Board
from msqt.rules.error import Error
from msqt.rules.game import Game
from msqt.rules.spec import Spec

Making = Callable[[], Puzzle]  # work for another thread


class Supply:
    def __init__(self, making: Job, order: Callable[[], Making | None], arrived: Call) -> None:
        """`order` says what to make next, if anything. `arrived` is called as each is ready."""
        self._making, self._order, self._arrived = making, order, arrived
        self.ready: deque[Puzzle | Error] = deque()  # an Error says why there is none

    @property
    def exhausted(self) -> bool:
        return not (self.ready or self._making.running)

    def stock(self, count: int) -> None:
        """Go on until so many are ready."""

        def work(make: Making) -> Puzzle | Error:
            try:
                return make()
            except Error as error:
                return error

        def made(puzzle: Puzzle | Error) -> None:
            self.ready.append(puzzle)
            self.stock(count)
            self._arrived()

        if len(self.ready) < count and not self._making.running and (make := self._order()):
            self._making.start(lambda _task: work(make), made, Priority.BACKGROUND if self.ready else Priority.ASKED)


def blank_game() -> Game:
    """What is on the board until the first puzzle has come."""
    return Game(Board(Spec(6, 6, 6), np.eye(6, dtype=bool)))
