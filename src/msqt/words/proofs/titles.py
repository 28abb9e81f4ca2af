"""What a proof's pattern is called, and which lesson teaches it."""

from typing import NamedTuple

from msqt.language import _
from msqt.logic.proofs.facts import Clue, Settled
from msqt.logic.proofs.proving import Proof
from msqt.rules.spec import grid_of
from msqt.rules.variants import variant_of
from msqt.words.proofs.moments import Kind, Moment

_ROWS = ((1, 2, 2, 1), (1, 2, 1))


class Title(NamedTuple):
    text: str
    lesson: str = ""
    pattern: tuple[Clue, ...] = ()  # its numbers, if it has a name


def title_of(proof: Proof, moments: list[Moment]) -> Title:
    """The moments are those of one picture, and the hardest names it."""
    moment = next((each for each in moments if each.kind not in (Kind.PLAIN, Kind.FULL)), moments[-1])
    if moment.opens:
        titles = {Kind.FIRST_CASE: _("The first case"), Kind.SECOND_CASE: _("The second case")}
        opposite = _("What if it were a mine?") if moment.told.mined else _("What if it were no mine?")
        return Title(titles.get(moment.kind, opposite))
    if moment.counter:
        return Title(_("The mine count"), "count")
    if len(moment.numbers) == 1 or moment.kind is Kind.PLAIN:
        lesson = variant_of(proof.position.spec.variant).lesson
        return Title(_("One number") if len(moments) == 1 else _("One number at a time"), lesson)
    if len(moment.numbers) > 2 or moment.kind is Kind.EVERY_WAY:
        return Title(_("Several numbers"), "three")
    return _of_a_pair(proof, moment, {clue.cell for each in moments for clue in each.numbers})


def _of_a_pair(proof: Proof, moment: Moment, ringed: set[int]) -> Title:
    (ours,), (theirs,), spec = moment.step.ours, moment.step.theirs, proof.position.spec
    own, side_by_side = (ours.hidden & ~theirs.hidden).bit_count(), theirs.cell in grid_of(spec).around(ours.cell)
    if not side_by_side or theirs.need != 1 or own > 1:
        return Title(_("Two numbers") if len(ringed) == 2 else _("Two numbers, then one"), "1-2" if own else "1-1")
    row = _row(proof, theirs, ours, moment.proven)
    name = "-".join(str(clue.need) for clue in row)
    if any(clue.need != clue.number for clue in row):
        return Title(_("A {name} in disguise", name=name), "counting", row)
    if not ringed.issuperset(clue.cell for clue in row):
        return Title(_("Half of a {name} pattern", name=name), "1-2-1", row)
    return Title(_("The {name} pattern", name=name), name if len(row) == 2 else "1-2-1", row)


def _row(proof: Proof, one: Clue, other: Clue, known: Settled) -> tuple[Clue, ...]:
    """Return the undisguised 1-2-1 or 1-2-2-1 that two numbers begin, or else those two."""
    numbers, stride = proof.numbers.numbers, other.cell - one.cell
    for needs in _ROWS if abs(stride) in (1, proof.position.spec.width) else ():
        cells = (one.cell + place * stride for place in range(len(needs)))
        row = tuple(numbers[cell].given(known) for cell in cells if cell in numbers)
        if [(clue.number, clue.need) for clue in row] == [(need, need) for need in needs] and _along_a_wall(row):
            return row
    return one, other


def _along_a_wall(row: tuple[Clue, ...]) -> bool:
    """Whether each 2 has three cells, and shares a different two with the clue on either side."""
    for before, two, after in zip(row, row[1:], row[2:], strict=False):
        left, right = two.hidden & before.hidden, two.hidden & after.hidden
        if [cells.bit_count() for cells in (two.hidden, left, right, left & right)] != [3, 2, 2, 1]:
            return False
    return True
