"""Where the mines lie, and the deal that puts them there.

A deal is a partial Fisher-Yates shuffle of the cells outside the start area. Its exact
order of draws is fixed for good: seeds and dailies must give the same board in every release.
"""

cimport cython
from libc.stdint cimport uint64_t
from libc.string cimport memcpy, memset

import numpy as np

from .grid cimport Grid
from .stream cimport below


@cython.final
cdef class Layout:
    def __cinit__(self, Grid grid not None):
        self.grid = grid
        self.mines = np.zeros(grid.size + 1, np.uint8)
        self.numbers = np.zeros(grid.size + 1, np.int8)
        self.allowed = np.zeros(grid.size, np.short)
        self.deck = np.zeros(grid.size, np.short)

    cdef int prepare(self, int mine_count, Py_ssize_t start) except -1:
        """Set the terms of the deals to come."""
        self.grid.require_cell(start)
        cdef int cell, slot = 0, count = 0
        for cell in range(self.grid.size):
            if slot < self.grid.slots and cell == self.grid.neighbours[start, slot]:
                slot += 1
            elif cell != start:
                self.allowed[count] = cell
                count += 1
        if not 0 <= mine_count <= count:
            raise ValueError(f"{mine_count} mines do not fit in {count} cells")
        self.start, self.mine_count, self.allowed_count = start, mine_count, count
        return 0

    cdef void clear(self) noexcept nogil:
        memset(&self.mines[0], 0, self.mines.shape[0])
        memset(&self.numbers[0], 0, self.numbers.shape[0])

    cdef void flip(self, int cell) noexcept nogil:
        """Lay a mine on a safe cell, or lift the one that is there."""
        cdef int slot, change = -1 if self.mines[cell] else 1
        cdef const short* around = &self.grid.neighbours[cell, 0]
        cdef signed char* numbers = &self.numbers[0]
        self.mines[cell] += change
        for slot in range(self.grid.slots):
            numbers[around[slot]] += change

    cdef void deal(self, uint64_t* stream) noexcept nogil:
        cdef int index, pick
        self.clear()
        memcpy(&self.deck[0], &self.allowed[0], self.allowed_count * sizeof(short))
        for index in range(self.mine_count):
            pick = index + below(stream, self.allowed_count - index)
            self.flip(self.deck[pick])
            self.deck[pick] = self.deck[index]

    cdef bytes export(self):
        return (<char*>&self.mines[0])[:self.grid.size]


def first_deal(Grid grid not None, int mine_count, Py_ssize_t start, uint64_t seed):
    """Return the seed's first deal, one byte for each cell."""
    cdef Layout layout = Layout(grid)
    layout.prepare(mine_count, start)
    with nogil:
        layout.deal(&seed)
    return layout.export()
