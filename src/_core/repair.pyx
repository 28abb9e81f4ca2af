"""Making a dense deal solvable by moving the mines that logic cannot place.

At a stall, one clue has its unknown cells filled or emptied, in exchange with cells that no
open number touches, and the solve goes on. A move can spoil an earlier deduction, so the
board is played again from its start until one pass needs no move at all. Only that pass
vouches for the board; all the rest is heuristic.
"""

cimport cython
from libc.stdint cimport uint64_t

import numpy as np

from .bits cimport take_bit
from .grid cimport adjacent
from .knowledge cimport MINE, UNKNOWN, Cell
from .playout cimport CLEARED, Grade, Playout
from .stream cimport below

cdef enum:
    PASSES = 50
    STEERED_PASSES = 3
    SAMPLES = 8


@cython.final
cdef class Repair:
    def __cinit__(self, Playout playout not None):
        self.playout, self.layout, self.known = playout, playout.layout, playout.solver.known
        self.untouched = np.zeros((2, self.layout.grid.size), np.short)
        self.scratch = np.zeros(self.layout.grid.size, np.short)

    cdef bint run(self, Grade rules, uint64_t* stream) except -1 nogil:
        """Mend the current deal until `rules` clear it. Return whether they do."""
        cdef int turn, _move
        self.stream = stream
        for turn in range(PASSES):
            self.playout.begin()
            if self.playout.advance(rules, False) == CLEARED:
                return True
            list_untouched(self)
            for _move in range(self.layout.grid.size):
                self.known.tidy()
                if self.known.clue_count:
                    resolve_clue(self, turn < STEERED_PASSES)
                elif not breach_wall(self):
                    return False
                self.known.recheck()
                if self.playout.advance(rules, False) == CLEARED:
                    break
        return False


cdef void list_untouched(Repair repair) noexcept nogil:
    cdef int index, cell
    repair.untouched_count[0] = repair.untouched_count[1] = 0
    for index in range(repair.layout.allowed_count):
        cell = repair.layout.allowed[index]
        if repair.known.cells[cell].state == UNKNOWN:
            add_untouched(repair, cell, repair.layout.mines[cell])


cdef inline void add_untouched(Repair repair, int cell, bint mine) noexcept nogil:
    repair.untouched[mine, repair.untouched_count[mine]] = cell
    repair.untouched_count[mine] += 1


cdef int take_untouched(Repair repair, bint mine) noexcept nogil:
    """Return a random untouched mine or safe cell, to be flipped, or -1 if there is none."""
    cdef int index, cell
    while repair.untouched_count[mine]:
        index = below(repair.stream, repair.untouched_count[mine])
        cell = repair.untouched[mine, index]
        repair.untouched_count[mine] -= 1
        repair.untouched[mine, index] = repair.untouched[mine, repair.untouched_count[mine]]
        if repair.known.cells[cell].state == UNKNOWN and repair.layout.mines[cell] == mine:
            if not repair.known.touched(cell):
                add_untouched(repair, cell, not mine)
                return cell
    return -1


cdef int pick_anywhere(Repair repair, bint mine, int clue) noexcept nogil:
    """Return a random mine or safe cell that `clue` does not count, or -1."""
    cdef int count = repair.layout.allowed_count, _attempt, cell
    for _attempt in range(count):
        cell = repair.layout.allowed[below(repair.stream, count)]
        if repair.layout.mines[cell] == mine and cell != clue and not adjacent(repair.layout.grid, clue, cell):
            return cell
    return -1


cdef inline int moves_to(Cell* clue, bint fill) noexcept nogil:
    return clue.unknown - clue.need if fill else clue.need


cdef void resolve_clue(Repair repair, bint steer) noexcept nogil:
    """Choose a clue and a direction, and fill or empty its unknown cells."""
    cdef int clue = repair.known.clues[below(repair.stream, repair.known.clue_count)], other, _sample
    cdef Cell* cells = &repair.known.cells[0]
    cdef bint fill
    if steer:
        # Left alone, emptying is cheaper and the mines pile up far from the start.
        fill = repair.known.mines_left * repair.layout.grid.size > repair.layout.mine_count * repair.known.unknown
        for _sample in range(SAMPLES - 1):
            other = repair.known.clues[below(repair.stream, repair.known.clue_count)]
            if moves_to(&cells[other], fill) < moves_to(&cells[clue], fill):
                clue = other
    else:
        fill = moves_to(&cells[clue], True) + below(repair.stream, 2) <= moves_to(&cells[clue], False)
    exchange(repair, clue, fill)


cdef void exchange(Repair repair, int clue, bint fill) noexcept nogil:
    cdef unsigned slots = repair.known.cells[clue].slots
    cdef int cell, partner
    while slots:
        cell = repair.layout.grid.neighbours[clue, take_bit(&slots)]
        if repair.layout.mines[cell] == fill:
            continue
        partner = take_untouched(repair, fill)
        if partner < 0:
            partner = pick_anywhere(repair, fill, clue)
        if partner < 0:
            return
        flip(repair, partner)
        flip(repair, cell)


cdef void flip(Repair repair, int cell) noexcept nogil:
    repair.layout.flip(cell)
    repair.known.amend(cell, repair.layout.numbers[cell], repair.layout.mines[cell])


cdef bint breach_wall(Repair repair) noexcept nogil:
    """Where proven mines seal off the unknown cells, move one of them inside."""
    cdef int cell, count = 0, inside = take_untouched(repair, False)
    if inside < 0:
        list_untouched(repair)
        inside = take_untouched(repair, False)
    for cell in range(repair.layout.grid.size):
        if repair.known.cells[cell].state == MINE and repair.known.cells[cell].unknown:
            if repair.known.touched(cell):
                repair.scratch[count] = cell
                count += 1
    if inside < 0 or count == 0:
        return False
    flip(repair, repair.scratch[below(repair.stream, count)])
    flip(repair, inside)
    return True
