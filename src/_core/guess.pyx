"""The best guess: the one most likely to lead to a win, which is not always the safest.

Each likely cell is scored by looking one move ahead: over every number that it could show,
the chance of that number times how good the position then is. A cell that may belong to a
50/50 which nothing else can ever resolve gets credit for that, since the risk has to be run
anyway. With few arrangements left, the endgame search has the last word.
"""

cimport cython
from libc.math cimport exp, log
from libc.string cimport memset

import numpy as np

from .bits cimport take_bit
from .census cimport COUNTED, TOO_WIDE
from .endgame cimport ENDGAME_ARRANGEMENTS, Endgame
from .grid cimport SLOTS, Grid, adjacent
from .knowledge cimport CLUE, UNKNOWN, Knowledge
from .solver cimport Solver

cdef enum:
    LOOK_AHEAD_WORK = 1500000  # in cells copied and edges swept
    LOOK_AHEAD_EDGES = 200000
    ENDGAME_WORK = 20000000
    INTERIOR_CANDIDATES = 12
    MOST_UNSURE = 3  # cells that must turn out to be mines for a pair to be a 50/50

# The win rate barely depends on these four.
cdef double SECOND_BEST = 0.1  # the weight of the second-safest next move, beside the safest
cdef double PROGRESS = 0.02  # the bonus for many useful safe cells; half of it for one
cdef double TWIN_CREDIT = 0.9
cdef double NEAR = 0.85  # cells below this share of the best safety are not looked at


@cython.final
cdef class Guesser:
    """Working memory for one grid. One thread may use it at a time."""

    cdef Solver solver, ahead
    cdef Knowledge known
    cdef Endgame endgame
    cdef double[::1] chances
    cdef double[::1] doomed  # the chance that a cell is the mine of a 50/50 that cannot be resolved
    cdef short[::1] candidates, silent, marks
    cdef int candidate_count
    cdef double log_total
    cdef long long work

    def __cinit__(self, Grid grid not None):
        self.solver, self.ahead = Solver(grid), Solver(grid)
        self.known = self.solver.known
        self.endgame = Endgame(self.known)
        self.chances, self.doomed = np.zeros((2, grid.size))
        self.candidates, self.silent, self.marks = np.zeros((3, grid.size + 1), np.short)

    def choose(self, const signed char[::1] numbers not None, int mine_count):
        """Return a safe cell if one is proven, or else the best guess; -1 if only mines are hidden."""
        cdef bint exact = self.solver.read(numbers, mine_count, self.chances)
        cdef int cell
        if self.known.safe_count:
            return self.known.safe[0]
        if self.known.unknown == 0:
            return -1
        try:
            with nogil:
                cell = look_ahead(self) if exact else safest(self)
        finally:
            self.ahead.census.shrink()
        return cell

    def win_chances(self, const signed char[::1] numbers not None, int mine_count, long long work):
        """Return each cell's chance of a win by perfect play, or None if `work` steps cannot tell."""
        if not self.solver.read(numbers, mine_count, self.chances):
            return None
        if self.solver.census.log_total > log(ENDGAME_ARRANGEMENTS + 0.5):
            return None
        result = np.zeros(self.known.grid.size)
        cdef double[::1] wins = result
        cdef bint done
        with nogil:
            done = self.endgame.weigh_all(wins, work)
        return result if done else None

    def appraise(self, const signed char[::1] numbers not None, int mine_count, Py_ssize_t cell):
        """For an unknown cell, return how many numbers it could show, the chance that it is safe and proves another
        cell so, and the chance that it is the mine of a 50/50 that nothing can resolve. None if that is too hard.
        """
        self.known.grid.require_cell(cell)
        if not self.solver.read(numbers, mine_count, self.chances) or self.known.cells[cell].state != UNKNOWN:
            return None
        cdef int number, outcomes = 0, least = -self.known.cells[cell].need
        cdef double chance, progress = 0
        self.log_total, self.work = self.solver.census.log_total, LOOK_AHEAD_WORK
        try:
            with nogil:
                weigh_fifty_fifties(self)
                for number in range(least, least + self.known.cells[cell].unknown + 1):
                    self.ahead.known.copy(self.known)
                    self.ahead.known.reveal(cell, number)
                    chance = supposing(self)
                    outcomes += chance > 0
                    progress += chance * (self.ahead.known.safe_count > 0)
        finally:
            self.ahead.census.shrink()
        return None if self.work < 0 else (outcomes, progress, self.doomed[cell])


cdef int safest(Guesser guesser) noexcept nogil:
    """Return the cell with the least chance of a mine; among equals, with the fewest unknown neighbours."""
    cdef int cell, best = -1
    for cell in range(guesser.known.grid.size):
        if guesser.known.cells[cell].state == UNKNOWN and (best < 0 or ranks_before(guesser, cell, best)):
            best = cell
    return best


cdef inline bint ranks_before(Guesser guesser, int cell, int other) noexcept nogil:
    if guesser.chances[cell] != guesser.chances[other]:
        return guesser.chances[cell] < guesser.chances[other]
    return guesser.known.cells[cell].unknown < guesser.known.cells[other].unknown


cdef int look_ahead(Guesser guesser) except -1 nogil:
    cdef int index, cell, best = safest(guesser)
    cdef double credit, score, top = 0
    guesser.log_total, guesser.work = guesser.solver.census.log_total, LOOK_AHEAD_WORK
    cell = weigh_fifty_fifties(guesser)
    if cell < guesser.known.grid.size:
        return cell
    list_candidates(guesser)
    for index in range(guesser.candidate_count):
        cell = guesser.candidates[index]
        credit = 1 + TWIN_CREDIT * guesser.doomed[cell] / (1 - guesser.chances[cell])
        score = credit * outlook(guesser, cell, top / credit)
        if guesser.work < 0:
            break
        if score > top + 1e-12:
            best, top = cell, score
    if guesser.log_total < log(ENDGAME_ARRANGEMENTS):
        return guesser.endgame.improve(best, ENDGAME_WORK)
    return best


cdef double supposing(Guesser guesser) except -1 nogil:
    """Return the chance of all that has been added to `ahead`, which is left analysed."""
    cdef int outcome = guesser.ahead.count(LOOK_AHEAD_EDGES)
    guesser.work = -1 if outcome == TOO_WIDE else guesser.work - guesser.known.grid.size
    if outcome != COUNTED:
        return 0
    guesser.work -= guesser.ahead.census.effort()
    return exp(guesser.ahead.census.log_total - guesser.log_total)


cdef int weigh_fifty_fifties(Guesser guesser) except -1 nogil:
    """Fill `doomed`. Return a cell that is a mine in no other way, or else the grid's size."""
    cdef int index, clue, one, other, cell
    cdef unsigned slots, rest
    cdef double chance
    memset(&guesser.doomed[0], 0, guesser.doomed.shape[0] * sizeof(double))
    for index in range(guesser.known.clue_count):
        clue = guesser.known.clues[index]
        slots = guesser.known.cells[clue].slots
        while slots and guesser.work > LOOK_AHEAD_WORK // 2:
            one = guesser.known.grid.neighbours[clue, take_bit(&slots)]
            rest = slots
            while rest:
                other = guesser.known.grid.neighbours[clue, take_bit(&rest)]
                chance = twin_chance(guesser, one, other, clue)
                guesser.doomed[one] = max(guesser.doomed[one], chance)
                guesser.doomed[other] = max(guesser.doomed[other], chance)
    for cell in range(guesser.known.grid.size):
        # Opening it costs nothing: whenever it is a mine, the game was a coin toss already.
        if guesser.doomed[cell] > 0 and guesser.doomed[cell] > guesser.chances[cell] * (1 - 1e-9):
            return cell
    return guesser.known.grid.size


cdef double twin_chance(Guesser guesser, int one, int other, int clue) except -1 nogil:
    """The chance that `one` is a mine, `other` is not, and no number could ever tell them apart."""
    cdef int[2 * SLOTS] unsure
    cdef int count = 0, index, cell, state
    if guesser.solver.census.place_of(one) != guesser.solver.census.place_of(other):
        return 0
    for index in range(2 * SLOTS):
        cell = guesser.known.grid.neighbours[one if index < SLOTS else other, index % SLOTS]
        state = guesser.known.cells[cell].state
        if state == UNKNOWN and cell != one and cell != other:
            if adjacent(guesser.known.grid, cell, other if index < SLOTS else one):
                continue
            unsure[count] = cell
            count += 1
        elif state == CLUE and cell < clue:
            return 0  # this pair is weighed at that clue
    if count > MOST_UNSURE:
        return 0
    guesser.ahead.known.copy(guesser.known)
    guesser.ahead.known.settle(one, True)
    guesser.ahead.known.settle(other, False)
    for index in range(count):
        guesser.ahead.known.settle(unsure[index], True)
    return supposing(guesser)


cdef void list_candidates(Guesser guesser) noexcept nogil:
    """List the cells worth a look, safest first, and mark those that plainly teach nothing."""
    cdef int cell, index, interior = 0, count = 0
    cdef double floor = 0
    for cell in range(guesser.known.grid.size):
        if guesser.known.cells[cell].state == UNKNOWN:
            guesser.silent[cell] = teaches_nothing(guesser.known, cell)
            if not guesser.silent[cell]:
                floor = max(floor, NEAR * (1 - guesser.chances[cell]))
    cdef int lonely
    # Of the interior, only cells with few interior neighbours are likely to settle anything.
    for cell in range(guesser.known.grid.size):
        if guesser.known.cells[cell].state == UNKNOWN and not guesser.silent[cell]:
            if 1 - guesser.chances[cell] + guesser.doomed[cell] >= floor:
                guesser.marks[cell] = 1 + interior_around(guesser, cell)
    for lonely in range(1, SLOTS + 2):
        for cell in range(guesser.known.grid.size):
            if guesser.marks[cell] != lonely:
                continue
            guesser.marks[cell] = 0
            if in_interior(guesser, cell):
                interior += 1
                if interior > INTERIOR_CANDIDATES and guesser.known.cells[cell].unknown > 3:
                    continue
            index = count
            while index and ranks_before(guesser, cell, guesser.candidates[index - 1]):
                guesser.candidates[index] = guesser.candidates[index - 1]
                index -= 1
            guesser.candidates[index] = cell
            count += 1
    guesser.candidate_count = count


cdef inline bint in_interior(Guesser guesser, int cell) noexcept nogil:
    return guesser.solver.census.frontier.group_of(cell) < 0


cdef int interior_around(Guesser guesser, int cell) noexcept nogil:
    cdef unsigned slots = guesser.known.cells[cell].slots
    cdef int count = 0
    while slots:
        count += in_interior(guesser, guesser.known.grid.neighbours[cell, take_bit(&slots)])
    return count


cdef bint teaches_nothing(Knowledge known, int cell) noexcept nogil:
    """Whether a cell has no unknown neighbours, or just the ones that a clue counts already."""
    cdef unsigned slots = known.cells[cell].slots
    if not slots:
        return True
    cdef int first = known.grid.neighbours[cell, take_bit(&slots)], slot, clue, spare
    for slot in range(SLOTS):
        clue = known.grid.neighbours[first, slot]
        spare = known.cells[clue].unknown - known.cells[cell].unknown
        if known.cells[clue].state == CLUE and 0 <= spare <= 1 and counts_only(known, clue, cell, spare):
            return True
    return False


cdef bint counts_only(Knowledge known, int clue, int cell, int spare) noexcept nogil:
    """Whether a clue's unknown cells are all neighbours of `cell`, and `spare` times the cell itself."""
    cdef unsigned slots = known.cells[clue].slots
    cdef int other
    while slots:
        other = known.grid.neighbours[clue, take_bit(&slots)]
        if other == cell:
            spare -= 1
        elif not adjacent(known.grid, cell, other):
            return False
    return spare == 0


cdef double outlook(Guesser guesser, int cell, double bar) except -1 nogil:
    """Score a cell over all that it could show; 0 if it teaches nothing or cannot pass `bar`."""
    cdef int number, outcomes = 0, least = -guesser.known.cells[cell].need
    cdef double chance, score = 0, unseen = 1 - guesser.chances[cell]
    for number in range(least, least + guesser.known.cells[cell].unknown + 1):
        if unseen < 1e-9:
            break
        if score + unseen * (1 + PROGRESS) <= bar or guesser.work < 0:
            return 0
        guesser.ahead.known.copy(guesser.known)
        guesser.ahead.known.reveal(cell, number)
        chance = supposing(guesser)
        if chance > 0:
            score += chance * prospects(guesser)
            unseen -= chance
            outcomes += 1
    guesser.silent[cell] = outcomes < 2
    return 0 if outcomes < 2 else score


cdef double prospects(Guesser guesser) noexcept nogil:
    """How good the position in `ahead` is: above 1 with a useful safe cell, else the next safety."""
    cdef int index, cell, useful = 0
    for index in range(guesser.ahead.known.safe_count):
        useful += not teaches_nothing(guesser.ahead.known, guesser.ahead.known.safe[index])
    if useful or guesser.ahead.known.unknown == 0:
        return 1 + PROGRESS * (1 - 0.5 / useful if useful else 1)
    cdef double safety, best = 0, second = 0
    for cell in range(guesser.known.grid.size):
        if guesser.ahead.known.cells[cell].state == UNKNOWN and not guesser.silent[cell]:
            safety = 1 - guesser.ahead.census.chances[guesser.ahead.census.place_of(cell)]
            if safety > second and not teaches_nothing(guesser.ahead.known, cell):
                best, second = max(best, safety), min(best, safety)
    if best == 0:
        return 0.5
    return best + SECOND_BEST * ((second or best) - best)
