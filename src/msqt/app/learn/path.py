"""The ways onto the path."""

from functools import partial

from msqt.app.app import App
from msqt.app.learn.course import Island, Stop, island_named, islands
from msqt.app.learn.lesson import LessonScreen
from msqt.app.learn.whole_board import WholeBoardScreen


def visit(app: App, stop: Stop) -> None:
    app.configure(offers_a_lesson=False)
    app.open((WholeBoardScreen if stop.number else LessonScreen)(app, stop, partial(visit, app)))


def take_the_first(app: App) -> None:
    _take(app, islands()[0])


def take_the_hinted(app: App) -> None:
    _take(app, island_named(app.board.walkthrough.lesson))


def _take(app: App, island: Island) -> None:
    """The lesson leads on to boards, which may be half played."""
    if app.profile:
        app.profile.look_for_mistakes()
    visit(app, island.stops[0])
