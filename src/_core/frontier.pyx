"""The frontier as groups of cells, in an order that keeps a sweep over them narrow.

A clue is active from its first group in the order to its last, and the cost of a sweep grows
exponentially with the number of active clues. Each connected part is ordered greedily from
one of its ends. Where that comes out wide, other starting points are tried.
"""

cimport cython
from libc.string cimport memcmp, memcpy, memset

import numpy as np

from .bits cimport take_bit
from .grid cimport SLOTS
from .knowledge cimport Knowledge

GROUP = np.dtype(f"h,h,h,({SLOTS},)h,({SLOTS},)h")
CLUE = np.dtype(f"h,h,h,h,h,h,({SLOTS},)h")

cdef enum:
    ABSENT = -1
    UNREACHED = -2  # a chosen clue that no part has taken in yet
    RETRY_COST = 1024  # what ordering one group again must stand to save, in the units of `draft_order`


@cython.final
cdef class Frontier:
    def __cinit__(self, Knowledge known not None):
        size = known.grid.size + 1
        self.known = known
        self.groups = np.zeros(size, GROUP)
        self.clues = np.zeros(size, CLUE)
        self.order, self.index_of, self.active, self.draft = np.zeros((4, size), np.short)

    cdef void build(self, const short* clues, int count, int effort) noexcept nogil:
        """Gather the cells around `clues`, trying up to `effort` orders for each part."""
        cdef int index, first_clue, first_group
        memset(&self.index_of[0], ABSENT, self.index_of.shape[0] * sizeof(short))
        for index in range(count):
            self.index_of[clues[index]] = UNREACHED
        self.group_count = self.clue_count = 0
        self.interior = self.known.unknown
        for index in range(count):
            if self.index_of[clues[index]] == UNREACHED:
                first_clue, first_group = self.clue_count, self.group_count
                gather_part(self, clues[index])
                order_part(self, first_clue, first_group, effort)

    cdef int group_of(self, int cell) noexcept nogil:
        """Return an unknown cell's group, or -1 in the interior."""
        return self.index_of[cell]


cdef inline void add_clue(Frontier frontier, int cell) noexcept nogil:
    cdef Clue* clue = &frontier.clues[frontier.clue_count]
    clue.cell, clue.group_count, clue.tally = cell, 0, 0
    clue.need, clue.unknown = frontier.known.cells[cell].need, frontier.known.cells[cell].unknown
    frontier.index_of[cell] = frontier.clue_count
    frontier.clue_count += 1


cdef void gather_part(Frontier frontier, int seed) noexcept nogil:
    """Take in all that is connected to a clue, breadth first, so the last clue is at an end."""
    cdef int index = frontier.clue_count, clue, cell
    cdef unsigned slots
    add_clue(frontier, seed)
    while index < frontier.clue_count:
        clue = frontier.clues[index].cell
        slots = frontier.known.cells[clue].slots
        while slots:
            cell = frontier.known.grid.neighbours[clue, take_bit(&slots)]
            if frontier.index_of[cell] == ABSENT:
                add_cell(frontier, cell, &frontier.clues[index])
        index += 1


cdef void add_cell(Frontier frontier, int cell, Clue* beside) noexcept nogil:
    cdef Group* fresh = &frontier.groups[frontier.group_count]
    cdef Group* group
    cdef Clue* clue
    cdef int slot, other, index
    frontier.interior -= 1
    memset(fresh, 0, sizeof(Group))
    for slot in range(frontier.known.grid.slots):
        other = frontier.known.grid.neighbours[cell, slot]
        if frontier.index_of[other] == UNREACHED:
            add_clue(frontier, other)
        index = frontier.index_of[other]
        if 0 <= index < frontier.clue_count and frontier.clues[index].cell == other:
            fresh.clues[fresh.clue_count] = index
            fresh.clue_count += 1
    for slot in range(beside.group_count):
        index = beside.groups[slot]
        group = &frontier.groups[index]
        if group.clue_count == fresh.clue_count and not memcmp(group.clues, fresh.clues, sizeof(fresh.clues)):
            break
    else:
        index, group = frontier.group_count, fresh
        frontier.group_count += 1
        for slot in range(fresh.clue_count):
            clue = &frontier.clues[fresh.clues[slot]]
            clue.groups[clue.group_count] = index
            clue.group_count += 1
    group.cells[group.size] = cell
    group.size += 1
    frontier.index_of[cell] = index


cdef void order_part(Frontier frontier, int first_clue, int first_group, int effort) noexcept nogil:
    cdef int clues = frontier.clue_count - first_clue, groups = frontier.group_count - first_group
    cdef int attempt, start
    cdef long long cost, least = -1
    effort = min(effort, clues)
    for attempt in range(effort):
        start = frontier.clue_count - 1 - attempt * clues // effort
        cost = draft_order(frontier, first_clue, first_group, start)
        if least < 0 or cost < least:
            least = cost
            memcpy(&frontier.order[first_group], &frontier.draft[0], groups * sizeof(short))
        if least < <long long>RETRY_COST * groups * (attempt + 1):
            break


cdef long long draft_order(Frontier frontier, int first_clue, int first_group, int start) noexcept nogil:
    """Order a part into `draft`, finishing one clue at a time. Return a guess at its cost."""
    cdef int index, slot, kept, placed = 0, active = 1
    cdef long long cost = 0
    cdef Clue* clue
    cdef Clue* other
    cdef Group* group
    for index in range(first_clue, frontier.clue_count):
        frontier.clues[index].waiting = frontier.clues[index].group_count
    for index in range(first_group, frontier.group_count):
        frontier.groups[index].placed = False
    frontier.active[0] = start
    while active:
        clue = cheapest_clue(frontier, active)
        for index in range(clue.group_count):
            group = &frontier.groups[clue.groups[index]]
            if group.placed:
                continue
            group.placed = True
            frontier.draft[placed] = clue.groups[index]
            placed += 1
            for slot in range(group.clue_count):
                other = &frontier.clues[group.clues[slot]]
                if other.waiting == other.group_count and other != clue:
                    frontier.active[active] = group.clues[slot]
                    active += 1
                other.waiting -= 1
        kept = 0
        for index in range(active):
            frontier.active[kept] = frontier.active[index]
            kept += frontier.clues[frontier.active[index]].waiting != 0
        active = kept
        cost += 1LL << min(active, 48)
    return cost


cdef Clue* cheapest_clue(Frontier frontier, int active) noexcept nogil:
    """Return the active clue whose finishing leaves the fewest active; the oldest among equals."""
    cdef Clue* best = &frontier.clues[frontier.active[0]]
    cdef int index, growth, least = SLOTS * SLOTS
    if active > 2:
        for index in range(active):
            growth = growth_from(frontier, &frontier.clues[frontier.active[index]])
            if growth < least:
                best, least = &frontier.clues[frontier.active[index]], growth
    return best


cdef int growth_from(Frontier frontier, Clue* clue) noexcept nogil:
    cdef Clue* met[SLOTS * SLOTS]
    cdef Clue* other
    cdef Group* group
    cdef int index, slot, count = 0, growth = 0
    for index in range(clue.group_count):
        group = &frontier.groups[clue.groups[index]]
        if not group.placed:
            for slot in range(group.clue_count):
                other = &frontier.clues[group.clues[slot]]
                met[count] = other
                count += other.tally == 0
                other.tally += 1
    for index in range(count):
        other = met[index]
        growth += (other.waiting == other.group_count) - (other.waiting == other.tally)
        other.tally = 0
    return growth
