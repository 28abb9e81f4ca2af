"""What differs between desktops, and what they leave lying around."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAccessible, QKeyEvent

from boards import TWO
from games import record
from msqt.storage.store import Store
from msqt.ui.input.actions import Keymap
from msqt.ui.shell.settings_file import SettingsFile


def write_settings(home, data):
    home.mkdir()
    (home / "settings.ini").write_bytes(b"[General]\n" + data)


def test_a_hand_edited_theme_is_used(qapp, home):
    write_settings(home, b"theme=dark\n")
    assert SettingsFile(home).settings.theme == "dark"


@pytest.mark.parametrize(
    "value", [b"a,b", b"@Variant(\\0\\0\\0\\x7f)", b"@Size(1 2)", b"[" * 9999, b"\xff\xfe", b"1e999"]
)
@pytest.mark.qt_log_ignore("QVariant::load", extend=True)
def test_no_settings_file_stops_the_start(launch, home, value):
    write_settings(home, b"".join(name + b"=" + value + b"\n" for name in b"theme keys setup custom geometry".split()))
    assert launch().window.isVisible()


def test_the_window_opens_and_closes_while_the_store_is_held(launch, home):
    store = Store(home)
    store.save([record("playing")])
    with closing(sqlite3.connect(store.path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert (player := launch()).game.board == record().board
        assert player.window.close()
    assert store.resume().outcome == "playing"


@pytest.mark.parametrize(
    ("command", "problem"),
    [
        ("", "display"),
        ("generate > /dev/full", "No space left"),
        ("stats > /dev/full", "No space left"),
        ("generate >&-", "output"),
    ],
)
@pytest.mark.slow
def test_nowhere_to_show_gives_one_line(command, problem):
    bare = {name: value for name, value in os.environ.items() if not name.endswith(("DISPLAY", "QT_QPA_PLATFORM"))}
    result = subprocess.run(
        f"'{sys.executable}' -m msqt {command}", shell=True, env=bare, capture_output=True, text=True, check=False
    )
    assert (result.returncode, len(result.stderr.splitlines()), problem in result.stderr) == (1, 1, True)


@pytest.mark.parametrize(("typed", "code", "command"), [("\N{CYRILLIC CAPITAL LETTER A}", 41, "flag"), ("X", 41, None)])
def test_a_letter_of_another_script_is_the_latin_one_in_its_place(typed, code, command):
    event = QKeyEvent(QEvent.Type.KeyPress, ord(typed), Qt.KeyboardModifier.NoModifier, code, 0, 0)
    assert Keymap({}).command(event) == command


def test_a_reader_that_presses_a_cell_opens_it(player):
    QAccessible.queryAccessibleInterface(player.view).child(1).actionInterface().doAction("Press")
    assert player.game.status == "playing"


def test_quitting_asks_first_if_a_game_cannot_be_written(launch, home):
    home.touch()
    player = launch()
    player.widget.play(TWO)
    player.click((0, 1))
    player.qtbot.waitUntil(lambda: player.message.title == "Saved Games")  # the warning that they may not be
    assert not player.window.close()
    player.push("Quit Anyway", player.dialog())
    assert not player.window.isVisible()


def test_the_cursor_never_leaves_the_board(player):
    cursor = player.widget.controller.cursor
    before = cursor.cell
    cursor.follow_click((30, 30))
    assert cursor.cell == before
