"""Learn's page, and its parts for an island and for the rating."""

import time

import numpy as np

from msqt.app.app import App
from msqt.app.charts import Plot, Row, Series
from msqt.app.learn import words
from msqt.app.learn.course import Island, Stop, islands, next_stop
from msqt.app.learn.path import visit
from msqt.app.learn.puzzle import PuzzleScreen
from msqt.app.learn.rush_page import RushPage, rush
from msqt.app.learn.streams import Rated, YourMistakes
from msqt.app.scene import Message
from msqt.app.screen import Page, changes
from msqt.language import N_, _, ngettext, number
from msqt.logic.techniques import TECHNIQUES, Technique
from msqt.model.dailies import DAY
from msqt.model.rating import START, Rating
from msqt.rules.variants import VARIANTS
from msqt.words.phrases import labels, listed

_BASICS = 2  # islands whose lessons come before the player's mistakes
_MOST_RECENT = 6  # variants
_CHARTED, _SPOKEN = 200, 5  # of the latest ratings


class LearnPage(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app, "learn", N_("Learn"))
        self.variant = app.next_game.spec.variant  # of the puzzles

    @property
    def next_stop(self) -> Stop | None:
        return next_stop(self.profile.progress)

    @property
    def advises_mistakes(self) -> bool:
        """They wait for an island that is under way, and for the first lessons."""
        stop, finished = self.next_stop, self.profile.progress.finished
        basics = all(island.name in finished for island in islands()[:_BASICS])
        return bool(self.profile.mistakes.due) and (stop is None or (basics and not stop.number))

    @property
    def message(self) -> Message:
        if self.advises_mistakes:
            return Message(_("Next: your mistakes"), _("Positions from your own games, as puzzles."))
        if stop := self.next_stop:
            return words.invitation(stop, self.profile.progress)
        return Message(_("Next: puzzles"), _("You have sailed the whole path. The puzzles never end."))

    def begin(self) -> None:
        self.profile.look_for_mistakes(at_once=True)

    @changes
    def go_on(self) -> None:
        if self.advises_mistakes:
            self.practise()
        elif stop := self.next_stop:
            visit(self.app, stop)
        else:
            self.solve()

    @changes
    def solve(self, technique: Technique | None = None) -> None:
        self.app.open(PuzzleScreen(self.app, Rated(self.profile, technique, self.variant)))

    @changes
    def rush(self, *, timed: bool) -> None:
        rush(self.app, timed=timed)

    @changes
    def practise(self) -> None:
        if self.profile.mistakes.upcoming:
            self.app.open(PuzzleScreen(self.app, YourMistakes(self.app)))
        else:
            self.app.tell(Message(_("Your mistakes"), words.on_mistakes(self.profile.mistakes)))

    def show_island(self, island: Island) -> None:
        self.app.open(IslandPage(self.app, island))

    def show_rating(self) -> None:
        self.app.open(RatingPage(self))

    def show_rush(self) -> None:
        self.app.open(RushPage(self.app))


class IslandPage(Page):
    def __init__(self, app: App, island: Island) -> None:
        super().__init__(app, "island", island.title, is_part=True)
        self.island = island

    @property
    def next_stop(self) -> Stop:
        """Once all are done, a board that is not yet perfect, or else the lesson."""
        progress, stops = self.profile.progress, self.island.stops
        return next_stop(progress, self.island) or next(
            (each for each in stops if progress.finished[each.key]), stops[0]
        )

    @property
    def message(self) -> Message:
        return words.invitation(self.next_stop, self.profile.progress)

    @changes
    def visit(self, stop: Stop) -> None:
        """The path leads on to other islands, so the way back is to the chart."""
        self.close()
        visit(self.app, stop)


class RatingPage(Page):
    def __init__(self, learn: LearnPage) -> None:
        about = N_("Your rating rises when you solve a puzzle, and falls when you miss one.")
        super().__init__(learn.app, "rating", N_("Puzzles"), about, is_part=True)
        self.learn = learn

    @property
    def variants(self) -> list[str]:
        """Wrapped ones and the player's own come once they have been played."""
        return [*dict.fromkeys([*VARIANTS, self.learn.variant, *self.app.settings.variants_played[:_MOST_RECENT]])]

    @property
    def techniques(self) -> dict[Technique, Row]:
        return {technique: _skill(self.profile.progress.rating, technique) for technique in TECHNIQUES}

    @changes
    def choose(self, variant: str) -> None:
        self.learn.variant = variant


def history_of(rating: Rating) -> Series:
    values = [START, *(value for _when, value in rating.history)][-_CHARTED - 1 :]
    if len(values) == 1:
        return Series(_("The chart begins with your first puzzle."))
    caption = ngettext("Your rating over {count} puzzle.", "Your rating over {count} puzzles.", len(values) - 1)
    latest = _("The latest were {ratings}.", ratings=listed([number(round(each), "d") for each in values[-_SPOKEN:]]))
    line = Plot("line", np.linspace(0, 1, len(values)), values)
    return Series(caption, [line], max(values), in_words=latest, least=min(values))


def trend_of(rating: Rating) -> str:
    if rating.provisional:
        return _("provisional rating")
    change = round(rating.value) - round(rating.at(time.time() - 7 * DAY))
    return _("rating, {change} this week", change=words.signed(change)) if change else _("rating")


def _skill(rating: Rating, technique: Technique) -> Row:
    name, skill = _(words.TECHNIQUE_NAMES[technique]), rating.skills[technique]
    if not skill.tried:
        return Row(name, _("Not tried"))
    score = _("{solved} of {tried} solved", solved=skill.solved, tried=skill.tried)
    detail = labels(score, _("your weakest") if technique == rating.weakest else None)
    return Row(name, detail, number(round(rating.of(technique)), "d"), share=skill.solved / skill.tried)
