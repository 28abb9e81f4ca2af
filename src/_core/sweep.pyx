"""Exact enumeration of the frontier, as a graph with one path for each arrangement.

The groups are given their mines one after another. All that the rest of the frontier needs
to know of the choices so far is how many mines each active clue still lacks, so choices that
agree on that meet in one node. Those remainders are the fields of the node's key. The top bit
of each is kept free to catch a borrow, so one subtraction checks a whole word of clues. A
field has four bits, or five where some clue lacks more than 7 mines. Between two connected
parts the graph narrows to a single node, so the whole frontier is one chain of layers.
"""

cimport cython
from libc.stdint cimport uint64_t
from libc.string cimport memcpy, memset

import numpy as np

from .bits cimport take_bit
from .frontier cimport Clue, Frontier, Group
from .grid cimport MOST_CELLS

NODE = np.dtype("h,h,h,h,i")
EDGE = np.dtype("i,i,i")
LAYER = np.dtype("i,i,i")

cdef enum:
    SMALL = 4096  # elements kept between runs
    WIDEST = 1 << 19  # nodes in one layer


cdef struct Step:  # what one group does to a key
    int bits, fields  # of a field, and in a word
    uint64_t guards  # the top bit of every field
    int size
    uint64_t[WORDS] entering  # the needs of the clues that start here
    uint64_t[WORDS] unit  # 1 in the field of each clue that it touches
    uint64_t[WORDS] room  # the most that each clue can still be given afterwards
    unsigned free  # the fields that are not in use


@cython.final
cdef class Sweep:
    def __cinit__(self, Frontier frontier not None):
        size = frontier.known.grid.size + 2
        self.frontier = frontier
        self.layers = np.zeros(size, LAYER)
        self.field_of, self.room = np.zeros((2, size), np.short)
        allocate(self)

    cdef int shrink(self) except -1:
        """Give back the memory that a wide frontier took."""
        if max(self.edges.shape[0], self.table.shape[0]) > 16 * SMALL:
            allocate(self)
        return 0

    cdef int run(self, int most_edges) except -1 nogil:
        """Build the graph. Return False if it is too large."""
        cdef Step step
        cdef int index, width, neediest = 0
        for index in range(self.frontier.clue_count):
            self.room[index] = self.frontier.clues[index].unknown
            neediest = max(neediest, self.frontier.clues[index].need)
        memset(&step, 0, sizeof(Step))
        step.bits, step.guards = 4, 0x8888888888888888ULL
        if neediest > 7:
            step.bits, step.guards = 5, 0x0842108421084210ULL
        step.fields = 64 // step.bits
        step.free = 0xFFFFFFFFU >> (32 - WORDS * step.fields)
        memset(&self.keys[0, 0], 0, WORDS * sizeof(uint64_t))
        self.layers[0].first_node, self.layers[0].first_edge = 0, 0
        self.layers[1].first_node = 1
        for index in range(self.frontier.group_count):
            if not plan(self, &self.frontier.groups[self.frontier.order[index]], &step):
                return False
            width = self.layers[index + 1].first_node - self.layers[index].first_node
            if width > WIDEST or self.layers[index].first_edge + width > most_edges:
                return False
            extend(self, index, &step)
        prune(self)
        return True


cdef int allocate(Sweep sweep) except -1:
    sweep.nodes = np.empty(SMALL, NODE)
    sweep.edges = np.empty(SMALL, EDGE)
    sweep.keys = np.empty((SMALL, WORDS), np.uint64)
    sweep.next_keys = np.empty((SMALL, WORDS), np.uint64)
    sweep.table = np.empty(SMALL, np.intc)
    return 0


cdef object enlarged(array, Py_ssize_t used, Py_ssize_t needed):
    old = np.asarray(array)
    new = np.empty((2 * needed, *old.shape[1:]), old.dtype)
    new[:used] = old[:used]
    return new


cdef int reserve(Sweep sweep, int index, int arrivals, int buckets) except -1 nogil:
    """Make room for the edges of layer `index` and the nodes that they arrive at."""
    cdef int nodes = sweep.layers[index + 1].first_node, edges = sweep.layers[index].first_edge
    if nodes + arrivals > sweep.nodes.shape[0]:
        with gil:
            sweep.nodes = np.empty(2 * (nodes + arrivals), NODE)  # filled only by `prune`
    if edges + arrivals > sweep.edges.shape[0]:
        with gil:
            sweep.edges = enlarged(sweep.edges, edges, edges + arrivals)
    if arrivals > sweep.keys.shape[0]:
        with gil:
            sweep.keys = enlarged(sweep.keys, nodes - sweep.layers[index].first_node, arrivals)
    if arrivals > sweep.next_keys.shape[0]:
        with gil:
            sweep.next_keys = enlarged(sweep.next_keys, 0, arrivals)
    if buckets > sweep.table.shape[0]:
        with gil:
            sweep.table = np.empty(buckets, np.intc)
    return 0


cdef bint plan(Sweep sweep, Group* group, Step* step) noexcept nogil:
    """Turn the last group's step into this one's. Return False if the key has no field left."""
    cdef int slot, index, word, shift, largest = (1 << (step.bits - 1)) - 1
    cdef unsigned released = 0
    cdef Clue* clue
    step.size = group.size
    for word in range(WORDS):
        step.entering[word] = step.unit[word] = 0
    for slot in range(group.clue_count):
        index = group.clues[slot]
        clue = &sweep.frontier.clues[index]
        if sweep.room[index] == clue.unknown:
            if not step.free:
                return False
            sweep.field_of[index] = take_bit(&step.free)
        word = sweep.field_of[index] >= step.fields
        shift = step.bits * (sweep.field_of[index] - word * step.fields)
        if sweep.room[index] == clue.unknown:
            step.entering[word] |= <uint64_t>clue.need << shift
        sweep.room[index] -= group.size
        step.size = min(step.size, clue.need)
        step.unit[word] |= 1ULL << shift
        step.room[word] &= ~(<uint64_t>largest << shift)
        step.room[word] |= <uint64_t>min(sweep.room[index], largest) << shift  # no clue lacks more
        if sweep.room[index] == 0:
            released |= 1U << sweep.field_of[index]
    step.free |= released
    return True


cdef int extend(Sweep sweep, int index, Step* step) except -1 nogil:
    """Add the edges of layer `index` and the nodes of the next."""
    cdef int first = sweep.layers[index].first_node, next_first = sweep.layers[index + 1].first_node
    cdef int edges = sweep.layers[index].first_edge, arrived = 0, bits = 2
    cdef int arrivals = (next_first - first) * (step.size + 1)
    cdef int source, mines, word
    cdef uint64_t[WORDS] key
    cdef uint64_t no_borrow, fits, guards = step.guards
    while 1 << bits < arrivals + arrivals // 2:
        bits += 1
    reserve(sweep, index, arrivals, 1 << bits)
    memset(&sweep.table[0], -1, sizeof(int) << bits)
    for source in range(first, next_first):
        for word in range(WORDS):
            key[word] = sweep.keys[source - first, word] + step.entering[word]
        for mines in range(step.size + 1):
            fits = no_borrow = guards
            for word in range(WORDS):
                fits &= (step.room[word] | guards) - key[word]
            if fits == guards:
                sweep.edges[edges] = Edge(source, next_first + meet(sweep, key, bits, &arrived), mines)
                edges += 1
            for word in range(WORDS):
                no_borrow &= (key[word] | guards) - step.unit[word]
                key[word] -= step.unit[word]
            if no_borrow != guards:
                break
    memcpy(&sweep.keys[0, 0], &sweep.next_keys[0, 0], arrived * sizeof(key))
    sweep.layers[index + 1].first_edge = edges
    sweep.layers[index + 2].first_node = next_first + arrived
    return 0


cdef inline int meet(Sweep sweep, const uint64_t* key, int bits, int* arrived) noexcept nogil:
    """Return the next layer's node for a key, adding it if it is new."""
    cdef uint64_t mixed = (key[0] ^ key[1] * 0xBF58476D1CE4E5B9ULL) * 0x9E3779B97F4A7C15ULL
    cdef int node, bucket = <int>(mixed >> (64 - bits))
    while sweep.table[bucket] >= 0:
        node = sweep.table[bucket]
        if sweep.next_keys[node, 0] == key[0] and sweep.next_keys[node, 1] == key[1]:
            return node
        bucket = (bucket + 1) & ((1 << bits) - 1)
    node = sweep.table[bucket] = arrived[0]
    sweep.next_keys[node, 0], sweep.next_keys[node, 1] = key[0], key[1]
    arrived[0] += 1
    return node


cdef void prune(Sweep sweep) noexcept nogil:
    """Walk back from the end, to find the dead ends and each group's options."""
    cdef int last = sweep.frontier.group_count, index, number
    cdef Edge* edge
    cdef Node* source
    cdef Node* target
    for number in range(sweep.layers[last].first_node):
        sweep.nodes[number].fewest, sweep.nodes[number].most = MOST_CELLS, -1
    for number in range(sweep.layers[last].first_node, sweep.layers[last + 1].first_node):
        sweep.nodes[number].fewest = sweep.nodes[number].most = 0
    for index in range(last - 1, -1, -1):
        sweep.layers[index].options = 0
        for number in range(sweep.layers[index].first_edge, sweep.layers[index + 1].first_edge):
            edge = &sweep.edges[number]
            source, target = &sweep.nodes[edge.source], &sweep.nodes[edge.target]
            if target.most >= 0:
                source.fewest = min(source.fewest, target.fewest + edge.mines)
                source.most = max(source.most, target.most + edge.mines)
                sweep.layers[index].options |= 1 << edge.mines
