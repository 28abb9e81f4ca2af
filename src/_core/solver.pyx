"""The one solver. It is given open numbers and a mine count, if that is known, and nothing else.

Deduction goes cheapest first: propagation, then a search over the clues, then enumeration
with the mine count. `prove` stops at the first safe cell, which is all that playing a board
needs. `analyse` goes on to every verdict and probability.
"""

cimport cython
from cpython.bytes cimport PyBytes_FromStringAndSize

import numpy as np

from .bits cimport take_bit
from .census cimport CAN_BE_MINE, CAN_BE_SAFE, CONTRADICTORY, COUNTED, TOO_WIDE, Census, place_of
from .estimate cimport estimate
from .grid cimport Grid
from .knowledge cimport MINE, SAFE, SEARCH, UNKNOWN, Cell, Knowledge
from .search cimport GAVE_UP, IMPOSSIBLE, POSSIBLE, Answer, Search


class Contradiction(Exception):
    """No arrangement of mines fits the position."""


@cython.final
cdef class Solver:
    """Working memory for one grid. One thread may use it at a time."""

    def __cinit__(self, Grid grid not None):
        self.known = Knowledge(grid)
        self.search = Search(self.known)
        self.census = Census(self.known)
        self.chances = np.zeros(grid.size)

    cdef int prove(self, bint thorough) except -1 nogil:
        """Look for a safe cell where propagation has stalled. Return a Progress."""
        if thorough:
            self.search.begin(MOST_WORK, MOST_PATIENCE)
        else:
            self.search.begin(QUICK_WORK, QUICK_PATIENCE)
        cdef bint complete = heed_all(self) == POSSIBLE
        # A new proof is most likely where something has changed.
        cdef Answer answer = find_safe(self, True)
        if answer != IMPOSSIBLE and thorough:
            answer = find_safe(self, False)
        if answer == IMPOSSIBLE:
            return ADVANCED
        # If the arrangements found all leave the interior some mines, and no more than it
        # holds, they fit the count as well, and so the count can prove no cell safe.
        cdef int mines = self.known.mines_left, interior = self.known.unknown - self.search.counted_count
        if self.search.most < mines <= self.search.fewest + interior:
            if not thorough:
                return UNDECIDED
            if complete and answer == POSSIBLE:
                return STUCK
        if decide(self, MOST_EDGES if thorough else QUICK_EDGES // 20) != COUNTED:
            return UNDECIDED
        settle_verdicts(self)
        return ADVANCED if self.known.safe_count else STUCK

    cdef int build_graph(self, int budget) except -1 nogil:
        """Have the census enumerate all that is unknown. Return a Count."""
        self.known.propagate()
        cdef int outcome = decide(self, QUICK_EDGES)
        if outcome == TOO_WIDE:
            settle_by_search(self)  # sound by itself, and it narrows the frontier
            outcome = decide(self, budget)
        return outcome

    cdef int count(self, int budget) except -1 nogil:
        """Find all the verdicts that the budget allows and weigh the rest. Return a Count."""
        cdef int outcome = self.build_graph(budget)
        if outcome != COUNTED:
            return outcome
        if not self.census.weigh():
            outcome = TOO_WIDE
        settle_verdicts(self)
        self.known.propagate()
        return outcome

    cdef int read(self, const signed char[::1] numbers, int mine_count, double[::1] chances) except -1:
        """Take in a position and fill `chances` for its unknown cells. Return whether exactly."""
        self.known.grid.require_size(numbers.shape[0])
        cdef int outcome, cell
        try:
            with nogil:
                self.known.survey(numbers, mine_count)
                outcome = self.count(MOST_EDGES)
        finally:
            self.census.shrink()
        if outcome == CONTRADICTORY:
            raise Contradiction
        if outcome == COUNTED:
            for cell in range(self.known.grid.size):
                if self.known.cells[cell].state == UNKNOWN:
                    chances[cell] = self.census.chances[place_of(self.census, cell)]
        elif self.known.unknown:
            estimate(self.known, chances)
        return outcome == COUNTED

    def analyse(self, const signed char[::1] numbers not None, int mine_count):
        """Return each cell's chance as doubles, the safe and the mined cells as bools, and whether that is exact.

        They are bytes, which are the quickest to make and which nothing can change.
        """
        cdef bint exact = self.read(numbers, mine_count, self.chances)
        cdef int cell, state, is_unknown, size = self.known.grid.size
        safe, mined = PyBytes_FromStringAndSize(NULL, size), PyBytes_FromStringAndSize(NULL, size)
        cdef char* is_safe = safe
        cdef char* is_mined = mined
        cdef const Cell* cells = &self.known.cells[0]
        cdef double* chances = &self.chances[0]
        for cell in range(size):
            state = cells[cell].state
            is_safe[cell], is_mined[cell], is_unknown = state == SAFE, state == MINE, state == UNKNOWN
            # Rounding must not make an unproven cell look proven.
            chances[cell] = min(max(chances[cell], 1e-300), 1 - 1e-15) * is_unknown + is_mined[cell]
        return (<char*>chances)[:size * sizeof(double)], safe, mined, exact


cdef int decide(Solver solver, int budget) except -1 nogil:
    if solver.known.broken:
        return CONTRADICTORY
    return solver.census.decide(&solver.known.clues[0], solver.known.clue_count, budget)


cdef void settle_verdicts(Solver solver) noexcept nogil:
    cdef int cell, verdict
    for cell in range(solver.known.grid.size):
        if solver.known.cells[cell].state == UNKNOWN:
            verdict = solver.census.verdicts[place_of(solver.census, cell)]
            if verdict != CAN_BE_SAFE | CAN_BE_MINE:
                solver.known.settle(cell, verdict == CAN_BE_MINE)


cdef Answer heed_all(Solver solver) noexcept nogil:
    """Fit the search to every clue that it can be fitted to; fewer clues still prove soundly."""
    cdef Answer answer, worst = POSSIBLE
    cdef int index
    for index in range(solver.known.clue_count):
        answer = solver.search.heed(solver.known.clues[index])
        if answer != POSSIBLE and worst != IMPOSSIBLE:
            worst = answer
    solver.search.start_witnessing()
    return worst


cdef Answer find_safe(Solver solver, bint news_only) noexcept nogil:
    """Ask whether every cell can be a mine, and settle the first for which that is IMPOSSIBLE."""
    cdef Answer answer, worst = POSSIBLE
    cdef int index, clue, cell
    cdef unsigned slots
    for index in range(solver.known.clue_count - 1, -1, -1):
        clue = solver.known.clues[index]
        if news_only and not solver.known.cells[clue].news & SEARCH:
            continue
        slots = solver.known.cells[clue].slots
        while slots:
            cell = solver.known.grid.neighbours[clue, take_bit(&slots)]
            answer = solver.search.can_be(cell, True)
            if answer == IMPOSSIBLE:
                solver.known.settle(cell, False)
                return IMPOSSIBLE
            if answer == GAVE_UP:
                worst = GAVE_UP
        solver.known.cells[clue].news &= ~SEARCH
    return worst


cdef void settle_by_search(Solver solver) noexcept nogil:
    """Settle every cell that the clues prove without the count, as far as the budget goes."""
    cdef int index, cell
    solver.search.forget()
    solver.search.begin(MOST_WORK, MOST_PATIENCE)
    if heed_all(solver) == IMPOSSIBLE:
        solver.known.broken = True
        return
    for index in range(solver.search.counted_count):
        cell = solver.search.counted[index]
        if solver.search.can_be(cell, not solver.search.trials[cell].mine) == IMPOSSIBLE:
            # The search may go on: a proven cell's value is in its arrangement already.
            solver.known.settle(cell, solver.search.trials[cell].mine)
    solver.known.propagate()
