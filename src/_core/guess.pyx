"""The best guess: the one most likely to lead to a win, which is not always the safest.

A 50/50 that nothing can resolve is taken at once. Otherwise each likely cell gets a look one
move ahead, and the best few a far one, through a second guess. A cell that may belong to such
a 50/50 gets credit for that, since the risk has to be run anyway. With few arrangements left,
the endgame search has the last word.
"""

cimport cython
from libc.math cimport exp, log

import numpy as np

from .endgame cimport ENDGAME_ARRANGEMENTS, Endgame
from .grid cimport Grid
from .knowledge cimport UNKNOWN, Knowledge
from .outlook cimport FREE_MOVES, MOVES_AHEAD, Horizon, Outlook
from .solver cimport Solver
from .tosses cimport Tosses

cdef enum:
    # In cells copied and edges swept.
    TOSS_WORK = 3000000
    NEAR_WORK = 3000000
    FAR_WORK = 20000000
    ENDGAME_WORK = 20000000
    INTERIOR_CANDIDATES = 8
    FINALISTS = 6

# These two are fitted to the wins of games played on from each candidate.
cdef double FAR_WEIGHT = 0.65  # beside the near look, whose horizon errs in other places
cdef double TOSS_CREDIT = 0.6

cdef double LEAST_SAFETY = 0.86  # as a share of the best, for a near look
cdef double LEAST_SCORE = 0.93  # and for a far one


@cython.final
cdef class Guesser:
    """Working memory for one grid. One thread may use it at a time."""

    cdef Outlook outlook
    cdef Solver solver
    cdef Knowledge known
    cdef Tosses tosses
    cdef double[::1] chances
    cdef double[::1] scores  # by candidate
    cdef short[::1] candidates, marks
    cdef int candidate_count

    def __cinit__(self, Grid grid not None):
        self.outlook = Outlook(grid, MOVES_AHEAD)
        self.solver, self.known = self.outlook.solver, self.outlook.known
        self.tosses = Tosses(self.outlook)
        self.chances, self.scores = np.zeros((2, grid.size))
        self.candidates, self.marks = np.zeros((2, grid.size), np.short)

    def choose(self, const signed char[::1] numbers not None, int mine_count):
        """Return a safe cell if one is proven, or else the best guess; -1 if only mines are hidden."""
        cdef bint exact = self.solver.read(numbers, mine_count, self.chances)
        if self.known.safe_count:
            return self.known.safe[0]
        if self.known.unknown == 0:
            return -1
        if not exact:
            return safest(self)
        cdef Endgame endgame = self.endgame()
        cdef int cell
        try:
            with nogil:
                self.tosses.weigh(TOSS_WORK)
                cell = coin_toss(self)
                if cell < 0:
                    cell = look_far(self, look_near(self))
                    if endgame is not None:
                        cell = endgame.improve(cell, ENDGAME_WORK)
        finally:
            self.outlook.shrink()
        return cell

    def win_chances(self, const signed char[::1] numbers not None, int mine_count, long long work):
        """Return each cell's chance of a win by perfect play, or None if `work` steps cannot tell."""
        cdef Endgame endgame = self.endgame() if self.solver.read(numbers, mine_count, self.chances) else None
        if endgame is None:
            return None
        result = np.zeros(self.known.grid.size)
        cdef double[::1] wins = result
        cdef bint done
        with nogil:
            done = endgame.weigh_all(wins, work)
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
        cdef long long work = NEAR_WORK
        try:
            with nogil:
                self.tosses.weigh(TOSS_WORK)
                for number in range(least, least + self.known.cells[cell].unknown + 1):
                    self.outlook.suppose()
                    self.outlook.beyond.known.reveal(cell, number)
                    chance = self.outlook.chance_beyond(&work)
                    outcomes += chance > 0
                    progress += chance * (self.outlook.beyond.known.safe_count > 0)
        finally:
            self.outlook.shrink()
        return None if work < 0 else (outcomes, progress, self.tosses.doomed[cell])

    cdef Endgame endgame(self):
        """Return the search of a position that has been counted, or None if it has too many arrangements."""
        if self.solver.census.log_total > log(ENDGAME_ARRANGEMENTS + 0.5):
            return None
        return Endgame(self.known, round(exp(self.solver.census.log_total)))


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


cdef int coin_toss(Guesser guesser) noexcept nogil:
    """Return a cell of a 50/50 that is certain to be one, or else -1."""
    cdef int cell
    for cell in range(guesser.known.grid.size):
        if guesser.tosses.doomed[cell] > 0.5 - 1e-9:
            return cell
    return -1


cdef int look_near(Guesser guesser) except -1 nogil:
    """Score the candidates, but with 0 for those that are far behind, and return the best."""
    cdef int index, cell, best = safest(guesser)
    cdef double credit, worth, top = 0
    cdef long long work = NEAR_WORK
    list_candidates(guesser)
    for index in range(guesser.candidate_count):
        cell = guesser.candidates[index]
        credit = TOSS_CREDIT * guesser.tosses.doomed[cell]
        worth = guesser.outlook.worth(cell, Horizon(0, 0, 1), LEAST_SCORE * top - credit, &work)
        guesser.scores[index] = worth + credit if worth and work >= 0 else 0
        if guesser.scores[index] > top + 1e-12:
            best, top = cell, guesser.scores[index]
    for index in range(guesser.candidate_count):
        guesser.scores[index] *= guesser.scores[index] >= LEAST_SCORE * top
    return best


cdef int look_far(Guesser guesser, int best) except -1 nogil:
    """Return the best of the finalists, or `best` if there is no rival, or no work left to compare them."""
    cdef int _finalist, index, cell, rivals = 0
    cdef double rest, score, top = 0
    cdef long long work = FAR_WORK
    for index in range(guesser.candidate_count):
        rivals += guesser.scores[index] > 0
    for _finalist in range(min(rivals, FINALISTS) if rivals > 1 else 0):
        index = leader(guesser)
        cell = guesser.candidates[index]
        rest = (1 - FAR_WEIGHT) * guesser.scores[index] + FAR_WEIGHT * TOSS_CREDIT * guesser.tosses.doomed[cell]
        score = guesser.outlook.worth(cell, Horizon(1, FREE_MOVES, 1), (top - rest) / FAR_WEIGHT, &work)
        score = rest + FAR_WEIGHT * score
        guesser.scores[index] = 0
        if work >= 0 and score > top + 1e-12:
            best, top = cell, score
    return best


cdef int leader(Guesser guesser) noexcept nogil:
    cdef int index, best = 0
    for index in range(guesser.candidate_count):
        if guesser.scores[index] > guesser.scores[best] + 1e-12:
            best = index
    return best


cdef void list_candidates(Guesser guesser) noexcept nogil:
    """List the cells worth a look, safest first."""
    cdef int cell, index, lonely, interior = 0, count = 0
    cdef double floor = 0
    for cell in range(guesser.known.grid.size):
        guesser.marks[cell] = 0
        if guesser.known.cells[cell].state == UNKNOWN and not guesser.outlook.teaches_nothing(cell):
            guesser.marks[cell] = 1 + guesser.outlook.interior_around(cell)
            floor = max(floor, LEAST_SAFETY * (1 - guesser.chances[cell]))
    # Of the interior, only cells with few interior neighbours are likely to settle anything.
    for lonely in range(1, guesser.known.grid.slots + 2):
        for cell in range(guesser.known.grid.size):
            if guesser.marks[cell] != lonely or 1 - guesser.chances[cell] + guesser.tosses.doomed[cell] < floor:
                continue
            if guesser.solver.census.frontier.group_of(cell) < 0:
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
