cimport cython

from .census cimport Census
from .knowledge cimport Knowledge
from .search cimport Search

cdef enum Progress:
    ADVANCED
    STUCK  # for certain
    UNDECIDED  # the work budget ran out, or the solver was not asked to be thorough

cdef enum:
    # Budgets count work, never time, so every machine comes to the same result.
    QUICK_EDGES = 20000
    MOST_EDGES = 3000000
    # In steps of the search: for one position, and for one question about it.
    QUICK_WORK = 4000
    QUICK_PATIENCE = 200
    MOST_WORK = 4000000
    MOST_PATIENCE = 40000


@cython.final
cdef class Solver:
    cdef Knowledge known
    cdef Search search
    cdef Census census
    cdef double[::1] chances

    cdef int prove(self, bint thorough) except -1 nogil
    cdef int build_graph(self, int budget) except -1 nogil
    cdef int count(self, int budget) except -1 nogil
    cdef int read(self, const signed char[::1] numbers, int mine_count, double[::1] chances) except -1
