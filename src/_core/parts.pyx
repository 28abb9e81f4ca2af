"""The unproven cells of a position, in parts that are joined by touching or by a number."""

import numpy as np

from .grid cimport Grid


def closed_parts(
    Grid grid not None,
    const signed char[::1] numbers not None,
    const unsigned char[::1] unproven not None,
    const unsigned char[::1] safe not None,
):
    """Return the parts that touch no hidden safe cell, each as a list of its cells."""
    grid.require_size(numbers.shape[0])
    grid.require_size(unproven.shape[0])
    grid.require_size(safe.shape[0])
    cdef unsigned char[::1] met = np.zeros(grid.size, np.uint8)
    cdef short[::1] queue = np.empty(grid.size, np.short)  # a part's cells, and the numbers between them
    cdef int first, index, count, slot, cell, other
    cdef bint closed
    parts = []
    for first in range(grid.size):
        if met[first] or not unproven[first]:
            continue
        queue[0], met[first], index, count, closed = first, True, 0, 1, True
        while index < count:
            cell, index = queue[index], index + 1
            for slot in range(grid.slots):
                other = grid.neighbours[cell, slot]
                if other == grid.size:
                    break
                if unproven[cell] and safe[other]:
                    closed = False
                if not met[other] and (unproven[other] or unproven[cell] and numbers[other] >= 0):
                    queue[count], met[other] = other, True
                    count += 1
        if closed:
            parts.append([queue[index] for index in range(count) if unproven[queue[index]]])
    return parts
