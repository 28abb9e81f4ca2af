"""Statistics: a board's figures and charts, then why games are lost, the days played, and the other boards."""

import datetime
from functools import partial
from pathlib import Path

from msqt.app.app import App
from msqt.app.charts import Row
from msqt.app.events import ToSave
from msqt.app.scene import Message, Question
from msqt.app.statistics.games import GamesPage, HistoryPage
from msqt.app.statistics.report import CAUSES, Report, caveats, report_on, row_of_a_board
from msqt.language import N_, _, day_in_full, ngettext, number
from msqt.logic.analysis import percent
from msqt.model import dailies, export
from msqt.model.history import Category, Entry, Overview
from msqt.rules.error import Error
from msqt.words.phrases import Tone, labels, sentences

_MOST_BOARDS = 5
_MONTH = 30  # days


class StatisticsPage(GamesPage):
    def __init__(self, app: App) -> None:
        super().__init__(app, "statistics", N_("Statistics"))
        self.report = Report()
        self._loading, self._reporting = self.job(), self.job()

    @property
    def message(self) -> Message:
        if not self.overview:
            return Message(_("Loading…"))
        boards, unexamined = self.overview.boards, sum(each.avoidable is None for each in self._entries or ())
        played, won = sum(each.played for each in boards), sum(each.won for each in boards)
        title = ngettext("{count} game", "{count} games", played) if boards else _("No games yet")
        rate = (
            _("You have won {won}, which is {share}%.", won=number(won), share=percent(won / played)) if won else None
        )
        return Message(title, sentences(rate, caveats(self.overview.damaged, unexamined)))

    @property
    def losses(self) -> list[tuple[Row, float]]:
        """Each cause of the latest losses on all boards, with its share. Bad luck is last."""
        losses = sorted(self.profile.mistakes.losses, key=lambda each: each[0] == "luck")
        shares = [(cause, lost / sum(count for _cause, count in losses)) for cause, lost in losses]
        return [
            (Row(_(CAUSES[cause].name), "", f"{percent(share)}%", "text" if cause == "luck" else "bad"), share)
            for cause, share in shares
        ]

    @property
    def on_losses(self) -> str:
        """What the costliest cause means."""
        meanings = (_(CAUSES[cause].meaning) for cause, _lost in self.profile.mistakes.losses)
        return next(meanings, _("Each loss will be put down to a slip, a missed proof or bad luck."))

    @property
    def today(self) -> datetime.date:
        """By the player's own clock, unlike the daily's."""
        return dailies.now().astimezone().date()

    @property
    def days(self) -> dict[datetime.date, int]:
        played = self.overview.days if self.overview else {}
        return {datetime.date.fromisoformat(day): games for day, games in played.items()}

    @property
    def days_in_words(self) -> str:
        latest = _("The latest was {day}.", day=day_in_full(max(self.days))) if self.days else None
        return sentences(self._days_lately, latest)

    @property
    def daily_streak(self) -> str:
        summary = dailies.summary(self.profile.dailies, self.profile.today)
        streak = labels(_("Daily streak {count}", count=summary.streak), _("best {count}", count=summary.best_streak))
        return streak if summary.won else ""

    @property
    def _days_lately(self) -> str:
        lately = sum(0 <= (self.today - day).days < _MONTH for day in self.days)
        return ngettext(
            "You have played on {count} of the last 30 days.", "You have played on {count} of the last 30 days.", lately
        )

    @property
    def other_boards(self) -> dict[Category, Row]:
        others = [each for each in (self.overview.boards if self.overview else ()) if each.category != self.category]
        return {each.category: row_of_a_board(each) for each in others[:_MOST_BOARDS]}

    def begin(self) -> None:
        def take(found: Overview | None) -> None:
            self.overview, self.report = found or Overview([], 0), Report()
            self.choose(next(iter(self.boards), None))

        self.profile.read_overview(self._loading, take)
        self.profile.look_for_mistakes()

    def show_history(self) -> None:
        self.app.open(HistoryPage(self))

    def export(self, kind: str) -> None:
        def write(entries: list[Entry]) -> None:
            def ask(text: str) -> None:
                name, filters = f"msqt-games.{kind}", f"{kind.upper()} (*.{kind})"
                self.app.emit(ToSave(_("Export the Games"), name, filters, lambda _path: text, done))

            def done(result: Path | Error) -> None:
                saved = ngettext(
                    "{count} game saved to {path}.", "{count} games saved to {path}.", len(entries), path=result
                )
                failed = isinstance(result, Error)
                self._notify(_("Export"), str(result) if failed else saved, "bad" if failed else "text")

            lines = export.as_csv if kind == "csv" else export.as_json
            self._asking.start(lambda task: "".join(task.while_wanted(lines(lambda: entries))), ask)

        self.profile.read_games(self._asking, None, write, in_full=True)

    def reset(self) -> None:
        def report(backup: Path | Error) -> None:
            if isinstance(backup, Error):
                kept = sentences(str(backup), _("All your games are still there."))
                self._notify(_("Nothing Was Reset"), kept, "bad")
            else:
                self._notify(_("Statistics Reset"), _("The backup is {path}.", path=backup))
                self.begin()

        question = Question(
            _("Reset all statistics?"), _("Every finished game is removed. A backup is kept."), _("Reset")
        )
        self.app.confirm(question, lambda: self.profile.reset(self.app.job(), report))

    def _notify(self, title: str, text: str, tone: Tone = "text") -> None:
        self.app.tell(Message(title, text, tone))

    def _take(self, games: list[Entry]) -> None:
        self._reporting.start(lambda _task: report_on(games), partial(setattr, self, "report"))
