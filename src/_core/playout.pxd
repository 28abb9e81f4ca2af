cimport cython

from .layout cimport Layout
from .solver cimport Solver

cdef enum Grade:  # after the values of Progress, so that a result can be either
    EASY = 3
    MEDIUM
    HARD


@cython.final
cdef class Playout:
    cdef Layout layout
    cdef Solver solver
    cdef Grade hardest  # of the rules needed so far

    cdef void begin(self) noexcept nogil
    cdef int advance(self, Grade rules, bint thorough) except -1 nogil
