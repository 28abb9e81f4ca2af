"""Another layout that fits all that is open, with chosen cells safe or mined.

The wish is put to the solver as if it were proven. If the rest can then be counted, the census
gives each group of cells its mines, and a shuffle places them: every fitting layout is as likely
as any other. If not, the search mends the present layout around the wish, and then moves mines
on or off the frontier until the interior can take what is left of the count.
"""

cimport cython
from libc.stdint cimport uint64_t

import numpy as np

from .bits cimport take_bit
from .census cimport CONTRADICTORY, COUNTED
from .frontier cimport Group
from .grid cimport Grid
from .knowledge cimport MINE, UNKNOWN, Knowledge
from .search cimport POSSIBLE, Search, Trial
from .solver cimport MOST_EDGES, MOST_WORK, QUICK_WORK, Solver
from .stream cimport below

cdef enum:
    MOST_NUDGES = 5000


@cython.final
cdef class Redraw:
    """Working memory for one grid. One thread may use it at a time."""

    cdef Solver solver
    cdef Knowledge known
    cdef Search search
    cdef unsigned char[::1] mines
    cdef short[::1] shares, inside
    cdef Trial[::1] kept
    cdef uint64_t stream

    def __cinit__(self, Grid grid not None):
        self.solver = Solver(grid)
        self.known, self.search = self.solver.known, self.solver.search
        self.mines = np.zeros(grid.size, np.uint8)
        self.shares, self.inside = np.zeros((2, grid.size + 1), np.short)
        self.kept = self.search.trials.copy()

    def draw(
        self,
        const signed char[::1] numbers not None,
        const unsigned char[::1] layout not None,
        cells,
        bint mine,
        uint64_t seed,
    ):
        """Return a layout like `layout` in which the hidden `cells` are all mines, or all safe; or else None."""
        cdef int cell, outcome
        cdef bint found = False
        self.known.grid.require_size(numbers.shape[0])
        self.known.grid.require_size(layout.shape[0])
        self.known.load(numbers, np.count_nonzero(layout))
        for cell in cells:
            self.known.grid.require_cell(cell)
            if self.known.cells[cell].state != UNKNOWN:
                raise ValueError("a cell is open, or is given twice")
            self.known.settle(cell, mine)
        self.stream = seed
        try:
            with nogil:
                outcome = self.solver.build_graph(MOST_EDGES)
                if outcome == COUNTED and self.solver.census.weigh():
                    found = self.draw_uniformly()
                elif outcome != CONTRADICTORY:
                    found = self.mend(layout)
        finally:
            self.solver.census.shrink()
        return bytes(self.mines) if found else None

    cdef bint draw_uniformly(self) noexcept nogil:
        cdef int index, groups = self.solver.census.frontier.group_count
        cdef Group* group
        self.solver.census.sample(&self.shares[0], &self.stream)
        self.lay_the_rest(self.shares[groups])
        for index in range(groups):
            group = &self.solver.census.frontier.groups[index]
            self.scatter(group.cells, group.size, self.shares[index])
        return True

    cdef bint mend(self, const unsigned char[::1] layout) noexcept nogil:
        cdef int cell, index
        self.search.forget()
        self.search.begin(MOST_WORK, MOST_WORK)
        for cell in range(layout.shape[0]):
            self.search.trials[cell].mine = layout[cell] and self.known.cells[cell].state == UNKNOWN
        # The clues that still hold come first, so that mending the others does not wander.
        for index in range(2 * self.known.clue_count):
            cell = self.known.clues[index % self.known.clue_count]
            if not self.search.trials[cell].heeded and (index >= self.known.clue_count or self.holds(cell)):
                if self.search.heed(cell) != POSSIBLE:
                    return False
        if not self.fit_the_count():
            return False
        self.lay_the_rest(self.known.mines_left - self.search.mines)
        for index in range(self.search.counted_count):
            self.mines[self.search.counted[index]] = self.search.trials[self.search.counted[index]].mine
        return True

    cdef bint holds(self, int clue) noexcept nogil:
        cdef unsigned slots = self.known.cells[clue].slots
        cdef int gap = self.known.cells[clue].need
        while slots:
            gap -= self.search.trials[self.known.grid.neighbours[clue, take_bit(&slots)]].mine
        return gap == 0

    cdef int misfit(self) noexcept nogil:
        """How many mines the interior lacks, or has no room for."""
        cdef int inside = self.known.mines_left - self.search.mines
        return max(0, -inside, inside - (self.known.unknown - self.search.counted_count))

    cdef bint fit_the_count(self) noexcept nogil:
        """Flip cells at random, and keep each arrangement that is no further from the count."""
        cdef int _nudge, cell, before, mines
        self.search.work, self.search.patience = MOST_WORK, QUICK_WORK
        for _nudge in range(MOST_NUDGES):
            before, mines = self.misfit(), self.search.mines
            if before == 0 or self.search.counted_count == 0:
                break
            self.search.start_witnessing()
            self.kept[:] = self.search.trials
            cell = self.search.counted[below(&self.stream, self.search.counted_count)]
            self.search.can_be(cell, not self.search.trials[cell].mine)
            if self.misfit() > before:
                self.search.trials[:] = self.kept
                self.search.mines = mines
        return self.misfit() == 0

    cdef void lay_the_rest(self, int in_the_interior) noexcept nogil:
        """Start the layout with the proven mines, and those that no number counts."""
        cdef int cell, count = 0
        for cell in range(self.mines.shape[0]):
            self.mines[cell] = self.known.cells[cell].state == MINE
            self.inside[count] = cell
            count += self.known.cells[cell].state == UNKNOWN and not self.known.touched(cell)
        self.scatter(&self.inside[0], count, in_the_interior)

    cdef void scatter(self, short* cells, int count, int mines) noexcept nogil:
        cdef int index, pick
        for index in range(mines):
            pick = index + below(&self.stream, count - index)
            cells[index], cells[pick] = cells[pick], cells[index]
            self.mines[cells[index]] = True
