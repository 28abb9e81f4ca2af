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
from msqt.ui.board.tiles import Highlight
from player import LEFT, MIDDLE, RIGHT

NUMBER = (1, 1)


def pressed(player):
    return {cell for cell, mark in player.marks(Layer.POINTER).items() if mark is Highlight.PRESSED}


@pytest.mark.parametrize("variant", boards.VARIANTS)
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
    figures = {figure.caption: figure.value for figure in player.message.figures}
    assert (signal.args[0].status, figures["3BV"]) == ("won", str(player.game.board.bbbv))
    assert (figures["Clicks"], figures["Grade"].lower()) == (str(len(player.game.moves)), msqt.grade(player.game.board))
    player.push("New Game", player.controller.panel)
    assert (player.game, player.view.spec.variant) == (None, variant)


@pytest.mark.parametrize(("question_marks", "cycle"), [(True, "FLAG QUESTION HIDDEN"), (False, "FLAG HIDDEN FLAG")])
def test_right_click_cycles_on_press(player, question_marks, cycle):
    player.configure(question_marks=question_marks)
    for face in cycle.split():
        player.press((0, 0), RIGHT)
        assert (player.view.faces[0, 0], player.header.counter.text) == (Face[face], "4" if face == "FLAG" else "5")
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
    assert player.message.text == "Mine at row 1, column 3. Wrong flag at row 1, column 2."
    assert player.view.item.faces[4, 6] == Face.HIDDEN
    qtbot.waitUntil(lambda: player.view.item.faces[4, 6] == Face.MINE and not player.marks(Layer.BLAST))


def test_an_explosion_holds_up_no_input_and_can_be_turned_off(player):
    player.click((0, 0))
    player.keys("F2")
    assert (player.game, player.marks(Layer.BLAST)) == (None, {})
    assert (player.view.item.faces == Face.HIDDEN).all()
    player.configure(motion=False)
    player.widget.play(TWO)
    player.click((0, 0))
    assert player.view.item.faces[4, 6] == Face.MINE


@pytest.mark.parametrize("elsewhere", [(0, 0), QPoint(-50, -50)])
def test_sliding_off_cancels(player, elsewhere):
    player.press((0, 1))
    assert pressed(player) == {(0, 1)}
    player.mouse("MouseMove", elsewhere)
    assert pressed(player) == set()
    player.release(elsewhere)
    assert (player.opened, player.game.status) == ({NUMBER}, "playing")


def test_losing_the_focus_lets_go(player):
    player.press((0, 1))
    player.view.clearFocus()
    assert pressed(player) == set()
    player.release((0, 1))
    assert player.opened == {NUMBER}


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
