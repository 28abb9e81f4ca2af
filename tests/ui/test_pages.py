"""What holds for every page."""

from functools import partial

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

import games
import msqt
from boards import RASH
from msqt.app.learn.course import islands
from msqt.app.learn.page import LearnPage
from msqt.language import LANGUAGES
from msqt.rules.move import Action, Move
from msqt.storage.store import Store
from msqt.ui.pages.sea_chart import Land
from msqt.ui.shell.translation import speak
from msqt.ui.widgets.ink import Ink

KEYS = {
    "Ctrl+B": "Choose a Board",
    "Ctrl+N": "Choose a Board",
    "Ctrl+Shift+D": "Daily",
    "Ctrl+L": "Learn",
    "Ctrl+I": "Statistics",
    "Ctrl+,": "Settings",
    "F1": "How to Play",
}


def fill(home):
    """With games on three boards, a streak of dailies, and a mistake."""
    other = msqt.generate(msqt.Spec(16, 16, 40, "knight"), (4, 4), seed=1)
    Store(home).save(
        [
            *(games.daily(days_ago) for days_ago in range(3)),
            games.record("abandoned", board=other, mode="no-guess", assist=1),
            games.record("lost")._replace(board=RASH, moves=(Move(Action.OPEN, (0, 4)),)),
            *(games.record(seconds=100.0 + number, mode="no-guess") for number in range(13)),
        ]
    )


def each_page(player):
    for key in KEYS:
        player.keys(key)
        yield player.page
        part = {"Statistics": -1, "Settings": 0}.get(KEYS[key])  # History, and Keys
        if part is not None and player.page.buttons[part].isEnabled():
            player.hit(player.page.buttons[part])
            yield player.page
    learn = LearnPage(player.app)
    for show in partial(learn.show_island, islands()[5]), learn.show_rating, learn.show_rush:
        show()
        yield player.page
    player.play(games.BOARD, games.Terms())
    player.spend(30)
    player.click(games.MOVES["won"])
    player.keys("Shift+I")
    yield player.page


@pytest.mark.parametrize("key", KEYS)
def test_a_page_stands_in_the_one_window_and_each_way_back_finds_the_game_running(launch, key):
    def game():
        return player.game, player.view.faces.tolist(), player.view.board_rect, player.controller.cursor.cell

    (player := launch()).begin()
    player.keys("Left F")
    before, clock = game(), player.attempt.clock
    for leave, how in (player.push, "Back"), (player.keys, "Esc"), (player.keys, "Alt+Left"):
        player.keys(key)
        assert [each for each in QApplication.topLevelWidgets() if each.isVisible()] == [player.window]
        assert (player.title, player.page.isAncestorOf(QApplication.focusWidget())) == (KEYS[key], True)
        assert (clock.running, player.view.paused, player.view.isVisible()) == (False, True, False)
        leave(how)
        assert (player.app.page, game()) == (None, before)
        assert (clock.running, player.view.paused, player.view.hasFocus()) == (True, False, True)
    assert [words for words in player.heard if "Paused" in words or "Resumed" in words] == []


def test_figures_lead_back_to_the_result(launch):
    (player := launch()).begin()
    player.win(player.click)
    player.settle()
    result = player.message
    for leave, how in (player.push, "Back"), (player.keys, "Esc"), (player.keys, "Alt+Left"):
        player.push("Figures")
        assert (player.title, player.page.window()) == ("Figures and Pace", player.window)
        leave(how)
        assert (player.message, player.view.hasFocus()) == (result, True)


def test_one_page_takes_the_place_of_another_unless_it_is_part_of_it(launch):
    player = launch()
    for name in "Daily", "Learn", "Statistics":
        player.push(name)
        assert player.title == name
    player.keys("Ctrl+,")
    player.push("Keys")
    player.keys("Esc")
    assert player.title == "Settings"
    player.keys("Esc")
    assert player.app.page is None


def test_the_keys_of_the_game_do_nothing_on_a_page(launch):
    (player := launch()).begin()
    opened, cursor = player.opened, player.controller.cursor.cell
    player.keys("Ctrl+L H P F C D O G Ctrl+Z Shift+F2 Esc")
    assert (player.opened, player.flags, player.controller.cursor.cell) == (opened, set(), cursor)
    assert (player.attempt.hints, player.attempt.terms.practice, player.view.paused) == (0, False, False)


def name_of(control):
    return QAccessible.queryAccessibleInterface(control).text(QAccessible.Text.Name)


def laid_out(player, content):
    """A new size takes a turn of the event loop for each level that it passes up."""
    before = None
    while before != (before := [part.geometry() for part in content.findChildren(QWidget)]):
        for _turn in range(3):
            player.settle()
    return content


def clipped(part):
    """Whether it sticks out of its parent, or is too low for its words."""
    fits = part.objectName() == "scrolled" or part.parentWidget().rect().contains(part.geometry())
    low = part.hasHeightForWidth() and part.height() < part.heightForWidth(part.width())
    return low or not part.width() or not fits


@pytest.fixture
def cut_short(monkeypatch):
    """The texts that have been painted with an ellipsis."""

    def write(ink, area, text, font, *rest):
        if ink.skin.metrics[font].horizontalAdvance(text) > area.width() + 1:
            texts.add(text)
        plain(ink, area, text, font, *rest)

    texts, plain = set(), Ink.write
    monkeypatch.setattr(Ink, "write", write)
    return texts


@pytest.mark.slow
@pytest.mark.parametrize("played", [False, True])
@pytest.mark.parametrize("scale", [1, 2])
@pytest.mark.parametrize("language", LANGUAGES)
def test_each_page_fits_a_phone(launch, home, calendar, font, cut_short, language, scale, played):
    if played:
        fill(home)
    font(scale)
    speak(language, QLocale.c())
    (player := launch()).window.resize(360, 640)
    faults = []
    for page in each_page(player):
        content = laid_out(player, page.area.widget())
        assert (player.window.width(), content.width()) == (360, page.area.viewport().width())
        assert page.area.horizontalScrollBar().maximum() == 0
        parts = [part for part in content.findChildren(QWidget) if part.isVisible() and part.focusPolicy()]
        parts += [*{part.parentWidget() for part in parts} - {content}, *page.buttons]
        faults += [
            (page.page.name, "clipped", name_of(part)) for part in parts if clipped(part) or not part.isVisible()
        ]
        cut_short.clear()
        for button in filter(lambda part: isinstance(part, QAbstractButton), parts):
            button.grab()
        faults += [(page.page.name, "cut short", text) for text in cut_short]
    assert not faults, str(faults)


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "es", "ru"])
def test_no_word_is_broken_on_a_phone(launch, home, calendar, monkeypatch, language):
    def wrap(ink, area, text, font, *rest):
        room.extend((area.width() - ink.skin.metrics[font].horizontalAdvance(word), word) for word in text.split())
        return plain(ink, area, text, font, *rest)

    room, plain = [], Ink.wrap
    fill(home)
    speak(language, QLocale.c())
    (player := launch()).window.resize(360, 640)
    for page in each_page(player):
        content = laid_out(player, page.area.widget())
        with monkeypatch.context() as patch:
            patch.setattr(Ink, "wrap", wrap)
            content.grab()
    assert min(room)[0] >= 0, min(room)


@pytest.mark.slow
@pytest.mark.parametrize(("played", "width"), [(False, 360), (True, 360), (True, 1100)])
def test_tab_reaches_every_control_of_a_page_and_each_has_a_name(launch, home, calendar, played, width):
    def stop(control):
        """The arrows go through the rest of a choice, and of the path."""
        grouped = isinstance(control, Land) or (isinstance(control, QAbstractButton) and control.autoExclusive())
        return control.parentWidget() if grouped else control

    if played:
        fill(home)
    (player := launch()).window.resize(width, 640)
    for page in each_page(player):
        controls = [
            each
            for each in (*page.findChildren(QWidget), *page.buttons, player.controller.stage.top_bar.back)
            if each.isVisible() and each.isEnabled() and each.focusPolicy() and not each.focusProxy()
        ]
        reached = []
        while (focused := QApplication.focusWidget()) not in reached:
            reached.append(focused)
            assert not focused.visibleRegion().isEmpty(), name_of(focused)
            QTest.keyClick(focused, Qt.Key.Key_Tab)
            player.settle()
        assert focused is reached[0]
        assert [name_of(each) for each in controls if stop(each) not in map(stop, reached)] == []
        assert [type(each) for each in (*controls, *reached) if not name_of(each).strip()] == []


def test_a_control_is_given_no_passing_name(launch, home, calendar, monkeypatch):
    """A reader that lags behind a page as it loads would say both, and then the name once more."""

    def note(control, name):
        given.append((control, name))
        rename(control, name)

    fill(home)
    given, rename = [], QWidget.setAccessibleName
    monkeypatch.setattr(QWidget, "setAccessibleName", note)
    (player := launch()).keys("Ctrl+I")

    def names(button):
        return {name for control, name in given if control is button}

    assert names(player.page.filters.board) == {"Board", "Board: Square 5×5/2, no-guess"}
    assert names(player.controller.stage.top_bar.title) - {""} == {"Square Beginner, No-Guess", "Statistics"}
