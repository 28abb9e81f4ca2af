"""An explanation on the board, one frame at a time."""

from collections.abc import Sequence
from functools import partial

from msqt.language import _
from msqt.play.activity import Commands, Host
from msqt.play.scene import Scene
from msqt.words.frames import Frame
from msqt.words.message import Message
from msqt.words.phrases import labels, sentences, with_full_stop


class Walkthrough:
    def __init__(self, host: Host, frames: Sequence[Frame]) -> None:
        self._host, self.frames, self.index = host, frames, 0

    @property
    def frame(self) -> Frame:
        return self.frames[self.index]

    def commands(self) -> Commands:
        ways = ("previous_step", self.index - 1), ("next_step", self.index + 1)
        return {name: partial(self.show, index) for name, index in ways if 0 <= index < len(self.frames)}

    def show(self, index: int) -> None:
        self.index = index % len(self.frames)
        self._host.explain(self.frame.cell, self.frame.focus)

    def message(self) -> Message:
        frame, steps, key = self.frame, len(self.frames), self._host.key_for("next_step")
        progress = _("Step {number} of {steps}", number=self.index + 1, steps=steps) if steps > 1 else ""
        onward = _("Press {key} for the next step.", key=key) if key else _("Next Step goes on.")
        speech = sentences(
            frame.lead, with_full_stop(progress), frame.spoken, onward if steps > 1 and not self.index else None
        )
        buttons = ("previous_step", "next_step") if steps > 1 else ()
        return Message(
            labels(frame.title, progress), frame.text, frame.tone, buttons, speech=speech, markup=frame.markup
        )

    def draw_on(self, scene: Scene) -> Scene:
        return scene._replace(marks=dict(self.frame.marks), focus=self.frame.focus, dimmed=True)
