"""What is drawn on the board to explain something. It knows cells, and nothing of where they lie on the screen."""

import re
from collections.abc import Mapping
from enum import Enum, auto
from types import MappingProxyType
from typing import NamedTuple

from msqt.language import N_, _, ngettext
from msqt.rules.spec import Cell

STYLES = 4  # each is a shape and a colour, which a number shares with its group and its lines
CHIP = re.compile(r"\[([A-Z_]+) (\d) ([^]]*)\]")  # a mark in the middle of a sentence


class Look(Enum):
    """Only a proven cell gets one of the first five."""

    ANSWER_SAFE = auto()  # by this very step
    ANSWER_MINED = auto()
    SAFE = auto()  # by another
    MINED = auto()
    WRONG_FLAG = auto()
    IF_SAFE = auto()
    IF_MINED = auto()
    CLUE = auto()
    BROKEN_CLUE = auto()  # that a supposition has made impossible
    CLASH = auto()  # one of the numbers that make a position impossible
    LINK = auto()  # the place of a number in a chain
    COUNTED = auto()  # a hidden cell, whatever flag it has
    CANDIDATE = auto()  # for a guess, with its chance
    CHOSEN = auto()  # as a move
    LIT = auto()  # only spared the dimming
    EXAMPLE = auto()  # a number that introduces a variant
    IN_EXAMPLE = auto()  # counted by it


RINGS = Look.CLUE, Look.BROKEN_CLUE, Look.CLASH, Look.EXAMPLE  # the looks of a number


class Mark(NamedTuple):
    look: Look
    # 1 stresses the supposed cell that a case is about, dims a mine that is only counted, and is an open example.
    style: int = 0
    figure: str = ""

    @property
    def dimmed(self) -> bool:
        return self[:2] == (Look.MINED, 1)

    @property
    def chip(self) -> str:
        return f"[{self.look.name} {self.style} {self.figure}]"

    @classmethod
    def of_chip(cls, chip: re.Match[str]) -> "Mark":
        return cls(Look[chip[1]], int(chip[2]), chip[3])


class Group(NamedTuple):
    """Outlined cells, and how many mines they hold."""

    cells: tuple[Cell, ...]
    style: int
    sign: str = ""  # "≤" or "≥", unless they hold exactly so many
    mines: int | None = None
    number: Cell | None = None  # that says so

    @property
    def label(self) -> str:
        return "" if self.mines is None else f"{self.sign}{self.mines}"


class Tie(Enum):
    """How a line joins a number to one of its cells."""

    COUNTS = auto()  # needed only where they do not touch
    HAS = auto()  # the same, faintly, for a mine that is known
    STRESSED = auto()  # where it would not be plain that it counts the cell
    CAUSE = auto()  # an arrow from the cell
    EFFECT = auto()  # and to it


class Line(NamedTuple):
    number: Cell
    cell: Cell
    tie: Tie


class Diagram(NamedTuple):
    marks: Mapping[Cell, Mark] = MappingProxyType({})
    groups: tuple[Group, ...] = ()
    lines: tuple[Line, ...] = ()
    badges: Mapping[Cell, Mark] = MappingProxyType({})  # small, at a corner
    cell: Cell | None = None  # that it is all about

    @property
    def numbers(self) -> set[Cell]:
        """Those whose cells it shows."""
        ringed = (cell for cell, mark in self.marks.items() if mark.look in RINGS)
        return {*ringed, *(line.number for line in self.lines), *(each.number for each in self.groups if each.number)}

    @property
    def tour(self) -> list[Cell]:
        """Each number with its cells, then the rest, and last the cell that it is all about."""
        stops = [cell for group in self.groups for cell in (group.number, *group.cells)]
        stops += [cell for line in self.lines if line.tie is not Tie.HAS for cell in line[:2]]
        stops += [cell for cell, mark in self.marks.items() if mark.look is not Look.LIT and not mark.dimmed]
        return [*dict.fromkeys(cell for cell in stops if cell and cell != self.cell), *filter(None, [self.cell])]

    def note_on(self, cell: Cell) -> str | None:
        """What it adds to a cell's name."""
        notes = [_holding(group) for group in self.groups if cell in group.cells]
        if (mark := self.marks.get(cell)) and mark.look in _NOTES and not (notes and mark.look is Look.COUNTED):
            best = mark.look is Look.CANDIDATE and cell == self.cell
            notes.insert(0, _(N_("the best guess, {figure}") if best else _NOTES[mark.look], figure=mark.figure))
        if (badge := self.badges.get(cell)) and badge.look is Look.LINK:
            notes.append(_("link {number}", number=badge.figure))
        return ", ".join(notes) or None


_NOTES = {
    Look.ANSWER_SAFE: N_("proven safe"),
    Look.ANSWER_MINED: N_("proven mine"),
    Look.SAFE: N_("proven safe"),
    Look.MINED: N_("proven mine"),
    Look.WRONG_FLAG: N_("wrong, on a safe cell"),
    Look.IF_SAFE: N_("unproven, clear only in the what-if"),
    Look.IF_MINED: N_("unproven, a mine only in the what-if"),
    Look.CLUE: N_("used in this step"),
    Look.BROKEN_CLUE: N_("breaks the supposition"),
    Look.CLASH: N_("clashes"),
    Look.COUNTED: N_("unproven, counted in this step"),
    Look.CANDIDATE: N_("another choice, {figure}"),
    Look.EXAMPLE: N_("the example"),
    Look.IN_EXAMPLE: N_("counted by the example"),
}


def _holding(group: Group) -> str:
    among = ngettext("in a group of {count} cell", "in a group of {count} cells", len(group.cells))
    if (mines := group.mines) is None:
        return among
    holds = {
        "": ngettext("{group} with {count} mine", "{group} with {count} mines", mines, group=among),
        "≤": ngettext("{group} with at most {count} mine", "{group} with at most {count} mines", mines, group=among),
        "≥": ngettext("{group} with at least {count} mine", "{group} with at least {count} mines", mines, group=among),
    }
    return holds[group.sign]
