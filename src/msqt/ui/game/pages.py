"""A view for each page that is open. They load late, to keep the start short."""

from importlib import import_module
from typing import TYPE_CHECKING

from msqt.app.app import App
from msqt.app.screen import Page
from msqt.ui.looks.skin import Skin

if TYPE_CHECKING:
    from msqt.ui.pages.view import AnyPageView

_VIEWS = {  # by the page's name
    "about": "help:HelpView",
    "analyse_from": "analyse:AnalyseView",
    "choose": "choose:ChooseView",
    "daily": "daily:DailyView",
    "figures": "figures:FiguresView",
    "help": "help:HelpView",
    "history": "history:HistoryView",
    "island": "island:IslandView",
    "keys": "keys:KeysView",
    "learn": "learn:LearnView",
    "meanings": "analyse:MeaningsView",
    "rating": "rating:RatingView",
    "rush": "rush:RushView",
    "settings": "settings:SettingsView",
    "statistics": "statistics:StatisticsView",
    "transfer": "transfer:TransferView",
}


class Pages:
    """A page that lies under another screen keeps its view, and so the player's place in it."""

    def __init__(self, app: App, skin: Skin) -> None:
        self._app, self._skin = app, skin
        self._views: dict[Page, AnyPageView] = {}

    def on_top(self) -> "AnyPageView | None":
        """Return the view of the page that is shown, brought up to date."""
        if (page := self._app.page) is None:
            return None
        if page not in self._views:
            module, name = _VIEWS[page.name].split(":")
            self._views[page] = getattr(import_module(f"msqt.ui.pages.{module}"), name)(page, self._skin)
        self._views[page].refresh()
        return self._views[page]

    def tidy(self) -> None:
        for page in [each for each in self._views if each not in self._app.screens]:
            self._views.pop(page).discard()
