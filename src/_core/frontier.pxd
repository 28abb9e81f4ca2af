cimport cython

from .grid cimport SLOTS
from .knowledge cimport Knowledge


cdef struct Group:  # unknown cells that touch the same clues, and so are interchangeable
    short size, clue_count, placed
    short[SLOTS] cells
    short[SLOTS] clues


cdef struct Clue:
    short cell, need, unknown, group_count
    short waiting  # its groups that have no place in the order yet
    short tally
    short[SLOTS] groups


@cython.final
cdef class Frontier:
    cdef Knowledge known
    cdef Group[::1] groups
    cdef Clue[::1] clues
    cdef short[::1] order  # the groups, in the order of the sweep
    cdef int group_count, clue_count
    cdef int interior  # unknown cells that are in no group
    cdef short[::1] index_of  # a board cell's group or clue, or one of the marks in frontier.pyx
    cdef short[::1] active, draft

    cdef void build(self, const short* clues, int count, int effort) noexcept nogil
    cdef int group_of(self, int cell) noexcept nogil
