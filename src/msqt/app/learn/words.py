"""What is said around the path, the puzzles and the player's mistakes."""

from typing import Literal

from msqt.app.learn.course import Stop
from msqt.app.scene import Message
from msqt.language import N_, _, ngettext, number
from msqt.logic.ideas import IDEAS
from msqt.logic.mistakes import Cause
from msqt.logic.solving import Solving
from msqt.logic.techniques import Technique
from msqt.model.dailies import DAY
from msqt.model.learning import Mistakes, Progress
from msqt.rules.spec import Spec
from msqt.words.names import variant_name
from msqt.words.phrases import labels, sentences

State = Literal["new", "begun", "done", "perfect"]

STATES: dict[State, str] = {
    "new": N_("Not tried"),
    "begun": N_("Half played"),
    "done": N_("Done"),
    "perfect": N_("Perfect"),
}
TECHNIQUE_NAMES: dict[Technique, str] = {
    "one": N_("One number"),
    "two": N_("Two numbers"),
    "several": N_("Several numbers"),
    "count": N_("The mine count"),
    "guess": N_("The best guess"),
}
WHAT_IT_TOOK: dict[Technique, str] = {
    "one": N_("One number at a time was enough."),
    "two": N_("It took two numbers together."),
    "several": N_("It took three numbers or more."),
    "count": N_("It took the mine counter as well as the numbers."),
    "guess": N_("No cell was certain, and yours wins the game most often."),
}
_COSTS: dict[Cause, str] = {
    "slip": N_("Slips cost you the most games: opening a cell that one number proves to be a mine."),
    "one": N_("Missing a move that one number proves costs you the most games."),
    "two": N_("Missing a move that two numbers prove costs you the most games."),
    "several": N_("Missing a move that several numbers prove costs you the most games."),
    "count": N_("Overlooking the mine count costs you the most games."),
    "guess": N_("Guessing on a cell that had to be a mine costs you the most games."),
}


def state_of(stop: Stop, progress: Progress) -> State:
    if stop.key not in progress.finished:
        return "begun" if stop.key in progress.unfinished else "new"
    return "perfect" if stop.number and not progress.finished[stop.key] else "done"


def name_of(stop: Stop) -> str:
    return (
        _("Board {number} of {total}", number=stop.number, total=len(stop.island.boards))
        if stop.number
        else _("Lesson")
    )


def title_of(stop: Stop) -> str:
    return labels(_(stop.island.title), name_of(stop))


def invitation(stop: Stop, progress: Progress) -> Message:
    if not stop.number:
        text = _("A short lesson, which you learn by playing.")
    elif stop.key in progress.unfinished:
        text = _("It is just as you left it.")
    elif stop.key in progress.finished:
        text = _("No miss and no hint earns a star.")
    elif stop.island.name in IDEAS:
        text = _("A whole board that you cannot clear without this idea.")
    else:
        text = _("A whole board to try it on.")
    return Message(_("Next: {title}", title=title_of(stop)), text)


def on_what_follows(stop: Stop, following: Stop | None) -> str:
    if not following:
        return _("You have sailed the whole path. The puzzles never end.")
    if following.island != stop.island:
        return _("The next island is “{title}”.", title=_(following.island.title))
    if not following.number:
        return _("This island’s lesson is next.")
    return _("Board {number} of {total} is next.", number=following.number, total=len(stop.island.boards))


def on_an_island(stops: list[Stop], progress: Progress) -> str:
    states = [state_of(stop, progress) for stop in stops]
    done, perfect = sum(each in ("done", "perfect") for each in states), states.count("perfect")
    return sentences(
        _("Island {number}.", number=stops[0].island.number),
        _("Parts done: {number} of {total}.", number=done, total=len(stops)) if done else None,
        ngettext("{count} board is perfect.", "{count} boards are perfect.", perfect) if perfect else None,
    )


def on_puzzles(weakest: Technique | None, variant: str) -> str:
    board = _("The board is {variant}.", variant=variant_name(variant)) if variant != Spec.variant else None
    if weakest:
        return sentences(_("Weakest: {technique}.", technique=_(TECHNIQUE_NAMES[weakest])), board)
    return sentences(_("They get harder as you get better."), board)


def on_the_move(solving: Solving) -> str | None:
    moves = solving.puzzle.moves
    return _("Move {number} of {moves}", number=solving.moves + 1, moves=moves) if moves > 1 else None


def rush_subject(*, timed: bool) -> str:
    return "timed" if timed else "untimed"


def signed(change: int) -> str:
    return number(change, "+d").replace("-", "−")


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
    state = _("None of your mistakes is due now.") if found and not due else None
    source = _("An avoidable guess in one of your games comes back here as a puzzle.")
    looking = ngettext(
        "{count} game is still being looked through.", "{count} games are still being looked through.", games_left
    )
    costs = (_(_COSTS[cause]) for cause, lost in losses if cause in _COSTS and lost > 1)
    return sentences(state, next(costs, None if state else source), looking if games_left else None)
