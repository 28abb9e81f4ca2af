"""What lessons and puzzles share: a small position, a task, and explanations that lead on to the next."""

import time
from abc import abstractmethod
from collections.abc import Callable

from msqt.app.app import App
from msqt.app.board.intents import unfinished_numbers
from msqt.app.board.screen import BoardScreen, scene_of
from msqt.app.board.walkthrough import Explaining, Walkthrough
from msqt.app.board.words import left_to_do
from msqt.app.events import Explained, Said
from msqt.app.scene import Message, Scene
from msqt.app.screen import Commands
from msqt.language import N_, _
from msqt.logic.mistakes import Mistake
from msqt.model.learning import Answer
from msqt.model.record import new_key
from msqt.rules.faces import faces_of_position
from msqt.rules.position import Position
from msqt.words.phrases import sentences

_DOUBLE_CLICK = 0.6  # seconds in which a second click is not yet a wish to go on


class LearnScreen(BoardScreen):
    kind = "task"

    def __init__(self, app: App) -> None:
        super().__init__(app, N_("Working it out…"))
        self._shown_at = 0.0

    @property
    @abstractmethod
    def position(self) -> Position: ...

    @property
    def open_position(self) -> None:
        """The odds would be the answer."""

    @property
    @abstractmethod
    def _title(self) -> str: ...

    @property
    @abstractmethod
    def _onward(self) -> Callable[[], None] | None:
        """The way on, once the task on the board is over."""

    @abstractmethod
    def _task(self) -> Message: ...

    def commands(self) -> Commands:
        commands: Commands = {"status": self._repeat_task, "dismiss": self._close, "back": self._close}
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
        scene, shown = scene_of(self.position, self._title, self._task())._replace(own_size=True), self.walkthrough
        onward = (
            "next_picture"
            if "next_picture" in shown.commands()
            else "try_again"
            if shown.frames and not self._onward
            else "go_on"
        )
        helps = [name for name in ("why", "hint") if name in self.commands() and not shown.buttons]
        scene = scene._replace(toolbar=(*helps[:1], *shown.buttons[:1], onward, "flag_mode"))
        return shown.draw_on(scene)._replace(message=self._explanation(shown)) if shown.frames else scene

    def _explanation(self, shown: Walkthrough) -> Message:
        message = shown.message()
        return message._replace(speech=sentences(message.speech, self._how_to_go_on())) if shown.at_the_end else message

    def _how_to_go_on(self) -> str | None:
        if not (key := self.app.key_for("next_step")):
            return None
        if self._onward:
            return _("Press {key} to go on.", key=key)
        return _("Make your move, or press {key} to hear the task.", key=key)

    def _present(self) -> None:
        """A new task is on the board."""
        self.walkthrough.put_away()
        position = self.position
        numbers = unfinished_numbers(position.spec, faces_of_position(position))
        self.app.explain(numbers[0] if numbers else None)

    def _explain(self, work: Explaining) -> None:
        self.walkthrough.start(work, lambda: setattr(self, "_shown_at", self.app.now()))

    def _step_on(self) -> None:
        """A click on the board, once there is nothing to do on it."""
        if self.app.now() - self._shown_at > _DOUBLE_CLICK and not self.walkthrough.working.running:
            self.commands().get("next_picture", self._repeat_task)()

    def _note_answer(self, kind: str, subject: str, *, solved: bool, mistake: Mistake | None = None) -> None:
        if self.app.profile:
            self.app.profile.note_answer(Answer(new_key(), time.time(), kind, subject, solved, mistake))

    def _back_to_task(self) -> None:
        self.walkthrough.put_away()
        self.app.explain()

    def _repeat_task(self) -> None:
        self.app.emit(Said(sentences(self._task().spoken, left_to_do(self.position))))

    def _close(self) -> None:
        self.close()
        if not self.app.page:
            self.app.emit(Said(_("Back to your game")) if len(self.app.screens) == 1 else Explained())
