"""Playing a layout by logic alone, which grades it.

This is the referee between a layout and the solver: it shows a cell's number only once the
solver has proven that cell safe. A stronger rule is used only when the weaker ones have
stalled, and more knowledge never undoes a proof, so the strongest rule used is the grade.
"""

cimport cython

from .grid cimport Grid
from .layout cimport Layout
from .solver cimport ADVANCED, STUCK, Solver


@cython.final
cdef class Playout:
    def __cinit__(self, Grid grid not None):
        self.layout = Layout(grid)
        self.solver = Solver(grid)

    cdef void begin(self) noexcept nogil:
        self.hardest = EASY
        self.solver.search.forget()
        self.solver.known.reset(self.layout.mine_count)
        self.solver.known.settle(self.layout.start, False)

    cdef int advance(self, Grade rules, bint thorough) except -1 nogil:
        """Play on with `rules`. Return an Ending."""
        cdef int cell, progress
        while True:
            self.solver.known.apply_singles()
            if self.solver.known.safe_count:
                while self.solver.known.safe_count:
                    self.solver.known.safe_count -= 1
                    cell = self.solver.known.safe[self.solver.known.safe_count]
                    self.solver.known.reveal(cell, self.layout.numbers[cell])
            elif self.solver.known.mines_left in (0, self.solver.known.unknown):
                return CLEARED  # the counter does the rest
            elif rules == EASY:
                return STALLED
            elif self.solver.known.apply_pairs():
                self.hardest = max(self.hardest, MEDIUM)
            elif rules == MEDIUM:
                return STALLED
            else:
                progress = self.solver.prove(thorough)
                if progress != ADVANCED:
                    return STALLED if progress == STUCK else TOO_TANGLED
                self.hardest = HARD
