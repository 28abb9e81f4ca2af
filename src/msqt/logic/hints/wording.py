"""Saying a deduction as a good player would."""

from collections.abc import Callable, Iterable, Sequence

from msqt.logic.hints.argument import Cells, Deduction, Rule
from msqt.logic.hints.clues import Clue
from msqt.logic.hints.phrases import listed, place, plural, sentence, spelled
from msqt.rules.spec import Spec
from msqt.rules.variants import VARIANTS

_MOST_NAMED = 4
_COUNT = "Use the mine count. "


class Pointing:
    """Names things for someone who sees them highlighted."""

    def __init__(self, spec: Spec) -> None:
        self.width = spec.width
        self.touch = VARIANTS[spec.variant].verb

    def clue(self, clue: Clue) -> str:
        return f"this {clue.number}"

    def pair(self, one: Clue, other: Clue) -> tuple[str, str]:
        """Tell two clues apart, in words that can be repeated."""
        if one.number != other.number:
            return f"the {one.number}", f"the {other.number}"
        sides = ("left", "right") if one.cell // self.width == other.cell // self.width else ("upper", "lower")
        first, second = sides if one.cell < other.cell else sides[::-1]
        return f"the {first} {one.number}", f"the {second} {other.number}"

    def introduce(self, *named: tuple[str, Clue]) -> str:
        return ""

    def clues(self, clues: Sequence[Clue]) -> str:
        return self.clue(clues[0]) if len(clues) == 1 else "these numbers"

    def cell(self, cell: int) -> str:
        return "this cell"

    def which(self, cells: Cells) -> str:
        return ""


class Coordinates(Pointing):
    """Names things for someone who hears or reads them."""

    def clue(self, clue: Clue) -> str:
        return f"the {clue.number} at {self.cell(clue.cell)}"

    def introduce(self, *named: tuple[str, Clue]) -> str:
        return f"Take {listed(f'{name} at {self.cell(clue.cell)}' for name, clue in named)}. "

    def clues(self, clues: Sequence[Clue]) -> str:
        if len(clues) > _MOST_NAMED:
            return f"{len(clues)} numbers, starting with {self.clue(clues[0])},"
        return listed(map(self.clue, clues), ";")

    def cell(self, cell: int) -> str:
        return place(divmod(cell, self.width))

    def which(self, cells: Cells) -> str:
        return f" ({'; '.join(map(self.cell, sorted(cells)))})" if len(cells) <= 2 * _MOST_NAMED else ""


def say(step: Deduction, voice: Pointing) -> str:
    return _SENTENCES[step.rule](step, voice)


def say_together(steps: Sequence[Deduction], voice: Pointing) -> str:
    """Sum up a run of easy steps, which one by one would bury the point of a long proof."""
    mined = frozenset[int]().union(*(step.mined for step in steps))
    safe = frozenset[int]().union(*(step.safe for step in steps))
    found = [
        f"{plural(len(cells), noun)}{voice.which(cells)}"
        for cells, noun in ((mined, "mine"), (safe, "safe cell"))
        if cells
    ]
    clues = [clue for step in steps for clue in step.clues]
    return sentence(
        f"{'then, ' * steps[0].supposed}taken one at a time, {voice.clues(clues)} give away {listed(found)}"
    )


def _are(cells: Cells, what: str) -> str:
    one, many = {"safe": ("is safe", "are safe"), "mine": ("is a mine", "are mines")}[what]
    return one if len(cells) == 1 else many


def _mines(count: int) -> str:
    return "a mine" if count == 1 else spelled(count, "mine")


def _needs(clue: Clue) -> str:
    """What a clue lacks, as in "needs one more mine"."""
    return spelled(clue.need, "more mine" if clue.need < clue.number else "mine")


def _then(step: Deduction, text: str) -> str:
    return sentence(f"then {text}" if step.supposed else text)


def _satisfied(step: Deduction, voice: Pointing) -> str:
    (clue,) = step.clues
    neighbours = "hidden neighbour" + "s" * (len(step.safe) > 1)
    if clue.number == 0:
        reason = f"{voice.touch}es no mine, so its {neighbours}"
    else:
        when = "now" if step.supposed else "already"
        reason = f"{when} {voice.touch}es {_mines(clue.number)}, so its other {neighbours}"
    return _then(step, f"{voice.clue(clue)} {reason} {_are(step.safe, 'safe')}{voice.which(step.safe)}")


def _filled(step: Deduction, voice: Pointing) -> str:
    (clue,) = step.clues
    verdict = {1: "that is a mine", 2: "both are mines"}.get(clue.need, "they are all mines")
    if step.rests_on or clue.need < clue.number:
        reason = f"needs {_needs(clue)} and has only {spelled(clue.need, 'cell')} left"
    else:
        reason = f"has only {spelled(clue.need, 'hidden neighbour')}"
    return _then(step, f"{voice.clue(clue)} {reason}, so {verdict}{voice.which(step.mined)}")


def _others(cells: Cells) -> str:
    return "other cell" if len(cells) == 1 else f"other {spelled(len(cells))} cells"


def _overlap(step: Deduction, voice: Pointing) -> str:
    heavy, light = step.clues
    big, small = voice.pair(heavy, light)
    shared = spelled(len(heavy.hidden & light.hidden), "cell")
    mined = f"{_others(step.mined)} {_are(step.mined, 'mine')}{voice.which(step.mined)}"
    safe = f"That is all {small} needs, so its {_others(step.safe)} {_are(step.safe, 'safe')}{voice.which(step.safe)}."
    if not step.mined:
        first = f"{big} needs {_needs(heavy)}, which can only be in the {shared} it shares with {small}"
        rest = safe
    elif not step.safe:
        first = f"{small} puts exactly {spelled(light.need, 'mine')} in the {shared} it shares with {big}"
        rest = sentence(f"{big} needs {_needs(heavy)}, so its {mined}")
    else:
        first = f"{big} needs {_needs(heavy)}, but {small} allows only {spelled(light.need)} in the {shared} they share"
        rest = f"So {big}'s {mined}, and the shared cells hold {spelled(light.need)}. {safe}"
    return f"{voice.introduce((big, heavy), (small, light))}{_then(step, first)} {rest}"


def _last_mines(step: Deduction) -> str:
    return "the last mine" if step.mines_left == 1 else f"the last {step.mines_left} mines"


def _none_left(step: Deduction, voice: Pointing) -> str:
    text = "by the mine count, every mine is found, so every other hidden cell is safe"
    return _then(step, text + voice.which(step.safe))


def _all_needed(step: Deduction, voice: Pointing) -> str:
    needed = f"{_last_mines(step)} {'is' if step.mines_left == 1 else 'are all'} needed by {voice.clues(step.clues)}"
    return _COUNT + _then(step, f"{needed.rstrip(',')}, so every other cell is safe{voice.which(step.safe)}")


def _all_elsewhere(step: Deduction, voice: Pointing) -> str:
    fill = f"the {spelled(len(step.mined), 'cell')}"
    if not step.clues:
        return _COUNT + _then(step, f"{_last_mines(step)} must fill {fill} left{voice.which(step.mined)}")
    held = spelled(sum(clue.need for clue in step.clues))
    text = f"{voice.clues(step.clues)} can take only {held} of {_last_mines(step)}"
    text += f", so the rest must fill {fill} elsewhere"
    return _COUNT + _then(step, text + voice.which(step.mined))


def _suppose(step: Deduction, voice: Pointing) -> str:
    (cell,) = step.safe | step.mined
    return f"Suppose {voice.cell(cell)} were {'a mine' if step.mined else 'safe'}."


def _after_all(reason: Callable[[Deduction, Pointing], str]) -> Callable[[Deduction, Pointing], str]:
    def conclude(step: Deduction, voice: Pointing) -> str:
        cells = step.safe | step.mined
        verdict = f"the cell we started from is {'safe' if step.safe else 'a mine'}{voice.which(cells)}"
        return f"But then {reason(step, voice)}. That cannot be, so {verdict}."

    return conclude


def _too_many(step: Deduction, voice: Pointing) -> str:
    (clue,) = step.clues
    return f"{voice.clue(clue)} would {voice.touch} {spelled(clue.number - clue.need, 'mine')}"


def _too_few(step: Deduction, voice: Pointing) -> str:
    (clue,) = step.clues
    room = f"only {spelled(len(clue.hidden), 'cell')}" if clue.hidden else "no cell"
    return f"{voice.clue(clue)} would need {_needs(clue)} with {room} left"


def _clash(step: Deduction, voice: Pointing) -> str:
    heavy, light = step.clues
    big, small = voice.pair(heavy, light)
    least = spelled(heavy.need - len(heavy.hidden - light.hidden), "mine")
    big, small = big + voice.which(frozenset([heavy.cell])), small + voice.which(frozenset([light.cell]))
    return f"{big} would need {least} in the cells it shares with {small}, which allows only {spelled(light.need)}"


def _count_exceeded(step: Deduction, voice: Pointing) -> str:
    assert step.mines_left is not None
    if step.mines_left < 0:
        return "there would be more mines than the mine count allows"
    needed = _mines(sum(clue.need for clue in step.clues))
    left = f"only {spelled(step.mines_left)}" if step.mines_left else "none"
    return f"{voice.clues(step.clues)} would need {needed} more, and the mine count would have {left} left"


def _count_unreached(step: Deduction, voice: Pointing) -> str:
    room = f", since {voice.clues(step.clues)} can take only {spelled(sum(clue.need for clue in step.clues))}"
    return f"there would be no room for {_last_mines(step)}{room if step.clues else ''}"


def _no_arrangement(step: Deduction, voice: Pointing) -> str:
    (cell,) = step.safe
    count = "" if step.mines_left is None else f" with exactly {_last_mines(step)}"
    return (
        f"This one has no shortcut. Try every way of satisfying {voice.clues(step.clues)}{count}: "
        f"none of them puts a mine on {voice.cell(cell)}, so it is safe."
    )


_SENTENCES: dict[Rule, Callable[[Deduction, Pointing], str]] = {
    Rule.SATISFIED: _satisfied,
    Rule.FILLED: _filled,
    Rule.NONE_LEFT: _none_left,
    Rule.OVERLAP: _overlap,
    Rule.ALL_NEEDED: _all_needed,
    Rule.ALL_ELSEWHERE: _all_elsewhere,
    Rule.SUPPOSE: _suppose,
    Rule.TOO_MANY: _after_all(_too_many),
    Rule.TOO_FEW: _after_all(_too_few),
    Rule.CLASH: _after_all(_clash),
    Rule.COUNT_EXCEEDED: _after_all(_count_exceeded),
    Rule.COUNT_UNREACHED: _after_all(_count_unreached),
    Rule.NO_ARRANGEMENT: _no_arrangement,
}


def name_pattern(line: Iterable[Clue], *, whole: bool) -> str:
    line = list(line)
    name = "-".join(str(clue.need) for clue in line)
    text = f"this is {'' if whole else 'part of '}a {name} pattern"
    reduced = any(clue.need != clue.number for clue in line)
    return sentence(f"counting off the flags, {text}" if reduced else text)
