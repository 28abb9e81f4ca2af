cimport cython
from libc.stdint cimport uint64_t

from .knowledge cimport Knowledge
from .layout cimport Layout
from .playout cimport Grade, Playout


@cython.final
cdef class Repair:
    cdef Playout playout
    cdef Layout layout
    cdef Knowledge known
    cdef uint64_t* stream
    cdef short[:, ::1] untouched  # the safe cells, then the mines; may hold touched ones
    cdef int[2] untouched_count
    cdef short[::1] scratch

    cdef bint run(self, Grade rules, uint64_t* stream) except -1 nogil
