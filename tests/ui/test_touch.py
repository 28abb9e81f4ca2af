import math
import sys
from itertools import product
from unittest.mock import Mock

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QColor, QInputDevice, QMouseEvent, QTouchEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QMenu

import boards
import model
import msqt
from msqt.model.settings import NextGame
from msqt.rules.arrays import cells_of
from msqt.ui.board.item import Layer
from msqt.ui.board.marks import Highlight
from msqt.ui.input.gestures import Gesture
from msqt.ui.input.touch import has_only_touch
from player import LEFT, touch_screen

HOLD = 200


@pytest.fixture
def finger(player):
    """A player whose long press is short."""
    player.configure(hold_time=HOLD)
    player.tap(QPoint(1, 1))
    player.settle()
    return player


@pytest.fixture
def large(finger):
    finger.widget.play(msqt.generate(msqt.Spec(60, 40, 900), (20, 30), seed=1))
    finger.settle()
    return finger


def hold(player, cell):
    point = player.at(cell)
    player.touch(("press", 0, point))
    player.qtbot.wait(HOLD + 100)
    player.touch(("release", 0, point))


@pytest.mark.parametrize("variant", boards.EVERY_KIND)
def test_a_game_is_won_by_taps_each_of_which_is_one_move(finger, variant):
    finger.widget.new_game(boards.fitting(9, 9, 10, variant), grade="medium")
    taps = []

    def tap(cell):
        finger.view.reveal([cell])
        finger.tap(cell)
        finger.settle()
        taps.append(cell)

    tap((4, 4))
    finger.win(tap)
    assert (finger.game.status, [move.cell for move in finger.game.moves]) == ("won", taps)


def test_a_long_press_shows_outside_the_fingertip_and_lifting_flags_and_opens_nothing(finger, qtbot):
    point = finger.at((2, 3))
    beside = point + QPoint(52, 0)
    before = finger.viewport.grab().toImage().pixel(beside)
    finger.touch(("press", 0, point))
    qtbot.waitUntil(lambda: finger.marks(Layer.POINTER) == {(2, 3): Highlight.FLAG_TO_COME})
    assert finger.viewport.grab().toImage().pixel(beside) != before
    finger.touch(("release", 0, point))
    assert finger.flags == {(2, 3)}
    assert (len(finger.game.moves), finger.viewport.grab().toImage().pixel(beside)) == (1, before)


def test_flag_mode_swaps_tap_and_long_press_but_a_number_still_chords(finger):
    finger.push("Flag Mode")
    finger.tap((0, 0))
    finger.tap((0, 2))
    hold(finger, (0, 1))
    assert (finger.flags, finger.opened) == ({(0, 0), (0, 2)}, {(0, 1), (1, 1)})
    finger.tap((1, 1))
    assert (2, 2) in finger.opened


def test_holding_a_knight_number_shows_what_it_counts_and_is_no_move(finger):
    finger.widget.play(boards.board(".*... ..... ..... ..... .*..*", (2, 2), "knight"))
    finger.tap(QPoint(1, 1))
    hold(finger, (2, 2))
    assert set(finger.marks(Layer.COUNTED)) == set(model.around(finger.view.spec, (2, 2)))
    assert finger.game.moves == []


@pytest.mark.slow
def test_a_slow_drag_pans_and_changes_no_cell(large, qtbot):
    start = large.at((20, 30))
    large.touch(("press", 0, start))
    for step in range(1, 21):
        large.touch(("move", 0, start + QPoint(5 * step, 3 * step)))
        qtbot.wait(50)
    qtbot.wait(150)
    large.touch(("release", 0, start + QPoint(100, 60)))
    qtbot.wait(50)
    assert (large.at((20, 30)), large.game.moves) == (start + QPoint(100, 60), [])


def test_a_drag_that_returns_to_its_cell_is_no_tap(finger):
    point = finger.at((0, 1))
    for what, offset in ("press", 0), ("move", 25), ("move", 0), ("release", 0):
        finger.touch((what, 0, point + QPoint(offset, 0)))
    assert finger.game.moves == []


def test_a_fling_glides_on_and_the_touch_that_stops_it_is_no_tap(large, qtbot, monkeypatch):
    monkeypatch.setattr(Gesture, "velocity", lambda *_: 1500)
    point = large.at((20, 30))
    for what, offset in ("press", 0), ("move", 40), ("release", 40):
        large.touch((what, 0, point + QPoint(offset, 0)))
    qtbot.waitUntil(lambda: large.at((20, 30)).x() > point.x() + 45)
    monkeypatch.undo()
    large.tap(point)
    stopped = large.at((20, 30))
    qtbot.wait(60)
    assert (large.at((20, 30)), large.game.moves) == (stopped, [])


def test_the_speed_of_a_fling_is_that_of_its_last_moments():
    gesture = Gesture(0.4)
    for time, x in (0, 0), (0.5, 20), (0.95, 30), (1.0, 80):
        gesture.move({0: complex(x)}, time)
    assert (gesture.velocity(1.0), gesture.velocity(1.2)) == (pytest.approx(1000), 0)


def pinch(player, centre, gaps):
    for what, gap in zip(["press", *["move"] * (len(gaps) - 1), "release"], [*gaps, gaps[-1]], strict=True):
        player.touch((what, 0, centre - QPoint(gap, 0)), (what, 1, centre + QPoint(gap, 0)))
        player.settle()


def test_a_pinch_zooms_about_its_centre_from_the_whole_board_to_a_few_cells(large):
    centre = large.at((18, 28))
    assert large.view.cell_size == 44
    pinch(large, centre, range(50, 101, 2))
    assert (large.view.cell_size, large.view.cell_at(QPointF(centre))) == (88, (18, 28))
    pinch(large, centre, [20, 200])
    assert large.view.cell_size == 160
    large.push("Fit")
    whole = large.view.cell_size
    pinch(large, centre, [20, 100])
    pinch(large, centre, [300, 10])
    assert (large.view.cell_size, large.view.verticalScrollBar().maximum(), large.game.moves) == (whole, 0, [])


def test_two_fingers_together_or_a_cancelled_touch_change_no_cell(finger, qtbot):
    finger.touch(("press", 0, (0, 1)))
    finger.touch(("move", 0, (0, 1)), ("press", 1, (3, 5)))
    finger.touch(("move", 0, (0, 1)), ("release", 1, (3, 5)))
    finger.touch(("release", 0, (0, 1)))
    finger.touch(("press", 0, (0, 1)), ("press", 1, (3, 5)))
    qtbot.wait(HOLD + 50)
    finger.touch(("release", 0, (0, 1)), ("release", 1, (3, 5)))
    finger.touch(("press", 0, (0, 1)))
    QApplication.sendEvent(finger.viewport, QTouchEvent(QEvent.Type.TouchCancel, touch_screen()))
    qtbot.wait(HOLD + 50)
    finger.touch(("release", 0, (0, 1)))
    assert finger.game.moves == []


def test_a_mouse_event_made_from_a_touch_is_ignored(finger):
    point = QPointF(finger.at((0, 1)))
    for kind in QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonRelease:
        event = QMouseEvent(kind, point, point, LEFT, LEFT, Qt.KeyboardModifier.NoModifier, touch_screen())
        QApplication.sendEvent(finger.viewport, event)
    assert finger.game.moves == []


def test_cells_grow_from_the_board_after_the_first_touch_and_controls_fit_a_phone(launch):
    player = launch()
    player.window.resize(360, 640)
    player.new_game(player.app.next_game._replace(spec=msqt.Spec(30, 16, 99)))
    player.settle()
    point, before = player.at((8, 15)), (player.view.geometry(), player.view.board_rect)
    for what in "press", "release":
        player.touch((what, 0, point))
        player.qtbot.wait(30)
        player.settle()
        assert (player.view.geometry(), player.view.board_rect) == before
    assert (player.app.settings.touch, player.game.board.start, player.view.cell_size < 35) == (True, (8, 15), True)
    player.keys("F2 Space H")
    window = player.window
    controls = [each for each in window.findChildren(QAbstractButton) if each.isVisible()]
    assert (window.size().toTuple(), player.view.cell_size) == ((360, 640), 44)
    assert (len(controls) >= 6, player.view.height() >= 6 * 44) == (True, True)
    for control in controls:
        assert min(control.width(), control.height()) >= 44, control.accessibleName()
        assert control.visibleRegion().boundingRect() == control.rect(), control.accessibleName()


@pytest.mark.parametrize("size", [(360, 640), (800, 600)])
@pytest.mark.parametrize("spec", [msqt.Spec(9, 9, 30), msqt.Spec(30, 16, 99), msqt.Spec(60, 40, 500)])
def test_the_first_touch_moves_no_cell_and_leaves_the_offer_of_a_lesson(launch, size, spec):
    player = launch()
    player.window.resize(*size)
    player.new_game(NextGame(spec, "classic"))
    player.settle()
    cell = spec.height // 2, spec.width // 2
    before = player.view.geometry(), player.view.cell_rect(cell)
    player.tap(cell)
    player.qtbot.waitUntil(lambda: player.app.settings.touch)
    player.settle()
    assert (player.view.geometry(), player.view.cell_rect(cell), player.game.board.start) == (*before, cell)
    assert ("First Lesson" in player.offered, "Tap to open" in player.message.text) == (True, True)


@pytest.mark.parametrize(
    ("devices", "only_touch"),
    [
        ({"TouchScreen": "panel"}, True),
        ({"TouchScreen": "panel", "Mouse": "Virtual core XTEST pointer"}, True),
        ({"TouchScreen": "panel", "Mouse": "USB mouse"}, sys.platform == "win32"),
        ({"TouchScreen": "panel", "TouchPad": "pad"}, sys.platform == "win32"),
        ({"Keyboard": "keys"}, False),
    ],
)
def test_a_touch_screen_without_a_mouse_is_known(qapp, monkeypatch, devices, only_touch):
    listed = [QInputDevice(name, 1, QInputDevice.DeviceType[kind]) for kind, name in devices.items()]
    monkeypatch.setattr(QInputDevice, "devices", lambda: listed)
    monkeypatch.setattr("ctypes.windll", Mock(**{"user32.GetSystemMetrics.return_value": 0}), raising=False)
    assert has_only_touch() == only_touch


def test_with_only_a_touch_screen_the_first_screen_is_large_and_says_tap(launch, monkeypatch):
    monkeypatch.setattr("msqt.ui.shell.window.has_only_touch", lambda: True)
    player = launch()
    assert ("tap" in player.message.text.lower(), "First Lesson" in player.offered) == (True, True)
    player.new_game(NextGame(msqt.Spec(60, 40, 300)))
    assert player.view.cell_size == 44


def test_a_finger_leaves_no_hover_behind(large):
    point = large.at(min(cells_of(large.game.board.mines), key=lambda cell: math.dist(cell, (20, 30))))
    for what, offset in ("press", 0), ("move", 40), ("release", 40):
        large.touch((what, 0, point + QPoint(offset, 0)))
    assert large.marks(Layer.POINTER) == {}


def test_a_drag_scrolls_a_page_without_pressing_what_it_starts_on(launch, qtbot):
    player = launch()
    player.window.resize(360, 400)
    player.configure(touch=True)
    player.controller.actions["settings"].trigger()
    switch, window, page = player.page.controls["motion"], player.window.windowHandle(), player.page.area
    page.ensureWidgetVisible(switch)
    before = page.verticalScrollBar().value()
    point = switch.mapTo(player.window, switch.rect().center())
    for what, rise in ("press", 0), *(("move", rise) for rise in range(10, 50, 10)), ("release", 40):
        getattr(QTest.touchEvent(window, touch_screen(), False), what)(0, point - QPoint(0, rise), window).commit()
        qtbot.wait(20)
    assert (page.verticalScrollBar().value() > before, switch.isChecked()) == (True, True)


@pytest.mark.parametrize("flag_mode", [False, True])
def test_a_finger_that_rests_and_then_drags_changes_nothing(finger, qtbot, flag_mode):
    if flag_mode:
        finger.push("Flag Mode")
    point = finger.at((0, 1))
    finger.touch(("press", 0, point))
    qtbot.wait(HOLD + 100)
    assert finger.game.moves == []
    for what in "move", "release":
        finger.touch((what, 0, point + QPoint(30, 0)))
    assert (finger.game.moves, finger.marks(Layer.POINTER)) == ([], {})


def test_a_wobble_does_not_cancel_a_hold(finger, qtbot):
    point = finger.at((0, 0))
    for what, offset in ("press", QPoint()), ("move", QPoint(12, 0)), ("move", QPoint(-12, 12)):
        finger.touch((what, 0, point + offset))
    qtbot.wait(HOLD + 50)
    finger.touch(("release", 0, point))
    assert finger.flags == {(0, 0)}


@pytest.mark.parametrize("thumb", ["first", "second", "brushing"])
def test_a_resting_thumb_neither_cancels_a_hold_nor_acts(finger, qtbot, thumb):
    fingers = [(0, (0, 0)), (1, (4, 6))][:: -1 if thumb == "first" else 1]
    finger.touch(("press", *fingers[0]))
    finger.touch(("move", *fingers[0]), ("press", *fingers[1]))
    if thumb == "brushing":
        finger.touch(("move", 0, (0, 0)), ("release", 1, (4, 6)))
    qtbot.wait(HOLD + 50)
    if thumb == "brushing":
        finger.touch(("release", 0, (0, 0)))
    else:
        finger.touch(("release", 0, (0, 0)), ("move", 1, (4, 6)))
        finger.touch(("move", 1, (4, 6)), ("press", 0, (0, 1)))
        finger.touch(("move", 1, (4, 6)), ("release", 0, (0, 1)))
        finger.touch(("release", 1, (4, 6)))
    assert [move.cell for move in finger.game.moves] == [(0, 0), (0, 1)][: 1 if thumb == "brushing" else 2]
    assert finger.flags == {(0, 0)}


def test_a_thumb_that_has_long_rested_is_no_part_of_a_drag():
    gesture = Gesture(0.4)
    gesture.move({0: 0}, 0)
    gesture.move({0: 0, 1: 100}, 5)
    assert gesture.move({0: 0, 1: 150}, 5.1)[:2] == (50, 1)


def test_the_instruction_follows_flag_mode(finger):
    assert "Tap to open, hold to flag." in finger.message.text
    finger.push("Flag Mode")
    assert "Tap to flag, hold to open." in finger.message.text


def test_the_first_tap_can_select_and_the_second_act(finger):
    finger.configure(two_taps=True)
    for cell in (0, 0), (0, 1):
        finger.tap(cell)
        assert (list(finger.marks(Layer.CURSOR)), finger.game.moves) == ([cell], [])
    finger.tap((0, 1))
    hold(finger, (0, 0))
    assert (finger.opened, finger.flags) == ({(0, 1), (1, 1)}, {(0, 0)})


def test_flag_mode_sits_on_either_side(finger):
    button = finger.controller.stage.buttons["flag_mode"]
    margin = finger.widget.width() - button.x() - button.width()
    finger.configure(flag_mode_side="left")
    finger.settle()
    assert 0 <= button.x() == margin <= 24


def test_touch_is_remembered_and_growing_for_it_keeps_the_middle_of_the_view(launch):
    player = launch()
    player.window.resize(700, 600)
    player.configure(motion=False)  # or the drag might be a fling
    player.widget.play(msqt.generate(msqt.Spec(60, 40, 900), (20, 30), seed=1))
    player.view.pan_by(QPoint(-60, 40))
    player.settle()

    def middle():
        return player.view.cell_at(QPointF(player.viewport.rect().center()))

    before, point = middle(), QPoint(100, 100)
    for what, offset in ("press", 0), ("move", 30), ("move", 0), ("release", 0):
        player.touch((what, 0, point + QPoint(offset, 0)))
    player.qtbot.waitUntil(lambda: player.app.settings.touch)
    player.window.resize(702, 602)
    player.settle()
    assert (middle(), player.view.cell_size) == (before, 44)
    assert launch().app.settings.touch


def test_edges_show_where_the_board_goes_on_and_fit_toggles_back(large):
    def shaded_at_left():
        return large.viewport.grab().toImage().pixelColor(0, 5).name()

    large.view.pan_by(QPoint(7, 0))
    place = large.at((20, 30))
    assert abs(QColor(shaded_at_left()).blue() - QColor(large.controller.skin.theme.window).blue()) < 6
    large.push("Fit")
    assert (large.view.scrolls, large.controller.actions["fit"].isChecked()) == (False, True)
    large.push("Fit")
    assert (large.view.cell_size, large.at((20, 30))) == (44, place)


@pytest.mark.parametrize("variant", boards.VARIANTS)
def test_a_wide_board_turns_to_fit_a_tall_screen_and_input_turns_with_it(finger, variant):
    finger.widget.resize(800, 1240)
    finger.widget.new_game(spec := msqt.Spec(30, 16, 99, variant))
    finger.settle()
    assert (finger.view.scrolls, finger.view.cell_size >= 35) == (False, True)
    assert [finger.view.cell_at(QPointF(finger.at(cell))) for cell in model.cells(spec)] == model.cells(spec)
    finger.tap((3, 10))
    finger.keys("Down")
    assert (finger.game.board.start, finger.controller.cursor.cell) == ((3, 10), (3, 11))
    finger.configure(turn="never")
    assert finger.view.scrolls


@pytest.mark.qt_log_ignore("This plugin does not support", extend=True)  # popups, on the offscreen platform
@pytest.mark.parametrize("start_on", ["command", "submenu"])
def test_swiping_a_menu_scrolls_it_and_only_a_tap_triggers_an_item(launch, qtbot, start_on):
    player, triggered = launch(), []
    player.configure(touch=True)
    menu = player.window.menus.menu if player.window.menus.button else player.window.menuBar().findChild(QMenu)
    menu.clear()
    for number in map(str, range(40)):
        if start_on == "submenu" and number == "13":
            menu.addMenu(number).addAction(number)
        else:
            menu.addAction(number)
    menu.triggered.connect(triggered.append)
    # Qt closes a menu on a press where the pointer was when it opened, and another test may have left it there.
    QTest.mouseMove(player.window.windowHandle(), QPoint(1, 1))
    menu.popup(QPoint(0, 0))
    window, first = menu.windowHandle(), menu.actions()[1]

    def touch(*steps):
        for what, y in steps:
            getattr(QTest.touchEvent(window, touch_screen(), False), what)(0, QPoint(20, y), window).commit()
            qtbot.wait(5)

    top = menu.actionGeometry(first).top()
    start = menu.actionGeometry(menu.actions()[13]).center().y()
    touch(("press", start))
    qtbot.wait(60)  # in which Qt would open a submenu
    touch(*(("move", start - rise) for rise in range(20, 301, 20)), ("release", start - 300))
    swiped = menu.isVisible(), triggered[:], menu.actionGeometry(first).top() < top - 200
    wanted = menu.actionAt(QPoint(20, 600))
    height = menu.actionGeometry(wanted).height()
    touch(("press", 600), ("release", 600))
    menu.close()
    assert (swiped, triggered, height >= 44) == ((True, [], True), [wanted], True)


@pytest.mark.qt_log_ignore("This plugin does not support", extend=True)
def test_a_tap_goes_from_one_submenu_to_another(launch, qtbot):
    (menus := launch().window.menus).open()
    menu, opened = menus.menu, []
    for item in [each for each in menu.actions() if each.menu()][:2]:
        qtbot.wait(20)
        front = QApplication.activePopupWidget()
        point = front.mapFromGlobal(menu.mapToGlobal(menu.actionGeometry(item).center()))
        for what in "press", "release":
            window = front.windowHandle()
            getattr(QTest.touchEvent(window, touch_screen(), False), what)(0, point, window).commit()
            qtbot.wait(20)
        opened.append(QApplication.activePopupWidget().title())
    menu.close()
    assert opened == ["This Game", "View"]


def test_a_button_takes_a_finger_beside_a_thumb_on_the_board_which_then_changes_nothing(finger, qtbot):
    window, button = finger.widget.windowHandle(), finger.controller.stage.buttons["flag_mode"]
    places = finger.viewport.mapTo(finger.widget, finger.at((0, 0))), button.mapTo(finger.widget, QPoint(9, 9))
    for steps in ["press"], ["move", "press"], ["move", "release"], ["release"]:
        sequence = QTest.touchEvent(window, touch_screen(), False)
        for number, what in enumerate(steps):
            getattr(sequence, what)(number, places[number], window)
        sequence.commit()
        qtbot.wait(HOLD // 2)
    assert (finger.app.flag_mode, finger.game.moves) == (True, [])


def test_a_finger_that_lies_on_the_board_for_seconds_is_no_hold():
    gesture = Gesture(0.4)
    gesture.move({0: 0}, 0)
    assert gesture.lift({0}, 5) is None


@pytest.mark.parametrize("press", ["tap", "click"])
@pytest.mark.parametrize("way", [(-1, 0), (1, 0), (0, -1), (0, 1)])
def test_the_arrow_at_an_edge_scrolls_and_opens_nothing(large, press, way):
    large.widget.resize(600, 600)  # a touch beyond the screen would be dropped
    large.settle()
    middle, before = large.viewport.rect().center(), large.view.board_rect.topLeft()
    getattr(large, press)(middle + QPoint(way[0] * (middle.x() - 8), way[1] * (middle.y() - 8)))
    moved = before - large.view.board_rect.topLeft()
    assert ((moved.x() > 50) - (moved.x() < -50), (moved.y() > 50) - (moved.y() < -50)) == way
    assert not large.game.moves


def test_the_arrows_give_their_cells_back_once_the_board_has_been_dragged(large):
    large.widget.resize(600, 600)
    large.settle()
    edge = QPointF(8, large.viewport.height() / 2)
    covered = large.view.cell_at(edge)
    large.view.drag_by(QPoint(0, 30))
    assert (covered, large.view.cell_at(edge) is not None) == (None, True)


@pytest.mark.parametrize("way", [-1, 1, -1j, 1j])
def test_an_arrow_takes_a_tap_anywhere_in_44_px(large, way):
    large.widget.resize(600, 600)
    large.settle()
    half = complex(*large.viewport.size().toTuple()) / 2
    edge = half + complex(way.real * half.real, way.imag * half.imag)
    for inward, aside in product((1, 32, 44), (-22, 22)):
        before, place = large.view.board_rect.topLeft(), edge - way * complex(inward, aside)
        large.tap(QPoint(round(place.real), round(place.imag)))
        moved = before - large.view.board_rect.topLeft()
        assert ((complex(*moved.toTuple()) / way).real > 50, large.game.moves) == (True, [])
        large.view.pan_by(moved.toPoint())


def test_words_that_do_not_fit_turn_their_page_when_they_are_tapped(large):
    large.widget.resize(320, 400)
    large.widget.play(boards.coach_case("ticks-on-mines"))
    large.keys("H")
    large.settle()
    words, window = large.controller.stage.strip.words, large.widget.windowHandle()
    assert (words.page, len(words.pages) > 1) == (0, True)
    for what in "press", "release":
        sequence = QTest.touchEvent(window, touch_screen(), False)
        getattr(sequence, what)(0, words.mapTo(large.widget, words.rect().center()), window).commit()
    assert (words.page, large.game.moves) == (1, [])
