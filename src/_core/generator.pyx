"""No-guess boards and grades: deal, play the deal by logic, and keep it only if that clears it."""

cimport cython
from libc.stdint cimport uint64_t
from libc.string cimport memset

import numpy as np

from .cascade cimport flood
from .grid cimport Grid
from .layout cimport Layout
from .playout cimport CLEARED, EASY, HARD, MEDIUM, STALLED, Grade, Playout
from .repair cimport Repair

cdef enum:
    MOST_FAILURES = 100  # of the repair in a row. Each costs as much as hundreds of deals.

cdef dict GRADES = {"easy": EASY, "medium": MEDIUM, "hard": HARD}
cdef dict GRADE_NAMES = {value: name for name, value in GRADES.items()}


@cython.final
cdef class Generator:
    """Working memory for one grid. One thread may use it at a time."""

    cdef readonly bint gave_up_repair  # in the last `find`, which then only dealt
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

    def find(self, int mine_count, Py_ssize_t start, uint64_t stream, int deals, grades, bint repair, bint one_click):
        """Return a solvable layout, or None after so many deals, and the stream to go on with.

        `grades` are those that will do, the easiest first. `one_click` admits a board that its first click clears.
        """
        cdef Grade rules = GRADES[grades[len(grades) - 1]], least = GRADES[grades[0]]
        cdef int _deal, failures = 0
        cdef bint cleared, found = False
        self.layout.prepare(mine_count, start)
        try:
            with nogil:
                for _deal in range(deals):
                    self.layout.deal(&stream)
                    if repair and failures < MOST_FAILURES:
                        cleared = self.repair.run(rules, &stream)
                        failures = 0 if cleared else failures + 1
                    else:
                        self.playout.begin()
                        cleared = self.playout.advance(rules, True) == CLEARED
                    if cleared and self.playout.hardest >= least:
                        found = one_click or self.playout.hardest > EASY or not self.takes_one_click()
                    if found:
                        break
        finally:
            self.playout.solver.census.shrink()
        self.gave_up_repair = failures == MOST_FAILURES
        return self.layout.export() if found else None, stream

    def grade(self, const unsigned char[::1] mines not None, Py_ssize_t start):
        """Return "easy", "medium", "hard", "stuck" or "undecided"."""
        cdef int cell, ending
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
                ending = self.playout.advance(HARD, True)
        finally:
            self.playout.solver.census.shrink()
        if ending == CLEARED:
            return GRADE_NAMES[self.playout.hardest]
        return "stuck" if ending == STALLED else "undecided"

    cdef bint takes_one_click(self) noexcept nogil:
        memset(&self.closed[0], True, self.closed.shape[0])
        cdef int opened = flood(self.layout.grid, self.layout.numbers, self.closed, self.layout.start, self.reached)
        return opened + self.layout.mine_count == self.layout.grid.size
