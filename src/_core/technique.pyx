"""The first technique that proves a safe cell, and real play up to a position that needs a chosen one.

Each technique builds on the mines that it and the simpler ones prove, and opens nothing. As in
`playout`, the solver is given only the numbers that have been opened.
"""

cimport cython
from libc.stdint cimport uint64_t
from libc.string cimport memset

import numpy as np

from .cascade cimport flood
from .census cimport COUNTED
from .grid cimport Grid
from .knowledge cimport Knowledge
from .layout cimport Layout
from .search cimport IMPOSSIBLE
from .solver cimport MOST_EDGES, MOST_PATIENCE, MOST_WORK, Solver
from .stream cimport below

cdef enum:
    ONE, TWO, SEVERAL, COUNT, GUESS


@cython.final
cdef class Techniques:
    """Working memory for one grid. One thread may use it at a time."""

    cdef Solver solver
    cdef Knowledge known
    cdef Layout layout
    cdef signed char[::1] shown
    cdef unsigned char[::1] closed
    cdef short[::1] reached
    cdef readonly long long spent  # work in the last `find`, in steps of a few nanoseconds

    def __cinit__(self, Grid grid not None):
        self.solver, self.layout = Solver(grid), Layout(grid)
        self.known = self.solver.known
        self.shown, self.closed = np.zeros(grid.size, np.int8), np.zeros(grid.size, np.uint8)
        self.reached = np.zeros(grid.size, np.short)

    def read(self, const signed char[::1] numbers not None, int mine_count):
        """Return a position's technique, from 0 for one number to 4 for a guess, and the cells that it proves."""
        cdef int technique, index
        self.known.grid.require_size(numbers.shape[0])
        try:
            with nogil:
                technique = self.classify(numbers, mine_count)
        finally:
            self.solver.census.shrink()
        return technique, [self.known.safe[index] for index in range(self.known.safe_count)]

    def find(self, int mine_count, int technique, int most, uint64_t stream, int deals):
        """Return the numbers of a position that needs the technique, or None after so many deals, and the stream.

        The technique proves at `most` so many cells; for a guess, at most so many are unproven.
        """
        cdef int _deal, size = self.known.grid.size
        self.spent = 0
        for _deal in range(deals):
            self.layout.prepare(mine_count, below(&stream, size))
            with nogil:
                self.layout.deal(&stream)
                if self.play(technique, most, &stream):
                    with gil:
                        return np.array(self.shown), stream
        return None, stream

    cdef int play(self, int wanted, int most, uint64_t* stream) except -1 nogil:
        """Open a cell at a time, with luck where nothing is proven. Return whether such a position came."""
        cdef int size = self.known.grid.size, safe_left = size - self.layout.mine_count
        cdef int cell = self.layout.start, index, opened, technique
        memset(&self.shown[0], -1, size)
        memset(&self.closed[0], True, size)
        while True:
            opened = flood(self.known.grid, self.layout.numbers, self.closed, cell, self.reached)
            for index in range(opened):
                self.shown[self.reached[index]] = self.layout.numbers[self.reached[index]]
            safe_left -= opened
            if safe_left == 0:
                return False
            technique = self.classify(self.shown, self.layout.mine_count)
            if technique == wanted and (self.known.unknown if wanted == GUESS else self.known.safe_count) <= most:
                return True
            if technique != GUESS:
                cell = self.known.safe[below(stream, self.known.safe_count)]
            while self.layout.mines[cell] or not self.closed[cell]:
                cell = below(stream, size)

    cdef int classify(self, const signed char[::1] numbers, int mine_count) except -1 nogil:
        """The safe cells are left in `known.safe`."""
        self.known.load(numbers, mine_count)
        self.spent += 8 * self.known.grid.size
        self.known.apply_singles()
        if self.known.safe_count:
            return ONE
        while not self.known.broken and self.known.apply_pairs():
            self.known.apply_singles()
        if self.known.safe_count:
            return TWO
        self.search_for_safe_cells()
        self.spent += 8 * (MOST_WORK - self.solver.search.work)
        if self.known.safe_count:
            return SEVERAL
        self.spent += self.solver.census.effort() if self.solver.count(MOST_EDGES) == COUNTED else 4 * MOST_EDGES
        return COUNT if self.known.safe_count else GUESS

    cdef void search_for_safe_cells(self) noexcept nogil:
        cdef int index, cell
        self.solver.search.forget()
        self.solver.search.begin(MOST_WORK, MOST_PATIENCE)
        for index in range(self.known.clue_count):
            self.solver.search.heed(self.known.clues[index])
        self.solver.search.start_witnessing()
        for index in range(self.solver.search.counted_count):
            cell = self.solver.search.counted[index]
            if self.solver.search.can_be(cell, True) == IMPOSSIBLE:
                self.known.settle(cell, False)  # the search may go on, since its arrangement has the cell safe already
