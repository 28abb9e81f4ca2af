"""Proofs from any number of clues, by searching for an arrangement that says otherwise.

The search keeps one arrangement of mines that fits every heeded clue. To ask whether a cell
could be otherwise it flips that cell, then mends the clues that this upsets, flipping each
cell at most once. Success is usually a few flips away, however wide the frontier, and shows
that all the flipped cells can go both ways. Failure on every branch is a proof. A dead end
carries the choices that caused it, so the search jumps back over those that did not.

The mine count plays no part here.
"""

cimport cython
from libc.stdint cimport uint64_t
from libc.stdlib cimport abs
from libc.string cimport memset

import numpy as np

from .bits cimport take_bit
from .grid cimport SLOTS
from .knowledge cimport Knowledge

TRIAL = np.dtype("u8,h,h,h,h,h,h,h", align=True)

cdef enum:
    DEEPEST = 63  # deeper choices share the last bit of blame, and are never jumped over


@cython.final
cdef class Search:
    def __cinit__(self, Knowledge known not None):
        size = known.grid.size + 1
        self.known = known
        self.trials = np.zeros(size, TRIAL)
        self.unhappy, self.heeded, self.counted, self.flipped = np.zeros((4, size), np.short)

    cdef void forget(self) noexcept nogil:
        """Drop the arrangement, so that earlier boards cannot sway the work done on this one."""
        memset(&self.trials[0], 0, self.trials.shape[0] * sizeof(Trial))
        self.heeded_count = self.counted_count = 0

    cdef void begin(self, long long work, long long patience) noexcept nogil:
        """Heed no clue. The last arrangement stays as a first try, since most of it still fits."""
        cdef int index
        for index in range(self.heeded_count):
            self.trials[self.heeded[index]].heeded = False
        for index in range(self.counted_count):
            self.trials[self.counted[index]].counted = False
        self.heeded_count = self.counted_count = self.unhappy_count = self.mines = 0
        self.work, self.patience = work, patience

    cdef Answer heed(self, int clue) noexcept nogil:
        """Fit the arrangement to one more clue. Unless that is POSSIBLE, the clue is left out."""
        cdef unsigned slots = self.known.cells[clue].slots
        cdef int cell, gap = self.known.cells[clue].need
        while slots:
            cell = self.known.grid.neighbours[clue, take_bit(&slots)]
            gap -= self.trials[cell].mine
            if not self.trials[cell].counted:
                self.trials[cell].counted = True
                self.counted[self.counted_count] = cell
                self.counted_count += 1
                self.mines += self.trials[cell].mine
        self.trials[clue].heeded = True
        self.trials[clue].gap = 0
        cdef Answer answer = POSSIBLE
        if gap:
            widen_gap(self, clue, gap)
            start_question(self)
            answer = mend(self, 0)
        if answer == POSSIBLE:
            self.heeded[self.heeded_count] = clue
            self.heeded_count += 1
        else:
            widen_gap(self, clue, -gap)
            self.trials[clue].heeded = False
        return answer

    cdef void start_witnessing(self) noexcept nogil:
        """Call between the last `heed` and the first `can_be`."""
        cdef int index
        cdef Trial* trial
        for index in range(self.counted_count):
            trial = &self.trials[self.counted[index]]
            trial.seen = 1 << trial.mine
        self.fewest = self.most = self.mines

    cdef Answer can_be(self, int cell, bint mine) noexcept nogil:
        """Whether some arrangement has a mine, or none, on a cell that a heeded clue counts."""
        if self.trials[cell].seen & (1 << mine):
            return POSSIBLE
        start_question(self)
        cdef Answer answer = try_flip(self, cell, 0, 0)
        self.trials[cell].pinned = False
        cdef int index
        if answer == POSSIBLE:
            for index in range(self.flipped_count):
                self.trials[self.flipped[index]].seen = 3
            self.fewest, self.most = min(self.fewest, self.mines), max(self.most, self.mines)
        return answer


cdef inline void start_question(Search search) noexcept nogil:
    search.flipped_count = 0
    search.stop_at = max(0, search.work - search.patience)


cdef inline void widen_gap(Search search, int clue, int change) noexcept nogil:
    cdef Trial* trial = &search.trials[clue]
    cdef int last
    if trial.gap == 0:
        trial.place = search.unhappy_count
        search.unhappy[search.unhappy_count] = clue
        search.unhappy_count += 1
    trial.gap += change
    if trial.gap == 0:
        search.unhappy_count -= 1
        last = search.unhappy[search.unhappy_count]
        search.unhappy[trial.place] = last
        search.trials[last].place = trial.place


cdef void flip(Search search, int cell) noexcept nogil:
    cdef int slot, clue, change = -1 if search.trials[cell].mine else 1
    search.trials[cell].mine += change
    search.mines += change
    for slot in range(search.known.grid.slots):
        clue = search.known.grid.neighbours[cell, slot]
        if search.trials[clue].heeded:
            widen_gap(search, clue, -change)


cdef Answer try_flip(Search search, int cell, uint64_t blame, int level) noexcept nogil:
    """Flip and pin a cell, then mend. The flip is taken back unless that worked."""
    search.trials[cell].pinned = True
    search.trials[cell].blame = blame
    flip(search, cell)
    cdef Answer answer = mend(search, level)
    if answer == POSSIBLE:
        search.flipped[search.flipped_count] = cell
        search.flipped_count += 1
    else:
        flip(search, cell)
    return answer


cdef inline int remedies(Search search, int clue, short* cells, uint64_t* blame) noexcept nogil:
    """List the cells whose flip would narrow a clue's gap, and what pinned the others."""
    cdef unsigned slots = search.known.cells[clue].slots
    cdef bint surplus = search.trials[clue].gap < 0
    cdef int cell, count = 0
    blame[0] = 0
    while slots:
        cell = search.known.grid.neighbours[clue, take_bit(&slots)]
        if search.trials[cell].mine != surplus:
            continue
        if search.trials[cell].pinned:
            blame[0] |= search.trials[cell].blame
        else:
            cells[count] = cell
            count += 1
    return count


cdef int tightest_clue(Search search) noexcept nogil:
    """Return the unhappy clue with the fewest remedies to spare."""
    cdef short[SLOTS] cells
    cdef uint64_t blame
    cdef int index, clue, spare, best = -1, least = SLOTS
    for index in range(search.unhappy_count - 1, -1, -1):
        clue = search.unhappy[index]
        spare = remedies(search, clue, cells, &blame) - abs(search.trials[clue].gap)
        if spare < least:
            best, least = clue, spare
            if spare < 0:
                break
    return best


cdef Answer mend(Search search, int level) noexcept nogil:
    """Close every gap. After IMPOSSIBLE, `search.blame` holds the choices at fault."""
    if search.unhappy_count == 0:
        return POSSIBLE
    if search.work <= search.stop_at:
        return GAVE_UP
    search.work -= search.unhappy_count

    cdef short[SLOTS] cells
    cdef uint64_t blame, choice = 1ULL << min(level, DEEPEST)
    cdef int clue = tightest_clue(search), tried = 0, index
    cdef int spare = remedies(search, clue, cells, &blame) - abs(search.trials[clue].gap)
    cdef Answer answer = IMPOSSIBLE
    while tried <= spare:
        tried += 1
        if tried > spare:  # no choice is left, so the flip is blamed on what forced it
            answer = try_flip(search, cells[tried - 1], blame, level)
            blame = search.blame
            break
        answer = try_flip(search, cells[tried - 1], choice, level + 1)
        if answer != IMPOSSIBLE or not search.blame & choice:
            blame = search.blame
            break
        if level < DEEPEST:
            search.blame &= ~choice
        search.trials[cells[tried - 1]].blame = search.blame
        blame |= search.blame
    for index in range(tried):
        search.trials[cells[index]].pinned = False
    search.blame = blame
    return answer
