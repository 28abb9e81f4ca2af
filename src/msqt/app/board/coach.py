"""The hints that are asked for."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from msqt.app.board.walkthrough import Walkthrough
from msqt.app.events import Said
from msqt.app.scene import Message, Scene
from msqt.app.screen import Commands
from msqt.language import _, ngettext
from msqt.rules.faces import Face
from msqt.rules.move import Action
from msqt.rules.position import Position
from msqt.rules.spec import Cell
from msqt.words.diagram import Diagram, Look, Mark
from msqt.words.frames import Frame
from msqt.words.phrases import labels, place

if TYPE_CHECKING:
    from msqt.app.app import App


class Coach:
    """It is given positions, never a board."""

    def __init__(
        self, app: "App", shown: Walkthrough, charge: Callable[[], int] = lambda: 0, *, fair: bool = False
    ) -> None:
        """`charge` is called for each new hint, and returns the seconds that it cost."""
        self._app, self._shown, self._charge, self._fair = app, shown, charge, fair
        self._cost = 0
        self._stale = False  # the hint that is up is for an earlier position
        self._ticks: list[Cell] = []  # of a hint that the player has begun to act on
        self._warned: Cell | None = None
        self.paid = False  # for this position, perhaps before the game was put by

    def commands(self, position: Position, near: Cell | None = None) -> Commands:
        commands: Commands = {"hint": partial(self.ask, position, near), **self._shown.commands()}
        return commands | (
            {"dismiss": self._shown.put_away} if self._shown.frames or self._shown.working.running else {}
        )

    def ask(self, position: Position, near: Cell | None = None) -> None:
        """Show a hint. Asking again before the next move is free, and goes on to the next picture."""
        from msqt.words.hints import explain  # the start can do without it

        def deliver(found: tuple[bool, list[Frame]]) -> None:
            free = self.paid or (self._fair and found[0])  # which is no more than Guess Alert tells
            self._cost, self.paid, self._stale, self._warned = 0 if free else self._charge(), True, False, None
            shown.take(found[1], lambda: find()[1])
            if self._cost:
                self._app.emit(Said(ngettext("{count} second added.", "{count} seconds added.", self._cost)))

        find, shown = partial(explain, position, near, fair=self._fair), self._shown
        if shown.frames and not self._stale:
            self._cost = 0
            shown.show(shown.pictures[(shown.picture + 1) % len(shown.pictures)], whole=True)
        elif not shown.working.running:
            shown.put_away()
            shown.working.start(lambda _task: find(), deliver)

    def objects_to_opening(self, cell: Cell) -> bool:
        """A supposed cell can be taken for a safe one, so the first press on it only says so."""
        if cell == self._warned or self._look_of(cell) not in (Look.IF_SAFE, Look.IF_MINED):
            return False
        self._warned = cell
        text = _(
            "The what-if is false, so it tells nothing of {place}. Press again to open it anyway.", place=place(cell)
        )
        self._app.tell(Message(_("That was only supposed"), text, "warning"))
        return True

    def forget(self) -> None:
        self._shown.put_away()
        self.paid, self._ticks = False, []

    def follow(self, action: Action, cell: Cell) -> None:
        """After a move, a hint stays while the player flags its mines, and its ticks stay until they are opened."""
        frames, look, ticks = self._shown.frames, self._look_of(cell), self._ticks
        if look is Look.ANSWER_SAFE:
            ticks = [each for each, mark in self._shown.frame.diagram.marks.items() if mark.look is look]
        self.forget()
        self._ticks = ticks
        if action is Action.FLAG and look in (Look.MINED, Look.ANSWER_MINED):
            self._shown.frames, self._stale = frames, True

    def draw_on(self, scene: Scene) -> Scene:
        """The steps take the place of Hint and of all before it in the toolbar."""
        if not (shown := self._shown).frames:
            ticks = {cell: Mark(Look.ANSWER_SAFE) for cell in self._ticks if scene.faces[cell] == Face.HIDDEN}
            return scene._replace(diagram=Diagram({**ticks, **scene.diagram.marks})) if ticks else scene
        message = shown.message()
        if self._cost and not shown.index:
            message = message._replace(title=labels(message.title, _("+{count} s", count=self._cost)))
        lesson = ["lesson"] * bool(shown.lesson)
        toolbar = *lesson, "dismiss", *(shown.buttons or ["hint"]), *scene.toolbar[scene.toolbar.index("hint") + 1 :]
        return shown.draw_on(scene)._replace(message=message, toolbar=toolbar)

    def _look_of(self, cell: Cell) -> Look | None:
        mark = self._shown.frame.diagram.marks.get(cell) if self._shown.frames else None
        return mark.look if mark else None
