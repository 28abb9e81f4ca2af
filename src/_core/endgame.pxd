cimport cython
from libc.stdint cimport uint64_t

from .knowledge cimport Knowledge

cdef enum:
    ENDGAME_CELLS = 256
    ENDGAME_ARRANGEMENTS = 20000


cdef struct Memo:
    uint64_t key
    int wins
    int exact  # otherwise `wins` is an upper bound


cdef struct Choice:
    short cell, survivors


cdef struct Choices:
    int count
    Choice[ENDGAME_CELLS] best_first


@cython.final
cdef class Endgame:
    cdef Knowledge known
    cdef short[::1] cells, need, room
    cdef int cell_count, arrangement_count
    cdef int unknown_count  # the first of `cells`; the others are proven safe
    cdef short[::1] beside  # by board cell: the mines around it in the arrangement being made, or BOOM and more
    cdef unsigned char[:, ::1] shows  # by cell and arrangement: a number, or BOOM
    cdef uint64_t[::1] keys
    cdef short[::1] stack
    cdef Memo[::1] memos  # a power of two of them
    cdef long long work

    cdef int improve(self, int cell, long long work) noexcept nogil
    cdef bint weigh_all(self, double[::1] chances, long long work) noexcept nogil
    cdef bint begin(self, long long work, Choices* choices) noexcept nogil
