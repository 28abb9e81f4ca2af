import re
import sys

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QAccessible, QDropEvent
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

import msqt
from boards import COIN_TOSS, TWO
from msqt.formats import exchange, link
from msqt.rules.arrays import cells_of
from msqt.rules.faces import Face
from msqt.storage.store import Store
from msqt.ui.board.item import Layer
from msqt.ui.shell.application import FailureReporter
from player import LEFT, RIGHT


def test_results_are_stored_and_shown_beside_the_game(launch):
    player = launch()
    player.begin()
    player.win(player.click)
    player.begin()
    player.keys("F2 F2")
    assert [entry.outcome for entry in player.stored()] == ["won", "abandoned"]
    assert player.message.text.endswith("Won 1 of 2 · Streak 0")


def test_a_long_game_comes_back_paused_with_its_marks_and_time(launch):
    player = launch()
    player.begin()
    player.spend(3700)
    for cell in [cells_of(player.game.board.mines)[index] for index in (0, 1, 1)]:
        player.click(cell, RIGHT)
    faces = player.view.faces
    player = launch()
    assert (player.message.title, player.scoreboard.clock.accessibleName()) == ("Paused", "Time 1:01:40")
    player.push("Resume")
    assert (player.view.faces == faces).all()
    assert Face.QUESTION in faces
    player.lose()
    assert [(entry.outcome, int(entry.time) // 10) for entry in player.stored()] == [("lost", 370)]


def test_losing_retrying_and_quitting_records_one_loss(launch):
    player = launch()
    player.begin()
    player.lose()
    player.keys("V T")
    player.win(player.click)
    player = launch()
    assert [(entry.outcome, entry.ranked) for entry in player.stored()] == [("lost", True), ("won", False)]
    assert [(each.played, each.won) for each in player.app.profile.standings.values() if each] == [(1, 0)]


def test_a_shared_board_is_identical_and_carries_the_time_to_beat(launch):
    player = launch()
    player.begin()
    player.keys("Ctrl+C")
    assert exchange.read(QApplication.clipboard().text()) == (player.game.board, None, None)
    player.keys("H")
    player.win(player.click)
    player.push("Share Board")
    board, run, _mode = exchange.read(QApplication.clipboard().text())
    assert (board, run.time) == (player.game.board, pytest.approx(player.attempt.time, abs=0.001))


def test_a_received_board_that_needs_a_guess_is_not_called_no_guess(launch):
    player = launch()
    player.paste(link.write(COIN_TOSS))
    assert player.title == "Square 5×5/5 · Classic · Unranked"


def test_opening_a_board_asks_before_it_ends_a_game(launch):
    player = launch()
    player.begin()
    game = player.game
    for answer, expected in ("Cancel", game.board), ("Give Up This Game", TWO):
        player.paste(link.write(TWO))
        player.push(answer)
        assert player.game.board == expected


def test_refusals_are_plain_text_and_leave_the_game_alone(launch):
    player = launch()
    player.begin()
    game = player.game
    for text, cause in (
        ("variant: <b>x</b>\n*....", "'<b>x</b>' is no value"),
        ("mines: 1\n8####" + "\n####" * 4, "this row has 5 cells"),
    ):
        player.paste(text)
        assert (cause in player.message.text, player.game) == (True, game)
        lines = player.controller.stage.strip.words.pages[0]
        assert cause in lines[0].document.toPlainText()


def test_a_dropped_position_opens_with_its_odds_and_next_step(launch, tmp_path):
    player = launch()
    (tmp_path / "p.mine").write_text("5x5x4\n1HHHH\n1HHHH\n" + "HHHHH\n" * 3)
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(tmp_path / "p.mine")])
    player.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier))
    player.settle()
    assert (player.marks(Layer.ODDS)[0, 1].percent, player.message.title) == (50, "2 cells are safe")
    assert "The 1-1 pattern" in player.keys("H")


@pytest.mark.parametrize("name", ["board.txt", "board.mbf"])
def test_a_board_is_saved_and_opened(launch, tmp_path, name):
    player = launch()
    player.paste(link.write(TWO))
    player.keys("Ctrl+S")
    player.pick_file(tmp_path / name)
    player.keys("F2 Ctrl+O")
    player.pick_file(tmp_path / name)
    assert (player.game.board.mines == TWO.mines).all()
    assert player.game.board.start == (TWO.start if name.endswith("txt") else (0, 4))


def test_a_store_that_cannot_be_used_gives_one_message_and_play_goes_on(launch, home):
    home.write_text("a file where the folder should be")
    player = launch()
    player.begin()
    player.lose()
    assert "cannot be used" in player.message.text
    player.push("Close")
    player.begin()
    player.win(player.click)
    player.keys("F2")
    assert [entry.outcome for entry in player.stored()] == ["lost", "won"]
    assert (player.message.quiet, sum("cannot be used" in words for words in player.heard)) == (True, 1)


def test_an_unexpected_error_is_logged_and_shown_with_the_game_saved(launch, home, monkeypatch):
    monkeypatch.setattr(sys, "__excepthook__", lambda *_: None)
    player = launch()
    player.begin()
    FailureReporter(player.window, home / "errors.log")(KeyError, KeyError("oops"), None)
    assert "KeyError: 'oops'" in player.statement()
    assert ("oops" in (home / "errors.log").read_text(), Store(home).resume().board) == (True, player.game.board)


def test_report_a_bug_copies_the_versions_and_the_link(launch):
    player = launch()
    player.begin()
    player.controller.actions["report"].trigger()
    text = QApplication.clipboard().text()
    assert ("PySide6 6." in text, msqt.loads(text)) == (True, player.game.board)


@pytest.mark.parametrize("command", ["go_to", "daily"])
def test_every_control_of_a_dialog_has_a_name_and_fits_a_phone(launch, command):
    player = launch()
    player.window.resize(360, 640)
    player.configure(touch=True)
    player.begin()  # so that the daily asks first
    player.controller.actions[command].trigger()
    dialog = player.dialog()
    controls = [
        c for c in dialog.findChildren(QWidget) if c.focusPolicy() & Qt.FocusPolicy.TabFocus and not c.focusProxy()
    ]
    unnamed = [c for c in controls if not QAccessible.queryAccessibleInterface(c).text(QAccessible.Text.Name)]
    assert (bool(controls), [c for c in unnamed if c.isVisible()]) == (True, [])
    assert (dialog.width() <= 360, dialog.height() <= 640) == (True, True)
    assert [c for c in controls if c.isVisible() and c.mapTo(dialog, c.rect().topRight()).x() > dialog.width()] == []
    buttons = [button for button in dialog.findChildren(QPushButton) if button.isVisible()]
    assert [button.caption for button in buttons if button.visibleRegion().boundingRect() != button.rect()] == []


def test_a_letter_is_a_command_even_with_the_focus_on_a_button(launch):
    player = launch()
    player.begin()
    player.controller.stage.top_bar.title.setFocus()
    player.keys("H")
    assert player.attempt.hints == 1


@pytest.mark.parametrize("start_over", [lambda p: p.keys("F2"), lambda p: p.choose("Expert")])
def test_starting_over_asks_once_a_game_has_lasted_a_minute(launch, start_over):
    player = launch()
    player.begin()
    game = player.game
    player.spend(60)
    start_over(player)
    assert player.statement().endswith("The game in progress will count as not won.")
    player.push("Cancel")
    player.keys("Esc")
    assert (player.game, player.title) == (game, "Square Beginner · No-Guess")
    start_over(player)
    player.push("Give Up This Game")
    assert player.game is None


def test_the_odds_ask_before_they_cost_a_game_its_rank(launch, calendar):
    player = launch()
    player.begin()
    for answer, practice in ("Cancel", False), ("Make It Practice", True):
        player.keys("O")
        assert player.marks(Layer.ODDS) == {}
        player.push(answer)
        assert (player.attempt.terms.practice, bool(player.marks(Layer.ODDS))) == (practice, practice)
    player.keys("Ctrl+D")
    assert player.statement().endswith("The game in progress will end here.")
    player.push("Give Up This Game")
    assert player.message.title == "Your one attempt starts with your first move"
    player.keys("O")
    assert "one attempt at the daily" in player.statement()


@pytest.mark.parametrize("keys", ["Ctrl+O", "Ctrl+D", "O"])
def test_a_dialog_stops_the_clock_and_hides_the_board_until_it_closes(launch, keys):
    player = launch()
    player.begin()
    clock = player.attempt.clock
    player.keys(keys)
    assert (clock.running, player.view.paused) == (False, True)
    player.dialog().reject()
    player.settle()
    assert (clock.running, player.view.paused) == (True, False)
    assert [words for words in player.heard if "Paused" in words or "Resumed" in words] == []


def test_a_dialog_or_a_page_does_not_undo_a_pause_and_go_to_cell_makes_none(launch):
    player = launch()
    player.begin()
    player.keys("G")
    assert not player.view.paused
    player.push("Cancel")
    player.keys("P Ctrl+D")
    player.push("Cancel")
    assert player.view.paused
    player.keys("Ctrl+N Esc")
    assert player.view.paused


def test_a_saved_position_is_the_one_behind_the_dialog(launch, tmp_path):
    player = launch()
    player.begin()
    player.keys("Ctrl+Shift+S")
    player.pick_file(tmp_path / "p.txt")
    assert (player.message.title, msqt.loads((tmp_path / "p.txt").read_text())) == ("Saved", player.game.position)


def test_only_a_faster_ranked_win_is_a_new_best_time(launch):
    player, said = launch(), []
    for seconds in 50, 40, 45:
        player.begin()
        player.spend(seconds)
        player.win(player.click)
        player.settle()
        said.append(("You beat 5" in player.message.text, "new best" in player.heard[-1]))
    player.keys("Shift+F2")
    player.win(player.click)
    assert said == [(False, False), (True, True), (False, False)]
    assert [words for words in player.heard if re.search(r"Your best is [45]\.\d\d faster", words)]
    assert player.message.text == "You used no flags. Practice counts toward no record."


def test_a_board_is_restarted_as_practice(launch):
    player = launch()
    player.begin()
    board, opened = player.game.board, player.opened
    player.lose()
    player.keys("Shift+F2")
    assert (player.game.board, player.opened, player.game.status) == (board, opened, "playing")
    assert (player.title, player.scoreboard.clock.value) == ("Square Beginner · No-Guess · Practice", 0)


def test_a_newcomer_to_a_variant_is_told_its_rule(launch):
    player = launch()
    player.choose("Knight")
    assert "A number counts the mines a knight's move away." in player.message.text


def test_a_second_question_withdraws_the_first(launch):
    player = launch()
    player.begin()
    for board in COIN_TOSS, TWO:
        player.window.open_source(link.write(board))
        player.settle()
    player.push("Give Up This Game")
    assert (player.game.board, QApplication.activeModalWidget()) == (TWO, None)
    assert [entry.outcome for entry in player.stored()] == ["abandoned"]


@pytest.mark.qt_log_ignore("This plugin does not support", extend=True)  # raising, on the offscreen platform
def test_a_second_launch_leaves_the_keyboard_with_an_open_dialog(launch):
    player = launch()
    player.keys("G")
    player.window.receive("")
    assert player.dialog() is QApplication.activeWindow()


def test_a_row_that_was_read_out_is_hidden_with_the_board(launch):
    player = launch()
    player.begin()
    player.keys("R Ctrl+O")
    assert player.message.title == "Paused"


def test_a_strict_game_is_shared_once_it_is_over_and_opens_in_the_same_mode(launch):
    player = launch()
    player.choose("Expert", "Strict")
    player.keys("Space")
    assert "once the game is over" in player.keys("Ctrl+C")
    while player.game.status == "playing":
        player.click(cells_of(player.game.board.mines)[0])
        player.settle()
    board = player.game.board
    player.keys("Ctrl+C Ctrl+V")
    assert (player.game.board, player.game.status, player.attempt.terms.mode) == (board, "playing", "strict")


def test_return_presses_a_button_and_whatever_starts_takes_the_focus_to_the_board(launch):
    player = launch()
    player.begin()
    player.lose()
    player.controller.stage.buttons["review"].setFocus()
    player.keys("Return")
    assert (bool(player.app.scene.timeline), player.view.hasFocus()) == (True, True)
    for leave in ("Esc", "Ctrl+D"):
        player.window.daily_button.setFocus()
        player.keys(leave)
        assert player.view.hasFocus()


def test_a_file_that_is_refused_is_named(launch, tmp_path):
    (path := tmp_path / "notes.txt").write_text("milk and eggs")
    (player := launch()).window.open_source(str(path))
    player.settle()
    assert player.message.text.startswith("notes.txt was not opened. No board was found")


def test_escape_leaves_full_screen_once_there_is_nothing_to_close(launch):
    player = launch()
    player.keys("F11 F1 Esc")
    assert (player.window.isFullScreen(), player.app.page) == (True, None)
    player.keys("Esc")
    assert not player.window.isFullScreen()
