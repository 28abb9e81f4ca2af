"""The endgame, searched in full: the guess that wins in the most arrangements.

The arrangements that fit a position are equally likely. Opening a cell loses those that have
a mine there and splits the others by the number shown, so the wins of a set of arrangements
are the best sum of wins over such a split. A cell that is safe throughout is opened without
a choice. One that would show the same number everywhere teaches nothing and is never tried.
"""

cimport cython
from libc.stdint cimport uint64_t
from libc.string cimport memset

import numpy as np

from .grid cimport SLOTS
from .knowledge cimport CLUE, UNKNOWN, Knowledge
from .stream cimport draw

MEMO = np.dtype("u8,i,i")

cdef enum:
    BOOM = SLOTS + 1
    MEMOS_EACH = 32  # for each arrangement
    MOST_MEMOS = 1 << 20
    CELLS_TO_IMPROVE = 64


@cython.final
cdef class Endgame:
    def __cinit__(self, Knowledge known not None, int arrangements):
        """It is made for one position, which has no more than so many."""
        cdef int index, cells = min(known.unknown + known.safe_count, ENDGAME_CELLS)
        cdef uint64_t stream = 0
        self.known = known
        self.cells, self.need, self.room, self.beside = np.zeros((4, known.grid.size + 1), np.short)
        self.shows = np.empty((cells, arrangements), np.uint8)
        self.keys = np.empty(arrangements, np.uint64)
        self.stack = np.empty((cells + 2) * arrangements, np.short)
        self.memos = np.zeros(min(1 << int(MEMOS_EACH * arrangements).bit_length(), MOST_MEMOS), MEMO)
        for index in range(arrangements):
            self.keys[index] = draw(&stream)

    cdef int improve(self, int cell, long long work) noexcept nogil:
        """Return `cell`, or the best guess that `work` steps can show to win more often."""
        cdef Choices choices
        if self.known.unknown > CELLS_TO_IMPROVE or not self.begin(work, &choices):
            return cell
        cdef int index, count = self.arrangement_count, wins, most = 0
        for index in range(choices.count):
            if self.cells[choices.best_first[index].cell] == cell:
                most = split(self, 0, count, count, choices.best_first[index].cell, &choices, 0)
        for index in range(choices.count):
            if choices.best_first[index].survivors <= most:
                break
            wins = split(self, 0, count, count, choices.best_first[index].cell, &choices, most)
            if self.work < 0:
                break
            if wins > most:
                cell, most = self.cells[choices.best_first[index].cell], wins
        return cell

    cdef bint weigh_all(self, double[::1] chances, long long work) noexcept nogil:
        """Fill in the chance to win by opening each unknown or safe cell. Return False if `work` steps fall short."""
        cdef Choices choices
        if not self.begin(work, &choices):
            return False
        cdef int index, count = self.arrangement_count
        cdef double best = best_wins(self, 0, count, count, &choices, 0)
        for index in range(self.known.safe_count):  # opening one costs nothing
            chances[self.known.safe[index]] = best / count
        for index in range(self.unknown_count):
            chances[self.cells[index]] = <double>split(self, 0, count, count, index, &choices, 0) / count
        return self.work >= 0

    cdef bint begin(self, long long work, Choices* choices) noexcept nogil:
        """List the arrangements, and the cells that tell them apart. Return False if there are too many."""
        self.work, self.arrangement_count = work, 0
        if not (list_cells(self) and arrange(self, 0, self.known.mines_left)):
            return False
        cdef int index
        cdef Choices everything
        for index in range(self.arrangement_count):
            self.stack[index] = index
        everything.count = self.cell_count
        for index in range(self.cell_count):
            everything.best_first[index].cell = index
        survey(self, 0, self.arrangement_count, &everything, choices)
        return True


cdef bint list_cells(Endgame game) noexcept nogil:
    """List the unknown cells, those beside a clue first so that `arrange` fails early, then the telling safe ones."""
    cdef int cell, index, touched
    game.cell_count = 0
    for touched in range(1, -1, -1):
        for cell in range(game.known.grid.size):
            if game.known.cells[cell].state == UNKNOWN and game.known.touched(cell) == touched:
                game.cells[game.cell_count] = cell
                game.cell_count += 1
    game.unknown_count = game.cell_count
    for index in range(game.known.safe_count):
        if game.known.cells[game.known.safe[index]].unknown:
            game.cells[game.cell_count] = game.known.safe[index]
            game.cell_count += 1
    for cell in range(game.known.grid.size + 1):
        game.need[cell], game.room[cell] = game.known.cells[cell].need, game.known.cells[cell].unknown
        game.beside[cell] = 0
    return game.cell_count <= ENDGAME_CELLS


cdef bint arrange(Endgame game, int index, int left) noexcept nogil:
    """Record every arrangement of the cells from `index` on. Return False if there are too many."""
    cdef int mine
    cdef bint enough_room = True
    game.work -= 32
    if game.work < 0:
        return False
    if not 0 <= left <= game.unknown_count - index:
        return True
    if index == game.unknown_count:
        return record(game)
    for mine in range(2):
        if charge(game, game.cells[index], mine, 1):
            enough_room = enough_room and arrange(game, index + 1, left - mine)
        charge(game, game.cells[index], mine, -1)
    return enough_room


cdef inline bint charge(Endgame game, int cell, int mine, int sign) noexcept nogil:
    """Take a cell off its clues, or put it back. Return whether they can all still be met."""
    cdef int slot, clue
    cdef bint fits = True
    game.beside[cell] += sign * mine * BOOM
    for slot in range(game.known.grid.slots):
        clue = game.known.grid.neighbours[cell, slot]
        game.beside[clue] += sign * mine
        if game.known.cells[clue].state == CLUE:
            game.need[clue] -= sign * mine
            game.room[clue] -= sign
            fits &= 0 <= game.need[clue] <= game.room[clue]
    return fits


cdef bint record(Endgame game) noexcept nogil:
    cdef int index
    if game.arrangement_count == game.keys.shape[0]:
        return False
    for index in range(game.cell_count):
        game.shows[index, game.arrangement_count] = min(game.beside[game.cells[index]], BOOM)
    game.work -= 4 * game.cell_count
    game.arrangement_count += 1
    return True


cdef int survey(Endgame game, int first, int count, const Choices* among, Choices* choices) noexcept nogil:
    """Rank the cells that teach something about a set. Return one that is also safe, or -1."""
    cdef int index, at, cell, shown, seen, survivors, safe = -1
    choices.count = 0
    for index in range(among.count):
        cell, seen, survivors = among.best_first[index].cell, 0, 0
        for at in range(first, first + count):
            shown = game.shows[cell, game.stack[at]]
            seen |= 1 << shown
            survivors += shown != BOOM
        seen &= ~(1 << BOOM)
        if seen & (seen - 1):
            at = choices.count
            while at and choices.best_first[at - 1].survivors < survivors:
                choices.best_first[at] = choices.best_first[at - 1]
                at -= 1
            choices.best_first[at] = Choice(cell, survivors)
            choices.count += 1
            if survivors == count:
                safe = cell
    game.work -= (count + 8) * among.count
    return safe


cdef int best_wins(Endgame game, int first, int count, int top, const Choices* among, int bar) noexcept nogil:
    """Return the wins of the set at `first` in the stack; if no more than `bar`, maybe just a bound."""
    if count == 1 or count <= bar or game.work < 0:
        return count
    cdef uint64_t key = 0
    cdef int index, wins, most
    for index in range(first, first + count):
        key += game.keys[game.stack[index]]
    cdef Memo* memo = &game.memos[key & (game.memos.shape[0] - 1)]
    game.work -= count + 32
    if memo.key == key and (memo.exact or memo.wins <= bar):
        return memo.wins
    cdef Choices choices
    cdef int safe = survey(game, first, count, among, &choices)
    if safe >= 0:
        most = split(game, first, count, top, safe, &choices, bar)
    else:
        most = max(1, bar)  # with nothing left to learn, exactly one arrangement wins
        for index in range(choices.count):
            if choices.best_first[index].survivors <= most:
                break
            wins = split(game, first, count, top, choices.best_first[index].cell, &choices, most)
            most = max(most, wins)
    memo[0] = Memo(key, most, most > bar)
    return most


cdef int split(Endgame game, int first, int count, int top, int cell, const Choices* among, int bar) noexcept nogil:
    """Return the wins after opening `cell`, like `best_wins`. The stack is free from `top`."""
    cdef int[BOOM + 1] sizes
    cdef int[BOOM + 1] ends
    cdef int index, shown, smallest, size, end = top
    memset(sizes, 0, sizeof(sizes))
    for index in range(first, first + count):
        sizes[game.shows[cell, game.stack[index]]] += 1
    for shown in range(BOOM + 1):
        ends[shown] = end
        end += sizes[shown]
    for index in range(first, first + count):
        shown = game.shows[cell, game.stack[index]]
        game.stack[ends[shown]] = game.stack[index]
        ends[shown] += 1
    game.work -= 3 * count + 32
    # Count every survivor as a win, then correct that part by part. Small parts go first:
    # they are cheap, and each loss in them raises the bar for the large ones.
    cdef int wins = count - sizes[BOOM]
    while wins > bar:
        smallest = -1
        for shown in range(BOOM):
            if sizes[shown] > 1 and (smallest < 0 or sizes[shown] < sizes[smallest]):
                smallest = shown
        if smallest < 0:
            break
        size, sizes[smallest] = sizes[smallest], 0
        wins -= size
        wins += best_wins(game, ends[smallest] - size, size, end, among, bar - wins)
    return wins
