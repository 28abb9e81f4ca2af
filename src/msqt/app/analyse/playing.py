"""Playing on from a position that has been analysed."""

from functools import partial

from msqt.app.analyse.draft import Draft
from msqt.app.app import App
from msqt.app.game.screen import play
from msqt.app.scene import Message
from msqt.language import _
from msqt.logic.fair import any_layout
from msqt.model import stakes
from msqt.rules.arrays import cells_of
from msqt.rules.board import Board, random_seed, with_start
from msqt.rules.error import Error
from msqt.rules.move import Action, Move
from msqt.rules.position import Position


def play_on(app: App, draft: Draft) -> None:
    """It is practice, on the layout that came with the position if that still fits, and otherwise on a new one."""

    def deal(_task: object) -> Board:
        if (layout := draft.layout) and _fits(layout, position):
            return layout
        if dealt := any_layout(position, random_seed()):
            return dealt
        raise Error(_("No layout was found that fits this position."))

    def start(board: Board) -> None:
        opened = cells_of(position.numbers >= 0)
        moves = [Move(Action.FLAG, cell) for cell in cells_of(position.flags)]
        moves += [Move(Action.OPEN, cell) for cell in opened[1:]]
        terms = stakes.as_practice(stakes.of_a_known_board())
        play(app, with_start(Board(board.spec, board.mines, next(iter(opened), None))), terms, moves)

    try:
        position = draft.sketch.whole()
    except Error as error:
        app.tell(Message(_("This board cannot be played"), str(error), "warning"))
    else:
        app.ask(_("Play from here?"), partial(app.loading.start, deal, start))


def _fits(board: Board, position: Position) -> bool:
    opened = position.numbers >= 0
    return board.spec == position.spec and not (opened & (board.mines | (board.numbers != position.numbers))).any()
