"""The one direct rule, and the search for clues to use it on.

Set some clues against others. Ours can put only so many mines in cells of their own, so the rest lie in the shared
cells. If that is all that theirs can take, our own cells are mines and their own cells are safe. With one side empty,
this is the rule for one number. With the counter as a side, it is the mine count.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence

from msqt.logic.proofs.facts import Cells, Clue, Deduction, Rule, Settled, Side, hidden_of

Sides = tuple[Side, Side]
Counting = Callable[[int], Sequence[Clue]]  # the clues that count a cell

_SIDES_TRIED = 1500


def weigh(ours: Side, theirs: Side, known: Settled) -> Deduction | None:
    """Return what two sides tell, if anything. The clues are as they were before anything was known."""
    need, cells, twice = 0, [0, 0], 0
    for index, (side, sign) in enumerate(((ours, 1), (theirs, -1))):
        for clue in side:
            need += sign * (clue.need - (clue.hidden & known.mined).bit_count())
            twice |= cells[index] & clue.hidden
            cells[index] |= clue.hidden
    own, other, unknown = cells[0] & ~cells[1], cells[1] & ~cells[0], ~known.cells
    if need < (own & unknown).bit_count():
        return None
    # A mine among our own cells changes nothing, and neither does a safe cell among theirs.
    uses = own & known.safe | other & known.mined | twice
    if need > (own & unknown).bit_count():
        return Deduction(Rule.BROKEN, ours, theirs, uses=uses)
    settles = Settled(other & unknown, own & unknown)
    return Deduction(Rule.BALANCE, ours, theirs, settles, uses) if settles.cells else None


def balanced(starts: Sequence[Sides], counting: Counting, known: Settled, proven: Settled, most: int) -> list[Sides]:
    """Grow sides, to at most so many clues, until all that they do not share is proven the way that the rule has it."""
    found: dict[Sides, None] = {}
    unknown, waiting = ~known.cells, list(starts)
    for _choice in range(len(starts) + _SIDES_TRIED):
        if not waiting:
            break
        ours, theirs = waiting.pop()
        mine, other = hidden_of(ours) & unknown, hidden_of(theirs) & unknown
        for_them, for_us = mine & ~other & ~proven.mined, other & ~mine & ~proven.safe
        if not (loose := for_them or for_us):
            found[tuple(sorted(ours)), tuple(sorted(theirs))] = None
        elif len(ours) + len(theirs) < most:
            for clue in counting(loose.bit_length() - 1):
                if not clue.hidden & (other if for_them else mine) and clue not in ours and clue not in theirs:
                    waiting.append((ours, (*theirs, clue)) if for_them else ((*ours, clue), theirs))
    return list(found)


def against_the_count(counter: Clue, clues: Mapping[int, Clue], known: Settled) -> Iterator[Sides]:
    """Set the counter against clues that need many mines, and against clues that have many safe cells."""
    now = [given for clue in clues.values() if (given := clue.given(known)).hidden]
    now = [clue for clue in now if 0 <= clue.need <= clue.hidden.bit_count()]  # a broken one tells its own tale
    for needy in (True, False):
        side: list[Clue] = []
        taken: Cells = 0
        weights = {clue: clue.need if needy else clue.hidden.bit_count() - clue.need for clue in now}
        for clue in sorted(now, key=lambda clue: -weights[clue] / clue.hidden.bit_count()):
            if not clue.hidden & taken:
                side.append(clues[clue.cell])
                taken |= clue.hidden
        yield (tuple(side), (counter,)) if needy else ((counter,), tuple(side))
