"""The sentences about numbers that share cells, and about the mine count."""

from msqt.language import _, ngettext
from msqt.logic.proofs.facts import Cells, Clue, Side, hidden_of, need_of, union
from msqt.words.phrases import capitalised, sentences
from msqt.words.proofs.moments import Moment, Share
from msqt.words.proofs.pointing import ByEye, Names


def needs(side: Side, names: Names) -> str:
    need, numbers = need_of(side), names.numbers(side)
    if len(side) > 1:
        return ngettext(
            "{numbers} need {count} more mine in all.",
            "{numbers} need {count} more mines in all.",
            need,
            numbers=numbers,
        )
    if need == side[0].number:
        return ngettext("{number} needs one mine.", "{number} needs {count} mines.", need, number=numbers)
    return ngettext("{number} needs one more mine.", "{number} needs {count} more mines.", need, number=numbers)


def has_already(clue: Clue, names: Names) -> str:
    has, number = clue.number - clue.need, names.numbers((clue,))
    return ngettext("{number} has one mine already.", "{number} has {count} mines already.", has, number=number)


def counts_too(clue: Clue, shared: Cells, names: Names) -> str:
    number, cells = names.numbers((clue,)), shared & clue.hidden
    if cells == shared:
        counts = _("{number} counts those cells too.", number=number)
    else:
        counts = ngettext(
            "{number} counts one of those cells.",
            "{number} counts {count} of those cells.",
            cells.bit_count(),
            number=number,
        )
    if clue.need == clue.number:
        return sentences(
            names.naming(counts, cells), ngettext("It needs one mine.", "It needs {count} mines.", clue.need)
        )
    more = ngettext("It needs one more mine.", "It needs {count} more mines.", clue.need)
    return sentences(names.naming(counts, cells), more)


def falls_short(moment: Moment, names: Names) -> str:
    """The sum that leaves some cells no choice."""
    shared = sum(share.mines for share in moment.shares)
    most = ngettext("At most one can be in the shared cells.", "At most {count} can be in the shared cells.", shared)
    return sentences(needs(moment.takers, names), most) if len(moment.takers) > 1 else most


def hold(shares: list[Share], names: Names) -> str:
    """Say what the outlined cells hold."""
    side, signs = tuple(share.clue for share in shares), {share.sign for share in shares}
    mines, cells = sum(share.mines for share in shares), union(share.cells for share in shares)
    if "≥" in signs and isinstance(names, ByEye):
        own = (hidden_of(side) & ~cells).bit_count()
        outside = ngettext("Only one fits outside the outline.", "Only {count} fit outside the outline.", own)
        inside = ngettext("So at least one is inside.", "So at least {count} are inside.", mines)
        return sentences(needs(side, names), outside, inside)
    fields = {"numbers": names.numbers(side), "cells": names.shared(cells, None if signs != {""} else mines)}
    if "≥" in signs:
        return ngettext(
            "{numbers} must put a mine in {cells}.", "{numbers} must put {count} mines in {cells}.", mines, **fields
        )
    if "≤" in signs:
        return (
            ngettext(
                "{numbers} can put at most one mine in {cells}.",
                "{numbers} can put at most {count} mines in {cells}.",
                mines,
                **fields,
            )
            if len(side) > 1
            else ngettext(
                "{numbers} allows at most one mine in {cells}.",
                "{numbers} allows at most {count} mines in {cells}.",
                mines,
                **fields,
            )
        )
    if len(side) > 1:
        return ngettext(
            "{numbers} put one mine in {cells}.", "{numbers} put {count} mines in {cells}.", mines, **fields
        )
    if mines == side[0].number:
        return ngettext(
            "{numbers} has its mine in {cells}.", "{numbers} has its {count} mines in {cells}.", mines, **fields
        )
    return ngettext(
        "{numbers} has its last mine in {cells}.", "{numbers} has its last {count} mines in {cells}.", mines, **fields
    )


def share_by_itself(share: Share, names: Names) -> list[str]:
    """Without a picture, the cells outside the outline have to be named."""
    if share.sign != "≥":
        return [hold([share], names)]
    own = share.clue.hidden & ~share.cells
    outside = ngettext(
        "Even a mine in {cells} is not enough.",
        "Even {count} mines in {cells} are not enough.",
        own.bit_count(),
        cells=names.cells(own),
    )
    inside = ngettext(
        "So at least one is in its other cells.", "So at least {count} are in its other cells.", share.mines
    )
    return [sentences(needs((share.clue,), names), outside), names.naming(inside, share.cells)]


def hold_in_all(shares: list[Share], names: Names) -> str:
    if len(shares) == 1 and isinstance(names, ByEye):
        return hold(shares, names)
    if isinstance(names, ByEye):
        terms = [share.mines for share in shares]
        added = f"{' + '.join(map(str, terms))} = {sum(terms)}".replace(" ", "\u00a0")
        return _("The outlines hold {sum}.", sum=added)
    return needs(tuple(share.clue for share in shares), names)


def mines_left(moment: Moment) -> str:
    assert moment.counter
    left, found = moment.counter.need, moment.proven.plus(moment.supposed).mined.bit_count()
    fields = {"shown": left + found, "left": left}
    if not found:
        return ngettext("The mine count leaves {count} mine.", "The mine count leaves {count} mines.", left)
    if moment.supposing:
        return ngettext(
            "The mine count of {shown}, less {count} mine placed so far, would leave {left}.",
            "The mine count of {shown}, less {count} mines placed so far, would leave {left}.",
            found,
            **fields,
        )
    return ngettext(
        "The mine count of {shown}, less {count} proven mine, leaves {left}.",
        "The mine count of {shown}, less {count} proven mines, leaves {left}.",
        found,
        **fields,
    )


def fills(moment: Moment, names: Names) -> str:
    count, numbers = moment.step.settles.safe.bit_count(), names.numbers(moment.takers)
    if moment.supposing:
        return sentences(_("That would fill {numbers}.", numbers=numbers), so_none_in(moment.told.safe, names))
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


def so_none_in(cells: Cells, names: Names) -> str:
    """What is only supposed is never called safe."""
    return _("No mine would fit in {cells}.", cells=names.supposed(cells))


def left_over(moment: Moment, names: Names) -> str:
    count, numbers = moment.told.mined.bit_count(), names.numbers(moment.step.ours)
    if moment.supposing:
        text = ngettext(
            "The cell left over for {numbers} would be a mine.",
            "The cells left over for {numbers} would be mines.",
            count,
            numbers=numbers,
        )
    elif moment.told.safe:
        text = ngettext(
            "The cell left over for {numbers} is a mine.",
            "The cells left over for {numbers} are mines.",
            count,
            numbers=numbers,
        )
    else:
        text = ngettext("So the cell left over is a mine.", "So the cells left over are mines.", count)
    return names.naming(capitalised(text), moment.told.mined)
