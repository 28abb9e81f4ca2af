import sys
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenuBar

from boards import TWO
from msqt.rules.arrays import cells_of
from player import LEFT

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)  # popups, offscreen

ITEMS = {
    "New Game": "F2",
    "Restart This Board": "Shift+F2",
    "Choose a Board": "Ctrl+B",
    "Daily Calendar": "Ctrl+Shift+D",
    "Undo": "Ctrl+Z",
    "Pause": "P",
    "Share Board": "Ctrl+C",
    "Paste Board or Screenshot": "Ctrl+V",
    "Analyse": "Ctrl+A",
    "Open File…": "Ctrl+O",
    "Save Board As…": "Ctrl+S",
    "Save Position As…": "Ctrl+Shift+S",
    "Save Replay As…": "",
    "Back Up…": "",
    "Copy as a Picture": "Ctrl+Shift+C",
    "Statistics": "Ctrl+I",
    "Settings": "Ctrl+,",
    "Quit": "Ctrl+Q",
    "Zoom In": "Ctrl++ or Ctrl+=",
    "Zoom Out": "Ctrl+-",
    "Fit": "Ctrl+0",
    "Fit Window to Board": "",
    "Full Screen": "F11",
    "Mark with “?”": "Q",
    "Finish the Number": "D",
    "Sum Up the Cell": "S",
    "Next Cell of the Hint": "Y",
    "Read the Row": "R",
    "Read the Column": "Shift+R",
    "Game Status": "I",
    "Go to Cell…": "G",
    "Next Number to Finish": "A",
    "Next Unfinished Number": "N",
    "Next Hidden Neighbour": "E",
    "Back to the Number": "B",
    "Learn": "Ctrl+L",
    "Hint": "H",
    "Odds": "O",
    "How to Play": "F1",
    "Report a Bug": "",
    "About msqt": "",
}
ALT = Qt.Key.Key_Alt


def items_of(menu):
    for item in menu.actions():
        if item.menu():
            yield from items_of(item.menu())
        elif not item.isSeparator():
            yield item


def test_the_menu_names_each_command_with_its_key(launch):
    menu = launch().window.menus.menu
    assert sorted(item.text() for item in items_of(menu)) == sorted(map("\t".join, ITEMS.items()))


def test_what_can_seldom_be_used_is_in_the_menu_only_then(launch):
    def extras():
        game = next(item.menu() for item in player.window.menus.menu.actions() if item.text() == "This Game")
        game.aboutToShow.emit()
        return [item.iconText() for item in items_of(game) if item.iconText() not in ITEMS]

    (player := launch()).widget.play(TWO)
    assert extras() == []
    player.keys("H")
    assert extras() == ["Next Statement", "Lesson on This"]
    player.click(cells_of(TWO.mines)[0])
    assert extras() == ["Review", "Figures and Pace"]


@pytest.mark.parametrize("page", ["", "Ctrl+N", "F1"])
@pytest.mark.parametrize("way", ["button", Qt.Key.Key_F10, ALT])
def test_the_menu_opens_by_its_button_f10_or_a_lone_alt(launch, way, page):
    (player := launch()).keys(page)
    assert player.window.findChild(QMenuBar) is None
    if way == "button":
        player.hit(player.window.menus.button)
    else:
        QTest.keyClick(player.window.windowHandle(), way)
    player.settle()
    menu = QApplication.activePopupWidget()
    assert (menu.title(), menu.activeAction().iconText()) == ("Menu", "New Game")
    for key in *[Qt.Key.Key_Down] * 3, Qt.Key.Key_Return:
        QTest.keyClick(menu, key)
    assert (player.title, QApplication.activePopupWidget()) == ("Learn", None)


@pytest.mark.parametrize("other", ["key", "click", "shift"])
def test_alt_with_anything_else_opens_no_menu(launch, other):
    window = launch().window.windowHandle()
    held = Qt.KeyboardModifier.ShiftModifier if other == "shift" else Qt.KeyboardModifier.NoModifier
    QTest.keyPress(window, ALT, held)
    if other == "key":
        QTest.keyClick(window, Qt.Key.Key_Left)
    elif other == "click":
        QTest.mouseClick(window, LEFT, pos=QPoint(2, 2))
    QTest.keyRelease(window, ALT, held)
    assert QApplication.activePopupWidget() is None


def test_a_narrow_window_has_its_pages_in_the_menu(launch):
    (player := launch()).window.resize(360, 640)
    player.pick(player.window.menus.button, "Statistics")
    assert (player.title, player.window.daily_button.isVisible()) == ("Statistics", False)


def test_macos_keeps_a_bar_with_every_command_and_no_shortcut_that_would_take_a_letter(launch, monkeypatch):
    for module in "shell.menus", "input.actions":
        monkeypatch.setattr(f"msqt.ui.{module}.sys", SimpleNamespace(**vars(sys) | {"platform": "darwin"}))
    player = launch()
    items = list(items_of(bar := player.window.menuBar()))
    assert (player.window.menus.button, all(item.menu() for item in bar.actions())) == (None, True)
    assert sorted(item.text() for item in items) == sorted("    ".join(each).strip() for each in ITEMS.items())
    assert [item for item in items if item.shortcut() != QKeySequence()] == []
    player.keys("F10")
    assert QApplication.activePopupWidget() is None
    next(item for item in items if item.iconText() == "Settings").trigger()
    player.pick(player.page.controls["language"], "Español")
    player.qtbot.waitUntil(lambda: player.window.game_widget is not player.widget)
    [bar] = player.window.findChildren(QMenuBar)
    assert (bar.actions()[0].text(), len(list(items_of(bar)))) == ("Jugar", len(ITEMS))
