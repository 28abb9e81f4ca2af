"""What a player can know, and constraint propagation by one number, two numbers or the counter.

Every cell carries its count of unknown neighbours and of mines still needed, kept current as
cells are settled. A number whose need reaches zero or its count can never leave that state,
so it is queued exactly once. Nothing here has a way to reach the hidden layout.
"""

cimport cython
from libc.string cimport memcpy

import numpy as np

from .bits cimport take_bit
from .grid cimport SLOTS, Grid, adjacent

CELL = np.dtype("h,h,h,h,h")


@cython.final
cdef class Knowledge:
    def __cinit__(self, Grid grid not None):
        self.grid = grid
        self.cells = np.zeros(grid.size + 1, CELL)
        self.blank = np.zeros(grid.size + 1, CELL)
        self.clues, self.ripe, self.safe, self.shared = np.zeros((4, grid.size + 1), np.short)
        cdef int cell, slot
        for cell in range(grid.size):
            for slot in range(grid.slots):
                self.blank[cell].unknown += grid.neighbours[cell, slot] != grid.size
            self.blank[cell].slots = (1 << self.blank[cell].unknown) - 1
        self.blank[grid.size].state = MINE  # neither open nor unknown, so every rule skips it

    cdef void reset(self, int mine_count) noexcept nogil:
        """A negative count is unknown."""
        self.counted = mine_count >= 0
        memcpy(&self.cells[0], &self.blank[0], self.cells.shape[0] * sizeof(Cell))
        self.clue_count = self.ripe_count = self.safe_count = 0
        self.unknown, self.mines_left, self.broken = self.grid.size, mine_count, False

    cdef void load(self, const signed char[::1] numbers, int mine_count) noexcept nogil:
        """Start from a position, in which a negative number is a hidden cell."""
        cdef int cell
        self.reset(mine_count)
        for cell in range(self.grid.size):
            if numbers[cell] >= 0:
                self.reveal(cell, numbers[cell])

    cdef void survey(self, const signed char[::1] numbers, int mine_count) noexcept nogil:
        """Like `load`, but it may settle mines that one number proves."""
        cdef int cell, opened = 0
        for cell in range(self.grid.size):
            opened += numbers[cell] >= 0
        if 3 * opened < self.grid.size:  # `load` works for each open cell, and the other way for each hidden one
            self.load(numbers, mine_count)
        elif self.grid.slots == 8:  # the compiler unrolls this copy
            survey_slots(self, &numbers[0], mine_count, 8)
        else:
            survey_slots(self, &numbers[0], mine_count, self.grid.slots)

    cdef void copy(self, Knowledge other) noexcept nogil:
        """Become `other`, which must be propagated; its safe cells are not queued again."""
        memcpy(&self.cells[0], &other.cells[0], self.cells.shape[0] * sizeof(Cell))
        memcpy(&self.clues[0], &other.clues[0], other.clue_count * sizeof(short))
        self.clue_count, self.ripe_count, self.safe_count = other.clue_count, 0, 0
        self.unknown, self.mines_left, self.broken = other.unknown, other.mines_left, other.broken
        self.counted = other.counted

    cdef void settle(self, int cell, bint mine) noexcept nogil:
        """Record the proof of an unknown cell."""
        self.cells[cell].state = MINE if mine else SAFE
        self.safe[self.safe_count] = cell
        self.safe_count += not mine
        tell_neighbours(self, cell, mine)

    cdef void reveal(self, int cell, int number) noexcept nogil:
        """Record the number on a cell that was unknown or proven safe."""
        cdef Cell* opened = &self.cells[cell]
        if opened.state == UNKNOWN:
            tell_neighbours(self, cell, False)
        opened.state = CLUE
        opened.need += number
        opened.news = PAIRS | SEARCH
        if opened.unknown == 0 and opened.need == 0:
            opened.state = SPENT
        elif not queue_if_ripe(self, cell):
            self.clues[self.clue_count] = cell
            self.clue_count += 1

    cdef void amend(self, int cell, int number, bint mine) noexcept nogil:
        """Follow a mine that has been laid on `cell` or lifted from it. Then call `recheck`."""
        cdef Cell* amended = &self.cells[cell]
        cdef Cell* other
        cdef int slot, change = 1 if mine else -1
        for slot in range(self.grid.slots):
            other = &self.cells[self.grid.neighbours[cell, slot]]
            other.need += change * ((other.state >= CLUE) - (amended.state != UNKNOWN))
            other.news = PAIRS | SEARCH
        if amended.state == UNKNOWN:
            return
        self.mines_left -= change
        if mine:
            amended.state = MINE
            amended.need -= number
        else:
            amended.state = SAFE
            self.safe[self.safe_count] = cell
            self.safe_count += 1

    cdef void recheck(self) noexcept nogil:
        cdef int index
        for index in range(self.clue_count):
            queue_if_ripe(self, self.clues[index])

    cdef void tidy(self) noexcept nogil:
        """Drop the spent numbers from `clues`."""
        cdef int index, kept = 0
        for index in range(self.clue_count):
            self.clues[kept] = self.clues[index]
            kept += self.cells[self.clues[index]].state == CLUE
        self.clue_count = kept

    cdef bint touched(self, int cell) noexcept nogil:
        """Whether an open number counts this cell."""
        cdef int slot
        for slot in range(self.grid.slots):
            if self.cells[self.grid.neighbours[cell, slot]].state >= CLUE:
                return True
        return False

    cdef void apply_singles(self) noexcept nogil:
        """Settle all that follows from one number at a time."""
        cdef int cell
        cdef Cell* number
        while self.ripe_count:
            self.ripe_count -= 1
            cell = self.ripe[self.ripe_count]
            number = &self.cells[cell]
            if number.need < 0 or number.need > number.unknown:
                self.broken = True
            else:
                settle_slots(self, cell, number.slots, number.need != 0)

    cdef bint apply_counter(self) noexcept nogil:
        """Settle everything if no mines are left, or as many as unknown cells."""
        cdef int cell
        cdef bint mine = self.mines_left != 0
        if not self.counted:
            return False
        if self.mines_left < 0 or self.mines_left > self.unknown:
            self.broken = True
        if self.unknown == 0 or (mine and self.mines_left != self.unknown):
            return False
        for cell in range(self.grid.size):
            if self.cells[cell].state == UNKNOWN:
                self.settle(cell, mine)
        return True

    cdef bint apply_pairs(self) noexcept nogil:
        """Settle what one pair of overlapping numbers proves, if there is such a pair."""
        cdef int index, cell
        self.tidy()
        for index in range(self.clue_count - 1, -1, -1):
            cell = self.clues[index]
            if self.cells[cell].news & PAIRS:
                if pair_up(self, cell):
                    return True
                self.cells[cell].news &= ~PAIRS
        return False

    cdef void propagate(self) noexcept nogil:
        """Apply all three rules until none has more to say. This leaves `clues` tidy."""
        while True:
            self.apply_singles()
            if self.broken or not (self.apply_counter() or self.apply_pairs()):
                return


cdef inline void survey_slots(Knowledge known, const signed char* numbers, int mine_count, int slots) noexcept nogil:
    """Settle the mines of each number that counts nothing else, which are nearly all that a game has found.

    Taken in bulk, they need no branch that is hard to predict.
    """
    cdef Cell* cells = &known.cells[0]
    cdef short* hidden = &known.safe[0]  # which is empty as yet
    cdef const short* around
    cdef int cell, index, slot, shown, mine, size = known.grid.size, count = 0, mines = 0
    cells[size] = Cell(MINE, 0, 0, 0, 0)
    for cell in range(size):
        shown = numbers[cell] >= 0
        cells[cell] = Cell(SPENT * shown, numbers[cell] * shown, 0, 0, PAIRS | SEARCH)
        hidden[count] = cell
        count += not shown
    for index in range(count):
        around = &known.grid.neighbours[hidden[index], 0]
        for slot in range(slots):
            cells[around[slot]].unknown += 1
    for index in range(count):  # the mines go to the front
        cell, around, mine = hidden[index], &known.grid.neighbours[hidden[index], 0], False
        for slot in range(slots):  # no hidden neighbour passes: it needs 0, and has counted this cell
            mine |= cells[around[slot]].need == cells[around[slot]].unknown
        hidden[index] = hidden[mines]
        hidden[mines] = cell
        mines += mine
    for index in range(mines):
        cells[hidden[index]].state, around = MINE, &known.grid.neighbours[hidden[index], 0]
        for slot in range(slots):
            cells[around[slot]].need -= 1
            cells[around[slot]].unknown -= 1
    for index in range(mines, count):
        cell, around = hidden[index], &known.grid.neighbours[hidden[index], 0]
        for slot in range(slots):
            cells[around[slot]].slots |= known.grid.way_back[cell, slot]
    known.clue_count = known.ripe_count = known.safe_count = 0
    known.counted, known.broken = mine_count >= 0, False
    known.unknown, known.mines_left = count - mines, mine_count - mines
    for cell in range(size):
        if (cells[cell].state == SPENT) & ((cells[cell].need | cells[cell].unknown) != 0):
            known.reveal(cell, 0)


cdef inline bint queue_if_ripe(Knowledge known, int cell) noexcept nogil:
    cdef Cell* number = &known.cells[cell]
    # `&` and `|` make this one branch, which matters in the hottest loop of the core.
    if (number.state == CLUE) & ((number.need <= 0) | (number.need >= number.unknown)):
        number.state = SPENT
        known.ripe[known.ripe_count] = cell
        known.ripe_count += 1
        return True
    return False


cdef inline void tell_neighbours(Knowledge known, int cell, bint mine) noexcept nogil:
    if known.grid.slots == 8:  # the compiler unrolls this copy of the loop
        tell_slots(known, cell, mine, 8)
    else:
        tell_slots(known, cell, mine, known.grid.slots)


cdef inline void tell_slots(Knowledge known, int cell, bint mine, int slots) noexcept nogil:
    cdef const short* around = &known.grid.neighbours[cell, 0]
    cdef const short* way_back = &known.grid.way_back[cell, 0]
    cdef Cell* other
    cdef int slot
    known.unknown -= 1
    known.mines_left -= mine
    for slot in range(slots):
        other = &known.cells[around[slot]]
        other.need -= mine
        other.unknown -= 1
        other.slots &= ~way_back[slot]
        other.news = PAIRS | SEARCH
        queue_if_ripe(known, around[slot])


cdef inline void settle_slots(Knowledge known, int cell, unsigned slots, bint mine) noexcept nogil:
    while slots:
        known.settle(known.grid.neighbours[cell, take_bit(&slots)], mine)


cdef bint pair_up(Knowledge known, int cell) noexcept nogil:
    """Compare one number with each that shares an unknown cell with it."""
    cdef short[SLOTS * SLOTS] partners
    cdef int count = 0, index, slot, between, other, shared
    cdef unsigned slots = known.cells[cell].slots
    while slots:
        between = known.grid.neighbours[cell, take_bit(&slots)]
        for slot in range(known.grid.slots):
            other = known.grid.neighbours[between, slot]
            if known.cells[other].state == CLUE:
                partners[count] = other
                count += known.shared[other] == 0
                known.shared[other] += 1
    cdef bint found = False
    for index in range(count):
        other = partners[index]
        shared = known.shared[other]
        known.shared[other] = 0
        found = found or outweighs(known, cell, other, shared) or outweighs(known, other, cell, shared)
    return found


cdef inline bint outweighs(Knowledge known, int heavy, int light, int shared) noexcept nogil:
    """If `heavy` needs all its own cells and all that `light` can give, settle both sides."""
    cdef int own = known.cells[heavy].unknown - shared
    if known.cells[heavy].need - known.cells[light].need != own:
        return False
    if own == 0 and known.cells[light].unknown == shared:
        return False
    settle_apart(known, heavy, light, True)
    settle_apart(known, light, heavy, False)
    return True


cdef void settle_apart(Knowledge known, int cell, int partner, bint mine) noexcept nogil:
    """Settle the unknown neighbours of `cell` that `partner` does not count."""
    cdef unsigned slots = known.cells[cell].slots
    cdef int other
    while slots:
        other = known.grid.neighbours[cell, take_bit(&slots)]
        if not adjacent(known.grid, partner, other):
            known.settle(other, mine)
