"""Charts and lists, as a page gives them to be drawn."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from numpy.typing import ArrayLike

from msqt.words.phrases import Tone, aloud, labels


class Plot(NamedTuple):
    style: Literal["dots", "line", "dashes", "bars", "ticks"]
    x: ArrayLike  # from 0 to 1
    y: ArrayLike


class Series(NamedTuple):
    caption: str = ""
    plots: Sequence[Plot] = ()
    top: float = 1  # the least that the axis must reach; whatever is higher stands at its end
    labels: tuple[str, str, str] = ("", "", "")  # at the left, middle and right of the x axis
    bands: Sequence[tuple[float, float]] = ()  # stretches of x to shade, numbered from 1
    in_words: str = ""
    least: float = 0  # near which the axis starts
    in_seconds: bool = False


class Row(NamedTuple):
    """An entry of a list."""

    title: str
    detail: str = ""
    value: str = ""  # at its far end
    tone: Tone = "text"
    share: float | None = None  # of a board that was cleared

    @property
    def spoken(self) -> str:
        return aloud(labels(self.title, self.value, self.detail))
