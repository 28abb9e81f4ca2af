"""What a layout asks of a player: its openings, its islands, and the clicks of two greedy ways to clear it.

ZiNi knows the mines. A safe cell's premium is the 3BV that a chord on it would clear, less the clicks
that this takes. The best cell is played while that loses nothing, and otherwise one plain click is made.
A premium changes only when a cell beside it does, so only those are worked out again.
"""

cimport cython

import numpy as np

from .cascade cimport flood
from .grid cimport SLOTS, Grid

cdef enum:
    MINE = -1  # in `kinds`, where a zero has its opening's number, from 1
    BORDER = -2
    LONE = 0
    STALE = 99  # a premium that must be worked out again
    USELESS = -99


@cython.final
cdef class Clearing:
    cdef Grid grid
    cdef const signed char[::1] numbers
    cdef const short[::1] order
    cdef short[::1] kinds, premiums, reached
    cdef unsigned char[::1] closed  # neither open nor flagged
    cdef readonly int openings, islands

    def __cinit__(
        self,
        Grid grid not None,
        const signed char[::1] numbers not None,
        const unsigned char[::1] mines not None,
        const short[::1] order not None,
    ):
        """`order` has every cell once, and breaks ties."""
        cdef int cell
        grid.require_size(numbers.shape[0])
        grid.require_size(mines.shape[0])
        grid.require_size(order.shape[0])
        for cell in range(grid.size):
            grid.require_cell(order[cell])
        self.grid, self.numbers, self.order = grid, numbers, order
        self.kinds, self.premiums, self.reached = np.zeros((3, grid.size + 1), np.short)
        self.closed = np.zeros(grid.size + 1, np.uint8)
        self.kinds[grid.size] = BORDER
        for cell in range(grid.size):
            self.kinds[cell] = MINE if mines[cell] else LONE
        self.sort_cells()

    def zini(self, bint human):
        """A `human` clicks every opening first, and chords only on cells that are open."""
        cdef int clicks = 0, cell, index
        with nogil:
            self.closed[:self.grid.size] = True
            self.premiums[:] = STALE
            for cell in range(self.grid.size if human else 0):
                if self.kinds[cell] > 0:
                    clicks += self.open(cell)
            index = 0
            while True:
                while index < self.grid.size and not self.needs_a_click(self.order[index]):
                    index += 1
                if index == self.grid.size:
                    break
                cell = self.best(human)
                clicks += self.open(self.order[index]) if cell < 0 else self.open(cell) + self.chord(cell)
        return clicks

    cdef bint needs_a_click(self, int cell) noexcept nogil:
        return self.closed[cell] and self.kinds[cell] >= LONE

    cdef void sort_cells(self) noexcept nogil:
        cdef int cell, index, member, other, count
        for cell in range(self.grid.size):
            self.closed[cell] = self.kinds[cell] != MINE
        for cell in range(self.grid.size):
            if self.closed[cell] and self.numbers[cell] == 0:
                self.openings += 1
                for index in range(flood(self.grid, self.numbers, self.closed, cell, self.reached)):
                    other = self.reached[index]
                    self.kinds[other] = BORDER if self.numbers[other] else self.openings
        for cell in range(self.grid.size):
            if self.closed[cell]:
                self.islands += 1
                self.reached[0], self.closed[cell], count = cell, False, 1
                while count:
                    count -= 1
                    member = self.reached[count]
                    for index in range(self.grid.slots):
                        other = self.grid.neighbours[member, index]
                        if self.closed[other]:
                            self.reached[count], self.closed[other] = other, False
                            count += 1

    cdef int best(self, bint human) noexcept nogil:
        """Return the first cell with the highest premium, or -1 if that is negative."""
        cdef int index, cell, best = -1, highest = -1
        for index in range(self.grid.size):
            cell = self.order[index]
            if self.premiums[cell] == STALE:
                self.premiums[cell] = USELESS if human and self.closed[cell] else self.premium(cell)
            if self.premiums[cell] > highest:
                best, highest = cell, self.premiums[cell]
        return best

    cdef int premium(self, int cell) noexcept nogil:
        cdef short[SLOTS + 1] met
        cdef int slot, other, kind, index, count = 0, premium = -1 - self.closed[cell]
        if self.kinds[cell] == MINE:
            return USELESS
        for slot in range(self.grid.slots + 1):
            other = self.grid.neighbours[cell, slot] if slot < self.grid.slots else cell
            kind = self.kinds[other] if self.closed[other] else BORDER
            premium += (kind == LONE) - (kind == MINE)
            if kind > 0:
                met[count], index = kind, 0
                while met[index] != kind:
                    index += 1
                count += index == count
        return premium + count

    cdef int open(self, int cell) noexcept nogil:
        """Return the clicks that it took."""
        cdef int index
        if not self.closed[cell]:
            return 0
        for index in range(flood(self.grid, self.numbers, self.closed, cell, self.reached)):
            self.changed(self.reached[index])
        return 1

    cdef int chord(self, int cell) noexcept nogil:
        cdef int slot, other, clicks = 1
        for slot in range(self.grid.slots):
            other = self.grid.neighbours[cell, slot]
            if self.closed[other] and self.kinds[other] == MINE:
                self.closed[other] = False
                self.changed(other)
                clicks += 1
            else:
                self.open(other)
        return clicks

    cdef void changed(self, int cell) noexcept nogil:
        cdef int slot
        self.premiums[cell] = STALE
        for slot in range(self.grid.slots):
            self.premiums[self.grid.neighbours[cell, slot]] = STALE
