"""Cascades and 3BV: one flood fill.

A cell is struck from `closed` as it joins the queue, so it joins once and the queue never
outgrows the board. The queue is also the result, nearest cells first.
"""

import numpy as np

from .grid cimport Grid


cdef int flood(
    Grid grid, const signed char[::1] numbers, unsigned char[::1] closed, int start, short[::1] reached
) noexcept nogil:
    """Open `start` and spread through zeros. Return how many cells are in `reached`."""
    cdef int done = 0, count = 1, cell, slot, other
    reached[0] = start
    closed[start] = False
    while done < count:
        cell = reached[done]
        done += 1
        if numbers[cell] != 0:
            continue
        for slot in range(grid.slots):
            other = grid.neighbours[cell, slot]
            if other != grid.size and closed[other]:
                closed[other] = False
                reached[count] = other
                count += 1
    return count


def cascade(
    Grid grid not None,
    const signed char[::1] numbers not None,
    unsigned char[::1] closed not None,
    Py_ssize_t start,
):
    """Open a safe cell, strike all that opens from `closed`, and return those cells."""
    grid.require_size(numbers.shape[0])
    grid.require_size(closed.shape[0])
    grid.require_cell(start)
    result = np.empty(grid.size, np.short)
    cdef short[::1] reached = result
    cdef int count
    with nogil:
        count = flood(grid, numbers, closed, start, reached)
    return result[:count]


def bbbv(
    Grid grid not None,
    const signed char[::1] numbers not None,
    const unsigned char[::1] mines not None,
    const unsigned char[::1] opened not None,
):
    """Return the 3BV of the cells that are `opened`; an opening counts once all its zeros are."""
    grid.require_size(numbers.shape[0])
    grid.require_size(mines.shape[0])
    grid.require_size(opened.shape[0])
    cdef unsigned char[::1] closed = np.logical_not(mines).view(np.uint8)
    cdef short[::1] reached = np.empty(grid.size, np.short)
    cdef int cell, index, total = 0
    cdef bint whole
    with nogil:
        for cell in range(grid.size):
            if closed[cell] and numbers[cell] == 0:
                whole = True
                for index in range(flood(grid, numbers, closed, cell, reached)):
                    if numbers[reached[index]] == 0 and not opened[reached[index]]:
                        whole = False
                total += whole
        for cell in range(grid.size):
            total += closed[cell] and opened[cell]
    return total
