"""A position to study. It can be played only if its layout came with it."""

from msqt.app.app import App
from msqt.app.board.coach import Coach
from msqt.app.board.intents import Intent
from msqt.app.board.screen import BoardScreen, scene_of
from msqt.app.board.words import left_to_do
from msqt.app.game.screen import play
from msqt.app.scene import Message, Scene
from msqt.app.screen import Commands
from msqt.language import _
from msqt.model import stakes
from msqt.rules.arrays import cells_of
from msqt.rules.board import Board
from msqt.rules.move import Action, Move
from msqt.rules.position import Position
from msqt.rules.spec import Cell
from msqt.words import names


class StudyScreen(BoardScreen):
    def __init__(self, app: App, position: Position, board: Board | None = None) -> None:
        super().__init__(app)
        self._position, self._board = position, board
        self._coach, self.odds.wanted = Coach(app, self.walkthrough), True

    @property
    def position(self) -> Position:
        return self._position

    def begin(self) -> None:
        if (self._position.numbers < 0).sum() > self._position.spec.mines:
            self._coach.ask(self._position)

    def act(self, intent: Intent, cell: Cell) -> None:
        if self._board:
            self.app.tell(Message(text=_("This is a position to study. Choose Retry to play on.")))
            return
        text = _("This position has no layout, so it can be studied but not played.")
        self.app.tell(Message(text=text))

    def commands(self) -> Commands:
        status = Message(text=left_to_do(self._position))
        commands: Commands = {"status": lambda: self.app.tell(status), "odds": self.toggle_odds}
        if board := self._board:
            commands["retry"] = lambda: self._play_on(board)
        return commands | self._coach.commands(self._position)

    def scene(self) -> Scene:
        title = _("{variant} position", variant=names.variant_name(self._position.spec.variant))
        idle = Message(_("A position to study"), _("Each figure is the chance of a mine, in percent."), quiet=True)
        toolbar = *["retry"] * bool(self._board), "odds", "hint"
        return self._coach.draw_on(scene_of(self._position, title, idle)._replace(seconds=0.0, toolbar=toolbar))

    def _play_on(self, board: Board) -> None:
        start, *opened = cells_of(self._position.numbers >= 0)
        moves = [Move(Action.FLAG, cell) for cell in cells_of(self._position.flags)]
        moves += [Move(Action.OPEN, cell) for cell in opened]
        terms = stakes.as_practice(stakes.of_a_known_board())
        play(self.app, Board(board.spec, board.mines, start), terms, moves)
