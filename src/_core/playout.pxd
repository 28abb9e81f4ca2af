cimport cython

from .layout cimport Layout
from .solver cimport Solver

cdef enum Grade:
    EASY
    MEDIUM
    HARD

cdef enum Ending:
    CLEARED
    STALLED  # for certain, with the rules allowed
    TOO_TANGLED  # to tell within the budget


@cython.final
cdef class Playout:
    cdef Layout layout
    cdef Solver solver
    cdef Grade hardest  # of the rules needed so far; once CLEARED, the board's grade

    cdef void begin(self) noexcept nogil
    cdef int advance(self, Grade rules, bint thorough) except -1 nogil
