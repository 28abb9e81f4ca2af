import random

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import boards
import model
import msqt
from boards import TWO
from msqt.rules.faces import Face
from msqt.ui.board.item import Layer
from msqt.ui.board.marks import Highlight
from player import LEFT, MIDDLE, RIGHT

NUMBER = (1, 1)


def pressed(player):
    return {cell for cell, mark in player.marks(Layer.POINTER).items() if mark is Highlight.PRESSED}


@pytest.mark.parametrize("variant", boards.EVERY_KIND)
def test_an_expert_no_guess_game_is_won_by_mouse(player, qtbot, variant):
    player.widget.new_game(msqt.Spec(30, 16, 99, variant), no_guess=True)
    assert player.game is None

    def click(cell):
        QTest.mouseClick(player.viewport, LEFT, pos=player.at(cell))

    click((3, 4))
    player.settle()
    assert (player.game.board.start, player.game.position.numbers[3, 4]) == ((3, 4), 0)
    with qtbot.waitSignal(player.widget.finished) as signal:
        player.win(click)
    assert (signal.args[0].status, [each.caption for each in player.message.figures]) == (
        "won",
        ["Time", "3BV/s", "Efficiency"],
    )
    in_full = player.keys("I")
    assert (f"3BV {player.game.board.bbbv}," in in_full, f"Clicks {len(player.game.moves)}," in in_full) == (True, True)
    assert player.app.scene.description.split()[-1].lower() == msqt.grade(player.game.board)
    player.push("New Game", player.controller.stage.strip)
    assert (player.game, player.view.spec.variant) == (None, variant)


@pytest.mark.parametrize(("question_marks", "cycle"), [(True, "FLAG QUESTION HIDDEN"), (False, "FLAG HIDDEN FLAG")])
def test_right_click_cycles_on_press(player, question_marks, cycle):
    player.configure(question_marks=question_marks)
    for face in cycle.split():
        player.press((0, 0), RIGHT)
        assert (player.view.faces[0, 0], player.scoreboard.counter.value) == (Face[face], 4 if face == "FLAG" else 5)
        player.release((0, 0), RIGHT)


CHORDS = {
    "click": "+L -L",
    "double click": "+L -L 2L -L",
    "middle": "+M -M",
    "left then right": "+L +R -L -R",
    "right then left": "+R +L -R -L",
}


@pytest.mark.parametrize("way", CHORDS)
def test_each_way_to_chord_is_one_click(player, way):
    player.click((0, 0), RIGHT)
    player.click((0, 2), RIGHT)
    for kind, button in CHORDS[way].split():
        event = {"+": "MouseButtonPress", "-": "MouseButtonRelease", "2": "MouseButtonDblClick"}[kind]
        player.mouse(event, NUMBER, {"L": LEFT, "M": MIDDLE, "R": RIGHT}[button])
    assert ({(0, 1), (2, 2)} < player.opened, len(player.game.moves)) == (True, 3)


def test_the_one_and_a_half_click(player):
    player.click((0, 0), RIGHT)
    player.press((0, 2), RIGHT)
    player.press(NUMBER)
    assert len(pressed(player)) == 6
    player.release(NUMBER)
    player.release(NUMBER, RIGHT)
    assert ((0, 1) in player.opened, len(player.game.moves)) == (True, 3)


def test_a_chord_that_explodes_shows_and_names_the_wrong_flag(player, qtbot):
    for cell in (0, 0), (0, 1):
        player.click(cell, RIGHT)
    player.click(NUMBER)
    assert player.view.faces[0, :3].tolist() == [Face.FLAG, Face.WRONG_FLAG, Face.EXPLODED]
    assert player.view.item.faces[4, 6] == Face.HIDDEN
    qtbot.waitUntil(lambda: player.view.item.faces[4, 6] == Face.MINE and not player.marks(Layer.WAVE))
    assert "Mine at row 1, column 3. Wrong flag at row 1, column 2." in player.keys("I")
    assert player.message.title == "A chord on a wrong flag"
    assert "The crossed-out flag was wrong." in player.message.markup
    assert "Wrong flag at row 1, column 2." in player.message.spoken


def test_an_explosion_holds_up_no_input_and_can_be_turned_off(player):
    player.click((0, 0))
    player.keys("F2")
    assert (player.game, player.marks(Layer.WAVE)) == (None, {})
    assert (player.view.item.faces == Face.HIDDEN).all()
    player.configure(motion=False)
    player.widget.play(TWO)
    player.click((0, 0))
    assert player.view.item.faces[4, 6] == Face.MINE


def slide(player, start, end, button=LEFT):
    player.press(start, button)
    player.mouse("MouseMove", end)
    shown = pressed(player)
    player.release(end, button)
    return shown


def test_a_click_acts_on_the_cell_under_the_release_and_the_pressed_look_follows(player):
    assert slide(player, (0, 0), (0, 1)) == {(0, 1)}
    assert (player.opened, player.controller.cursor.cell) == ({NUMBER, (0, 1)}, (0, 1))


@pytest.mark.parametrize("button", [LEFT, MIDDLE])
def test_a_chord_acts_on_the_number_under_the_release(player, button):
    for cell in (0, 0), (0, 2):
        player.click(cell, RIGHT)
    assert len(slide(player, (3, 3), NUMBER, button)) == 6
    assert (player.game.status, (2, 2) in player.opened) == ("playing", True)


def test_only_leaving_the_board_cancels(player):
    assert slide(player, (0, 1), QPoint(-50, -50)) == set()
    slide(player, QPoint(1, 1), (0, 1))
    assert player.game.moves == []
    player.press((0, 0))
    player.mouse("MouseMove", QPoint(-50, -50))
    player.release((0, 1))
    assert player.opened == {NUMBER, (0, 1)}


@pytest.mark.parametrize(("flag_mode", "button"), [(True, LEFT), (True, RIGHT), (False, RIGHT)])
def test_a_button_that_would_not_open_a_cell_cannot_slide_into_opening_one(player, flag_mode, button):
    if flag_mode:
        player.keys("M")
    assert (slide(player, NUMBER, (0, 0), button), player.game.moves) == (set(), [])


def test_a_left_click_can_be_kept_from_chording(player):
    player.configure(left_chords=False)
    for cell in (0, 0), (0, 2):
        player.click(cell, RIGHT)
    assert (slide(player, NUMBER, NUMBER), player.opened) == (set(), {NUMBER})
    player.click(NUMBER, MIDDLE)
    assert (2, 2) in player.opened


@pytest.mark.parametrize(("wanted", "flags"), [(True, {(3, 3), (3, 4)}), (False, {(1, 2)})])
def test_keys_can_act_on_the_cell_under_the_pointer(player, wanted, flags):
    player.configure(keys_at_pointer=wanted)
    player.mouse("MouseMove", (3, 3))
    player.keys("F Right F")
    assert player.flags == flags


def test_the_outline_under_the_pointer_can_be_turned_off_and_the_keyboard_keeps_its_own(player):
    player.configure(pointer_outline=False)
    player.mouse("MouseMove", NUMBER)
    assert player.marks(Layer.COUNTED) == {}
    player.keys("Left Right")
    assert len(player.marks(Layer.COUNTED)) == 8


def test_finished_numbers_can_be_dimmed(player):
    def inks(cell):
        image, theme = (
            player.viewport.grab(player.view.cell_rect(cell).toRect()).toImage(),
            player.controller.skin.theme,
        )
        colours = {image.pixelColor(image.width() // 2, y).name() for y in range(image.height())}
        return colours & {theme.disabled, *theme.numbers}

    player.configure(dim_finished=True, motion=False)
    theme = player.controller.skin.theme
    for cell in (0, 0), (0, 2):
        player.click(cell, RIGHT)
    assert inks(NUMBER) == {theme.numbers[1]}
    player.click(NUMBER)
    assert (inks(NUMBER), inks((2, 2)), player.view.faces[NUMBER]) == ({theme.disabled}, {theme.numbers[0]}, 2)


def test_a_win_is_swept_over_without_holding_up_input_unless_animations_are_off(player, qtbot):
    for motion in True, False:
        player.configure(motion=motion)
        player.widget.play(boards.COIN_TOSS)
        for cell in [*boards.COIN_TOSS_PROVEN, (0, 1)]:
            player.click(cell)
        assert (bool(player.marks(Layer.WAVE)), player.view.item.faces[4, 3] == Face.SWEPT) == (motion, not motion)
        assert (player.message.title, player.message.figures[0].caption) == ("You won", "Time")
        player.keys("F2")
        assert (player.marks(Layer.WAVE), set(player.view.item.faces.flat)) == ({}, {Face.HIDDEN})


def test_losing_the_focus_lets_go(player):
    player.press((0, 1))
    player.view.clearFocus()
    assert pressed(player) == set()
    player.release((0, 1))
    assert player.opened == {NUMBER}


@pytest.mark.slow
def test_no_order_of_buttons_leaves_a_cell_pressed(player):
    rng = random.Random(1)
    for _ in range(200):
        player.widget.play(TWO)
        places = [NUMBER, (0, 1), (2, 2), QPoint(-9, 3)]
        held = rng.sample([LEFT, MIDDLE, RIGHT], rng.randint(1, 3))
        for button in held:
            player.press(rng.choice(places), button)
        for button in rng.sample(held, len(held)):
            player.release(rng.choice(places), button)
        assert pressed(player) == set()


def test_flag_mode_makes_the_main_button_flag_but_a_number_still_chords(player):
    player.push("Flag Mode")
    for cell in (0, 0), (0, 2), NUMBER:
        player.click(cell)
    assert (player.flags, (0, 1) in player.opened) == ({(0, 0), (0, 2)}, True)
    player.keys("F2")
    player.click(NUMBER)
    player.settle()
    assert player.game.board.start == NUMBER


def test_no_input_opens_a_flagged_cell(player):
    player.click((0, 0), RIGHT)
    player.click((0, 0))
    player.tap((0, 0))
    assert player.keys("Space Return") == "Flagged, so it stays closed"
    assert (player.game.status, player.flags) == ("playing", {(0, 0)})


@pytest.mark.parametrize("variant", boards.VARIANTS)
def test_pointing_at_a_number_outlines_what_it_counts(player, variant):
    board = boards.board(".*... ..*.. ...*. *.... ...**", (2, 2), variant)
    player.widget.play(board)
    player.keys("Left Right")
    assert set(player.marks(Layer.COUNTED)) == set(model.around(board.spec, (2, 2)))
    player.click((4, 0), RIGHT)
    assert player.marks(Layer.COUNTED) == {}
    player.mouse("MouseMove", (2, 2))
    assert set(player.marks(Layer.COUNTED)) == set(model.around(board.spec, (2, 2)))


def test_the_wheel_zooms_about_the_pointer(player):
    player.widget.new_game(msqt.Spec(60, 40, 300, "hex"))
    point, size = QPointF(player.at((20, 20))), player.view.cell_size
    for _ in range(4):
        buttons = Qt.MouseButton.NoButton, Qt.KeyboardModifier.ControlModifier
        event = QWheelEvent(point, point, QPoint(), QPoint(0, 120), *buttons, Qt.ScrollPhase.NoScrollPhase, False)
        QApplication.sendEvent(player.viewport, event)
        player.settle()
    assert (player.view.cell_at(point), player.view.cell_size) == ((20, 20), pytest.approx(size * 1.25**4, abs=1))
