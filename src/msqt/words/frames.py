"""An explanation is a row of frames: a diagram, and what is written and spoken of it."""

from typing import NamedTuple

from msqt.rules.spec import Cell
from msqt.words.diagram import Diagram
from msqt.words.phrases import Tone


class Frame(NamedTuple):
    title: str
    tone: Tone
    markup: str  # with the chips of its diagram's marks
    spoken: str  # with places instead
    diagram: Diagram
    focus: tuple[Cell, ...] = ()  # to bring into view, the most important last
    footnote: str = ""  # markup that points to later frames
    minor: bool = False  # it spells out one statement of the frame before, which the eye can do without
    dims: bool = True  # the rest of the board
    lesson: str = ""  # that teaches its pattern
