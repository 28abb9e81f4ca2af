"""The direct rules: one number, two numbers, one group of numbers against another, and the mine count.

Each yields the steps that it allows, and also the contradictions that it sees, which settle no cell.
"""

from collections.abc import Callable, Iterator
from itertools import permutations

from msqt.logic.proofs.facts import Clue, Deduction, Facts, Group, Rule, hidden_of, need_of

_LARGEST_GROUPS = 8  # clues, on both sides together
_GROUPS_TRIED = 3000
_MOST_SLACK = 3


def singles(facts: Facts) -> Iterator[Deduction]:
    for clue in facts.clues:
        room = clue.hidden.bit_count()
        if not 0 <= clue.need <= room:
            yield facts.deduce(Rule.TOO_MANY if clue.need < 0 else Rule.TOO_FEW, (clue,))
        elif clue.need == 0:
            yield facts.deduce(Rule.SATISFIED, (clue,), safe=clue.hidden)
        elif clue.need == room:
            yield facts.deduce(Rule.FILLED, (clue,), mined=clue.hidden)


def pairs(facts: Facts) -> Iterator[Deduction]:
    for one, other in permutations(facts.clues, 2):
        if one.hidden & other.hidden and one.need - other.need >= (one.hidden & ~other.hidden).bit_count():
            yield from _compare(facts, Rule.OVERLAP, (one,), (other,))


def groups(facts: Facts) -> Iterator[Deduction]:
    """Grow each pair by numbers that overlap the other side. Yield the smallest groups that tell something."""
    clues = facts.clues
    sides: list[tuple[Group, Group]] = [((a,), (b,)) for a, b in permutations(clues, 2) if a.hidden & b.hidden]
    for _size in range(3, _LARGEST_GROUPS + 1):
        grown: dict[tuple[Group, Group], None] = {}
        for ours, theirs in sorted(sides, key=lambda pair: _slack(*pair))[: _GROUPS_TRIED // _LARGEST_GROUPS]:
            mine, other = hidden_of(ours), hidden_of(theirs)
            for clue in clues:
                if clue.hidden & other and not clue.hidden & mine and clue not in theirs:
                    grown[tuple(sorted((*ours, clue))), theirs] = None
                elif clue.hidden & mine and not clue.hidden & other and clue not in ours:
                    grown[ours, tuple(sorted((*theirs, clue)))] = None
        sides = [pair for pair in grown if _slack(*pair) <= _MOST_SLACK]
        if steps := [step for pair in sides for step in _compare(facts, Rule.GROUPS, *pair)]:
            yield from steps
            return


def _slack(ours: Group, theirs: Group) -> int:
    """How many of its own cells `ours` could leave empty, if `theirs` gave it every mine."""
    return (hidden_of(ours) & ~hidden_of(theirs)).bit_count() - need_of(ours) + need_of(theirs)


def _compare(facts: Facts, rule: Rule, ours: Group, theirs: Group) -> Iterator[Deduction]:
    mine, other = hidden_of(ours), hidden_of(theirs)
    if (slack := _slack(ours, theirs)) < 0:
        yield facts.deduce(Rule.CLASH, ours, theirs)
    elif slack == 0 and mine != other:
        yield facts.deduce(rule, ours, theirs, safe=other & ~mine, mined=mine & ~other)


def counts(facts: Facts, effort: int) -> Iterator[Deduction]:
    """Set the mine count against the group that needs the most mines, and the one with the most safe cells."""
    if facts.mines_left is None:
        return
    for weight in (None, lambda clue: clue.need, lambda clue: clue.hidden.bit_count() - clue.need):
        group = _heaviest(facts.clues, weight, effort) if weight else ()
        spare, outside = facts.mines_left - need_of(group), facts.unknown & ~hidden_of(group)
        if not 0 <= spare <= outside.bit_count():
            yield facts.deduce_by_count(Rule.COUNT_EXCEEDED if spare < 0 else Rule.COUNT_UNREACHED, group)
        elif outside and spare == 0:
            yield facts.deduce_by_count(Rule.ALL_NEEDED if group else Rule.NONE_LEFT, group, safe=outside)
        elif outside and spare == outside.bit_count():
            yield facts.deduce_by_count(Rule.ALL_ELSEWHERE, group, mined=outside)


def _heaviest(clues: tuple[Clue, ...], weight: Callable[[Clue], int], effort: int) -> Group:
    """Branch and bound. The first dive is greedy, and `effort` more choices may improve on it."""
    best: Group = ()
    most = 0
    waiting: list[tuple[Group, int, list[Clue]]] = [
        ((), 0, sorted(clues, key=lambda c: (-weight(c), c.hidden.bit_count())))
    ]
    for _choice in range(len(clues) + 1 + effort):
        if not waiting:
            break
        group, total, rest = waiting.pop()
        if total > most:
            best, most = group, total
        if rest and total + sum(map(weight, rest)) > most:
            clue, *others = rest
            apart = [other for other in others if not other.hidden & clue.hidden]
            if len(apart) < len(others):
                waiting.append((group, total, others))
            waiting.append(((*group, clue), total + weight(clue), apart))
    return best
