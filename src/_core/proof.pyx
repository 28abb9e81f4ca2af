"""Whether a chosen few clues prove a cell, which is what a hint must know to be short; and whether they clash.

The position is held with every open number blanked out. A question puts back only the chosen
numbers and asks the ordinary solver.
"""

cimport cython

import numpy as np

from .census cimport CONTRADICTORY, COUNTED
from .grid cimport Grid
from .knowledge cimport MINE, SAFE, Knowledge
from .search cimport IMPOSSIBLE
from .solver cimport MOST_EDGES, MOST_PATIENCE, MOST_WORK, Solver


@cython.final
cdef class Prover:
    """Working memory for one grid. One thread may use it at a time."""

    cdef Solver solver
    cdef Knowledge blanked
    cdef signed char[::1] numbers
    cdef short[::1] chosen
    cdef readonly long long spent  # work since `load`, in steps of a few nanoseconds

    def __cinit__(self, Grid grid not None):
        self.solver = Solver(grid)
        self.blanked = Knowledge(grid)
        self.numbers = np.full(grid.size, -1, np.int8)
        self.chosen = np.zeros(grid.size, np.short)
        self.blanked.reset(0)

    def load(self, const signed char[::1] numbers not None, const unsigned char[::1] mines not None, int mine_count):
        """Take a position, and the mines that a proof may take as known."""
        cdef int cell
        self.blanked.grid.require_size(numbers.shape[0])
        self.blanked.grid.require_size(mines.shape[0])
        self.numbers[:] = numbers
        self.spent = 0
        with nogil:
            self.solver.search.forget()
            self.blanked.reset(mine_count)
            for cell in range(numbers.shape[0]):
                if numbers[cell] >= 0 or mines[cell]:
                    self.blanked.settle(cell, numbers[cell] < 0)

    def proves(self, clues, Py_ssize_t cell, bint with_count, bint mine=False):
        """Whether these clues, and the mine count if wanted, were shown to prove `cell` safe, or a `mine`."""
        self.blanked.grid.require_cell(cell)
        cdef int count = self.put_back(clues)
        cdef bint proven
        try:
            with nogil:
                proven = self.by_counting(cell, mine) if with_count else self.by_search(cell, count, mine)
        finally:
            self.solver.census.shrink()
        return proven

    def clash(self, clues, bint with_count):
        """Whether no arrangement was shown to fit these clues, and the mine count if wanted."""
        cdef int index, count = self.put_back(clues)
        cdef bint impossible = False
        try:
            with nogil:
                if with_count:
                    impossible = self.solver.count(MOST_EDGES // 10) == CONTRADICTORY
                    self.spent += MOST_EDGES // 10
                else:
                    self.solver.search.begin(MOST_WORK, MOST_PATIENCE)
                    for index in range(count):
                        impossible = impossible or self.solver.search.heed(self.chosen[index]) == IMPOSSIBLE
                    self.spent += 8 * (MOST_WORK - self.solver.search.work)
        finally:
            self.solver.census.shrink()
        return impossible

    cdef int put_back(self, clues) except -1:
        """Return how many they are."""
        cdef Knowledge known = self.solver.known
        cdef int clue, count = 0
        known.copy(self.blanked)
        for clue in clues:
            known.grid.require_cell(clue)
            if known.cells[clue].state != SAFE:
                raise ValueError(f"cell {clue} is hidden, or was given twice")
            known.reveal(clue, self.numbers[clue])
            self.chosen[count] = clue
            count += 1
        self.spent += 8 * count + known.grid.size // 8
        return count

    cdef bint by_search(self, int cell, int count, bint mine) noexcept nogil:
        cdef int index
        self.solver.search.begin(MOST_WORK, MOST_PATIENCE)
        for index in range(count):
            self.solver.search.heed(self.chosen[index])
        self.solver.search.start_witnessing()
        cdef bint proven = self.solver.search.trials[cell].counted
        proven = proven and self.solver.search.can_be(cell, not mine) == IMPOSSIBLE
        self.spent += 8 * (MOST_WORK - self.solver.search.work)
        return proven

    cdef int by_counting(self, int cell, bint mine) except -1 nogil:
        if self.solver.count(MOST_EDGES // 10) == COUNTED:
            self.spent += self.solver.census.effort()
        else:
            self.spent += 4 * MOST_EDGES
        return self.solver.known.cells[cell].state == (MINE if mine else SAFE)
