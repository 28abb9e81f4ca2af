cimport cython

cdef enum:
    SLOTS = 12  # the most neighbours that a cell can have
    MOST_CELLS = 4000  # keeps every sum over a board within a short


@cython.final
cdef class Grid:
    cdef readonly int size
    cdef int slots  # the most neighbours that a cell has here
    cdef const short[:, ::1] neighbours
    cdef const short[:, ::1] way_back  # the bit of the neighbour's slot that points here

    cdef int require_cell(self, Py_ssize_t cell) except -1
    cdef int require_size(self, Py_ssize_t size) except -1


cdef inline bint adjacent(Grid grid, int cell, int other) noexcept nogil:
    cdef int slot
    for slot in range(grid.slots):
        if grid.neighbours[cell, slot] == other:
            return True
    return False
