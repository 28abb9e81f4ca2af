"""Saying a moment of a proof as a strong player would: briefly, or slowly, one statement at a time."""

from collections.abc import Callable
from itertools import groupby

from msqt.language import _, ngettext
from msqt.logic.proofs.facts import Cells, Side, hidden_of, need_of, union
from msqt.words.phrases import capitalised, sentences
from msqt.words.proofs.moments import Kind, Moment, Share
from msqt.words.proofs.pointing import ByEye, InWriting

_MOST_SPELT_OUT = 4  # numbers, with a statement each


def briefly(moment: Moment, names: InWriting, *, follows: bool = False) -> str:
    """It `follows` a moment that has given its number the last mine."""
    if follows:
        return _fills(moment, names)
    return _whole(*_SAYINGS[moment.kind](moment, names, False), _conclusion(moment, names))


def slowly(moment: Moment, names: InWriting) -> list[str]:
    *statements, last = filter(None, _SAYINGS[moment.kind](moment, names, True))
    return [*map(_whole, statements), _whole(last, _conclusion(moment, names))]


def at_a_glance(links: list[Moment], names: ByEye) -> str:
    """Say only what a whole chain's picture leaves to say. Numbers that fill one after another go in one breath."""
    said = []
    for kind, group in groupby(links, lambda link: None if link.breaks else link.kind):
        run = list(group)
        side, cells = tuple(clue for link in run for clue in link.numbers), union(link.told.cells for link in run)
        fields = {"numbers": names.numbers(side), "mark": names.cell(cells) if cells else ""}
        if kind is Kind.FULL:
            said.append(
                ngettext(
                    "{numbers} would be full, so {mark} would hold no mine.",
                    "{numbers} would be full, so {mark} would hold no mines.",
                    len(side),
                    **fields,
                )
            )
        elif kind is Kind.TIGHT:
            said.append(
                ngettext(
                    "{numbers} would have to put a mine in {mark}.",
                    "{numbers} would have to put mines in {mark}.",
                    len(side),
                    **fields,
                )
            )
        else:
            said += [briefly(link, names) for link in run]
    return _whole(*said)


def _whole(*parts: str | None) -> str:
    return sentences(*map(capitalised, filter(None, parts)))


def _conclusion(moment: Moment, names: InWriting) -> str | None:
    if not moment.concludes:
        return None
    cell = names.cell(moment.claim.cells)
    return _("So {cell} is safe.", cell=cell) if moment.claim.safe else _("So {cell} is a mine.", cell=cell)


def _plain(moment: Moment, names: InWriting, slow: bool) -> list[str]:
    if len(side := moment.numbers) > (_MOST_SPELT_OUT if slow else 1):
        reason = _("{numbers} each have just as many hidden cells as mines.", numbers=names.numbers(side))
        return [_whole(reason, names.naming(_("So those are all mines."), moment.told.mined))]
    return [
        names.naming(
            ngettext(
                "{number} has only one hidden cell, which must be a mine.",
                "{number} has only {count} hidden cells, so all are mines.",
                clue.number,
                number=names.numbers((clue,)),
            ),
            clue.hidden,
        )
        for clue in side
    ]


def _full(moment: Moment, names: InWriting, slow: bool) -> list[str]:
    (clue,), known = moment.numbers, moment.proven.plus(moment.supposed)
    number, mines = names.numbers((clue,)), clue.reach & known.mined
    if moment.breaks:
        return [
            names.naming(
                ngettext(
                    "But {number} would have {count} mine.",
                    "But {number} would have {count} mines.",
                    clue.number - clue.need,
                    number=number,
                ),
                mines if mines.bit_count() == clue.number - clue.need else 0,
            )
        ]
    if moment.supposing:
        reason = ngettext(
            "{number} would have its mine.", "{number} would have all its mines.", clue.number, number=number
        )
    elif clue.number:
        reason = ngettext("{number} has its mine.", "{number} has all its mines.", clue.number, number=number)
    else:
        reason = _("{number} counts no mine.", number=number)
    whole = mines.bit_count() == clue.number  # the rest are flagged
    if moment.supposing:
        return [_whole(names.naming(reason, mines * whole), _so_safe(moment, names))]
    return [names.naming(reason, mines * whole), _so_safe(moment, names)]


def _tight(moment: Moment, names: InWriting, slow: bool) -> list[str]:
    (clue,) = moment.numbers
    number, left, lost = names.numbers((clue,)), clue.hidden.bit_count(), clue.reach & moment.supposed.safe
    loss = ngettext(
        "{number} would lose one cell.", "{number} would lose {count} cells.", lost.bit_count(), number=number
    )
    before = [names.naming(loss, lost)] if slow and lost else []
    if moment.breaks:
        if not (room := clue.number - clue.need + left):
            return [*before, _("But {number} would have no cell left for a mine.", number=number)]
        fault = ngettext(
            "But {number} would have room for only one mine.",
            "But {number} would have room for only {count} mines.",
            room,
            number=number,
        )
        return [*before, fault]
    if moment.supposing:
        reason = ngettext(
            "{number} would have only one cell left, which would be a mine.",
            "{number} would have only {count} cells left, which would be mines.",
            left,
            number=number,
        )
    else:
        reason = ngettext(
            "{number} has only one cell left, which must be a mine.",
            "{number} has only {count} cells left, so all are mines.",
            left,
            number=number,
        )
    return [*before, names.naming(reason, clue.hidden)]


def _at_least(moment: Moment, names: InWriting, slow: bool) -> list[str]:
    shares, takers = moment.shares, moment.takers
    if slow:
        said = [statement for share in shares for statement in _share(share, names)]
        said += _known_mines(moment, names)
        said.append(_counts_too(takers, union(share.cells for share in shares), names))
    else:
        said = [_put(shares, names)]
    if moment.breaks:
        return [*said, _("But that would be too many for {numbers}.", numbers=names.numbers(takers))]
    own = _("And the cells that only {numbers} can use are mines.", numbers=names.numbers(moment.givers))
    if moment.supposing:
        own = _("And the cells that only {numbers} can use would be mines.", numbers=names.numbers(moment.givers))
    return [*said, _fills(moment, names), names.naming(own, moment.told.mined) if moment.told.mined else ""]


def _at_most(moment: Moment, names: InWriting, slow: bool) -> list[str]:
    shares, takers = moment.shares, moment.takers
    if slow:
        needs = [_needs_in((clue,), names) for clue in takers]
        return [
            *needs,
            *(statement for share in shares for statement in _share(share, names)),
            _so_mined(moment, names),
        ]
    return [_put(shares, names), _needs(takers, names), _so_mined(moment, names)]


def _count(moment: Moment, names: InWriting, slow: bool) -> list[str]:
    counter, side = moment.counter, moment.numbers
    assert counter
    if moment.breaks and counter.need < 0:
        return [_("But that would be more mines than the mine count allows.")]
    spelt_out = slow and len(side) <= _MOST_SPELT_OUT
    held = [_share(share, names)[0] for share in moment.shares] if spelt_out else [_needs(side, names)] if side else []
    if moment.breaks and counter in moment.step.theirs:
        end = _("But that would be more mines than the mine count allows.")
    elif moment.breaks:
        end = _("But the other cells would have no room for the rest.")
    elif moment.told.safe:
        end = _("So no other cell would hold a mine.") if moment.supposing else _("So every other cell is safe.")
    else:
        end = _("So every other cell would be a mine.") if moment.supposing else _("So every other cell is a mine.")
    rest = ngettext(
        "Only one other cell is hidden.", "Only {count} other cells are hidden.", moment.told.mined.bit_count()
    )
    return [
        _mines_left(moment),
        *held,
        _whole(rest if moment.told.mined else None, names.naming(end, moment.told.cells)),
    ]


def _mines_left(moment: Moment) -> str:
    assert moment.counter
    left, found = moment.counter.need, moment.counter.number - moment.counter.need
    if not moment.proven.plus(moment.supposed).mined:  # so the counter shows just that
        return ngettext("The mine count leaves {count} mine.", "The mine count leaves {count} mines.", left)
    if moment.supposing:
        return ngettext(
            "With {count} mine placed, the mine count would leave {left}.",
            "With {count} mines placed, the mine count would leave {left}.",
            found,
            left=left,
        )
    return ngettext(
        "With {count} mine found, the mine count leaves {left}.",
        "With {count} mines found, the mine count leaves {left}.",
        found,
        left=left,
    )


def _every_way(moment: Moment, names: InWriting, slow: bool) -> list[str]:
    ways = _("This one has no shortcut: try every way to satisfy {numbers}.", numbers=names.numbers(moment.numbers))
    cell = names.cell(moment.told.cells)
    end = _("In each, {cell} is a mine.", cell=cell) if moment.told.mined else _("In each, {cell} is safe.", cell=cell)
    return [_mines_left(moment) if moment.counter else "", ways, end]


def _supposing(moment: Moment, names: InWriting, slow: bool) -> list[str]:
    cell, mine = names.cell(moment.told.cells), moment.told.mined
    supposition = _("Suppose {cell} were a mine.", cell=cell) if mine else _("Suppose {cell} held no mine.", cell=cell)
    case = {Kind.FIRST_CASE: _("Take two cases."), Kind.SECOND_CASE: _("That leaves the second case.")}
    return [sentences(case.get(moment.kind), supposition)]


def _share(share: Share, names: InWriting) -> list[str]:
    if share.sign != "≥":
        return [_put([share], names)]
    return [_needs_in((share.clue,), names), _so_inside(share.mines, share.cells, names)]


def _put(shares: list[Share], names: InWriting) -> str:
    """Say what the outlined cells hold."""
    side, signs = tuple(share.clue for share in shares), {share.sign for share in shares}
    mines, cells = sum(share.mines for share in shares), union(share.cells for share in shares)
    fields = {"numbers": names.numbers(side), "cells": names.shared(cells)}
    if "≥" in signs and isinstance(names, ByEye):
        return _whole(_outside(side, (hidden_of(side) & ~cells).bit_count(), names), _so_inside(mines, cells, names))
    if "≥" in signs:
        return ngettext(
            "{numbers} must put a mine in {cells}.", "{numbers} must put {count} mines in {cells}.", mines, **fields
        )
    if len(side) > 1 and "≤" in signs:
        return ngettext(
            "{numbers} allow at most one mine in {cells}.",
            "{numbers} allow at most {count} mines in {cells}.",
            mines,
            **fields,
        )
    if len(side) > 1:
        return ngettext(
            "{numbers} put one mine in {cells}.", "{numbers} put {count} mines in {cells}.", mines, **fields
        )
    if "≤" in signs:
        return ngettext(
            "{numbers} allows at most one mine in {cells}.",
            "{numbers} allows at most {count} mines in {cells}.",
            mines,
            **fields,
        )
    if mines == side[0].number:
        return ngettext(
            "{numbers} has its mine in {cells}.", "{numbers} has its {count} mines in {cells}.", mines, **fields
        )
    return ngettext(
        "{numbers} has its last mine in {cells}.", "{numbers} has its last {count} mines in {cells}.", mines, **fields
    )


def _outside(side: Side, own: int, names: InWriting) -> str:
    if len(side) > 1:
        return ngettext(
            "{numbers} have only one cell outside their outlines.",
            "{numbers} have only {count} cells outside their outlines.",
            own,
            numbers=names.numbers(side),
        )
    return ngettext(
        "{numbers} has only one cell outside the outline.",
        "{numbers} has only {count} cells outside the outline.",
        own,
        numbers=names.numbers(side),
    )


def _so_inside(mines: int, cells: Cells, names: InWriting) -> str:
    if isinstance(names, ByEye):
        return ngettext("So at least one mine is inside.", "So at least {count} mines are inside.", mines)
    return ngettext(
        "So it puts at least one mine in {cells}.",
        "So it puts at least {count} mines in {cells}.",
        mines,
        cells=names.shared(cells),
    )


def _needs(side: Side, names: InWriting) -> str:
    need, numbers = need_of(side), names.numbers(side)
    if len(side) > 1:
        return ngettext(
            "{numbers} need {count} mine in all.", "{numbers} need {count} mines in all.", need, numbers=numbers
        )
    if need == side[0].number:
        return ngettext("{numbers} needs one mine.", "{numbers} needs {count} mines.", need, numbers=numbers)
    return ngettext("{numbers} needs one more mine.", "{numbers} needs {count} more mines.", need, numbers=numbers)


def _needs_in(side: Side, names: InWriting) -> str:
    left = ngettext("It has one cell left.", "It has {count} cells left.", (cells := hidden_of(side)).bit_count())
    return _whole(_needs(side, names), names.naming(left, cells))


def _known_mines(moment: Moment, names: InWriting) -> list[str]:
    """A flag speaks for itself, but these mines have none."""
    found = ((clue, mines) for clue in moment.takers if (mines := clue.reach & moment.proven.mined))
    return [
        names.naming(
            ngettext(
                "{number} counts one mine that has no flag.",
                "{number} counts {count} mines that have no flag.",
                mines.bit_count(),
                number=names.numbers((clue,)),
            ),
            mines,
        )
        for clue, mines in found
    ]


def _counts_too(side: Side, cells: Cells, names: InWriting) -> str:
    if len(side) > 1:
        return _whole(_needs(side, names), names.naming(_("Between them, they count those cells too."), cells))
    return _whole(_needs(side, names), names.naming(_("It counts those cells too."), cells))


def _fills(moment: Moment, names: InWriting) -> str:
    count, numbers = moment.step.settles.safe.bit_count(), names.numbers(moment.takers)
    if moment.supposing:
        return _whole(_("That would fill {numbers}.", numbers=numbers), _so_safe(moment, names))
    if len(moment.takers) > 1:
        text = ngettext(
            "That fills {numbers}, so their last cell is safe.",
            "That fills {numbers}, so their other cells are safe.",
            count,
            numbers=numbers,
        )
    else:
        text = ngettext(
            "That fills {numbers}, so its last cell is safe.",
            "That fills {numbers}, so its other cells are safe.",
            count,
            numbers=numbers,
        )
    return names.naming(text, moment.told.safe)


def _so_safe(moment: Moment, names: InWriting) -> str:
    if moment.supposing:
        return _("So there would be no mine in {cells}.", cells=names.supposed(moment.told.safe))
    count = moment.step.settles.safe.bit_count()
    return names.naming(ngettext("So its last cell is safe.", "So its other cells are safe.", count), moment.told.safe)


def _so_mined(moment: Moment, names: InWriting) -> str:
    count = moment.told.mined.bit_count()
    if moment.supposing:
        text = ngettext("So the cell left over would be a mine.", "So the cells left over would be mines.", count)
    else:
        text = ngettext("So the cell left over is a mine.", "So the cells left over are mines.", count)
    return names.naming(text, moment.told.mined)


_SAYINGS: dict[Kind, Callable[[Moment, InWriting, bool], list[str]]] = {
    Kind.PLAIN: _plain,
    Kind.FULL: _full,
    Kind.TIGHT: _tight,
    Kind.AT_LEAST: _at_least,
    Kind.AT_MOST: _at_most,
    Kind.COUNT: _count,
    Kind.EVERY_WAY: _every_way,
    Kind.SUPPOSE: _supposing,
    Kind.FIRST_CASE: _supposing,
    Kind.SECOND_CASE: _supposing,
}
