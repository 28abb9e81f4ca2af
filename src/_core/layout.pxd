cimport cython
from libc.stdint cimport uint64_t

from .grid cimport Grid


@cython.final
cdef class Layout:
    cdef Grid grid
    cdef int start, mine_count
    cdef unsigned char[::1] mines
    cdef signed char[::1] numbers
    cdef short[::1] allowed  # the cells that may hold a mine, in row-major order
    cdef int allowed_count
    cdef short[::1] deck

    cdef int prepare(self, int mine_count, Py_ssize_t start) except -1
    cdef void clear(self) noexcept nogil
    cdef void flip(self, int cell) noexcept nogil
    cdef void deal(self, uint64_t* stream) noexcept nogil
    cdef bytes export(self)
