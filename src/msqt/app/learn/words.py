"""What is said around lessons and puzzles."""

from msqt.language import N_, _, ngettext
from msqt.logic.mistakes import Cause
from msqt.logic.techniques import Technique
from msqt.model.dailies import DAY
from msqt.model.learning import MASTERED, Mistakes, Skill
from msqt.words.phrases import sentences

TECHNIQUE_NAMES: dict[Technique, str] = {
    "one": N_("One number"),
    "two": N_("Two numbers"),
    "several": N_("Several numbers"),
    "count": N_("The mine count"),
    "guess": N_("The best guess"),
}
_TASKS: dict[Technique, str] = {
    "one": N_("One number at a time is enough."),
    "two": N_("It takes two numbers together."),
    "several": N_("It takes three numbers or more."),
    "count": N_("It takes the mine counter as well as the numbers."),
    "guess": N_("No cell can be proven safe. Choose the one that wins the game most often."),
}
_COSTS: dict[Cause, str] = {
    "slip": N_("Slips cost you the most games: opening a cell that one number proves to be a mine."),
    "one": N_("Missing a move that one number proves costs you the most games."),
    "two": N_("Missing a move that two numbers prove costs you the most games."),
    "several": N_("Missing a move that several numbers prove costs you the most games."),
    "count": N_("Overlooking the mine count costs you the most games."),
    "guess": N_("Guessing on a cell that had to be a mine costs you the most games."),
}


def task(technique: Technique) -> tuple[str, str]:
    """Return a title, and what it takes."""
    return _("Find the best guess") if technique == "guess" else _("Open a cell that is certain to be safe"), _(
        _TASKS[technique]
    )


def still_to_do(to_open: int, to_flag: int, *, chords: bool) -> str:
    flag = ngettext("Flag {count} cell that must be a mine.", "Flag {count} cells that must be mines.", to_flag)
    if chords:
        return flag if to_flag else _("Now chord: click or tap a number that has all its flags, or press Space on it.")
    opening = ngettext(
        "Open {count} cell that is certain to be safe.", "Open {count} cells that are certain to be safe.", to_open
    )
    return sentences(opening if to_open else None, flag if to_flag else None)


def level(skill: Skill, *, begun: bool = False) -> str:
    if skill.rating == MASTERED:
        return _("Mastered")
    return _("Level {level} of 3", level=skill.level + 1) if skill.tried or begun else _("Not tried")


def score(skill: Skill) -> str:
    return _("{solved} of {tried} solved", solved=skill.solved, tried=skill.tried) if skill.tried else ""


def comes_back(seconds: float) -> str:
    if seconds == float("inf"):
        return _("You have this one now, so it retires.")
    if seconds < 3600:
        return _("This puzzle will come back in a few minutes.")
    if seconds < 12 * 3600:
        return _("This puzzle will come back in a few hours.")
    return ngettext(
        "This puzzle will come back in {count} day.",
        "This puzzle will come back in {count} days.",
        round(seconds / DAY),
    )


def on_mistakes(mistakes: Mistakes) -> str:
    found, due, _upcoming, losses, games_left = mistakes
    if due:
        state = ngettext(
            "{count} of your mistakes is due as a puzzle.", "{count} of your mistakes are due as puzzles.", due
        )
    else:
        state = (
            _("None of your mistakes is due now.")
            if found
            else _("An avoidable guess in one of your games comes back here as a puzzle.")
        )
    looking = ngettext(
        "{count} game is still being looked through.", "{count} games are still being looked through.", games_left
    )
    costs = (
        sentences(
            _(_COSTS[cause]),
            ngettext(
                "Lately you have lost {count} game that way.", "Lately you have lost {count} games that way.", lost
            ),
        )
        for cause, lost in losses
        if cause in _COSTS
    )
    return sentences(state, next(costs, None), looking if games_left else None)
