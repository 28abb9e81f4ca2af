"""No-guess boards and grades: deal, play the deal by logic, and keep it only if that clears it."""

cimport cython
from libc.stdint cimport uint64_t
from libc.string cimport memset

import numpy as np

from .cascade cimport flood
from .grid cimport Grid
from .layout cimport Layout
from .playout cimport EASY, HARD, MEDIUM, Grade, Playout
from .repair cimport Repair
from .solver cimport STUCK, UNDECIDED

cdef dict GRADES = {"easy": EASY, "medium": MEDIUM, "hard": HARD}
cdef dict RESULTS = {EASY: "easy", MEDIUM: "medium", HARD: "hard", STUCK: "stuck", UNDECIDED: "undecided"}


@cython.final
cdef class Generator:
    """Working memory for one grid. One thread may use it at a time."""

    cdef Playout playout
    cdef Layout layout
    cdef Repair repair
    cdef unsigned char[::1] closed
    cdef short[::1] reached

    def __cinit__(self, Grid grid not None):
        self.playout = Playout(grid)
        self.layout = self.playout.layout
        self.repair = Repair(self.playout)
        self.closed = np.zeros(grid.size, np.uint8)
        self.reached = np.zeros(grid.size, np.short)

    def find(self, int mine_count, Py_ssize_t start, uint64_t stream, int deals, grade, bint repair, bint one_click):
        """Return a solvable layout, or None after so many deals, and the stream to go on with.

        `grade` may be None for any. `one_click` admits a board that its first click clears.
        """
        cdef Grade rules = GRADES[grade or "hard"], least = GRADES[grade or "easy"]
        cdef int _deal, result
        cdef bint found = False
        self.layout.prepare(mine_count, start)
        try:
            with nogil:
                for _deal in range(deals):
                    self.layout.deal(&stream)
                    if repair:
                        result = self.repair.run(rules, &stream)
                    else:
                        self.playout.begin()
                        result = self.playout.advance(rules, True)
                    found = result >= least and (one_click or result > EASY or not self.takes_one_click())
                    if found:
                        break
        finally:
            self.playout.solver.census.shrink()
        return self.layout.export() if found else None, stream

    def grade(self, const unsigned char[::1] mines not None, Py_ssize_t start):
        """Return "easy", "medium", "hard", "stuck" or "undecided"."""
        cdef int cell, result
        self.layout.grid.require_size(mines.shape[0])
        self.layout.prepare(0, start)
        self.layout.clear()
        if mines[start]:
            raise ValueError("the start cell is a mine")
        try:
            with nogil:
                for cell in range(mines.shape[0]):
                    if mines[cell]:
                        self.layout.flip(cell)
                        self.layout.mine_count += 1
                self.playout.begin()
                result = self.playout.advance(HARD, True)
        finally:
            self.playout.solver.census.shrink()
        return RESULTS[result]

    cdef bint takes_one_click(self) noexcept nogil:
        memset(&self.closed[0], True, self.closed.shape[0])
        cdef int opened = flood(self.layout.grid, self.layout.numbers, self.closed, self.layout.start, self.reached)
        return opened + self.layout.mine_count == self.layout.grid.size
