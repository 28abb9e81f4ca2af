"""Learn's page: what to do next, the lessons, each technique's progress, and the player's mistakes."""

from msqt.app.app import App
from msqt.app.learn.course import Lesson, lessons
from msqt.app.learn.lesson import LessonScreen
from msqt.app.learn.puzzle import PuzzleScreen
from msqt.app.learn.words import TECHNIQUE_NAMES, task
from msqt.app.scene import Message
from msqt.app.screen import Page, changes
from msqt.language import N_, _
from msqt.logic.mistakes import Cause
from msqt.logic.techniques import TECHNIQUES, Technique
from msqt.model.learning import MASTERED, Mistakes, Progress
from msqt.rules.variants import VARIANTS

Subject = Lesson | Technique | None  # None stands for the mistakes that are due

_BASICS = 2  # lessons that come before all else, for a player with few games
_FEW_MISTAKES = 20
_MOST_RECENT = 6
_CURES: dict[Cause, Technique] = {"slip": "one", **{technique: technique for technique in TECHNIQUES}}


class LearnPage(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app, "learn", N_("Learn"))
        self.variant = app.next_game.spec.variant  # of the puzzles

    @property
    def variants(self) -> list[str]:
        """Wrapped ones and the player's own come once they have been played."""
        return [*dict.fromkeys([*VARIANTS, self.variant, *self.app.settings.variants_played[:_MOST_RECENT]])]

    @property
    def advice(self) -> Subject:
        return advise(self.profile.progress, self.profile.mistakes)

    @property
    def message(self) -> Message:
        if (advice := self.advice) is None:
            return Message(_("Next: Your Mistakes"), _("Positions from your own games, as puzzles."))
        if isinstance(advice, Lesson):
            return Message(_("Next: {title}", title=_(advice.title)), _("One idea, and three small boards."))
        return Message(_("Next: Puzzles, {technique}", technique=_(TECHNIQUE_NAMES[advice])), task(advice)[1])

    def begin(self) -> None:
        self.profile.look_for_mistakes()

    @changes
    def choose(self, variant: str) -> None:
        self.variant = variant

    @changes
    def start(self, subject: Subject) -> None:
        app = self.app
        app.configure(offers_a_lesson=False)
        if isinstance(subject, Lesson):
            app.open(LessonScreen(app, subject))
        elif subject:
            app.open(PuzzleScreen.of_technique(app, subject, self.variant))
        elif self.profile.mistakes.upcoming:
            app.open(PuzzleScreen.of_mistakes(app))
        else:
            app.refuse(_("None of your mistakes is due now."))


def advise(progress: Progress, mistakes: Mistakes) -> Subject:
    lesson = next((each for each in lessons() if each.name not in progress.lessons), None)
    needs_basics = lesson is not None and lesson.name in (each.name for each in lessons()[:_BASICS])
    if mistakes.due and not (needs_basics and mistakes.found < _FEW_MISTAKES):
        return None
    missed = (_CURES[cause] for cause, _lost in mistakes.losses if cause in _CURES)
    costly = (technique for technique in missed if progress.skills[technique].rating < MASTERED)
    return lesson or next(costly, None) or min(TECHNIQUES, key=lambda technique: progress.skills[technique].rating)
