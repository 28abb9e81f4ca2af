"""Estimated probabilities, by belief propagation, for a frontier too wide to count.

Each clue tells each of its cells the odds of a mine there, given what the other clues say
about its other cells. That is exact where the clues form no loop. The mine count acts as
one shared prior, nudged until the chances add up to it.
"""

from libc.math cimport sqrt

import numpy as np

from .bits cimport take_bit
from .grid cimport SLOTS
from .knowledge cimport UNKNOWN, USUAL_ODDS_AGAINST, Knowledge

cdef enum:
    ROUNDS = 60

cdef double DOUBT = 1e-3  # an estimate never claims more certainty than this


cdef int estimate(Knowledge known, double[::1] chances) except -1:
    """Fill `chances` for the unknown cells of propagated knowledge."""
    cdef double[::1] odds = np.ones(known.grid.size)  # the product of what a cell has been told
    cdef double[:, ::1] told = np.ones((known.clue_count + 1, SLOTS))
    cdef double mines = known.mines_left, empty = known.unknown - known.mines_left
    cdef double prior = mines / empty if known.counted else 1.0 / USUAL_ODDS_AGAINST, expected
    cdef int _round, index, cell
    with nogil:
        for _round in range(ROUNDS):
            for index in range(known.clue_count):
                tell(known, known.clues[index], prior, &odds[0], &told[index, 0])
            expected = 0
            for cell in range(known.grid.size):
                if known.cells[cell].state == UNKNOWN:
                    chances[cell] = chance(prior * odds[cell])
                    expected += chances[cell]
            if known.counted:
                prior *= mines / expected * (known.unknown - expected) / empty
                prior = min(max(prior, DOUBT * DOUBT), 1 / DOUBT)
    return 0


cdef inline double chance(double odds) noexcept nogil:
    return min(max(odds / (1 + odds), DOUBT), 1 - DOUBT)


cdef void tell(Knowledge known, int clue, double prior, double* odds, double* told) noexcept nogil:
    """Update what one clue tells its cells."""
    cdef int[SLOTS] cells
    cdef double[SLOTS] heard
    cdef double[SLOTS + 1] spread  # the chance that the other cells hold so many mines
    cdef unsigned slots = known.cells[clue].slots
    cdef int need = known.cells[clue].need, count = known.cells[clue].unknown, one, other, total
    for one in range(count):
        cells[one] = known.grid.neighbours[clue, take_bit(&slots)]
        odds[cells[one]] /= told[one]
        heard[one] = chance(prior * odds[cells[one]])
    for one in range(count):
        for total in range(need + 1):
            spread[total] = total == 0
        for other in range(count):
            if other != one:
                for total in range(need, 0, -1):
                    spread[total] += (spread[total - 1] - spread[total]) * heard[other]
                spread[0] *= 1 - heard[other]
        # Moving only halfway, in the logarithm, stops the loops from oscillating.
        told[one] = sqrt(told[one] * spread[need - 1] / spread[need])
        odds[cells[one]] *= told[one]
