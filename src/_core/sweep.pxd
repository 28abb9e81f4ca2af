cimport cython
from libc.stdint cimport uint64_t

from .frontier cimport Frontier

cdef enum:
    WORDS = 2  # in a key, of twelve or sixteen clues each


cdef struct Node:
    short fewest, most  # mines from here to the end; most < 0 at a dead end
    short low, high  # for Census: the mine totals so far that are kept here
    int offset  # for Census: where their weights start


cdef struct Edge:
    int source, target, mines


cdef struct Layer:  # the nodes before one group, and the edges that give it its mines
    int first_node, first_edge
    int options  # bit k: the group can hold k mines


@cython.final
cdef class Sweep:
    cdef Frontier frontier
    cdef Node[::1] nodes
    cdef Edge[::1] edges
    cdef Layer[::1] layers
    cdef uint64_t[:, ::1] keys, next_keys
    cdef int[::1] table
    cdef short[::1] field_of, room

    cdef int run(self, int most_edges) except -1 nogil
    cdef int shrink(self) except -1
