"""Questions about several cells together, which the odds of single cells cannot answer.

A part of the unproven cells that shares no clue with the rest is counted by itself: the census
is given just its clues, and is told that its cells are all there are.
"""

cimport cython
from libc.math cimport exp

import numpy as np

from .bits cimport take_bit
from .census cimport CONTRADICTORY, COUNTED
from .grid cimport Grid
from .knowledge cimport MINE, UNKNOWN, Knowledge
from .solver cimport MOST_EDGES, Solver


@cython.final
cdef class Tally:
    """Working memory for one grid. One thread may use it at a time."""

    cdef Solver solver
    cdef Knowledge position
    cdef double[::1] chances
    cdef short[::1] chosen
    cdef double log_total

    def __cinit__(self, Grid grid not None):
        self.solver, self.position = Solver(grid), Knowledge(grid)
        self.chances, self.chosen = np.zeros(grid.size), np.zeros(grid.size, np.short)
        self.position.reset(0)

    def load(self, const signed char[::1] numbers not None, int mine_count):
        """Take a position that can be analysed exactly."""
        if not self.solver.read(numbers, mine_count, self.chances):
            raise ValueError("the position is too wide to count")
        self.position.copy(self.solver.known)
        self.log_total = self.solver.census.log_total

    def can_hold(self, const unsigned char[::1] part not None, int mines):
        """Whether a part's own clues may allow it so many mines."""
        cdef Knowledge known = self.solver.known
        cdef int cell, index, outcome, count = 0
        cdef unsigned slots
        known.grid.require_size(part.shape[0])
        known.copy(self.position)
        known.unknown, known.mines_left = 0, mines
        for index in range(known.clue_count):
            slots = known.cells[known.clues[index]].slots
            if slots and part[known.grid.neighbours[known.clues[index], take_bit(&slots)]]:
                self.chosen[count] = known.clues[index]
                count += 1
                while slots:
                    if not part[known.grid.neighbours[known.clues[index], take_bit(&slots)]]:
                        raise ValueError("the part shares a clue with other cells")
        for cell in range(part.shape[0]):
            known.unknown += part[cell] and known.cells[cell].state == UNKNOWN
        if not 0 <= mines <= known.unknown:
            return False
        try:
            with nogil:
                outcome = self.solver.census.decide(&self.chosen[0], count, MOST_EDGES)
        finally:
            self.solver.census.shrink()
        return outcome != CONTRADICTORY

    def chance_all_safe(self, cells):
        cdef Knowledge known = self.solver.known
        cdef int cell, outcome
        known.copy(self.position)
        for cell in cells:
            known.grid.require_cell(cell)
            if known.cells[cell].state == MINE:
                return 0.0
            if known.cells[cell].state == UNKNOWN:
                known.settle(cell, False)
        try:
            with nogil:
                outcome = self.solver.count(MOST_EDGES)
        finally:
            self.solver.census.shrink()
        return exp(self.solver.census.log_total - self.log_total) if outcome == COUNTED else 0.0
