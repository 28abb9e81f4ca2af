"""What lessons, boards and puzzles share: a small game, a task, and explanations that lead on to the next."""

from abc import abstractmethod

from msqt.app.app import App
from msqt.app.board.intents import Intent, action_for
from msqt.app.board.screen import BoardScreen, scene_of
from msqt.app.board.walkthrough import Explaining, Walkthrough
from msqt.app.board.words import left_to_do
from msqt.app.events import Explained, Judged, Moved, Said
from msqt.app.jobs import Call
from msqt.app.scene import Message, Scene
from msqt.app.screen import Commands, Screen
from msqt.language import N_, _
from msqt.rules.faces import faces_of, unfinished_numbers
from msqt.rules.game import Game
from msqt.rules.move import Action, Move
from msqt.rules.position import Position
from msqt.rules.spec import Cell
from msqt.words.phrases import sentences


class LearnScreen(BoardScreen):
    kind = "task"

    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app, N_("Working it out…"))
        self.game = game

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    @abstractmethod
    def _title(self) -> str: ...

    @property
    @abstractmethod
    def _onward(self) -> Call | None:
        """The way on, once the task on the board is over."""

    @property
    def _helps(self) -> list[str]:
        """The buttons that stand before the way on."""
        return [] if self._onward else ["hint"]

    @abstractmethod
    def _task(self) -> Message: ...

    @abstractmethod
    def _play(self, move: Move) -> None: ...

    def act(self, intent: Intent, cell: Cell) -> None:
        """A press that was meant for a task that is over must not fall on the next, so the board never goes on."""
        if not self._onward:
            self.walkthrough.put_away()
            self._play(move_for(self.app, self.game, intent, cell))
        else:
            self.app.emit(Said(self._with_the_way_on(Message(_("This one is over"))).spoken))

    def commands(self) -> Commands:
        commands: Commands = {"status": self._repeat_task} | dict.fromkeys(("dismiss", "back"), lambda: leave(self))
        if onward := self._onward:
            commands |= dict.fromkeys(("go_on", "next_step", "next_picture"), onward)
        elif self.walkthrough.frames:
            commands |= dict.fromkeys(("try_again", "next_step", "dismiss"), self._back_to_task)
        else:
            commands["next_step"] = self._repeat_task
        return commands | self.walkthrough.commands()

    def offers(self) -> list[str]:
        """A lesson would take the task's place."""
        return [name for name in super().offers() if name != "lesson"]

    def scene(self) -> Scene:
        """The way on always has the same place, and waits there while a task is unsolved."""
        scene, shown = scene_of_a_game(self.game, self._title, self._task()), self.walkthrough
        onward = (
            "next_picture"
            if "next_picture" in shown.commands()
            else "try_again"
            if shown.frames and not self._onward
            else "go_on"
        )
        scene = scene._replace(toolbar=(*(shown.buttons[:1] or self._helps), onward, *["flag_mode"] * (not scene.over)))
        return shown.draw_on(scene)._replace(message=self._explanation(shown)) if shown.frames else scene

    def _explanation(self, shown: Walkthrough) -> Message:
        return self._with_the_way_on(shown.message()) if shown.at_the_end else shown.message()

    def _with_the_way_on(self, message: Message) -> Message:
        if not (key := self.app.key_for("next_step")):
            return message
        way = _("Press {key} to go on.") if self._onward else _("Make your move, or press {key} to hear the task.")
        return message._replace(speech=sentences(message.spoken, way.format(key=key)))

    def _object(self, work: Explaining) -> None:
        self.app.emit(Judged(right=False))
        self.walkthrough.start(work)

    def _tell_of(self, moved: Moved) -> None:
        """A beginner cannot guess why a press on a number has done nothing."""
        idle = moved.action is Action.CHORD and not moved.changed
        if idle and moved.cell in unfinished_numbers(self.position.spec, faces_of(self.game)):
            self.app.emit(Judged(right=False))
            self.app.tell(Message(_("No chord yet"), _("A number needs all its flags first, and no more."), "warning"))
        else:
            self.app.emit(moved)

    def _back_to_task(self) -> None:
        self.walkthrough.put_away()
        self.app.explain()

    def _repeat_task(self) -> None:
        self.app.emit(Said(sentences(self._task().spoken, left_to_do(self.position))))


def move_for(app: App, game: Game, intent: Intent, cell: Cell) -> Move:
    return Move(action_for(intent, game.board.spec, faces_of(game), cell, app.settings), cell)


def scene_of_a_game(game: Game, title: str, message: Message) -> Scene:
    scene = scene_of(game.position, title, message)._replace(faces=faces_of(game), status=game.status, own_size=True)
    return scene._replace(mines_left=0) if game.status == "won" else scene


def first_number(game: Game) -> Cell | None:
    """Return where the cursor starts."""
    return next(iter(unfinished_numbers(game.board.spec, faces_of(game))), None)


def leave(screen: Screen) -> None:
    screen.close()
    if not (app := screen.app).page:
        app.emit(Said(_("Back to your game")) if len(app.screens) == 1 else Explained())
