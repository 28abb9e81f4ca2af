"""The daily's page: the streak, and each day's result."""

import datetime
from functools import partial

from msqt.app.app import App
from msqt.app.daily import playing
from msqt.app.scene import Message
from msqt.app.screen import Page, Presence, changes
from msqt.language import N_, _, day_in_full, time_of_day
from msqt.logic.generation import daily, grade
from msqt.model import dailies, stakes
from msqt.model.history import Entry, Summary, first_attempts
from msqt.rules.arrays import cells_of
from msqt.rules.faces import Faces, faces_of
from msqt.rules.game import Game
from msqt.rules.metrics import format_time
from msqt.words.phrases import sentences

_FIRST = datetime.date(2000, 1, 1)
_GRADES = {"easy": N_("Its grade is Easy."), "medium": N_("Its grade is Medium."), "hard": N_("Its grade is Hard.")}


class CalendarPage(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app, "daily", N_("Daily"))
        self.today = self.day = datetime.date.min  # the last that can be chosen, and the one that is
        self._seen_today, self._checking = False, self.job()

    @property
    def results(self) -> dict[datetime.date, Entry]:
        return first_attempts(self.profile.dailies)

    @property
    def summary(self) -> Summary:
        return dailies.summary(self.profile.dailies, self.today)

    @property
    def opening(self) -> Faces:
        """The chosen day's board as it is first seen, or cleared if it has been won."""
        game, result = Game(daily(self.day)), self.results.get(self.day)
        for cell in cells_of(~game.board.mines) if result and result.outcome == "won" else ():
            if game.position.numbers[cell] < 0:
                game.open(cell)
        return faces_of(game)

    @property
    def next_one(self) -> str:
        release = dailies.next_release()
        if release.date() == dailies.now().astimezone().date():
            return _("The next daily comes today at {time}, your time.", time=time_of_day(release.time()))
        return _("The next daily comes tomorrow at {time}, your time.", time=time_of_day(release.time()))

    @property
    def result(self) -> str:
        if (entry := self.results.get(self.day)) is None:
            return _("In progress.") if self._live else _("Not played.")
        if entry.outcome != "won":
            return _("Not won.") if entry.ranked else _("Not won, as practice.")
        won = N_("Won in {time}, 3BV {bbbv}.") if entry.ranked else N_("Won in {time}, 3BV {bbbv}, as practice.")
        return _(won, time=format_time(entry.time), bbbv=entry.bbbv)

    @property
    def level(self) -> str:
        level = grade(daily(self.day))
        assert level, "a daily needs no guess"
        return _(_GRADES[level])

    @property
    def message(self) -> Message:
        if self._live or self._counts:
            terms = _("Your first attempt counts toward the streak.")
        elif self.day == self.today and self.day not in self.results:
            terms = _("You have seen this board before, so playing it is practice.")
        else:
            terms = _("Playing it now is practice.")
        return Message(day_in_full(self.day), sentences(self.result, terms))

    @property
    def way_in(self) -> str:
        return _("Continue") if self._live else _("Play") if self._counts else _("Practise")

    @property
    def _live(self) -> bool:
        return playing.in_progress(self.app, self.day) is not None

    @property
    def _counts(self) -> bool:
        attempted = self._seen_today or self.day in self.results
        return stakes.ranked(stakes.of_a_daily(self.day, self.today, attempted=attempted))

    def settle(self, presence: Presence) -> None:
        if self.today != self.profile.today:  # as it opens, and at midnight
            self.today = self.day = self.profile.today
            self._seen_today = False
            self.profile.read_attempted(self._checking, self.today, partial(setattr, self, "_seen_today"))

    @changes
    def choose(self, day: datetime.date) -> None:
        self.day = max(_FIRST, min(day, self.today))

    @changes
    def play(self) -> None:
        self.close()
        playing.play(self.app, self.day)

    @changes
    def share(self) -> None:
        playing.share(self.app, self.results[self.day], self.profile.dailies)
