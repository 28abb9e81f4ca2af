cimport cython

from .knowledge cimport Knowledge
from .solver cimport Solver

cdef enum:
    FREE_MOVES = 3  # safe cells that a far look opens
    MOVES_AHEAD = 2 + FREE_MOVES


cdef struct Horizon:  # how much further a line of play is followed
    int guesses, free_moves
    double reach  # the chance of coming this far


@cython.final
cdef class Outlook:
    cdef Solver solver
    cdef Knowledge known
    cdef Outlook beyond

    cdef double safety(self, int cell) noexcept nogil
    cdef int interior_around(self, int cell) noexcept nogil
    cdef bint teaches_nothing(self, int cell) noexcept nogil
    cdef void suppose(self) noexcept nogil
    cdef double chance_beyond(self, long long* work) except -1 nogil
    cdef double worth(self, int cell, Horizon horizon, double bar, long long* work) except -1 nogil
    cdef int shrink(self) except -1
