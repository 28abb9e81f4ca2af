from .grid cimport Grid


cdef int flood(
    Grid grid, const signed char[::1] numbers, unsigned char[::1] closed, int start, short[::1] reached
) noexcept nogil
