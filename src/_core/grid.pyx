"""The neighbour table, which is all that the core knows of a variant.

Cells are flat indices. Every row of the table has `slots` entries in rising order, padded
with `size`. Kernels keep one spare element at that index, so that their inner loops run the
same number of times for every cell and test no edge. The table is checked once, here.
"""

cimport cython

import numpy as np


@cython.final
cdef class Grid:
    def __cinit__(self, table):
        """Take one row of neighbours for each cell, with -1 where there is none."""
        table = np.asarray(table)
        size = len(table)
        if table.ndim != 2 or not (0 < size <= MOST_CELLS and 0 < table.shape[1] <= SLOTS):
            raise ValueError(f"a neighbour table has 1 to {MOST_CELLS} rows of 1 to {SLOTS}")
        if table.min() < -1 or table.max() >= size:
            raise ValueError("a neighbour lies outside the table")
        table = np.sort(np.where(table < 0, size, table), axis=1).astype(np.short)
        way_back = np.zeros_like(table)
        self.size, self.slots = table.shape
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
            for slot in range(self.slots)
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
                    for slot in range(self.slots):
                        counts[self.neighbours[cell, slot]] += 1
        return result[:self.size]

    def is_in_one_piece(self):
        """Whether steps from neighbour to neighbour lead to every cell."""
        cdef unsigned char[::1] met = np.zeros(self.size + 1, np.uint8)
        cdef short[::1] queue = np.zeros(self.size, np.short)
        cdef int done = 0, count = 1, slot, other
        met[0] = met[self.size] = True
        while done < count:
            for slot in range(self.slots):
                other = self.neighbours[queue[done], slot]
                if not met[other]:
                    met[other], queue[count] = True, other
                    count += 1
            done += 1
        return count == self.size


cdef bint find_ways_back(const short[:, ::1] table, short[:, ::1] way_back) noexcept:
    cdef int cell, slot, other, back, found
    for cell in range(table.shape[0]):
        for slot in range(table.shape[1]):
            other = table[cell, slot]
            if other == table.shape[0]:
                break
            found = 0
            for back in range(table.shape[1]):
                if table[other, back] == cell:
                    way_back[cell, slot] = 1 << back
                    found += 1
            if found != 1 or other == cell:
                return False
    return True
