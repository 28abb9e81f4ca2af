"""The search for the explanation that is quickest to follow.

Each kind of step has a price, and a cell costs all the steps that it rests on. Cells are settled cheapest first, as in
Dijkstra's search, and a dear kind of step is looked for only once nothing cheaper is left. Supposing is the same
search, from one more settled cell, until some clue breaks.

A step owns as many bits of an int as its price. What a cell rests on is then a union, and its cost a count of bits.
"""

from copy import copy
from enum import IntEnum
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from msqt.logic.proofs import rules
from msqt.logic.proofs.clues import Clues
from msqt.logic.proofs.facts import Cells, Clue, Deduction, Rule, Settled, cells_in, union

MOST_WORK = 25_000  # clues looked at
# The prices. A direct step of up to three numbers is cheaper than the shortest chain, and a pair than the mine count.
_PLAIN = 6  # for all the mines of single numbers, and 1 for each such number
_ONE, _TWO, _EACH_MORE = 12, 30, 18  # numbers
_COUNT, _EACH_COUNTED = 42, 8
_SUPPOSE, _TWO_SUPPOSED = 40, 44  # a pair is harder to see among supposed cells
_LARGEST_GROUP = 6  # numbers, on both sides together
_DEAREST = 1500  # nobody would read more


class Search(IntEnum):
    """A kind of step that is dear to look for, with the least that one costs."""

    COUNT = _COUNT
    PAIRS = _TWO
    GROUPS = _TWO + _EACH_MORE
    SUPPOSITIONS = _SUPPOSE + 3 * _ONE


class Found(NamedTuple):
    steps: list[Deduction]
    cost: int


class Chase:
    def __init__(self, clues: Clues, proven: Settled, goals: list[int], *, depth: int, by_count: bool = False) -> None:
        """The first of equal `goals` wins. `depth` is that of suppositions, which may go `by_count` too."""
        self._clues, self._proven, self._depth, self._by_count = clues, proven, depth, by_count
        self._goal, self._ranks = union(1 << cell for cell in goals), {cell: rank for rank, cell in enumerate(goals)}
        self._work, self._limit, self._supposing = [MOST_WORK], _DEAREST, False  # the work is shared with suppositions
        self._rests_on, self._bits, self.known = dict[int, int](), _PLAIN + len(clues.full), Settled(mined=clues.plain)
        self._begin(list(Search))

    @property
    def exhausted(self) -> bool:
        return self._work[0] <= 0

    def find(self) -> Found | None:
        """Return the steps to a goal. The mines of single numbers are taken as known."""
        if plain := self.known.mined & self._goal:
            return Found([Deduction(Rule.PLAIN, settles=Settled(mined=plain))], _PLAIN)
        self._look_at(self._proven.cells & ~self.known.cells, 0)
        return self._run()

    def refute(self, claim: Settled) -> tuple[Deduction | None, int]:
        """Suppose the opposite of a claim about one cell, and return the step that this makes, with its price.

        It is for a copy, which it uses up.
        """
        given, self._rests_on = self.known.cells, dict(self._rests_on)
        self._limit -= 1 if claim.cells & self._goal else _ONE
        self._goal, self._depth, self._supposing = 0, self._depth - 1, True
        self._begin([Search.PAIRS, *[Search.COUNT] * self._by_count, *[Search.SUPPOSITIONS] * bool(self._depth)])
        self._settle(claim.opposite(), self._own_bits(_SUPPOSE))
        self._look_at(claim.cells, _SUPPOSE)
        if not (found := self._run()):
            return None, 0
        uses = union(step.uses for step in found.steps) & given
        price = found.cost - self._basis(uses).bit_count()
        return Deduction(Rule.REFUTED, settles=claim, uses=uses, inner=tuple(found.steps)), price

    def _begin(self, searches: list[Search]) -> None:
        self._searches, self._due, self._serial = searches, set[Search](), count()
        self._queue: list[tuple[int, int, int, Search | tuple[Deduction, int, int]]] = []
        self._changed: dict[int, Clue] = {}  # since the last search for pairs
        self._taken: list[tuple[int, Deduction]] = []

    def _run(self) -> Found | None:
        while self._queue and self._queue[0][0] <= self._limit:
            cost, _rank, _serial, entry = heappop(self._queue)
            if isinstance(entry, Search):
                self._due.remove(entry)
                if not self.exhausted:
                    (self._count, self._pairs, self._groups, self._suppositions)[list(Search).index(entry)]()
                continue
            (step, basis, price), known = entry, self.known
            new = Settled(step.settles.safe & ~known.cells, step.settles.mined & ~known.cells)
            overtaken = step.settles.safe & known.mined or step.settles.mined & known.safe or not new.cells
            if overtaken and step.rule is not Rule.BROKEN:
                continue
            self._taken.append((own := self._own_bits(price), step))
            if step.rule is Rule.BROKEN or new.cells & self._goal:
                return Found([step for bits, step in self._taken if bits & (basis | own)], cost)
            self._settle(new, basis | own)
            self._look_at(new.cells, cost)
        return None

    def _own_bits(self, price: int) -> int:
        self._bits += price
        return (1 << price) - 1 << self._bits - price

    def _settle(self, cells: Settled, basis: int) -> None:
        self.known = self.known.plus(cells)
        self._rests_on.update(dict.fromkeys(cells_in(cells.cells), basis))

    def _basis(self, cells: Cells) -> int:
        for cell in cells_in(cells & self._clues.plain):
            if cell not in self._rests_on:  # they share one step, and each number in it costs a little
                witness = next(place for place, clue in enumerate(self._clues.full) if clue.hidden >> cell & 1)
                self._rests_on[cell] = (1 << _PLAIN) - 1 | 1 << _PLAIN + witness
        return union(self._rests_on[cell] for cell in cells_in(cells))

    def _offer(self, step: Deduction | None, price: int) -> None:
        if step and price <= self._limit:
            basis = self._basis(step.uses)
            cost, reached = basis.bit_count() + price, step.settles.cells & self._goal
            rank = min((self._ranks[cell] for cell in cells_in(reached)), default=0)
            heappush(self._queue, (cost, rank, next(self._serial), (step, basis, price)))
            if step.rule is Rule.BROKEN or reached:
                self._limit = min(self._limit, cost)

    def _look_at(self, cells: Cells, cost: int) -> None:
        """Try the numbers that count these cells one by one, and put the dearer searches in the queue."""
        safe, mined = self.known
        around = {clue.cell: clue for cell in cells_in(cells) for clue in self._clues.counting(cell)}
        self._changed |= around
        self._work[0] -= len(around)
        for clue in around.values():
            if (clue.hidden & mined).bit_count() >= clue.need:
                self._offer(rules.weigh((), (clue,), self.known), _ONE)
            if (clue.hidden & ~safe).bit_count() <= clue.need:
                self._offer(rules.weigh((clue,), (), self.known), _ONE)
        for search in self._searches:
            if search not in self._due:
                self._due.add(search)
                heappush(self._queue, (cost + search, -1, next(self._serial), search))

    def _pairs(self) -> None:
        changed, self._changed = self._changed, {}
        safe, mined = self.known
        unknown = ~(safe | mined)
        for one in changed.values():
            cells, need = one.hidden & unknown, one.need - (one.hidden & mined).bit_count()
            self._work[0] -= 2
            for other in self._clues.beside(one) if cells else ():
                if cells & other.hidden and (other.cell not in changed or other.cell > one.cell):
                    more = need - other.need + (other.hidden & mined).bit_count()
                    if more >= (cells & ~other.hidden).bit_count():
                        self._offer_pair(one, other)
                    if -more >= (other.hidden & unknown & ~cells).bit_count():
                        self._offer_pair(other, one)

    def _offer_pair(self, ours: Clue, theirs: Clue) -> None:
        """Our known mines need no proof, but they blur the pattern."""
        price = (_TWO_SUPPOSED if self._supposing else _TWO) + 2 * (ours.hidden & self.known.mined).bit_count()
        if price <= self._limit:
            self._offer(rules.weigh((ours,), (theirs,), self.known), price)

    def _groups(self) -> None:
        unknown, clues = ~self.known.cells, self._clues.numbers.values()
        starts: list[rules.Sides] = [((clue,), ()) for clue in clues if clue.hidden & unknown & self._proven.mined]
        starts += [((), (clue,)) for clue in clues if clue.hidden & unknown & self._proven.safe]
        for ours, theirs in rules.balanced(starts, self._clues.counting, self.known, self._proven, _LARGEST_GROUP):
            if (more := len(ours) + len(theirs) - 2) > 0:
                self._offer(rules.weigh(ours, theirs, self.known), _TWO + more * _EACH_MORE)

    def _count(self) -> None:
        if not (counter := self._clues.counter):
            return
        numbers, proven = self._clues.numbers, self._proven
        alone: dict[rules.Sides, Cells] = {((), (counter,)): proven.safe, ((counter,), ()): proven.mined}
        if self._supposing:
            self._work[0] -= 2 * len(numbers)
            sides = [*alone, *rules.against_the_count(counter, numbers, self.known)]
        else:
            uncounted = counter.hidden & ~self.known.cells & ~self._clues.counted
            starts = [start for start, settled in alone.items() if not uncounted & ~settled]
            sides = rules.balanced(starts, self._clues.counting, self.known, proven, len(numbers) + 1)
        for ours, theirs in sides:
            self._offer(rules.weigh(ours, theirs, self.known), _COUNT + _EACH_COUNTED * (len(ours) + len(theirs) - 1))

    def _suppositions(self) -> None:
        """Under a supposition nothing is proven, so each cell is tried both ways, which makes two cases."""
        unknown = ~self.known.cells
        if self._supposing:
            kinds = {tuple(self._clues.counting(cell)): cell for cell in cells_in(self._clues.counted & unknown)}
            claims = [Settled(*sides) for cell in kinds.values() for sides in ((1 << cell, 0), (0, 1 << cell))]
        else:
            proven = self._proven
            cells = (*self._ranks, *cells_in(proven.cells & unknown & self._clues.counted & ~self._goal))
            claims = [Settled(proven.safe & 1 << cell, proven.mined & 1 << cell) for cell in cells]
        for claim in claims:
            if not self.exhausted:
                self._offer(*copy(self).refute(claim))
