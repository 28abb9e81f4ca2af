"""A position without a layout, which can be studied but not played."""

from msqt.language import _
from msqt.play.activity import Activity, Commands, Host
from msqt.play.coach import THINKING, Coach
from msqt.play.events import Started
from msqt.play.intent import Intent
from msqt.play.scene import Scene
from msqt.rules.faces import faces_of_position
from msqt.rules.position import Position, mines_left
from msqt.rules.spec import Cell
from msqt.words import names, playing
from msqt.words.message import Message


class Study(Activity):
    starts_with_odds = True

    def __init__(self, host: Host, position: Position) -> None:
        super().__init__(host)
        self._position = position
        self.coach = Coach(host, self._job(_(THINKING)))

    @property
    def position(self) -> Position:
        return self._position

    def begin(self) -> None:
        self._host.emit(Started(None))
        self.coach.ask(self._position)

    def act(self, intent: Intent, cell: Cell) -> None:
        text = _("This position has no layout, so it can be studied but not played.")
        self._host.tell(Message(text=text, buttons=("hint",)))

    def commands(self) -> Commands:
        status = Message(text=playing.left_to_do(self._position))
        return {"status": lambda: self._host.tell(status)} | self.coach.commands(self._position)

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
            toolbar=("odds", "hint"),
        )
        return self.coach.draw_on(scene)
