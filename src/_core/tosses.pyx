"""Coin tosses in waiting: mines and safe cells that could swap places without any number ever showing it.

A swap is grown from one mine, a cell at a time, until every open number is the same either
way. That finds pairs, chains that run from number to number, and 2×2 boxes. Hidden cells
beside it could still tell the two ways apart, so it is a 50/50 only if those few are mines.
"""

cimport cython
from libc.string cimport memset

import numpy as np

from .grid cimport SLOTS, adjacent
from .knowledge cimport CLUE, UNKNOWN
from .outlook cimport Outlook

cdef enum:
    MOST_WITNESSES = 3  # hidden cells that could tell; more are too seldom all mines


cdef struct Onlookers:  # the cells whose numbers the swap would change
    int clue  # the open one with the fewest unknown neighbours, or -1
    int count
    short[LARGEST_SWAP * SLOTS] hidden


@cython.final
cdef class Tosses:
    def __cinit__(self, Outlook outlook not None):
        self.outlook, self.known = outlook, outlook.known
        self.doomed = np.zeros(self.known.grid.size)
        self.side, self.tilt = np.zeros((2, self.known.grid.size + 1), np.short)

    cdef int weigh(self, long long work) except -1 nogil:
        """Fill `doomed` for the cells beside a number, as far as `work` goes."""
        cdef int cell
        self.work = work
        memset(&self.doomed[0], 0, self.doomed.shape[0] * sizeof(double))
        for cell in range(self.known.grid.size):
            if self.outlook.solver.census.frontier.group_of(cell) >= 0:
                try_with(self, 0, 0, cell, 1)
        return 0


cdef int try_with(Tosses tosses, int size, int surplus, int cell, int side) except -1 nogil:
    """Add a cell to a swap of `size` cells, which has `surplus` more mines than safe ones, and take it off again."""
    if tosses.known.cells[cell].state != UNKNOWN or tosses.side[cell] or tosses.work < 0:
        return 0
    tosses.swap[size] = cell
    move(tosses, cell, side)
    try:
        return grow(tosses, size + 1, surplus + side)
    finally:
        move(tosses, cell, -side)


cdef inline void move(Tosses tosses, int cell, int change) noexcept nogil:
    cdef int slot
    tosses.side[cell] += change
    for slot in range(tosses.known.grid.slots):
        tosses.tilt[tosses.known.grid.neighbours[cell, slot]] += change


cdef int grow(Tosses tosses, int size, int surplus) except -1 nogil:
    cdef Onlookers seen
    cdef int slot, cell, first = tosses.swap[0]
    find_onlookers(tosses, size, &seen)
    if seen.clue < 0 and surplus == 0 and seen.count <= MOST_WITNESSES:
        tosses.doomed[first] = max(tosses.doomed[first], chance_of_swap(tosses, size, &seen))
    if size + max(surplus, -surplus, 1) > LARGEST_SWAP:
        return 0
    for slot in range(tosses.known.grid.slots):
        if seen.clue >= 0:  # another of its cells has to set it right
            cell = tosses.known.grid.neighbours[seen.clue, slot]
            try_with(tosses, size, surplus, cell, -1 if tosses.tilt[seen.clue] > 0 else 1)
        elif touches_all(tosses, size, tosses.known.grid.neighbours[first, slot]):  # on the way to a box
            try_with(tosses, size, surplus, tosses.known.grid.neighbours[first, slot], -1 if surplus > 0 else 1)
    return 0


cdef bint touches_all(Tosses tosses, int size, int cell) noexcept nogil:
    cdef int index
    for index in range(size):
        if not adjacent(tosses.known.grid, tosses.swap[index], cell):
            return False
    return True


cdef void find_onlookers(Tosses tosses, int size, Onlookers* seen) noexcept nogil:
    cdef int index, slot
    seen.clue, seen.count = -1, 0
    tosses.work -= 16 * size
    for index in range(size):
        for slot in range(tosses.known.grid.slots):
            add_onlooker(tosses, tosses.known.grid.neighbours[tosses.swap[index], slot], seen)


cdef inline void add_onlooker(Tosses tosses, int cell, Onlookers* seen) noexcept nogil:
    cdef int earlier = 0
    if tosses.side[cell] or not tosses.tilt[cell]:
        return
    if tosses.known.cells[cell].state == CLUE:
        if seen.clue < 0 or tosses.known.cells[cell].unknown < tosses.known.cells[seen.clue].unknown:
            seen.clue = cell
    elif tosses.known.cells[cell].state == UNKNOWN:
        while earlier < seen.count and seen.hidden[earlier] != cell:
            earlier += 1
        seen.hidden[earlier] = cell
        seen.count += earlier == seen.count


cdef double chance_of_swap(Tosses tosses, int size, const Onlookers* seen) except -1 nogil:
    cdef int index
    tosses.outlook.suppose()
    for index in range(size):
        tosses.outlook.beyond.known.settle(tosses.swap[index], tosses.side[tosses.swap[index]] > 0)
    for index in range(seen.count):
        tosses.outlook.beyond.known.settle(seen.hidden[index], True)
    return tosses.outlook.chance_beyond(&tosses.work)
