"""Putting an app together. The tables say which folder has each command that is no screen's own."""

import time
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path

from msqt.app.app import App
from msqt.app.game.screen import ask_for_new_game, start_as_stored
from msqt.app.jobs import Queue
from msqt.app.screen import Page
from msqt.language import N_
from msqt.model.settings import NextGame, Settings

# Each is a page to open or a function to call, in `msqt.app`. The start can do without them, so they load late.
WITH_A_PROFILE = {
    "choose": "choose.page:ChoosePage",
    "custom": "choose.page:customise",
    "daily": "daily.playing:play",
    "calendar": "daily.calendar:CalendarPage",
    "share_daily": "daily.playing:share_latest",
    "share": "sharing.saving:share",
    "reply": "sharing.saving:share",
    "save_board": "sharing.saving:save_board",
    "save_replay": "sharing.saving:save_replay",
    "save_position": "sharing.saving:save_position",
    "back_up": "sharing.backup:back_up",
    "learn": "learn.page:LearnPage",
    "analyse": "analyse.page:AnalysePage",
    "statistics": "statistics.page:StatisticsPage",
}
WHEN_OFFERED = {  # by the screen that has the board
    "review": "review.screen:review_the_game",
    "details": "review.figures:FiguresPage",
    "practise": "learn.puzzle:practise",
    "lesson": "learn.path:take_the_hinted",
    "first_lesson": "learn.path:take_the_first",
    "first_game": "game.screen:ask_for_a_first_game",
}
_HELP = N_("How to Play"), N_("The lessons teach all this by playing.")
_PLAIN_PAGES = {"settings": (N_("Settings"), N_("Each change takes effect at once.")), "help": _HELP, "about": _HELP}


def new_app(
    queue: Queue,
    folder: Path | None = None,
    settings: Settings | None = None,
    next_game: NextGame | None = None,
    now: Callable[[], float] = time.perf_counter,
) -> App:
    """Return an app at a new game or, if the `folder` has one in progress, at that one, paused."""
    app = App(queue, folder, now)
    app.always["new"] = partial(ask_for_new_game, app)
    app.on_offer = {name: partial(_run, place, app) for name, place in WHEN_OFFERED.items()}
    if folder:
        app.always |= {name: partial(_run, place, app) for name, place in WITH_A_PROFILE.items()}
        app.always |= {name: partial(app.open, Page(app, name, *texts)) for name, texts in _PLAIN_PAGES.items()}
    app.settings, app.next_game = settings or app.settings, next_game or app.next_game
    app.change(partial(start_as_stored, app))
    return app


def _run(place: str, app: App) -> None:
    module, name = place.split(":")
    if isinstance(page := getattr(import_module(f"msqt.app.{module}"), name)(app), Page):
        app.open(page)
