"""An explanation on the board, one frame at a time."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from msqt.app.jobs import Job
from msqt.app.scene import Message, Scene
from msqt.app.screen import Commands
from msqt.language import _, ngettext
from msqt.words.frames import Frame
from msqt.words.phrases import labels, sentences

if TYPE_CHECKING:
    from msqt.app.app import App

Explaining = Callable[[], Sequence[Frame]]  # work for another thread


class Walkthrough:
    """It keeps the work that made its frames, so that it can give them in another language."""

    def __init__(self, app: "App", working: Job) -> None:
        self._app, self.working = app, working
        self._explain: Explaining = lambda: ()
        self.frames: Sequence[Frame] = ()  # none while nothing is shown
        self.index = 0
        self._heard = slice(0, 1)  # the frames that are spoken with this one

    @property
    def frame(self) -> Frame:
        return self.frames[self.index]

    @property
    def lesson(self) -> str:
        return self.frame.lesson if self.frames else ""

    @property
    def at_the_end(self) -> bool:
        return self.index + 1 == len(self.frames)

    @property
    def pictures(self) -> list[int]:
        """The frames that the buttons stop at."""
        return [index for index, frame in enumerate(self.frames) if not frame.minor]

    @property
    def picture(self) -> int:
        """How many of those lie before the one that is shown."""
        return bisect_right(self.pictures, self.index) - 1

    @property
    def buttons(self) -> tuple[str, ...]:
        """Both stay at the ends, where they do nothing, so that one press too many is harmless."""
        return ("previous_picture", "next_picture") if len(self.pictures) > 1 else ()

    def start(self, explain: Explaining) -> None:
        """Work an explanation out and show it."""
        self.working.start(lambda _task: explain(), lambda frames: self.take(frames, explain))

    def take(self, frames: Sequence[Frame], explain: Explaining) -> None:
        self.frames, self._explain = frames, explain
        self.show(0)

    def reword(self) -> None:
        if self.frames and not self.working.running:
            explain = self._explain
            self.working.start(lambda _task: explain(), partial(setattr, self, "frames"))

    def put_away(self) -> None:
        self.working.cancel()
        self.frames = ()

    def commands(self) -> Commands:
        """The keys go one statement at a time, and the buttons from picture to picture."""
        commands: Commands = {}
        for way, step in (("previous", -1), ("next", 1)) if self.frames else ():
            if 0 <= self.index + step < len(self.frames):
                commands[f"{way}_step"] = partial(self.show, self.index + step)
            if 0 <= self.picture + step < len(self.pictures):
                commands[f"{way}_picture"] = partial(self.show, self.pictures[self.picture + step], whole=True)
        return commands

    def show(self, index: int, *, whole: bool = False) -> None:
        """A `whole` picture is spoken with all its statements, and with any that were passed on the way."""
        before, self.index = self.index, index
        end = next((each for each in self.pictures if each > self.index), len(self.frames))
        self._heard = slice(min(before + 1, self.index), end) if whole else slice(self.index, self.index + 1)
        self._app.explain(self.frame.diagram.cell, self.frame.focus)

    def message(self) -> Message:
        frame, steps, later = self.frame, len(self.pictures), len(self.frames) - 1
        progress = _("Step {number} of {steps}", number=self.picture + 1, steps=steps) if steps > 1 else ""
        if frame.minor:
            progress = _("{number} of {total}", number=self.index, total=later)
        keys = self._keys(later) if later and self._heard.stop == 1 else None
        speech = sentences(*(each.spoken for each in self.frames[self._heard]), keys)
        title = labels(frame.title, progress)
        return Message(title, frame.spoken, frame.tone, speech=speech, markup=frame.markup, footnote=frame.footnote)

    def draw_on(self, scene: Scene) -> Scene:
        return scene._replace(diagram=self.frame.diagram, focus=self.frame.focus, dimmed=self.frame.dims)

    def _keys(self, statements: int) -> str:
        more = ngettext("{count} statement follows.", "{count} statements follow.", statements)
        keys = {name: self._app.key_for(name) for name in ("next_step", "repeat", "next_marked", "back_to_number")}
        if not all(keys.values()) or self._app.settings.verbosity == "terse":
            return more
        return sentences(
            more,
            _(
                "{next_step} goes on, {repeat} repeats, {next_marked} visits the cells, and {back_to_number} returns.",
                **keys,
            ),
        )
