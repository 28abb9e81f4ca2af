"""The neighbour table, which is all that the core knows of a variant.

Cells are flat indices. Every row of the table has SLOTS entries in rising order, padded
with `size`. Kernels keep one spare element at that index, so that their inner loops run a
fixed number of times and test no edge. The table is checked once, here.
"""

cimport cython

import numpy as np


@cython.final
cdef class Grid:
    def __cinit__(self, table):
        """Take one row of neighbours for each cell, with -1 where there is none."""
        table = np.asarray(table)
        size = len(table)
        if table.shape != (size, SLOTS) or not 0 < size <= MOST_CELLS:
            raise ValueError(f"a neighbour table has 1 to {MOST_CELLS} rows of {SLOTS}")
        if table.min() < -1 or table.max() >= size:
            raise ValueError("a neighbour lies outside the table")
        table = np.sort(np.where(table < 0, size, table), axis=1).astype(np.short)
        way_back = np.zeros((size, SLOTS), np.uint8)
        self.size = size
        self.neighbours = table
        self.way_back = way_back
        if not find_ways_back(self.neighbours, way_back):
            raise ValueError("neighbours must be mutual, distinct and other than the cell")

    cdef int require_cell(self, Py_ssize_t cell) except -1:
        if not 0 <= cell < self.size:
            raise IndexError(f"cell {cell} is outside a grid of {self.size}")
        return 0

    cdef int require_size(self, Py_ssize_t size) except -1:
        if size != self.size:
            raise ValueError(f"an array of {size} does not fit a grid of {self.size}")
        return 0

    def around(self, Py_ssize_t cell):
        """Return the cell's neighbours in rising order."""
        self.require_cell(cell)
        cdef int slot
        return [
            self.neighbours[cell, slot]
            for slot in range(SLOTS)
            if self.neighbours[cell, slot] != self.size
        ]

    def count_around(self, const unsigned char[::1] marked not None):
        """Return, for every cell, how many of its neighbours are marked."""
        self.require_size(marked.shape[0])
        result = np.zeros(self.size + 1, np.int8)
        cdef signed char[::1] counts = result
        cdef int cell, slot
        with nogil:
            for cell in range(self.size):
                if marked[cell]:
                    for slot in range(SLOTS):
                        counts[self.neighbours[cell, slot]] += 1
        return result[:self.size]


cdef bint find_ways_back(const short[:, ::1] table, unsigned char[:, ::1] way_back) noexcept:
    cdef int cell, slot, other, back, found
    for cell in range(table.shape[0]):
        for slot in range(SLOTS):
            other = table[cell, slot]
            if other == table.shape[0]:
                break
            found = 0
            for back in range(SLOTS):
                if table[other, back] == cell:
                    way_back[cell, slot] = 1 << back
                    found += 1
            if found != 1 or other == cell:
                return False
    return True
