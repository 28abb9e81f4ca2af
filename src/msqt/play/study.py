"""A position to study. It can be played only if its layout came with it."""

from msqt.language import _
from msqt.play import stakes
from msqt.play.activity import Activity, Commands, Host
from msqt.play.attempt import Attempt
from msqt.play.coach import THINKING, Coach
from msqt.play.events import Started
from msqt.play.intent import Intent
from msqt.play.scene import Scene
from msqt.rules.arrays import cells_of
from msqt.rules.board import Board
from msqt.rules.faces import faces_of_position
from msqt.rules.move import Action, Move
from msqt.rules.position import Position, mines_left
from msqt.rules.spec import Cell
from msqt.words import names, playing
from msqt.words.message import Message


class Study(Activity):
    starts_with_odds = True

    def __init__(self, host: Host, position: Position, board: Board | None = None) -> None:
        super().__init__(host)
        self._position, self._board = position, board
        self.coach = Coach(host, self._job(_(THINKING)))

    @property
    def position(self) -> Position:
        return self._position

    def begin(self) -> None:
        self._host.emit(Started(None))
        if (self._position.numbers < 0).sum() > self._position.spec.mines:
            self.coach.ask(self._position)

    def act(self, intent: Intent, cell: Cell) -> None:
        if self._board:
            self._host.tell(
                Message(text=_("This is a position to study. Choose Retry to play on."), buttons=("retry",))
            )
            return
        text = _("This position has no layout, so it can be studied but not played.")
        self._host.tell(Message(text=text, buttons=("hint",)))

    def commands(self) -> Commands:
        status = Message(text=playing.left_to_do(self._position))
        commands: Commands = {"status": lambda: self._host.tell(status)}
        if board := self._board:
            commands["retry"] = lambda: self._play_on(board)
        return commands | self.coach.commands(self._position)

    def scene(self) -> Scene:
        spec = self._position.spec
        idle = Message(_("A position to study"), _("Each figure is the chance of a mine, in percent."), quiet=True)
        scene = Scene(
            spec,
            faces_of_position(self._position),
            _("{variant} position", variant=_(names.VARIANT_NAMES[spec.variant])),
            names.description(spec),
            mines_left(self._position),
            idle,
            toolbar=("retry", "odds", "hint"),
        )
        return self.coach.draw_on(scene)

    def _play_on(self, board: Board) -> None:
        start, *opened = cells_of(self._position.numbers >= 0)
        moves = [Move(Action.FLAG, cell) for cell in cells_of(self._position.flags)]
        moves += [Move(Action.OPEN, cell) for cell in opened]
        terms = stakes.as_practice(stakes.of_a_known_board())
        self._host.start(Attempt.on(self._host, Board(board.spec, board.mines, start), terms, moves))
