cimport cython
from libc.stdint cimport uint64_t

from .knowledge cimport Knowledge

cdef enum Answer:
    POSSIBLE
    IMPOSSIBLE
    GAVE_UP


cdef struct Trial:
    uint64_t blame  # the choices that pinned this cell, one bit for each level
    # As an unknown cell:
    short mine  # in the current arrangement
    short pinned
    short seen  # bit 0: safe in some arrangement; bit 1: a mine in some
    short counted  # whether a heeded clue touches it
    # As a clue:
    short heeded
    short gap  # mines that it lacks in the current arrangement
    short place  # its index in `unhappy`, while it has a gap


@cython.final
cdef class Search:
    cdef Knowledge known
    cdef Trial[::1] trials
    cdef short[::1] unhappy, heeded, counted, flipped
    cdef int unhappy_count, heeded_count, counted_count, flipped_count
    cdef int mines, fewest, most  # on the counted cells: now, and over all arrangements found
    cdef long long work  # steps that may still be taken
    cdef long long patience  # what one question may cost
    cdef long long stop_at
    cdef uint64_t blame

    cdef void forget(self) noexcept nogil
    cdef void begin(self, long long work, long long patience) noexcept nogil
    cdef Answer heed(self, int clue) noexcept nogil
    cdef void start_witnessing(self) noexcept nogil
    cdef Answer can_be(self, int cell, bint mine) noexcept nogil
