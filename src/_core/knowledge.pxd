cimport cython

from .grid cimport Grid

cdef enum State:
    UNKNOWN
    SAFE  # proven, not yet open
    MINE  # proven
    CLUE  # open, and its unknown neighbours could still go either way
    SPENT  # open, and its neighbours are settled or about to be

cdef enum:
    USUAL_ODDS_AGAINST = 4  # a mine, where there is no count to go by

cdef enum Rule:
    PAIRS = 1
    SEARCH = 2


cdef struct Cell:
    short state
    short need  # its number, once open, less the proven mines around it
    short unknown  # how many neighbours are unknown
    short slots  # which ones
    short news  # the Rules that have not seen the latest change here


@cython.final
cdef class Knowledge:
    cdef Grid grid
    cdef Cell[::1] cells
    cdef Cell[::1] blank
    cdef short[::1] clues  # oldest first; may hold spent ones until `tidy`
    cdef short[::1] ripe  # numbers that settle their neighbours by themselves
    cdef short[::1] safe  # proven and waiting to be opened
    cdef short[::1] shared
    cdef int clue_count, ripe_count, safe_count
    cdef int unknown, mines_left
    cdef bint counted  # otherwise the mine count is not known, and `mines_left` means nothing
    cdef bint broken  # the numbers contradict each other

    cdef void reset(self, int mine_count) noexcept nogil
    cdef void load(self, const signed char[::1] numbers, int mine_count) noexcept nogil
    cdef void survey(self, const signed char[::1] numbers, int mine_count) noexcept nogil
    cdef void copy(self, Knowledge other) noexcept nogil
    cdef void settle(self, int cell, bint mine) noexcept nogil
    cdef void reveal(self, int cell, int number) noexcept nogil
    cdef void amend(self, int cell, int number, bint mine) noexcept nogil
    cdef void recheck(self) noexcept nogil
    cdef void tidy(self) noexcept nogil
    cdef bint touched(self, int cell) noexcept nogil
    cdef void apply_singles(self) noexcept nogil
    cdef bint apply_counter(self) noexcept nogil
    cdef bint apply_pairs(self) noexcept nogil
    cdef void propagate(self) noexcept nogil
