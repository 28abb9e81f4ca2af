"""Saying a moment of a proof as a strong player would: briefly, or slowly, one statement at a time."""

from collections.abc import Callable, Iterator
from itertools import groupby

from msqt.language import _, ngettext
from msqt.logic.proofs.facts import union
from msqt.words.phrases import capitalised, sentences
from msqt.words.proofs import clauses
from msqt.words.proofs.moments import Kind, Moment
from msqt.words.proofs.pointing import ByEye, Names

_MOST_SPELT_OUT = 4  # numbers, with a statement each

Statements = Iterator[str]


def briefly(moment: Moment, names: Names, *, follows: bool = False) -> str:
    """It `follows` a moment that has given its number the last mine."""
    if follows:
        return clauses.fills(moment, names)
    return _whole(*_SAYINGS[moment.kind](moment, names, False), _conclusion(moment, names))


def slowly(moment: Moment, names: Names) -> list[str]:
    *statements, last = _SAYINGS[moment.kind](moment, names, True)
    caution = _("All the rest was only supposed.") if moment.concludes else None
    return [*map(_whole, statements), _whole(last, _conclusion(moment, names), caution)]


def runs(links: list[Moment]) -> list[list[Moment]]:
    """Supposed numbers that fill one after another go in one breath, and so do those that need all their cells."""

    def alike(link: Moment) -> object:
        return link.kind if link.supposing and not link.breaks and link.kind in (Kind.FULL, Kind.TIGHT) else object()

    return [list(run) for _kind, run in groupby(links, alike)]


def in_one_breath(run: list[Moment], names: Names) -> str:
    first, side = run[0], tuple(clue for link in run for clue in link.numbers)
    if not first.supposing or first.breaks or first.kind not in (Kind.FULL, Kind.TIGHT):
        return briefly(first, names)
    cells, numbers = union(link.told.cells for link in run), names.numbers(side)
    if first.kind is Kind.FULL:
        full = ngettext("{numbers} would be full.", "{numbers} would be full.", len(side), numbers=numbers)
        return _whole(full, clauses.so_none_in(cells, names))
    return _whole(
        ngettext(
            "{numbers} would need a mine in {cells}.",
            "{numbers} would need mines in {cells}.",
            cells.bit_count(),
            numbers=numbers,
            cells=names.supposed(cells),
        )
    )


def verdict(moment: Moment, names: Names) -> str:
    """What its supposition proves in the end."""
    cell = names.cell(moment.claim.cells)
    return _("So {cell} is safe.", cell=cell) if moment.claim.safe else _("So {cell} is a mine.", cell=cell)


def _whole(*parts: str | None) -> str:
    return sentences(*map(capitalised, filter(None, parts)))


def _conclusion(moment: Moment, names: Names) -> str | None:
    return verdict(moment, names) if moment.concludes else None


def _plain(moment: Moment, names: Names, slow: bool) -> Statements:
    if len(side := moment.numbers) <= (_MOST_SPELT_OUT if slow else 1):
        for clue in side:
            one = ngettext(
                "{number} has only one hidden cell, which must be a mine.",
                "{number} has only {count} hidden cells, so all are mines.",
                clue.number,
                number=names.numbers((clue,)),
            )
            yield names.naming(one, clue.hidden)
        return
    reason = _("{numbers} each have just as many hidden cells as mines.", numbers=names.numbers(side))
    mines = ngettext("That proves {count} mine.", "That proves {count} mines.", moment.told.mined.bit_count())
    yield _whole(reason, names.naming(mines, moment.told.mined))


def _full(moment: Moment, names: Names, slow: bool) -> Statements:
    (clue,), known = moment.numbers, moment.proven.plus(moment.supposed)
    number, mines, has = names.numbers((clue,)), clue.reach & known.mined, clue.number - clue.need
    mines *= mines.bit_count() == has  # with flags left out, a list would seem short
    if moment.breaks:
        fault = ngettext(
            "But {number} would have {count} mine.", "But {number} would have {count} mines.", has, number=number
        )
        yield names.naming(fault, mines)
    elif moment.supposing:
        reason = ngettext("{number} would have its mine.", "{number} would have all its mines.", has, number=number)
        yield _whole(names.naming(reason, mines), clauses.so_none_in(moment.told.safe, names))
    else:
        reason = ngettext("{number} has its mine.", "{number} has all its mines.", has, number=number)
        yield names.naming(reason, mines) if has else _("{number} counts no mine.", number=number)
        safe = ngettext(
            "So its last cell is safe.", "So its other cells are safe.", moment.step.settles.safe.bit_count()
        )
        yield names.naming(safe, moment.told.safe)


def _tight(moment: Moment, names: Names, slow: bool) -> Statements:
    (clue,) = moment.numbers
    number, left, lost = names.numbers((clue,)), clue.hidden.bit_count(), clue.reach & moment.supposed.safe
    if slow and lost:
        loss = ngettext(
            "{number} would lose one cell.", "{number} would lose {count} cells.", lost.bit_count(), number=number
        )
        yield names.naming(loss, lost)
    if moment.breaks:
        room = clue.number - clue.need + left
        fault = ngettext(
            "But {number} would have room for only one mine.",
            "But {number} would have room for only {count} mines.",
            room,
            number=number,
        )
        yield fault if room else _("But {number} would have no cell left for a mine.", number=number)
    elif moment.supposing:
        forced = ngettext(
            "{number} would have only one cell left, which would be a mine.",
            "{number} would have only {count} cells left, which would be mines.",
            left,
            number=number,
        )
        yield names.naming(forced, clue.hidden)
    else:
        forced = ngettext(
            "{number} has only one cell left, which must be a mine.",
            "{number} has only {count} cells left, so all are mines.",
            left,
            number=number,
        )
        yield names.naming(forced, clue.hidden)


def _sharing(moment: Moment, names: Names, slow: bool) -> Statements:
    """What the outlined cells hold, and what that means for the other side."""
    shares, takers = moment.shares, moment.takers
    if slow:
        for share in shares:
            yield from clauses.share_by_itself(share, names)
        for clue in takers:
            yield clauses.counts_too(clue, union(share.cells for share in shares), names)
    else:
        if isinstance(names, ByEye) and moment.kind is Kind.AT_LEAST:
            yield from (clauses.has_already(clue, names) for clue in takers if clue.need != clue.number)
        yield clauses.hold(shares, names)
        if moment.kind is Kind.AT_MOST:
            yield clauses.needs(takers, names)
    if moment.breaks:
        yield _("But that would be too many for {numbers}.", numbers=names.numbers(takers))
    if moment.told.safe:
        yield clauses.fills(moment, names)
    if moment.told.mined:
        short = clauses.falls_short(moment, names) if slow and moment.kind is Kind.AT_MOST else None
        yield _whole(short, clauses.left_over(moment, names))


def _count(moment: Moment, names: Names, slow: bool) -> Statements:
    counter, side, told = moment.counter, moment.numbers, moment.told
    assert counter
    if counter.need >= 0:
        yield clauses.mines_left(moment)
        if slow and len(side) <= _MOST_SPELT_OUT:
            yield from (clauses.hold([share], names) for share in moment.shares)
        elif side:
            yield clauses.hold_in_all(moment.shares, names)
    count = moment.step.settles.cells.bit_count()
    if moment.breaks and counter in moment.step.theirs:
        yield _("But that would be more mines than the mine count allows.")
    elif moment.breaks:
        yield _("But the remaining cells would have no room for the rest.")
    elif moment.supposing and told.safe:
        yield names.naming(_("So the remaining cells would hold no mine."), told.safe)
    elif moment.supposing:
        yield names.naming(_("So the rest would fill the remaining cells."), told.mined)
    elif told.safe:
        safe = ngettext("So the one remaining cell is safe.", "So the {count} remaining cells are safe.", count)
        yield names.naming(safe, told.safe)
    else:
        mined = ngettext("So the one remaining cell is a mine.", "So the {count} remaining cells are mines.", count)
        yield names.naming(mined, told.mined)


def _every_way(moment: Moment, names: Names, slow: bool) -> Statements:
    if moment.counter:
        yield clauses.mines_left(moment)
    yield _("This one has no shortcut: try every way to satisfy {numbers}.", numbers=names.numbers(moment.numbers))
    cell = names.cell(moment.told.cells)
    yield _("In each, {cell} is a mine.", cell=cell) if moment.told.mined else _("In each, {cell} is safe.", cell=cell)


def _supposing(moment: Moment, names: Names, slow: bool) -> Statements:
    cell, mine = names.cell(moment.told.cells), moment.told.mined
    supposition = _("Suppose {cell} were a mine.", cell=cell) if mine else _("Suppose {cell} held no mine.", cell=cell)
    case = {Kind.FIRST_CASE: _("Take two cases."), Kind.SECOND_CASE: _("That leaves the second case.")}
    yield sentences(case.get(moment.kind), supposition)


_SAYINGS: dict[Kind, Callable[[Moment, Names, bool], Statements]] = {
    Kind.PLAIN: _plain,
    Kind.FULL: _full,
    Kind.TIGHT: _tight,
    Kind.AT_LEAST: _sharing,
    Kind.AT_MOST: _sharing,
    Kind.COUNT: _count,
    Kind.EVERY_WAY: _every_way,
    Kind.SUPPOSE: _supposing,
    Kind.FIRST_CASE: _supposing,
    Kind.SECOND_CASE: _supposing,
}
