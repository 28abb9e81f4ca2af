"""Why a guess is the best one: the candidates with their chances, and a line on each of the others."""

from itertools import groupby
from typing import Literal

from msqt.language import _, ngettext
from msqt.logic.analysis import percent
from msqt.logic.guessing import Candidate, Guess
from msqt.rules.position import Position
from msqt.rules.spec import neighbours
from msqt.words.diagram import Diagram, Group, Look, Mark
from msqt.words.frames import Frame
from msqt.words.phrases import capitalised, labels, listed, place, places, sentences

Fault = Literal["riskier", "equal", "duller", "silent", "late", "slower", "worse"]  # of a rival


def frames_of(guess: Guess, position: Position) -> list[Frame]:
    choice, candidates = guess.choice, [guess.choice, *guess.rivals]
    marks = {each.cell: Mark(Look.CANDIDATE, style, _figure(each, guess)) for style, each in enumerate(candidates)}
    numbers = [other for cell in marks for other in neighbours(position.spec, cell) if position.numbers[other] >= 0]
    around = dict.fromkeys(numbers, Mark(Look.LIT)) | dict.fromkeys(guess.pocket, Mark(Look.COUNTED))
    diagram = Diagram(around | marks, (Group(tuple(guess.pocket), 0),) if guess.pocket else (), cell=choice.cell)
    chips = {cell: mark._replace(figure="").chip for cell, mark in marks.items()}
    others = [
        _against(reason, [chips[each.cell] for each in alike])
        for reason, alike in groupby(guess.rivals, lambda rival: _fault(guess, rival))
    ]
    best = _("Try {place}.", place=chips[choice.cell])
    markup = sentences(_lead(guess), best, _flagged(guess, position), _sealed(guess, _("the outlined cells")), *others)
    legend = _("chances to be safe") if choice.wins is None else _("chances to win")
    frame = Frame(
        labels(_("The best guess"), legend), "warning", markup, "", diagram, (*marks, choice.cell), lesson="guessing"
    )
    statements = _statements(guess, position, _by_place(choice))
    return [frame._replace(spoken=spoken, minor=bool(index)) for index, spoken in enumerate(statements)]


def in_words(guess: Guess, position: Position) -> tuple[str, str]:
    """Return it for a reader who is shown the cell, and for one who is not."""
    text, spoken = (_statements(guess, position, name) for name in (_("this cell"), _by_place(guess.choice)))
    return sentences(*text), sentences(*spoken)


def free_guess(guess: Guess) -> Frame:
    """Where a forced guess cannot lose, odds would only worry the player."""
    cell, mark = guess.choice.cell, Mark(Look.CHOSEN)
    free = _("So a guess is forced, and in this mode it cannot lose.")
    shown, spoken = (sentences(_lead(guess), free, _("Try {place}.", place=name)) for name in (mark.chip, place(cell)))
    return Frame(_("A free guess"), "good", shown, spoken, Diagram({cell: mark}, cell=cell), (cell,))


def _figure(candidate: Candidate, guess: Guess) -> str:
    return f"{'~' * (not guess.exact)}{percent(candidate.safety if candidate.wins is None else candidate.wins)}%"


def _by_place(candidate: Candidate) -> str:
    return _("the cell at {place}", place=place(candidate.cell))


def _statements(guess: Guess, position: Position, cell: str) -> list[str]:
    fields = {"cell": cell, "safety": percent(guess.choice.safety)}
    if guess.exact:
        best = _("The best guess is {cell}: {safety}% safe.", **fields)
    else:
        best = _("The best guess is {cell}: an estimated {safety}% safe.", **fields)
    first = sentences(_lead(guess), best, _wins(guess.choice), _flagged(guess, position))
    rivals = [
        sentences(
            _against(_fault(guess, rival), [_by_place(rival)]),
            _("It is {safety}% safe.", safety=percent(rival.safety)),
            _wins(rival),
        )
        for rival in guess.rivals
    ]
    return [first, *filter(None, [_sealed(guess, _("the cells at {places}", places=places(guess.pocket)))]), *rivals]


def _lead(guess: Guess) -> str:
    if guess.exact:
        return _("No cell can be proven safe.")
    return _("No safe cell was found, but this position is too wide to be sure.")


def _flagged(guess: Guess, position: Position) -> str | None:
    return _("It has a flag, which nothing proves.") if position.flags[guess.choice.cell] else None


def _sealed(guess: Guess, cells: str) -> str | None:
    if not guess.pocket:
        return None
    if percent(guess.choice.safety) == 50:
        return _("The 50/50 in {cells} must be faced anyway.", cells=cells)
    return _("The guess in {cells} must be faced anyway.", cells=cells)


def _wins(candidate: Candidate) -> str | None:
    return None if candidate.wins is None else _("It wins {wins}% of games.", wins=percent(candidate.wins))


def _fault(guess: Guess, rival: Candidate) -> Fault:
    choice, margin = guess.choice, percent(rival.safety) - percent(guess.choice.safety)
    if margin < 0:
        return "riskier"
    if not margin:
        return "equal" if percent(rival.wins or 0) == percent(choice.wins or 0) else "duller"
    if rival.silent:
        return "silent"
    if guess.pocket or (choice.twinned and choice.wins is None):
        return "late"
    behind = choice.progress is not None and rival.progress is not None and choice.progress > rival.progress + 0.02
    return "slower" if behind else "worse"


def _against(fault: Fault, names: list[str]) -> str:
    count, cells = len(names), listed(names)
    said = {
        "riskier": ngettext("{cells} is riskier.", "{cells} are riskier.", count, cells=cells),
        "equal": ngettext("{cells} is no better.", "{cells} are no better.", count, cells=cells),
        "duller": ngettext(
            "{cells} is as safe, but tells less.", "{cells} are as safe, but tell less.", count, cells=cells
        ),
        "silent": ngettext(
            "{cells} is safer, but would tell nothing.",
            "{cells} are safer, but would tell nothing.",
            count,
            cells=cells,
        ),
        "late": ngettext(
            "{cells} is safer, but only puts off the risk.",
            "{cells} are safer, but only put off the risk.",
            count,
            cells=cells,
        ),
        "slower": ngettext(
            "{cells} is safer, but less often gives a safe move.",
            "{cells} are safer, but less often give a safe move.",
            count,
            cells=cells,
        ),
        "worse": ngettext(
            "{cells} is safer, but leaves worse guesses.",
            "{cells} are safer, but leave worse guesses.",
            count,
            cells=cells,
        ),
    }
    return capitalised(said[fault])
