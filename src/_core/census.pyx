"""The mine count: verdicts and exact probabilities from a sweep's graph.

Each node holds a weight for every number of mines that the groups before it can have used.
A pass forward counts the ways to get there. A pass back, starting from the ways to put the
remaining mines in the interior, counts the ways to finish; the product is an edge's share.
Walking back instead, and taking each edge by its weight, picks an arrangement uniformly.

Counts reach 10^716, so each layer is scaled by a power of two, and each mine is weighted by
the odds of a mine, which keeps the totals that matter near the top of a double's range.
Verdicts never rest on those weights: they come from the same passes, made to REACH instead of
to WEIGH. Every value is then capped at 1, which is exact integer reachability.

With no count, every total fits, and a mine is weighted by the usual odds alone.
"""

cimport cython
from libc.math cimport M_LN2, exp, frexp, ldexp, log
from libc.stdint cimport uint64_t
from libc.string cimport memset

import math

import numpy as np

from .frontier cimport Frontier
from .grid cimport MOST_CELLS, SLOTS
from .knowledge cimport USUAL_ODDS_AGAINST, Knowledge
from .stream cimport fraction
from .sweep cimport Edge, Node, Sweep

cdef enum:
    SMALL = 4096
    WEIGHTS_PER_EDGE = 4  # how the budget, which is in edges, limits the weights
    EDGES_PER_ORDER = 20000  # and the orders that the frontier tries

cdef enum Purpose:  # of a pass
    REACH
    WEIGH

cdef double FAINTEST = 1e-200  # below this share, underflow elsewhere could have cost digits
cdef double[MOST_CELLS + 1] LOG_FACTORIAL
for whole in range(MOST_CELLS + 1):
    LOG_FACTORIAL[whole] = math.lgamma(whole + 1)


@cython.final
cdef class Census:
    def __cinit__(self, Knowledge known not None):
        size = known.grid.size + 2
        self.known = known
        self.frontier = Frontier(known)
        self.sweep = Sweep(self.frontier)
        self.verdicts = np.zeros(size, np.short)
        self.chances = np.zeros(size)
        self.layer_offsets = np.zeros(size, np.intc)
        self.forward, self.backward = np.empty((2, SMALL))

    cdef int shrink(self) except -1:
        """Give back the memory that a wide frontier took."""
        if self.forward.shape[0] > 16 * SMALL:
            self.forward, self.backward = np.empty((2, SMALL))
        return self.sweep.shrink()

    cdef int effort(self) noexcept nogil:
        """Roughly what the last count cost, in steps of a few nanoseconds."""
        cdef int last = self.frontier.group_count
        return 32 * last + 4 * self.sweep.layers[last].first_edge + self.layer_offsets[last + 1]

    cdef int decide(self, const short* clues, int count, int budget) except -1 nogil:
        """Fill `verdicts` from these clues and the mine count. Return a Count."""
        self.frontier.build(clues, count, 1 + min(budget // EDGES_PER_ORDER, 63))
        if not self.sweep.run(budget):
            return TOO_WIDE
        cdef int mines = self.known.mines_left, interior = self.frontier.interior
        cdef int fewest = self.sweep.nodes[0].fewest, most = self.sweep.nodes[0].most
        cdef bint counted = self.known.counted
        if most < 0 or (counted and (fewest > mines or most + interior < mines)):
            return CONTRADICTORY
        if not lay_out(self, <long long>budget * WEIGHTS_PER_EDGE):
            return TOO_WIDE
        cdef int index, last = self.frontier.group_count
        if not counted or most <= mines <= fewest + interior:  # the count rules out no arrangement
            for index in range(last):
                record_options(self, index, self.sweep.layers[index].options)
            self.verdicts[last] = CAN_BE_MINE * (fewest < mines) + CAN_BE_SAFE * (mines - most < interior)
            if not counted:
                self.verdicts[last] = CAN_BE_MINE | CAN_BE_SAFE
            return COUNTED
        pass_forward(self, REACH)
        if not reach_interior(self):
            return CONTRADICTORY
        pass_back(self, REACH)
        return COUNTED

    cdef bint weigh(self) noexcept nogil:
        """After `decide`, fill `chances` and `log_total`. Return False if doubles fall short."""
        self.odds = 1.0 / USUAL_ODDS_AGAINST
        if self.known.counted:
            self.odds = (self.known.mines_left + 0.5) / (self.known.unknown - self.known.mines_left + 0.5)
        self.log_total = pass_forward(self, WEIGH) * M_LN2
        return weigh_interior(self) and pass_back(self, WEIGH)

    cdef void sample(self, short* shares, uint64_t* stream) noexcept nogil:
        """After `weigh`, give each group and the interior its mines, as in an arrangement drawn uniformly."""
        cdef int last = self.frontier.group_count, total = draw_total(self, stream), index
        cdef int node = self.sweep.layers[last].first_node
        cdef Edge* edge
        shares[last] = self.known.mines_left - total
        for index in range(last - 1, -1, -1):
            edge = draw_edge(self, index, node, total, stream)
            shares[self.frontier.order[index]] = edge.mines
            node, total = edge.source, total - edge.mines


cdef inline void record_options(Census census, int index, int options) noexcept nogil:
    cdef int group = census.frontier.order[index]
    cdef int full = 1 << census.frontier.groups[group].size
    census.verdicts[group] = CAN_BE_MINE * (options & ~1 != 0) + CAN_BE_SAFE * (options & ~full != 0)


cdef int lay_out(Census census, long long most_weights) except -1 nogil:
    """Give each node its range of totals and its place. Return False if there are too many."""
    cdef int last = census.frontier.group_count, mines = census.known.mines_left
    cdef int index, number, used = 0
    cdef Node* node
    cdef Node* target
    cdef Edge* edge
    for number in range(census.sweep.layers[last + 1].first_node):
        census.sweep.nodes[number].low, census.sweep.nodes[number].high = MOST_CELLS, -1
    census.sweep.nodes[0].low = census.sweep.nodes[0].high = 0
    census.widest = 0
    for index in range(last + 1):
        census.layer_offsets[index] = used
        for number in range(census.sweep.layers[index].first_node, census.sweep.layers[index + 1].first_node):
            node = &census.sweep.nodes[number]
            if census.known.counted:
                node.low = max(node.low, mines - census.frontier.interior - node.most)
                node.high = min(node.high, mines - node.fewest)
            node.offset = used
            used += max(0, node.high - node.low + 1)
        census.widest = max(census.widest, used - census.layer_offsets[index])
        if used > most_weights:
            return False
        if index == last:
            break
        for number in range(census.sweep.layers[index].first_edge, census.sweep.layers[index + 1].first_edge):
            edge = &census.sweep.edges[number]
            node, target = &census.sweep.nodes[edge.source], &census.sweep.nodes[edge.target]
            if node.low <= node.high and target.most >= 0:
                target.low = min(target.low, node.low + edge.mines)
                target.high = max(target.high, node.high + edge.mines)
    census.layer_offsets[last + 1] = used
    if used >= census.forward.shape[0]:
        with gil:
            census.forward = np.empty(used + 1)
    if 2 * census.widest >= census.backward.shape[0]:
        with gil:
            census.backward = np.empty(2 * census.widest + 1)
    return True


cdef inline void fill_ways(double* ways, int size, Purpose purpose, double odds) noexcept nogil:
    """The weight of each number of mines in a group."""
    cdef int mines
    ways[0] = 1
    for mines in range(size):
        ways[mines + 1] = ways[mines] * odds * (size - mines) / (mines + 1) if purpose == WEIGH else 1


cdef inline int rescale(double* weights, int count, Purpose purpose) noexcept nogil:
    """Bring a layer near 1 and return the power of two taken out; to REACH, cap it at 1."""
    cdef int index, exponent = 0
    cdef double peak = 0, factor
    if purpose == REACH:
        for index in range(count):
            weights[index] = min(weights[index], 1.0)
        return 0
    for index in range(count):
        peak = max(peak, weights[index])
    if not 1e-9 < peak < 1e9:
        frexp(max(peak, FAINTEST), &exponent)
        factor = ldexp(1, -exponent)
        for index in range(count):
            weights[index] *= factor
    return exponent


cdef int pass_forward(Census census, Purpose purpose) noexcept nogil:
    """Fill `forward`. Return the power of two by which its last layer has been divided."""
    cdef double[SLOTS + 1] ways
    cdef double* weights = &census.forward[0]
    cdef int last = census.frontier.group_count, exponent = 0
    cdef int index, number, total, low, high, here, there, start
    cdef Edge* edge
    cdef Node* source
    cdef Node* target
    memset(weights, 0, census.layer_offsets[last + 1] * sizeof(double))
    weights[0] = 1
    for index in range(last):
        fill_ways(ways, census.frontier.groups[census.frontier.order[index]].size, purpose, census.odds)
        for number in range(census.sweep.layers[index].first_edge, census.sweep.layers[index + 1].first_edge):
            edge = &census.sweep.edges[number]
            source, target = &census.sweep.nodes[edge.source], &census.sweep.nodes[edge.target]
            here, there = source.offset - source.low, target.offset - target.low + edge.mines
            low, high = max(source.low, target.low - edge.mines), min(source.high, target.high - edge.mines)
            for total in range(low, high + 1):
                census.forward[there + total] += census.forward[here + total] * ways[edge.mines]
        start = census.layer_offsets[index + 1]
        exponent += rescale(weights + start, census.layer_offsets[index + 2] - start, purpose)
    return exponent


cdef inline Node* end_node(Census census) noexcept nogil:
    return &census.sweep.nodes[census.sweep.layers[census.frontier.group_count].first_node]


cdef inline int half(Census census, int index) noexcept nogil:
    """Where a layer starts in `backward`, which holds just two at a time."""
    return (index & 1) * census.widest


cdef bint reach_interior(Census census) noexcept nogil:
    """Decide the interior and start the pass back. Return False if no total fits the count."""
    cdef Node* end = end_node(census)
    cdef int last = census.frontier.group_count, total, inside
    cdef bint reached = False
    census.verdicts[last] = 0
    for total in range(end.low, end.high + 1):
        census.backward[half(census, last) + total - end.low] = 1
        if census.forward[end.offset + total - end.low] >= 1:
            inside, reached = census.known.mines_left - total, True
            census.verdicts[last] |= CAN_BE_MINE * (inside > 0) + CAN_BE_SAFE * (inside < census.frontier.interior)
    return reached


cdef double fill_interior_ways(Census census, double* ways) noexcept nogil:
    """For each total on the frontier, weigh the ways to put the rest inside. Return the log of the scale."""
    cdef Node* end = end_node(census)
    cdef int interior = census.frontier.interior, total, inside
    cdef double peak = -1e300, share, log_odds = log(census.odds)
    if not census.known.counted:
        for total in range(end.low, end.high + 1):
            ways[total - end.low] = 1
        return 0
    for total in range(end.low, end.high + 1):
        inside = census.known.mines_left - total
        share = LOG_FACTORIAL[interior] - LOG_FACTORIAL[inside] - LOG_FACTORIAL[interior - inside]
        ways[total - end.low] = share - total * log_odds
        peak = max(peak, ways[total - end.low])
    for total in range(end.low, end.high + 1):
        ways[total - end.low] = exp(ways[total - end.low] - peak)
    return peak


cdef bint weigh_interior(Census census) noexcept nogil:
    """Find the interior's chance and `log_total`, and start the pass back."""
    cdef Node* end = end_node(census)
    cdef int last = census.frontier.group_count, interior = census.frontier.interior, total
    cdef double* ways = &census.backward[half(census, last)]
    cdef double peak = fill_interior_ways(census, ways), everything = 0, mined = 0, share
    for total in range(end.low, end.high + 1):
        share = ways[total - end.low] * census.forward[end.offset + total - end.low]
        everything += share
        mined += share * (census.known.mines_left - total)
    if everything < FAINTEST:
        return False
    census.chances[last] = mined / everything / max(interior, 1)
    if not census.known.counted:
        census.chances[last] = census.odds / (1 + census.odds)
    census.log_total += log(everything) + peak
    return True


cdef bint pass_back(Census census, Purpose purpose) noexcept nogil:
    """Fill `chances` to WEIGH, or `verdicts` to REACH, for every group."""
    cdef double[SLOTS + 1] ways
    cdef double[SLOTS + 1] shares
    cdef double share, onward, everything, mined
    cdef int index, number, total, low, high, here, there, back, group, size, width, options
    cdef Edge* edge
    cdef Node* source
    cdef Node* target
    for index in range(census.frontier.group_count - 1, -1, -1):
        group = census.frontier.order[index]
        size = census.frontier.groups[group].size
        width = census.layer_offsets[index + 1] - census.layer_offsets[index]
        back = half(census, index) - census.layer_offsets[index]
        fill_ways(ways, size, purpose, census.odds)
        memset(shares, 0, sizeof(shares))
        memset(&census.backward[half(census, index)], 0, width * sizeof(double))
        for number in range(census.sweep.layers[index].first_edge, census.sweep.layers[index + 1].first_edge):
            edge = &census.sweep.edges[number]
            source, target = &census.sweep.nodes[edge.source], &census.sweep.nodes[edge.target]
            here = source.offset - source.low
            there = half(census, index + 1) - census.layer_offsets[index + 1] + target.offset - target.low + edge.mines
            share = 0
            low, high = max(source.low, target.low - edge.mines), min(source.high, target.high - edge.mines)
            for total in range(low, high + 1):
                onward = census.backward[there + total] * ways[edge.mines]
                census.backward[back + here + total] += onward
                share += census.forward[here + total] * onward
            shares[edge.mines] += share
        rescale(&census.backward[half(census, index)], width, purpose)
        everything, mined, options = 0, 0, 0
        for number in range(size + 1):
            everything += shares[number]
            mined += shares[number] * number
            options |= (shares[number] >= 1) << number
        if purpose == REACH:
            record_options(census, index, options)
        elif everything < FAINTEST:
            return False
        else:
            census.chances[group] = mined / everything / size
    return True


cdef inline bint displaces(double weight, double* so_far, uint64_t* stream) noexcept nogil:
    """Choose by weight in one pass: whether this candidate takes the place of the choice so far."""
    so_far[0] += weight
    return weight > 0 and fraction(stream) < weight / so_far[0]


cdef int draw_total(Census census, uint64_t* stream) noexcept nogil:
    cdef Node* end = end_node(census)
    cdef int total, chosen = end.low
    cdef double so_far = 0
    fill_interior_ways(census, &census.backward[0])
    for total in range(end.low, end.high + 1):
        if displaces(census.backward[total - end.low] * census.forward[end.offset + total - end.low], &so_far, stream):
            chosen = total
    return chosen


cdef Edge* draw_edge(Census census, int index, int target, int total, uint64_t* stream) noexcept nogil:
    """Choose how a node of the next layer was reached with so many mines. Its weight is the sum of these."""
    cdef double[SLOTS + 1] ways
    cdef double so_far = 0
    cdef int number, before
    cdef Edge* chosen = NULL
    cdef Edge* edge
    cdef Node* source
    fill_ways(ways, census.frontier.groups[census.frontier.order[index]].size, WEIGH, census.odds)
    for number in range(census.sweep.layers[index].first_edge, census.sweep.layers[index + 1].first_edge):
        edge = &census.sweep.edges[number]
        source, before = &census.sweep.nodes[edge.source], total - edge.mines
        if edge.target == target and source.low <= before <= source.high:
            if displaces(census.forward[source.offset + before - source.low] * ways[edge.mines], &so_far, stream):
                chosen = edge
    return chosen
