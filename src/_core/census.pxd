cimport cython
from libc.stdint cimport uint64_t

from .frontier cimport Frontier
from .knowledge cimport Knowledge
from .sweep cimport Sweep

cdef enum Count:
    COUNTED
    CONTRADICTORY
    TOO_WIDE

cdef enum:
    CAN_BE_SAFE = 1
    CAN_BE_MINE = 2


@cython.final
cdef class Census:
    cdef Knowledge known
    cdef Frontier frontier
    cdef Sweep sweep
    # By group, with the interior as one more at the end:
    cdef short[::1] verdicts
    cdef double[::1] chances
    cdef double log_total  # of the number of arrangements
    cdef double odds  # of a mine, by which each one is weighted
    cdef double[::1] forward, backward
    cdef int[::1] layer_offsets
    cdef int widest

    cdef int decide(self, const short* clues, int count, int budget) except -1 nogil
    cdef bint weigh(self) noexcept nogil
    cdef void sample(self, short* shares, uint64_t* stream) noexcept nogil
    cdef int effort(self) noexcept nogil
    cdef int shrink(self) except -1


cdef inline int place_of(Census census, int cell) noexcept nogil:
    """Return an unknown cell's index in `verdicts` and `chances`."""
    cdef int group = census.frontier.index_of[cell]
    return group if group >= 0 else census.frontier.group_count
