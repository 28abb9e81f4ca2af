"""What opening a cell is worth: over every number that it could show, its chance times the prospects after it.

Prospects are roughly the chance that play gets going again. A few safe cells may yet lead
nowhere, so they are opened in turn, and where there is none the most promising guesses are
tried. A line ends at its horizon, or once it is too unlikely to matter, and is then judged
by its safe cells or by its two safest guesses. Each move ahead has an Outlook of its own.
"""

cimport cython
from libc.math cimport exp

from .bits cimport take_bit
from .census cimport COUNTED, TOO_WIDE, place_of
from .grid cimport Grid, adjacent
from .knowledge cimport CLUE, SAFE, UNKNOWN, Knowledge
from .solver cimport Solver

cdef enum:
    MOST_EDGES = 200000
    GUESSES_TRIED = 2

# These three are fitted to the wins of games played on from each candidate.
cdef double LONE_SAFE_CELL = 0.1  # what is lost with one safe cell instead of very many
cdef double STUCK = 0.94  # what is left with none, besides the risk of the guess
cdef double SECOND_BEST = 0.75  # the weight of the second-safest guess, beside the safest

cdef double LEAST_REACH = 0.03
cdef double PER_INTERIOR_CELL = 0.008  # of safety: a guess with such neighbours is less likely to settle anything


@cython.final
cdef class Outlook:
    def __cinit__(self, Grid grid not None, int moves_ahead):
        self.solver = Solver(grid)
        self.known = self.solver.known
        self.beyond = Outlook(grid, moves_ahead - 1) if moves_ahead else None

    cdef int shrink(self) except -1:
        """Give back the memory that a wide frontier took."""
        self.solver.census.shrink()
        return 0 if self.beyond is None else self.beyond.shrink()

    cdef double safety(self, int cell) noexcept nogil:
        if self.known.cells[cell].state == SAFE:
            return 1
        return 1 - self.solver.census.chances[place_of(self.solver.census, cell)]

    cdef int interior_around(self, int cell) noexcept nogil:
        cdef unsigned slots = self.known.cells[cell].slots
        cdef int count = 0
        while slots:
            count += self.solver.census.frontier.group_of(self.known.grid.neighbours[cell, take_bit(&slots)]) < 0
        return count

    cdef bint teaches_nothing(self, int cell) noexcept nogil:
        """Whether a cell has no unknown neighbours, or just the ones that a clue counts already."""
        cdef unsigned slots = self.known.cells[cell].slots
        if not slots:
            return True
        cdef int first = self.known.grid.neighbours[cell, take_bit(&slots)], slot, clue, spare
        for slot in range(self.known.grid.slots):
            clue = self.known.grid.neighbours[first, slot]
            spare = self.known.cells[clue].unknown - self.known.cells[cell].unknown
            if self.known.cells[clue].state == CLUE and 0 <= spare <= 1 and counts_only(self.known, clue, cell, spare):
                return True
        return False

    cdef void suppose(self) noexcept nogil:
        """Start `beyond` from this position, for the caller to add to."""
        self.beyond.known.copy(self.known)

    cdef double chance_beyond(self, long long* work) except -1 nogil:
        """Analyse `beyond`, and return the chance of all that has been added to it."""
        cdef int outcome = self.beyond.solver.count(MOST_EDGES)
        work[0] = -1 if outcome == TOO_WIDE else work[0] - self.known.grid.size
        if outcome != COUNTED:
            return 0
        work[0] -= self.beyond.solver.census.effort()
        return exp(self.beyond.solver.census.log_total - self.solver.census.log_total)

    cdef double worth(self, int cell, Horizon horizon, double bar, long long* work) except -1 nogil:
        """Return 0 for a guess that teaches nothing or cannot pass `bar`, and once `work` is spent."""
        cdef int number, least = -self.known.cells[cell].need
        cdef double chance, total = 0, safety = self.safety(cell), unseen = safety, reach = horizon.reach
        for number in range(least, least + self.known.cells[cell].unknown + 1):
            if unseen < 1e-9:
                break
            if total + unseen <= bar or work[0] < 0:
                return 0
            reveal_beyond(self, cell, number)
            chance = self.chance_beyond(work)
            if self.known.cells[cell].state == UNKNOWN and chance > safety * (1 - 1e-9):
                return 0
            if chance > 0:
                horizon.reach = reach * chance
                total += chance * prospects(self.beyond, horizon, work)
                unseen -= chance
        return total


cdef void reveal_beyond(Outlook outlook, int cell, int number) noexcept nogil:
    cdef int index
    outlook.suppose()
    for index in range(outlook.known.safe_count):
        outlook.beyond.known.safe[outlook.beyond.known.safe_count] = outlook.known.safe[index]
        outlook.beyond.known.safe_count += outlook.known.safe[index] != cell
    outlook.beyond.known.reveal(cell, number)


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


cdef double prospects(Outlook outlook, Horizon horizon, long long* work) except -1 nogil:
    cdef int index, cell, useful = 0, tightest = -1
    if outlook.known.unknown == 0:
        return 1
    for index in range(outlook.known.safe_count):
        cell = outlook.known.safe[index]
        if not outlook.teaches_nothing(cell):
            useful += 1
            if tightest < 0 or outlook.known.cells[cell].unknown < outlook.known.cells[tightest].unknown:
                tightest = cell
    if not useful:
        return prospects_when_stuck(outlook, horizon, work)
    if useful > horizon.free_moves or horizon.reach < LEAST_REACH:
        return 1 - LONE_SAFE_CELL / useful
    horizon.free_moves -= 1
    return outlook.worth(tightest, horizon, 0, work)


cdef double prospects_when_stuck(Outlook outlook, Horizon horizon, long long* work) except -1 nogil:
    cdef int[GUESSES_TRIED] guesses
    cdef double best = 0, second = 0, safety, most = 0
    cdef int cell, index
    if horizon.guesses and horizon.reach >= LEAST_REACH:
        horizon.guesses -= 1
        for index in range(list_guesses(outlook, guesses)):
            most = max(most, outlook.worth(guesses[index], horizon, most, work))
        if most:
            return most
    for cell in range(outlook.known.grid.size):
        if outlook.known.cells[cell].state == UNKNOWN:
            safety = outlook.safety(cell)
            if safety > second and not outlook.teaches_nothing(cell):
                best, second = max(best, safety), min(best, safety)
    return STUCK * (best + SECOND_BEST * ((second or best) - best) if best else 0.5)


cdef int list_guesses(Outlook outlook, int* guesses) noexcept nogil:
    """List the most promising few, the best first, and return how many."""
    cdef double[GUESSES_TRIED] promises
    cdef double promise, bar = -1
    cdef int cell, index, count = 0
    for cell in range(outlook.known.grid.size):
        if outlook.known.cells[cell].state != UNKNOWN or outlook.safety(cell) <= bar:
            continue
        promise = outlook.safety(cell) - PER_INTERIOR_CELL * outlook.interior_around(cell)
        if promise <= bar or outlook.teaches_nothing(cell):
            continue
        count = min(count + 1, GUESSES_TRIED)
        index = count - 1
        while index and promises[index - 1] < promise:
            guesses[index], promises[index] = guesses[index - 1], promises[index - 1]
            index -= 1
        guesses[index], promises[index] = cell, promise
        if count == GUESSES_TRIED:
            bar = promises[count - 1]
    return count
