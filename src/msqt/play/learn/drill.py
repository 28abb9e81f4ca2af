"""What lessons and puzzles share: a small position, a task, and explanations that lead on to the next."""

import time
from abc import abstractmethod
from collections.abc import Callable

from msqt.language import _
from msqt.logic.mistakes import Mistake
from msqt.play import navigation
from msqt.play.activity import Activity, Commands, Host
from msqt.play.events import Said
from msqt.play.scene import Scene
from msqt.play.walkthrough import Walkthrough
from msqt.records.learning import Answer
from msqt.records.store import new_key
from msqt.rules.faces import faces_of_position
from msqt.rules.position import Position, mines_left
from msqt.words import learning, names, playing
from msqt.words.frames import Frame
from msqt.words.message import Message
from msqt.words.phrases import sentences

_DOUBLE_CLICK = 0.6  # seconds in which a second click is not yet a wish to go on


class Drill(Activity):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.walkthrough: Walkthrough | None = None
        self._thinking = self._job(_("Working it out…"))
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
        commands: Commands = {"status": self._repeat_task, "dismiss": self._close}
        if onward := self._onward:
            commands |= {"go_on": onward, "next_step": onward}
        elif self.walkthrough:
            commands |= dict.fromkeys(("try_again", "next_step", "dismiss"), self._back_to_task)
        return commands | (self.walkthrough.commands() if self.walkthrough else {})

    def scene(self) -> Scene:
        position, shown = self.position, self.walkthrough
        description = names.description(position.spec)
        scene = Scene(
            position.spec,
            faces_of_position(position),
            self._title,
            description,
            mines_left(position),
            self._task(),
            drill=True,
        )
        if not shown:
            return scene._replace(toolbar=("hint", "flag_mode"))
        return shown.draw_on(scene)._replace(
            message=self._explanation(shown), toolbar=() if self._onward else ("hint",)
        )

    def _explanation(self, shown: Walkthrough) -> Message:
        message, back = shown.message(), ("previous_step",) * bool(shown.index)
        if shown.index + 1 < len(shown.frames):
            return message._replace(buttons=(*back, "next_step"))
        speech = sentences(message.speech, self._how_to_go_on())
        return message._replace(buttons=(*back, "go_on" if self._onward else "try_again"), speech=speech)

    def _how_to_go_on(self) -> str | None:
        if not (key := self._host.key_for("next_step")):
            return None
        return (
            _("Press {key} to go on.", key=key)
            if self._onward
            else _("Make your move, or press {key} to hear the task.", key=key)
        )

    def _how_by_ear(self) -> str:
        return learning.by_ear(*map(self._host.key_for, ("next_number", "next_neighbour", "open", "flag")))

    def _present(self) -> None:
        """A new task is on the board."""
        self._thinking.cancel()
        self.walkthrough, position = None, self.position
        numbers = navigation.unfinished_numbers(position.spec, faces_of_position(position))
        self._host.explain(numbers[0] if numbers else None)

    def _explain(self, work: Callable[[], list[Frame]]) -> None:
        def show(frames: list[Frame]) -> None:
            self.walkthrough, self._shown_at = Walkthrough(self._host, frames), self._host.now()
            self.walkthrough.show(0)

        self._thinking.start(lambda _task: work(), show)

    def _step_on(self) -> None:
        """A click on the board, once there is nothing to do on it."""
        if self._host.now() - self._shown_at > _DOUBLE_CLICK and not self._thinking.running:
            self.commands().get("next_step", self._repeat_task)()

    def _note_answer(self, kind: str, subject: str, *, solved: bool, mistake: Mistake | None = None) -> None:
        self._host.note_answer(Answer(new_key(), time.time(), kind, subject, solved, mistake))

    def _back_to_task(self) -> None:
        self.walkthrough = None
        self._host.explain()

    def _repeat_task(self) -> None:
        self._host.emit(Said(sentences(self._task().spoken, playing.left_to_do(self.position))))

    def _close(self) -> None:
        self._host.end_visit()
        self._host.emit(Said(_("Back to your game")))
