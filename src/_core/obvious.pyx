"""Playing on from a position with only what one number, or two together, can prove.

As in `playout`, a cell's number is looked up only once the cell has been proven safe.
"""

cimport cython

import numpy as np

from .grid cimport Grid
from .knowledge cimport MINE, Knowledge


@cython.final
cdef class Obvious:
    """Working memory for one grid. One thread may use it at a time."""

    cdef Knowledge known
    cdef short[::1] opened

    def __cinit__(self, Grid grid not None):
        self.known, self.opened = Knowledge(grid), np.zeros(grid.size, np.short)

    def play(self, const signed char[::1] shown not None, const signed char[::1] numbers not None, bint pairs):
        """Return the cells to open, each proven by those before it, and then the mines."""
        cdef int cell, count = 0
        self.known.grid.require_size(shown.shape[0])
        self.known.grid.require_size(numbers.shape[0])
        with nogil:
            self.known.load(shown, 0)  # the count plays no part
            while True:
                self.known.apply_singles()
                if not (self.known.safe_count or pairs and self.known.apply_pairs()):
                    break
                while self.known.safe_count:
                    self.known.safe_count -= 1
                    cell = self.opened[count] = self.known.safe[self.known.safe_count]
                    self.known.reveal(cell, numbers[cell])
                    count += 1
        mines = [cell for cell in range(shown.shape[0]) if self.known.cells[cell].state == MINE]
        return [self.opened[cell] for cell in range(count)], mines
