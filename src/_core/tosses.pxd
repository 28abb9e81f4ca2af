cimport cython

from .knowledge cimport Knowledge
from .outlook cimport Outlook

cdef enum:
    LARGEST_SWAP = 4


@cython.final
cdef class Tosses:
    cdef Outlook outlook
    cdef Knowledge known
    cdef double[::1] doomed  # the chance that a cell is a mine of a 50/50 that nothing can resolve
    cdef short[LARGEST_SWAP] swap
    cdef short[::1] side  # in the swap: 1 for a mine, -1 for a safe cell, and otherwise 0
    cdef short[::1] tilt  # what making the swap would take from a cell's number
    cdef long long work

    cdef int weigh(self, long long work) except -1 nogil
