from .knowledge cimport Knowledge


cdef int estimate(Knowledge known, double[::1] chances) except -1
