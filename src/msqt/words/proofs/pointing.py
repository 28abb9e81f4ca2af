"""Three ways for one sentence to point at numbers and cells.

A name for numbers is the subject or the object of its sentence, and a name for several cells always follows "in".
"""

from collections.abc import Mapping

from msqt.language import _, ngettext
from msqt.logic.proofs.facts import Cells, Side, cells_in
from msqt.rules.spec import Cell
from msqt.words.diagram import Mark
from msqt.words.phrases import listed, place, places

_MOST_NUMBERS, _MOST_CELLS = 3, 8  # that are named one by one


class Names:
    """For a reader with no marks to look at: numbers have their places, and cells are only counted."""

    def __init__(self, width: int) -> None:
        self._width = width

    def at(self, cells: Cells) -> tuple[Cell, ...]:
        return tuple(divmod(index, self._width) for index in cells_in(cells))

    def numbers(self, side: Side) -> str:
        if len(side) > _MOST_NUMBERS:
            return ngettext("{count} number", "{count} numbers", len(side))
        places = [place(divmod(clue.cell, self._width)) for clue in side]
        names = [
            _("the {number} at {place}", number=clue.number, place=at) for clue, at in zip(side, places, strict=True)
        ]
        return listed(names, "; ")

    def cell(self, cell: Cells) -> str:
        return _("the cell at {place}", place=places(self.at(cell)))

    def cells(self, cells: Cells) -> str:
        return ngettext("one more cell", "{count} more cells", cells.bit_count())

    def shared(self, cells: Cells, mines: int | None) -> str:
        """They hold exactly so many `mines`, if that is known."""
        return ngettext("{count} shared cell", "{count} shared cells", cells.bit_count())

    def supposed(self, cells: Cells) -> str:
        return self.cells(cells)

    def naming(self, sentence: str, cells: Cells) -> str:
        """Return a sentence that ends by speaking of these cells."""
        return sentence


class ByEar(Names):
    def cells(self, cells: Cells) -> str:
        if (count := cells.bit_count()) > _MOST_CELLS:
            return super().cells(cells)
        return ngettext("the cell at {places}", "the cells at {places}", count, places=places(self.at(cells)))

    def shared(self, cells: Cells, mines: int | None) -> str:
        if not mines or mines == cells.bit_count():
            return self.cells(cells)
        return ngettext(
            "one of the cells at {places}", "{count} of the cells at {places}", mines, places=places(self.at(cells))
        )

    def naming(self, sentence: str, cells: Cells) -> str:
        if not 0 < cells.bit_count() <= _MOST_CELLS:
            return sentence
        return _("{statement}: {places}.", statement=sentence[:-1], places=places(self.at(cells)))


class ByEye(Names):
    def __init__(self, width: int, marks: Mapping[Cell, Mark]) -> None:
        super().__init__(width)
        self._marks = marks

    def numbers(self, side: Side) -> str:
        if len(side) > _MOST_NUMBERS:
            return _("the ringed numbers")
        return listed([self.cell(1 << clue.cell) for clue in side])

    def cell(self, cell: Cells) -> str:
        return self._marks[self.at(cell)[0]].chip

    def cells(self, cells: Cells) -> str:
        return ngettext("its cell outside the outline", "its cells outside the outline", cells.bit_count())

    def shared(self, cells: Cells, mines: int | None) -> str:
        return _("the outlined cells")

    def supposed(self, cells: Cells) -> str:
        return self.cell(cells)
