"""What the review says of each move."""

from collections import Counter
from collections.abc import Sequence

from msqt.language import N_, _
from msqt.logic.analysis import percent
from msqt.logic.review import Turn, Verdict
from msqt.words.message import Figure, Message, Tone
from msqt.words.phrases import place

VERDICT_NAMES = {
    Verdict.PROVEN: N_("Proven"),
    Verdict.FORCED: N_("Forced guess"),
    Verdict.AVOIDABLE: N_("Avoidable guess"),
    Verdict.UNCLEAR: N_("Guess"),
}
_GUESSES = {
    Verdict.FORCED: N_("Forced guess at move {number}"),
    Verdict.AVOIDABLE: N_("Avoidable guess at move {number}"),
    Verdict.UNCLEAR: N_("Guess at move {number}"),
}
_MOST_GUESSES_NAMED = 12


def tone(turn: Turn) -> Tone:
    return "good" if turn.verdict is Verdict.PROVEN else "bad" if turn.verdict is Verdict.AVOIDABLE else "warning"


def title(turn: Turn) -> str:
    """The verdict. In "this cell", it points at the safe cell that was missed."""
    if not turn.fatal or turn.verdict is Verdict.UNCLEAR:
        return _(VERDICT_NAMES[turn.verdict])
    if turn.verdict is Verdict.FORCED:
        coin_toss = percent(turn.safety) == percent(turn.best_safety) == 50
        return _("Bad luck: a forced 50/50") if coin_toss else _("Bad luck: a forced guess")
    if turn.missed_safe_cell:
        return _("Avoidable: this cell was provably safe")
    return _("Avoidable: this cell was provably a mine")


def detail(turn: Turn) -> str:
    if turn.verdict is Verdict.PROVEN:
        text = N_("The move at {place} was certain to be safe.")
    elif turn.verdict is Verdict.UNCLEAR:
        text = N_("The move at {place} was an estimated {safety}% safe. It is too hard to tell if it was forced.")
    elif turn.verdict is Verdict.FORCED:
        text = N_("The move at {place} was {safety}% safe. The best odds on the board were {best}%.")
    elif turn.safety:
        text = N_("The move at {place} was only {safety}% safe.")
    else:
        text = N_("The move at {place} was certain to be a mine.")
    return _(text, place=place(turn.cell), safety=percent(turn.safety), best=percent(turn.best_safety))


def ending(turns: Sequence[Turn]) -> Message:
    counts = Counter(turn.verdict for turn in turns)
    figures = tuple(Figure(_(name), str(counts[verdict])) for verdict, name in VERDICT_NAMES.items() if counts[verdict])
    return Message(_("The end of the game"), figures=figures)


def guesses(verdicts: Sequence[Verdict]) -> str:
    """What the timeline shows."""
    named = [_(_GUESSES[each], number=number) for number, each in enumerate(verdicts, 1) if each in _GUESSES]
    return ", ".join(named[:_MOST_GUESSES_NAMED]) or _("Every move was proven")
