import re
import sys

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import boards
import msqt
from msqt.app.commands import COMMANDS
from msqt.ui.board.item import Layer
from msqt.ui.input.actions import Keymap
from player import RIGHT


@pytest.mark.parametrize("variant", boards.EVERY_KIND)
def test_a_game_is_won_by_keys(player, variant):
    player.widget.new_game(msqt.Spec(16, 16, 40, variant), grade="medium")
    assert player.keys("Space").startswith("Opened")

    def open_cell(cell):
        player.walk_to(cell)
        QTest.keyClick(player.view, Qt.Key.Key_Enter, Qt.KeyboardModifier.KeypadModifier)

    player.win(open_cell)
    player.settle()
    assert re.search(r"You won. Time .* Efficiency \d+%. You used no flags.$", player.heard[-1])


def test_the_cursor_stops_at_edges_and_stays_in_view(player):
    player.widget.new_game(msqt.Spec(60, 40, 300, "hex"))
    path = {"Ctrl+Home": (0, 0), "Right Down Down Down": (3, 1), "End": (3, 59), "PgDown": (8, 59), "Home Up": (7, 0)}
    path |= {"Right Ctrl+Down": (39, 1), "Ctrl+Up": (0, 1)}
    for keys, cell in (path | {"Ctrl+End PgUp Left": (34, 58), "Ctrl+End": (39, 59)}).items():
        player.keys(keys)
        assert list(player.marks(Layer.CURSOR)) == [cell]
        assert QRectF(player.viewport.rect()).contains(player.view.cell_rect(cell))
    assert (player.keys("Right"), player.controller.cursor.cell) == ("Edge", (39, 59))


def test_the_cursor_is_where_the_last_click_was(player):
    player.click((3, 5), RIGHT)
    player.keys("Left F")
    assert player.flags == {(3, 5), (3, 4)}


def test_each_move_is_spoken_once_and_briefly(player):
    player.heard.clear()
    player.keys("C Up Left F Q Q F Down Right C Up Right F Down Left C C F")
    assert player.heard == [
        "Needs 2 flags, has 0",
        "Flagged, 4 mines left",
        "Question mark, 5 mines left",
        "Cleared, 5 mines left",
        "Flagged, 4 mines left",
        "Needs 2 flags, has 1",
        "Flagged, 3 mines left",
        "Opened 12 cells",
        "This cell is done. N goes to an unfinished number, and H gives a hint.",
        "Already open",
    ]


def test_terse_speech(player):
    player.configure(verbosity="terse")
    assert [player.keys(keys) for keys in ("Up Left F", "Right Space", "Down Down Space")] == [
        "Flagged",
        "2",
        "11 cells",
    ]


def test_keys_that_describe(player):
    player.keys("Up Left F Right Space")
    assert player.keys("S") == (
        "2, needs 1 more. Hidden: right; down-left; down-right. Flagged: left. Row 1, column 2."
    )
    assert player.keys("R") == player.message.text == "Row 1 of 5: flag; 2; 5 hidden cells."
    assert player.keys("Shift+R") == "Column 2 of 7: 2; 2; 3 hidden cells."
    assert player.keys("I").startswith("4 mines left. 28 safe cells to open. Time 0:0")
    assert player.keys("Right S") == "Hidden. Counted by: 2, left; 2, down-left. Row 1, column 3."


def test_stepping_through_numbers_and_their_neighbours(player):
    player.widget.play(boards.board(".*... ..... ..... ..... .*..*", (2, 2), "knight"))
    assert (player.keys("E"), player.controller.cursor.cell) == ("1 of 8", (0, 1))
    assert (player.keys("F Shift+E Shift+E"), player.controller.cursor.cell) == ("6 of 7", (4, 1))
    assert (player.keys("F B"), player.controller.cursor.cell) == ("satisfied, 6 hidden", (2, 2))
    player.widget.play(boards.board("*...* ..... ..*.. ..... *...*", (1, 1)))
    player.keys("Down Down Space Right Right Space")
    assert [(player.keys(key), player.controller.cursor.cell)[1] for key in ("N", "N", "Shift+N")] == [
        (1, 1),
        (3, 1),
        (1, 1),
    ]


def test_go_to(player):
    player.keys("G")
    dialog = player.dialog()
    QTest.keyClicks(dialog.row, "4\t")
    dialog.column.selectAll()
    QTest.keyClicks(dialog.column, "6")
    QTest.keyClick(dialog.column, Qt.Key.Key_Return)
    assert player.controller.cursor.cell == (3, 5)


def test_the_grid_is_one_tab_stop_with_the_focus_at_start(launch):
    player = launch()
    stops = []
    assert QApplication.focusWidget() is player.view
    while not stops or stops[-1] != "Minefield":
        player.keys("Tab")
        stops.append(QAccessible.queryAccessibleInterface(QApplication.focusWidget()).text(QAccessible.Text.Name))
    assert stops[0].startswith("Open any cell")
    assert stops[1:5] == ["First Lesson", "Flag Mode", "Square Beginner, No-Guess", "New Game"]
    assert stops[5:] == [
        "Daily Calendar",
        "Learn",
        "Analyse",
        "Statistics",
        *["Menu"] * (sys.platform != "darwin"),
        "Minefield",
    ]


def test_no_two_commands_share_a_key():
    keys = [key for command in COMMANDS.values() for key in command.keys]
    assert len(keys) == len(set(keys))
    with pytest.raises(msqt.Error, match="F is already the key for “Flag”"):
        Keymap({}).with_key("hint", "F")


def test_a_key_is_rebound_and_remembered_and_a_conflict_refused(launch):
    player = launch()
    player.keys("Ctrl+,")
    player.push("Keys")
    player.keys("Down " * list(COMMANDS).index("open"))
    for key, status in ("F", "already the key for “Flag”"), ("X", "now has X"):
        player.push("Change")
        player.keys(key)
        assert status in player.message.text
    player = launch()
    assert (player.keys("Space"), player.controller.actions["open"].text()) == (None, "Open\tX")
    assert player.keys("X").startswith("Opened")
