import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from msqt.version import VERSION

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)  # popups, offscreen


def at_the_top(page):
    return page.text.cursorForPosition(QPoint(20, 20)).block().text()


@pytest.mark.parametrize("width", [360, 1000])
def test_help_has_contents_and_keys_for_its_headings(launch, width):
    player = launch()
    player.window.resize(width, 640)
    player.keys("F1 H H Shift+H")
    page = player.page
    assert (page.text.textCursor().block().text(), page.topic.row.title) == ("Chording", "Chording")
    assert (page.topic.isVisible(), page.contents.isVisible()) == (width == 360, width == 1000)
    if width == 360:
        player.pick(page.topic, "Other boards")
    else:
        QTest.keyClick(page.contents, Qt.Key.Key_Down)
    assert at_the_top(page) == "Other boards"


def test_help_lists_the_player_s_own_keys_and_leads_to_learn(launch):
    (player := launch()).configure(keys={"hint": ["Z"]})
    player.keys("F1")
    assert {"Hint: Z", "Back: Alt+Left"} <= set(player.page.text.toPlainText().splitlines())
    player.push("Learn")
    assert player.title == "Learn"


def test_about_opens_help_where_the_version_shows(launch):
    (player := launch()).controller.actions["about"].trigger()
    text = player.page.text
    assert (text.textCursor().block().text(), QApplication.focusWidget()) == ("About msqt", text)
    assert text.viewport().rect().contains(text.cursorRect(text.document().find(f"msqt {VERSION}")))
