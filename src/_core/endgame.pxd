cimport cython
from libc.stdint cimport uint64_t

from .knowledge cimport Knowledge

cdef enum:
    ENDGAME_CELLS = 64
    ENDGAME_ARRANGEMENTS = 20000


cdef struct Memo:
    uint64_t key
    int wins
    int exact  # otherwise `wins` is an upper bound


@cython.final
cdef class Endgame:
    cdef Knowledge known
    cdef short[::1] cells, need, room
    cdef int cell_count, arrangement_count
    cdef uint64_t[::1] around  # for each of `cells`, its neighbours among them
    cdef unsigned char[:, ::1] shows  # by cell and arrangement: a number, or BOOM
    cdef uint64_t[::1] keys
    cdef short[::1] stack
    cdef Memo[::1] memos
    cdef long long work

    cdef int improve(self, int cell, long long work) noexcept nogil
