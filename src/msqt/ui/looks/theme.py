"""What a look is: colours, and how to draw cells, digits, counters and plates."""

from abc import ABC, abstractmethod
from typing import Literal

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from msqt.ui.looks.outline import Coast, Colour, Outline

Plate = Literal["card", "button", "pressed"]


class Theme(ABC):
    """What belongs to a cell is drawn in the space of its `Outline`."""

    window: str
    panel: str  # of the strip, and of a card
    hover: str
    border: str
    text: str
    muted: str
    disabled: str
    accent: str
    on_accent: str
    good: str
    bad: str
    warning: str
    gold: str  # for a best time, a lesson that is done, and the cells that a number counts
    cursor: str

    hidden: tuple[str, str, str]  # on even cells, on odd ones, and on the odd ones of a chequered board
    open: tuple[str, str, str]
    on_hidden: str
    foam: str
    tide: str  # which runs off the cells of a cascade
    flag: str
    mine: str
    blast: str
    swept: str  # under a mine, once the game is won
    risk: str  # what the odds shade a cell toward
    veil = ""  # over the copies around a board that wraps, if the window's colour would not show there
    outlines = "#ffc233", "#ff9ad5", "#cdb8ff", "#b5f1ff"  # of a proof's groups, by their style
    rings: tuple[str, ...]  # and of their numbers
    numbers: tuple[str, ...]

    rounding: int  # px, of a button's corners. With none, the board's are sharp too.
    dimming = 0.58  # of the cells that a hint is not about
    has_a_face = False
    bares_mines = False  # a lost game's lie on open cells

    @abstractmethod
    def draw_hidden(self, painter: QPainter, cell: Outline, colour: str, coast: Coast) -> None: ...

    @abstractmethod
    def draw_open(self, painter: QPainter, cell: Outline, colour: str) -> None: ...

    @abstractmethod
    def draw_number(self, painter: QPainter, text: str, colour: Colour) -> None:
        """`text` is a number, or a question mark."""

    @abstractmethod
    def draw_flag(self, painter: QPainter, cloth: str) -> None: ...

    @abstractmethod
    def draw_mine(self, painter: QPainter, colour: str, glint: str) -> None: ...

    @abstractmethod
    def draw_plate(self, painter: QPainter, rect: QRectF, kind: Plate, fill: Colour, edge: Colour) -> None:
        """Draw what a card or a button stands on."""

    @abstractmethod
    def counter_width(self, height: int, value: int, *, clock: bool) -> int:
        """It is the same for all usual values, so that nothing moves."""

    @abstractmethod
    def draw_counter(self, painter: QPainter, rect: QRectF, value: int, *, clock: bool) -> None:
        """`value` is the mines left, or the seconds."""

    def draw_face(self, painter: QPainter, rect: QRectF, status: str) -> None:
        """Draw New Game, if the look `has_a_face`, for a game that is "playing", "won" or "lost"."""
