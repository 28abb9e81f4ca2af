"""What the review says of each move, and of the whole game."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from msqt.language import N_, _
from msqt.logic.analysis import analyse, percent
from msqt.logic.mistakes import giveaway
from msqt.logic.proofs.proving import prove
from msqt.logic.review import Judgement, PlayedTurn, Verdict, judge_all, turns_of
from msqt.model.record import Terms
from msqt.rules.arrays import cells_of
from msqt.rules.error import require
from msqt.rules.game import Game
from msqt.rules.move import Action
from msqt.rules.spec import Cell, neighbours
from msqt.words.diagram import Diagram, Group, Look, Mark
from msqt.words.frames import Frame
from msqt.words.phrases import Figure, Tone, place, places, sentences, with_full_stop
from msqt.words.proofs.telling import frames_of

_VERDICT_NAMES = {
    Verdict.PROVEN: N_("Proven"),
    Verdict.FORCED: N_("Forced guesses"),
    Verdict.AVOIDABLE: N_("Avoidable"),
    Verdict.UNCLEAR: N_("Unclear"),
}
_GUESSES = {
    Verdict.FORCED: N_("Forced guess at move {number}"),
    Verdict.AVOIDABLE: N_("Avoidable guess at move {number}"),
    Verdict.UNCLEAR: N_("Guess at move {number}"),
}
_SLIP = N_("A slip: one number showed it")
_MOST_GUESSES_NAMED = 12


class Turn(NamedTuple):
    """A move that opened something. Of a chord's cells, `cell` is the one that went off, or else the riskiest."""

    cell: Cell
    verdict: Literal["proven", "forced", "avoidable", "unclear"]
    safety: float  # the cell's chance of being safe, as far as the player could know
    text: str


def review(game: Game) -> list[Turn]:
    """Judge each move that opened something, or set off a mine, by what could be seen at the time."""
    require(game, Game)
    return [
        Turn(each.cell, each.verdict.value, each.safety, in_full(each))
        for each in judge_all(turns_of(game.board, game.moves))
    ]


def in_full(judged: Judgement) -> str:
    return sentences(_lead(title(judged), judged), _reason(judged, *_by_place(judged)))


def title(judged: Judgement) -> str:
    if judged.verdict is Verdict.PROVEN:
        return _("A proven move")
    if judged.verdict is Verdict.UNCLEAR:
        return _("A guess")
    if judged.verdict is Verdict.AVOIDABLE:
        return _("An avoidable guess") if judged.safety else _("You opened a provable mine")
    if judged.hopeless:
        return _("A chord that had to fail")
    if percent(judged.safety) == 50 and (judged.pocket or percent(judged.best_safety) == 50):
        return _("Bad luck: a forced 50/50") if judged.fatal else _("A forced 50/50")
    return _("Bad luck: a forced guess") if judged.fatal else _("A forced guess")


def on_a_loss(judged: Judgement, *, slip: bool, strict: bool) -> tuple[str, str]:
    """Return why the game was lost, in a line, and perhaps a sentence more."""
    odds = {"safety": percent(judged.safety), "best": percent(judged.best_safety)}
    if judged.hopeless:
        return _("A chord that had to fail"), _("Its cells could not all be safe.")
    if judged.verdict is Verdict.UNCLEAR:
        return _("That was a guess"), _("The position is too wide to tell.")
    if judged.verdict is Verdict.FORCED:
        told = (
            N_("It was {safety}% safe. The safest was {best}%.")
            if _had_better_odds(judged)
            else N_("It was {safety}% safe.")
        )
        return _("Bad luck: a forced guess"), _(told, **odds)
    if not judged.safety:
        return _(_SLIP) if slip else _("That mine was provable"), ""
    return _("Strict punishes a needless guess") if strict else _("That guess was avoidable"), ""


def move_frame(turn: PlayedTurn, judged: Judgement, terms: Terms) -> Frame:
    """The cell that was opened, and the verdict on it, in its whole position."""
    chord = (
        _("A chord opened it.") if turn.move.action is Action.CHORD and judged.verdict is not Verdict.PROVEN else None
    )
    mine = judged.verdict is Verdict.AVOIDABLE and not judged.safety
    spared = terms.redraws and judged.verdict in (Verdict.FORCED, Verdict.UNCLEAR) and not judged.fatal
    marks = dict.fromkeys(judged.pocket, Mark(Look.COUNTED))
    safest = Mark(Look.CANDIDATE, 0, f"{percent(judged.best_safety)}%")
    if _had_better_odds(judged) and not spared:
        marks[judged.safest] = safest
    marks[judged.cell] = Mark(Look.ANSWER_MINED if mine else Look.CHOSEN)
    punished = terms.mode == "strict" and judged.verdict is Verdict.AVOIDABLE and not mine
    rule = _("In Strict, such a guess always loses.") if punished else None
    shown, spoken = (
        sentences(_why_spared(judged) if spared else _reason(judged, *names), chord, rule)
        for names in ((safest._replace(figure="").chip, _("the outlined cells")), _by_place(judged))
    )
    tone: Tone = (
        "good" if judged.verdict is Verdict.PROVEN else "bad" if judged.verdict is Verdict.AVOIDABLE else "warning"
    )
    focus = *neighbours(turn.before.spec, judged.cell), *marks  # the numbers to judge it by must show too
    heading = _(_SLIP) if mine and giveaway(turn.before, judged.cell) else title(judged)
    diagram = Diagram(marks, (Group(judged.pocket, 0),) if judged.pocket else (), cell=judged.cell)
    markup = sentences(marks[judged.cell].chip, shown)
    return Frame(heading, tone, markup, sentences(_lead(heading, judged), spoken), diagram, focus, dims=False)


def reasons(turn: PlayedTurn, judged: Judgement) -> list[list[Frame]]:
    """For an avoidable move: why its cell was a mine, if that could be proven, and only then the safe move."""
    position, proofs = turn.before, []
    analysis = analyse(position)
    if analysis.mined[judged.cell]:
        lead = _("The cell at {place} had to be a mine.", place=place(judged.cell))
        proofs.append(frames_of(prove(position, analysis, [judged.cell]), lead, _("Why it was a mine"), "bad"))
    if safe := cells_of(analysis.safe):
        proof = prove(position, analysis, safe, judged.cell)
        lead = _("The cell at {place} was safe instead.", place=place(proof.cell))
        proofs.append(frames_of(proof, lead, _("The safe move"), "good"))
    return proofs


def summary(judgements: Sequence[Judgement]) -> tuple[Figure, ...]:
    counts = Counter(each.verdict for each in judgements)
    names = {
        verdict: name for verdict, name in _VERDICT_NAMES.items() if counts[verdict] or verdict is not Verdict.UNCLEAR
    }
    return tuple(Figure(_(name), str(counts[verdict])) for verdict, name in names.items())


def survival(judgements: Sequence[Judgement]) -> Figure:
    chance = percent(min(1.0, math.prod(each.survival for each in judgements)))
    return Figure(
        _("Chance to survive"), f"{'~' * any(each.verdict is Verdict.UNCLEAR for each in judgements)}{chance}%"
    )


def guesses(verdicts: Sequence[Verdict | None]) -> str:
    """What the timeline shows."""
    named = [_(_GUESSES[each], number=number) for number, each in enumerate(verdicts, 1) if each and each in _GUESSES]
    return ", ".join(named[:_MOST_GUESSES_NAMED]) or (_("Every move was proven") if all(verdicts) else "")


def _had_better_odds(judged: Judgement) -> bool:
    return (
        judged.verdict is Verdict.FORCED and not judged.pocket and percent(judged.best_safety) > percent(judged.safety)
    )


def _lead(heading: str, judged: Judgement) -> str:
    return sentences(with_full_stop(heading), _("You opened {place}.", place=place(judged.cell)))


def _by_place(judged: Judgement) -> tuple[str, str]:
    return _("the cell at {place}", place=place(judged.safest)), _(
        "the cells at {places}", places=places(judged.pocket)
    )


def _why_spared(judged: Judgement) -> str:
    wide = _("The position is too wide to tell.") if judged.verdict is Verdict.UNCLEAR else None
    return sentences(wide, _("In this mode, a forced guess cannot lose."))


def _reason(judged: Judgement, safest: str, pocket: str) -> str:
    fields = {"safety": percent(judged.safety), "best": percent(judged.best_safety), "cell": safest}
    if judged.verdict is Verdict.PROVEN:
        return _("It was certain to be safe.")
    if judged.hopeless:
        return _("Its cells could not all be safe.")
    if judged.verdict is Verdict.UNCLEAR:
        return sentences(_("It was an estimated {safety}% safe.", **fields), _("The position is too wide to tell."))
    if judged.verdict is Verdict.AVOIDABLE and not judged.safety:
        return _("It had to be a mine.")
    odds = _("It was {safety}% safe.", **fields)
    if judged.verdict is Verdict.AVOIDABLE:
        return sentences(odds, _("Another cell was certain."))
    if judged.pocket:
        return sentences(odds, _("No other move can tell what is in {cells}.", cells=pocket))
    if _had_better_odds(judged):
        return sentences(odds, _("The safest was {cell}, at {best}%.", **fields))
    return sentences(odds, _("No cell was safer."))
