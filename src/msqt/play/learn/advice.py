"""What to do next."""

from msqt.logic.techniques import TECHNIQUES, Technique
from msqt.play.learn.lessons import Lesson, lessons
from msqt.records.learning import MASTERED, Progress

_BASICS = 2  # lessons that come before all else, for a player with few games
_FEW_MISTAKES = 20


def advise(progress: Progress, found: int, due: int, losses: list[tuple[Technique, int]]) -> Lesson | Technique | None:
    """Return a lesson, a technique to practise, or None for the mistakes that are due."""
    lesson = next((each for each in lessons() if each.name not in progress.lessons), None)
    needs_basics = lesson is not None and lesson.name in (each.name for each in lessons()[:_BASICS])
    if due and not (needs_basics and found < _FEW_MISTAKES):
        return None
    costly = (technique for technique, _lost in losses if progress.skills[technique].rating < MASTERED)
    return lesson or next(costly, None) or min(TECHNIQUES, key=lambda technique: progress.skills[technique].rating)
