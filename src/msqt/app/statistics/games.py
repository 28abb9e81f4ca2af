"""The games of a board, as Statistics and its History choose and filter them."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from operator import attrgetter

from msqt.app.app import App
from msqt.app.charts import Row
from msqt.app.review.screen import review
from msqt.app.scene import Message
from msqt.app.screen import Page, Presence, changes
from msqt.language import N_, _, ngettext
from msqt.model.history import Category, Entry, Overview, fastest_wins
from msqt.words.names import GRADE_NAMES, category_name


class GamesPage(Page, ABC):
    def __init__(self, app: App, name: str, title: str, *, is_part: bool = False) -> None:
        super().__init__(app, name, title, is_part=is_part)
        self.overview: Overview | None = None  # until it has been read
        self.category: Category | None = None  # None stands for all
        self.picked = {"flags": "", "grade": ""}
        self._entries: list[Entry] | None = None
        self._searching = False  # for mistakes, which also tells more of the same games
        self._reading, self._asking = self.job(), self.job()

    @property
    def boards(self) -> dict[Category | None, Row]:
        return {each.category: Row(category_name(each.category)) for each in (self.overview or Overview([], 0)).boards}

    def options(self, name: str) -> dict[str, Row]:
        """Return a filter's values; none, if it makes no sense for this board."""
        if name == "flags" and self.category and not self.category.assist:
            return {"": Row(_("With or without flags")), "none": Row(_("No flags"))}
        if name == "grade" and self.category and self.category.mode in ("no-guess", "daily"):
            return {"": Row(_("Any grade"))} | {grade: Row(_(text)) for grade, text in GRADE_NAMES.items()}
        return {}

    def settle(self, presence: Presence) -> None:
        searched, self._searching = self._searching, bool(self.profile.mistakes.games_left)
        if searched and not self._searching and self.category:
            self._read_games()

    @changes
    def choose(self, category: Category | None) -> None:
        self.category, self._entries = category, None
        self._read_games()

    @changes
    def pick(self, option: str, value: str) -> None:
        self.picked[option] = value
        if self._entries is not None:
            self._filter(self._entries)

    def review(self, entry: Entry) -> None:
        self.profile.read_game(self._asking, entry, lambda record: review(self.app, record) if record else None)

    @abstractmethod
    def _take(self, games: list[Entry]) -> None:
        """These pass the filters. The oldest is first."""

    def _read_games(self) -> None:
        self.profile.read_games(self._reading, self.category, self._filter)

    def _filter(self, entries: list[Entry]) -> None:
        no_flags, grade = (self.options(name) and self.picked[name] for name in ("flags", "grade"))
        self._entries = entries
        self._take(
            [each for each in entries if (not no_flags or each.flagged == 0) and (not grade or each.grade == grade)]
        )


class HistoryPage(GamesPage):
    def __init__(self, statistics: GamesPage) -> None:
        super().__init__(statistics.app, "history", N_("History"), is_part=True)
        self.overview, self.category = statistics.overview, statistics.category
        self.picked = statistics.picked | {"order": "newest"}
        self.games: Sequence[Entry] = ()

    @property
    def boards(self) -> dict[Category | None, Row]:
        return {None: Row(_("All boards")), **super().boards}

    @property
    def message(self) -> Message:
        if self._entries is None:
            return Message(_("Loading…"))
        count = ngettext("{count} game", "{count} games", len(self.games))
        return Message(
            count, _("Choose one to go through it again.") if self.games else _("No game fits these filters.")
        )

    def options(self, name: str) -> dict[str, Row]:
        orders = {"newest": Row(_("Newest first")), "fastest": Row(_("Fastest wins"))}
        return orders if name == "order" else super().options(name)

    def begin(self) -> None:
        self._read_games()

    def _take(self, games: list[Entry]) -> None:
        self.games = (
            fastest_wins(games) if self.picked["order"] == "fastest" else sorted(games, key=attrgetter("began"))[::-1]
        )
