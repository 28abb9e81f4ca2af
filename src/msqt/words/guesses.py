"""Why a guess is the best one."""

from msqt.language import _
from msqt.logic.analysis import percent
from msqt.logic.guessing import Candidate, Guess
from msqt.rules.position import Position
from msqt.words.frames import Frame, Look, Mark
from msqt.words.phrases import place, sentences


def frame_of(guess: Guess, position: Position) -> Frame:
    choice, rival = guess.choice, guess.rival
    fields = {"place": place(choice.cell), "safety": percent(choice.safety)}
    if guess.exact:
        lead = _("No cell can be proven safe.")
        shown = _("The best guess is this cell: {safety}% safe.", **fields)
        spoken = _("The best guess is {place}: {safety}% safe.", **fields)
    else:
        lead = _("No safe cell was found, but this position is too wide to be sure.")
        shown = _("The best guess is this cell: an estimated {safety}% safe.", **fields)
        spoken = _("The best guess is {place}: an estimated {safety}% safe.", **fields)
    flag = _("It has a flag, which nothing proves.") if position.flags[choice.cell] else None
    markup = sentences(lead, shown, "[CHOSEN]", flag, _reasons(guess, "[A]", "[B]"))
    why = sentences(flag, _reasons(guess, None, place(rival.cell) if rival else ""))
    marks = dict.fromkeys(guess.pocket, Mark(Look.COUNTED, "A")) | (
        {rival.cell: Mark(Look.COUNTED, "B")} if rival else {}
    )
    marks[choice.cell] = Mark(Look.CHOSEN, "A" if guess.pocket else "")
    focus = (*marks, choice.cell)
    return Frame(
        choice.cell,
        _("The best guess"),
        "warning",
        markup,
        sentences(lead, shown, why),
        sentences(lead, spoken, why),
        marks,
        focus,
    )


def free_guess(guess: Guess) -> Frame:
    """Where a forced guess cannot lose, odds would only worry the player."""
    cell = guess.choice.cell
    lead = _("No cell can be proven safe.") if guess.exact else _("This position is too wide to find a safe cell in.")
    free = _("So a guess is forced, and in this mode it cannot lose.")
    text, spoken = (sentences(lead, free, end) for end in (_("Try this cell."), _("Try {place}.", place=place(cell))))
    return Frame(
        cell, _("A free guess"), "good", sentences(text, "[CHOSEN]"), text, spoken, {cell: Mark(Look.CHOSEN)}, (cell,)
    )


def _reasons(guess: Guess, pocket: str | None, rival_place: str) -> str:
    choice, rival = guess.choice, guess.rival
    safer = (
        _(
            "The cell at {place} is safer, at {safety}%, but no better a move.",
            place=rival_place,
            safety=percent(rival.safety),
        )
        if rival
        else None
    )
    if not guess.pocket:
        sealed = None
    elif percent(choice.safety) == 50:
        sealed = _("This 50/50 must be faced anyway, so taking it now costs nothing.")
    else:
        sealed = _("This guess must be faced anyway, so taking it now costs nothing.")
    apart = (
        _("No other move can tell anything about the cells at {place}.", place=pocket) if sealed and pocket else None
    )
    return sentences(
        safer, apart, sealed, _against(choice, rival, sealed=bool(sealed)) if rival else None, _wins(choice, rival)
    )


def _against(choice: Candidate, rival: Candidate, *, sealed: bool) -> str | None:
    if rival.silent:
        return _("That cell would teach nothing, because its number is known already.")
    if sealed or choice.wins is not None:
        return None
    if choice.progress is not None and rival.progress is not None and choice.progress > rival.progress + 0.02:
        fields = {"ours": percent(min(choice.progress, 1)), "theirs": percent(rival.progress)}
        return _("The best guess leads to a safe move {ours}% of the time, and that cell only {theirs}%.", **fields)
    if choice.twinned:
        return _("The best guess may be half of a 50/50 that would have to be faced anyway.")
    return _("The number on the best guess is likely to leave a better next move.")


def _wins(choice: Candidate, rival: Candidate | None) -> str | None:
    if choice.wins is None:
        return None
    wins = percent(choice.wins)
    if rival is None or rival.wins is None:
        return _("With perfect play from there, it wins {wins}% of games.", wins=wins)
    if percent(rival.wins) < wins:
        return _(
            "With perfect play, the best guess wins {wins}% of games and that cell {fewer}%.",
            wins=wins,
            fewer=percent(rival.wins),
        )
    return _("With perfect play, the best guess wins {wins}% of games, and no cell wins more.", wins=wins)
