import gc
import threading
from dataclasses import replace

import pytest
import shiboken6
from PySide6.QtCore import QAbstractEventDispatcher, QObject, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QDialog, QLineEdit

import boards
import msqt
from boards import COIN_TOSS, COIN_TOSS_PROVEN, TWO
from msqt.app.board import odds
from msqt.app.board.screen import BoardScreen
from msqt.app.game.attempt import Phase
from msqt.app.scene import Message, Odds, Scene
from msqt.logic import generation
from msqt.logic.review import Verdict
from msqt.rules.faces import Face, blank
from msqt.ui import GameWidget
from msqt.ui.board.item import Layer
from msqt.words import hints
from msqt.words.diagram import Look, Mark
from msqt.words.phrases import place
from player import LEFT, RIGHT


@pytest.fixture
def gate():
    """Work that waits for this is as slow as a test likes."""
    event = threading.Event()
    yield event
    event.set()


def delay(monkeypatch, module, name, gate):
    original = getattr(module, name)
    monkeypatch.setattr(module, name, lambda *args, **options: gate.wait() and original(*args, **options))


def let_through(player, gate):
    """Return once the work has ended and its result has been offered to the game, wanted or not."""
    assert player.app.queue.tasks
    gate.set()
    player.qtbot.waitUntil(lambda: not player.app.queue.tasks)


@pytest.mark.slow
def test_the_clock_starts_with_the_first_move_and_stops_with_the_last(player, qtbot):
    clock = player.attempt.clock
    assert (clock.running, clock.elapsed) == (False, 0)
    player.click((0, 1))
    qtbot.waitUntil(lambda: player.scoreboard.clock.accessibleName() == "Time 0:01")
    player.click((0, 0))
    clock = player.attempt.clock
    assert (clock.running, clock.elapsed) == (False, player.game.moves[-1].time)


@pytest.mark.parametrize("pause", [lambda player: player.keys("P"), lambda player: player.widget.showMinimized()])
def test_pausing_stops_the_clock_and_hides_the_board(player, pause):
    player.click((0, 1))
    pause(player)
    clock = player.attempt.clock
    assert (clock.running, set(player.view.item.faces.flat), player.marks(Layer.COUNTED)) == (False, {Face.PAUSED}, {})
    player.widget.showNormal()
    player.click((0, 0))
    assert (clock.running, player.game.status, player.view.faces[0, 1]) == (True, "playing", 2)


def test_a_slow_deal_shows_progress_leaves_the_window_alive_and_can_be_cancelled(player, qtbot, monkeypatch, gate):
    delay(monkeypatch, generation, "generate_in_batches", gate)
    player.widget.new_game(msqt.Spec(60, 40, 1080), no_guess=True)
    player.click((20, 30))
    qtbot.waitUntil(lambda: player.message.busy)
    qtbot.mouseClick(player.controller.stage.buttons["dismiss"], LEFT)  # `push` would wait for the deal
    let_through(player, gate)
    assert (player.game, player.message.busy) == (None, False)
    player.click((20, 31))
    player.settle()
    assert player.game.board.start == (20, 31)


def test_a_grade_that_cannot_be_had_is_said_so(player):
    player.widget.new_game(msqt.Spec(5, 5, 1), grade="hard")
    player.click((2, 2))
    player.settle()
    assert (player.game, player.message.text[:23]) == (None, "No hard board was found")


def test_the_widget_refuses_bad_arguments(player):
    for call in (
        lambda: player.widget.new_game((9, 9, 10)),
        lambda: player.widget.new_game(TWO.spec, grade="x"),
        lambda: player.widget.play(TWO.spec),
        lambda: player.widget.cell_center((5, 0)),
    ):
        with pytest.raises(msqt.Error):
            call()
    assert player.game.board == TWO


def test_a_board_won_by_its_start_finishes_at_once_and_nothing_is_stored(player, qtbot, home):
    with qtbot.waitSignal(player.widget.finished):
        player.widget.play(boards.board("*.... ..... ..... ..... ....."))
    assert (player.game.status, home.exists()) == ("won", False)


def test_the_line_names_the_board_and_its_share_of_fair_deals(player):
    player.widget.new_game(msqt.Spec(30, 16, 99))
    assert player.app.scene.description == "30×16 · 99 mines · 20.6% · about 1 in 6 can be solved without guessing"


def test_a_hint_costs_ten_seconds_once_and_steps_through_its_proof(player):
    player.widget.play(COIN_TOSS)
    spoken = player.keys("H")
    assert ("is safe. One number at a time." in spoken, spoken.endswith("10 seconds added.")) == (True, True)
    assert (player.message.title, player.scoreboard.clock.value) == ("One number at a time · +10 s", 10)
    assert {mark.look for mark in player.diagram.marks.values()} == {Look.CLUE, Look.ANSWER_MINED, Look.ANSWER_SAFE}
    assert "has all its mines" in player.keys("J J")
    player.keys("H Esc H")
    assert player.attempt.hints == 1
    player.keys("Space")
    assert (player.game.status, player.diagram.marks) == ("playing", {})
    player.keys("H")
    assert player.attempt.hints == 2


def test_a_hint_scrolls_to_its_cell(player):
    player.widget.play(msqt.generate(msqt.Spec(60, 40, 500), (38, 58), seed=1, no_guess=True))
    player.keys("Ctrl++ Ctrl++ Ctrl+Home H")
    assert all(player.viewport.rect().contains(player.at(cell)) for cell in player.app.board.walkthrough.frame.focus)


def test_a_hint_for_an_older_position_is_dropped_and_not_charged(player, qtbot, monkeypatch, gate):
    delay(monkeypatch, hints, "explain", gate)
    player.controller.actions["hint"].trigger()
    assert player.app.board.walkthrough.working.running
    player.click((0, 1))
    let_through(player, gate)
    assert (player.app.board.walkthrough.frames, player.attempt.hints) == ((), 0)


def test_guess_alert_comes_and_goes(player):
    player.configure(guess_alert=True)
    player.widget.play(COIN_TOSS)
    for cell in COIN_TOSS_PROVEN:
        player.settle()
        assert player.message.title != "Time to guess"
        player.click(cell)
    player.settle()
    assert (player.message.title, "No cell can be proven safe" in player.heard[-1]) == ("Time to guess", True)
    player.widget.play(TWO)
    player.settle()
    assert player.message.title == "Time to guess"
    player.click((2, 0))
    player.settle()
    assert player.message.title != "Time to guess"


def test_guess_alert_is_silent_when_the_count_proves_a_cell_or_the_analysis_is_inexact(player, monkeypatch):
    player.configure(guess_alert=True)
    player.widget.play(boards.board("*.*.. ..... ..... ..... .....", start=(1, 1)))
    player.settle()
    assert player.message.title != "Time to guess"
    assert "mine count" in player.keys("H")
    monkeypatch.setattr(odds, "analyse", lambda position: replace(msqt.analyse(position), exact=False))
    player.widget.play(TWO)
    player.settle()
    assert player.message.title != "Time to guess"


def test_the_odds_make_a_game_practice_and_are_in_the_cells_names(player):
    player.keys("O")
    assert (player.marks(Layer.ODDS)[0, 0], player.attempt.terms.practice) == (Odds(25, False, False), True)
    assert player.controller.voice.name_of((0, 0)) == "hidden, 25% mine, row 1, column 1"
    player.keys("P")
    assert player.marks(Layer.ODDS) == {}
    player.keys("F2")
    assert not player.controller.actions["odds"].isChecked()


def test_a_review_opens_with_the_verdict_and_can_be_stepped_played_and_retried(player, qtbot):
    player.widget.play(COIN_TOSS)
    for cell in [*COIN_TOSS_PROVEN, (0, 0)]:
        player.click(cell)
    player.settle()
    player.push("Review")
    reviewer = player.app.board
    assert (player.message.title, player.view.faces[0, 0]) == ("Bad luck: a forced 50/50 · Move 5 of 5", Face.HIDDEN)
    assert player.heard[-1].startswith("Bad luck: a forced 50/50. You opened row 1, column 1.")
    assert [each.verdict for each in reviewer.judgements] == [Verdict.PROVEN] * 4 + [Verdict.FORCED]
    assert player.keys(".") == "The whole game. Proven 4, Forced guesses 1, Avoidable 0, Chance to survive 50%."
    player.controller.stage.transport.slider.setValue(1)
    player.settle()
    assert player.diagram.marks == {(1, 3): Mark(Look.CHOSEN)}
    player.keys("K")
    assert player.app.scene.pointer
    qtbot.waitUntil(lambda: not reviewer.playing)
    player.controller.stage.transport.slider.setValue(2)
    player.keys("O")
    assert (reviewer.playing, player.marks(Layer.ODDS)[0, 4].percent) == (False, 0)
    player.push("Retry from Here")
    attempt = player.attempt
    assert (attempt.in_progress, attempt.terms.practice, len(player.game.moves)) == (True, True, 1)


def test_an_avoidable_loss_shows_the_move_then_the_safe_one_and_its_proof(player):
    player.widget.play(boards.RASH)
    player.click((0, 4))
    assert player.keys("V").startswith("An avoidable guess. You opened row 1, column 5.")
    assert player.diagram.marks == {(0, 4): Mark(Look.CHOSEN)}
    spoken = player.keys("J")
    assert player.diagram.marks[safe := player.diagram.cell].look is Look.ANSWER_SAFE
    assert (boards.RASH.mines[safe], spoken.startswith(f"The cell at {place(safe)} was safe instead.")) == (False, True)
    assert "has all its mines" in player.keys("J J")


def test_what_is_supposed_is_named_so_and_the_rest_of_the_board_dims(player):
    player.widget.play(boards.coach_case("ticks-on-mines"))
    corner = player.at((0, 0))
    bright = player.viewport.grab().toImage().pixel(corner)
    player.keys("H J J")
    names = [player.controller.voice.name_of(cell) for cell in player.diagram.marks]
    assert {name.split(", ")[1] for name in names} == {"proven safe", "unproven", "used in this step"}
    assert player.viewport.grab().toImage().pixel(corner) != bright


def test_a_large_board_zooms_to_a_hint_and_back(player):
    player.widget.play(msqt.generate(msqt.Spec(60, 40, 500), (38, 58), seed=1, no_guess=True))
    player.settle()
    before = player.view.cell_size, player.at((20, 30))
    player.keys("H")
    assert player.view.cell_size > before[0]
    assert all(player.view.cell_at(player.at(cell).toPointF()) == cell for cell in player.app.scene.focus)
    player.keys("Esc")
    assert player.view.cell_size == before[0]
    assert (player.at((20, 30)) - before[1]).manhattanLength() <= 2


def test_the_accessible_grid_shows_what_the_eye_sees_and_can_be_played(player):
    grid = QAccessible.queryAccessibleInterface(player.view)

    def names():
        return [grid.child(index).text(QAccessible.Text.Name) for index in range(grid.childCount())]

    cell = grid.child(2)
    assert (grid.role(), cell.role(), cell.rowIndex(), cell.columnIndex()) == (
        QAccessible.Role.Table,
        QAccessible.Role.Cell,
        0,
        2,
    )
    assert cell.rect().contains(player.viewport.mapToGlobal(player.at((0, 2))))
    assert grid.focusChild().text(QAccessible.Text.Name) == "2, row 2, column 2"
    assert sum(name.startswith("hidden, ") for name in names()) == 34
    for index, action in (0, "Flag"), (2, "Flag"), (8, "Chord"), (6, "Open"):
        grid.child(index).doAction(action)
    assert [name.partition(",")[0] for name in names()[:7]] == ["flag", "2", "flag", "1", "empty", "empty", "empty"]
    player.keys("P")
    assert {name.partition(",")[0] for name in names()} == {"paused"}
    assert player.keys("R S") == "Paused."
    last = grid.child(34)
    player.widget.new_game(msqt.Spec(5, 5, 1))
    assert (last.isValid(), last.text(QAccessible.Text.Name)) == (False, "")


def test_no_timer_runs_while_idle_paused_or_over(player, qtbot):
    def timers():
        player.settle()
        dispatcher = QAbstractEventDispatcher.instance()
        owners = player.widget.findChildren(QObject, options=Qt.FindChildOption.FindChildrenRecursively)
        return [owner for owner in owners if dispatcher.registeredTimers(owner)]

    qtbot.waitUntil(lambda: timers() == [])
    player.click((0, 0), RIGHT)
    assert len(timers()) == 1
    for keys in "P", "P Right Right Space":
        player.keys(keys)
        qtbot.waitUntil(lambda: timers() == [])


def test_a_dropped_widget_is_freed(qapp):
    widget = GameWidget()
    widget.play(TWO)
    view = widget.view
    del widget
    gc.collect()
    assert not shiboken6.isValid(view)


def test_an_embedded_game_leaves_the_focus_and_escape_to_its_host(qtbot):
    qtbot.addWidget(host := QDialog())
    field, widget = QLineEdit(host), GameWidget(host)
    with qtbot.waitActive(host):
        host.show()
    assert field.hasFocus()
    qtbot.keyClick(widget.view, Qt.Key.Key_Escape)
    assert not host.isVisible()


def test_nothing_that_arrives_late_runs_the_clock_behind_a_hidden_board(player, monkeypatch, gate):
    delay(monkeypatch, hints, "explain", gate)
    delay(monkeypatch, generation, "generate_in_batches", gate)
    player.click((0, 1))
    player.controller.actions["hint"].trigger()
    player.app.run("pause")
    assert (player.app.board.walkthrough.working.running, player.attempt.clock.running) == (False, False)
    player.widget.new_game(msqt.Spec(30, 16, 99))
    player.click((8, 15))
    player.widget.showMinimized()
    gate.set()
    player.settle()
    assert (player.attempt.phase, player.attempt.clock.running) == (Phase.PAUSED, False)


@pytest.mark.parametrize("late", ["deal", "hint"])
def test_nothing_that_arrives_late_runs_the_clock_behind_a_dialog(player, monkeypatch, gate, late):
    delay(monkeypatch, hints, "explain", gate)
    delay(monkeypatch, generation, "generate_in_batches", gate)
    if late == "deal":
        player.widget.new_game(msqt.Spec(30, 16, 99))
        player.click((8, 15))
    else:
        player.controller.actions["hint"].trigger()
    (dialog := QDialog(player.widget)).open()
    gate.set()
    player.settle()
    clock = player.attempt.clock
    assert (clock.running, player.view.paused) == (False, True)
    dialog.reject()
    assert (clock.running, player.view.paused) == (True, False)


def test_a_program_can_play_through_the_widgets_game(player, qtbot):
    game = player.game
    assert (game.flag([0, 0]), player.view.faces[0, 0], player.scoreboard.counter.value) == ([(0, 0)], Face.FLAG, 4)
    player.keys("P")
    with pytest.raises(msqt.Error):
        game.open((9, 9))
    assert player.view.paused
    with qtbot.waitSignal(player.widget.finished) as finished:
        game.open((0, 2))
    assert (finished.args, player.message.spoken[:14], player.view.paused) == ([game], "You hit a mine", False)


def test_a_game_that_has_left_the_widget_plays_on_alone(qapp):
    widget = GameWidget()
    widget.play(TWO)
    game = widget.game
    widget.play(COIN_TOSS)
    assert (game.flag((0, 0)), widget.game.position.flags.any()) == ([(0, 0)], False)
    game = widget.game
    shiboken6.delete(widget)
    assert game.flag((0, 0)) == [(0, 0)]


class Tally(BoardScreen):
    """A screen that the rest of the program has never heard of."""

    position = None
    clicks = 0

    def act(self, intent, cell):
        self.clicks += 1

    def commands(self):
        return {"restart": lambda: setattr(self, "clicks", 0)}

    def scene(self):
        message = Message(f"{self.clicks} clicks", buttons=("restart",))
        return Scene(TWO.spec, blank(TWO.spec, Face.HIDDEN), "Tally", "", 0, message)


def test_a_new_kind_of_screen_needs_no_change_to_a_widget(player):
    player.app.start(Tally(player.app))
    player.click((1, 1))
    assert (player.message.title, player.title, player.game) == ("1 clicks", "Tally", None)
    player.push("Restart This Board")
    assert player.message.title == "0 clicks"
