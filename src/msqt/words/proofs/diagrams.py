"""The picture of some moments of a proof. Only a proven cell ever looks safe or mined."""

from collections.abc import Iterable, Sequence
from itertools import cycle, product

from msqt.logic.proofs.facts import Cells, Clue, Settled, cells_in, union
from msqt.logic.proofs.proving import Proof
from msqt.rules.spec import Cell, neighbours, step_between
from msqt.words.diagram import STYLES, Diagram, Group, Line, Look, Mark, Tie
from msqt.words.proofs.moments import Kind, Moment

_GIVERS, _TAKERS = (0, 2, 3), 1  # styles
_MOST_TIED = 4  # numbers that each prove mines, beyond which lines would be a tangle


def direct(proof: Proof, moments: Sequence[Moment], lit: Iterable[Clue] = ()) -> Diagram:
    """One moment, and perhaps a number that it fills."""
    sketch = _Sketch(proof, moments)
    for clue in lit:
        sketch.marks[sketch.at(clue.cell)] = Mark(Look.LIT)
    for moment in moments:
        styles = {group.style for group in sketch.groups} | {mark.style for mark in sketch.rings}
        free = next((style for style in range(STYLES) if style not in styles), STYLES - 1)
        sketch.draw(moment, _TAKERS if moment.givers else free)
    return sketch.finish()


def chain(proof: Proof, moments: Sequence[Moment], *, whole: bool) -> Diagram:
    """A supposition or a case, and its numbered links. Unless it is `whole`, only the last link has its lines."""
    (opening, *links), sketch = moments, _Sketch(proof, moments)
    for number, link in enumerate(links):
        if link is links[-1] or whole:
            sketch.draw(link, _TAKERS if link.givers else number % STYLES)
        else:
            sketch.ring(link.numbers, Mark(Look.CLUE, number % STYLES))
        # A number of a pair can serve again, and would then lose this link's badge.
        again = {clue.cell for later in links[number + 1 :] for clue in later.numbers}
        for clue in sorted((*link.takers, *link.givers[::-1]), key=lambda clue: clue.cell in again)[:1]:
            sketch.badges[sketch.at(clue.cell)] = Mark(Look.LINK, 0, str(number + 1))
    if opening.kind is not Kind.SUPPOSE:
        (cell,) = sketch.cells(opening.told.cells)
        sketch.marks[cell] = sketch.marks[cell]._replace(style=1)
    return sketch.finish()


class _Sketch:
    def __init__(self, proof: Proof, moments: Sequence[Moment]) -> None:
        self._proof, self._spec, last = proof, proof.position.spec, moments[-1]
        self.marks: dict[Cell, Mark] = {}
        self.badges: dict[Cell, Mark] = {}
        self.groups: list[Group] = []
        self._lines: list[Line] = []
        self._answer = Mark(Look.ANSWER_MINED if proof.mine else Look.ANSWER_SAFE)
        near = union(clue.reach for moment in moments for clue in moment.numbers)
        if any(moment.counter for moment in moments):  # so many mines would bury the point
            self.marks |= dict.fromkeys(self.cells(last.proven.mined), Mark(Look.MINED, 1))
            near |= last.proven.safe
        self._settle(Settled(last.proven.safe & near, last.proven.mined & near), Look.SAFE, Look.MINED)
        if last.supposing:
            self._settle(last.supposed.plus(last.told), Look.IF_SAFE, Look.IF_MINED)
            # What is being proven keeps its true look, and wears what is supposed of it as a badge.
            self.badges = {cell: self.marks[cell] for cell in self.cells(last.claim.cells)}
            self._settle(last.claim, Look.ANSWER_SAFE, Look.ANSWER_MINED)
        else:
            for moment in moments:  # bare, the mines beside a safe cell would invite a click
                self._settle(Settled(moment.told.safe, moment.step.settles.mined), Look.ANSWER_SAFE, Look.ANSWER_MINED)

    @property
    def rings(self) -> list[Mark]:
        return [mark for mark in self.marks.values() if mark.look is Look.CLUE]

    def at(self, index: int) -> Cell:
        return divmod(index, self._spec.width)

    def cells(self, cells: Cells) -> tuple[Cell, ...]:
        return tuple(map(self.at, cells_in(cells)))

    def draw(self, moment: Moment, style: int) -> None:
        """`style` is for its numbers that have no group."""
        for share, turn in zip(moment.shares, cycle(range(STYLES) if moment.counter else _GIVERS), strict=False):
            cells, number = self.cells(share.cells), self.at(share.clue.cell)
            self.groups.append(Group(cells, own := self._apart(cells, turn, moment), share.sign, share.mines, number))
            self._join(share.clue, Mark(Look.CLUE, own), moment)
        for clue in moment.takers:
            ring = Mark(Look.BROKEN_CLUE) if moment.breaks else Mark(Look.CLUE, style)
            self._join(clue, ring, moment, stressed=bool(moment.givers) and len(moment.takers) > 1)
        if moment.counter and not moment.supposing:
            for cell in self.cells(moment.counter.hidden):
                self.marks.setdefault(cell, Mark(Look.COUNTED))

    def ring(self, clues: Iterable[Clue], ring: Mark) -> None:
        self.marks |= {self.at(clue.cell): ring._replace(figure=str(clue.number)) for clue in clues}

    def finish(self) -> Diagram:
        self.marks.setdefault(self._proof.cell, self._answer)  # so that no step leaves the player without it
        flags, safe = self._proof.position.flags, (Look.SAFE, Look.ANSWER_SAFE)
        wrong = {cell: Mark(Look.WRONG_FLAG) for cell, mark in self.marks.items() if mark.look in safe and flags[cell]}
        return Diagram(self.marks | wrong, tuple(self.groups), tuple(self._lines), self.badges, self._proof.cell)

    def _settle(self, settled: Settled, safe: Look, mined: Look) -> None:
        self.marks |= dict.fromkeys(self.cells(settled.safe), Mark(safe))
        self.marks |= dict.fromkeys(self.cells(settled.mined), Mark(mined))

    def _apart(self, cells: tuple[Cell, ...], wish: int, moment: Moment) -> int:
        """Where there are more groups than styles, those that lie side by side still differ."""
        taken = {
            group.style
            for group in self.groups
            if any(max(map(abs, step_between(self._spec, *pair))) <= 1 for pair in product(cells, group.cells))
        }
        styles = range(STYLES) if moment.counter else _GIVERS
        return next((style for style in (wish, *styles) if style not in taken), wish)

    def _join(self, clue: Clue, ring: Mark, moment: Moment, *, stressed: bool = False) -> None:
        """Ring a number, and join it to its cells."""
        number, known = self.at(clue.cell), moment.proven.plus(moment.supposed)
        self.ring([clue], ring)
        # A supposed cell that nothing goes on with would only crowd the picture.
        hidden = 0 if moment.supposing and moment.kind is Kind.FULL else clue.hidden
        flags = [cell for cell in neighbours(self._spec, number) if self._proof.known_mines[cell]]
        for around, look in ((self.cells(hidden), Look.COUNTED), (flags, Look.LIT)):
            for cell in around:
                self.marks.setdefault(cell, Mark(look))
        if moment.kind in (Kind.PLAIN, Kind.EVERY_WAY) and len(moment.numbers) > _MOST_TIED:
            return
        cause = clue.reach & moment.supposed.cells & moment.step.uses
        effect = clue.hidden & moment.told.cells if moment.supposing else 0
        had = Tie.COUNTS if moment.kind is Kind.FULL and not moment.supposing else Tie.HAS
        ties = dict.fromkeys((*flags, *self.cells(clue.reach & known.mined)), had)
        counts = Tie.STRESSED if stressed else Tie.COUNTS
        for cells, tie in ((hidden, counts), (cause, Tie.CAUSE), (effect, Tie.EFFECT)):
            ties |= dict.fromkeys(self.cells(cells), tie)
        self._lines += [Line(number, cell, tie) for cell, tie in ties.items()]
