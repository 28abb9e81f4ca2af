"""Boards whose edges wrap: the copies around them, sliding, and the cursor."""

import random

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

import boards
import model
import msqt
from msqt.rules import trail
from msqt.ui.board.item import Layer
from msqt.ui.board.wrapping import Wrapping
from msqt.words.diagram import Diagram, Look, Mark
from msqt.words.hints import explain
from player import RIGHT

WRAPPED = pytest.mark.parametrize("variant", ["square-wrap", "hex-wrap", "knight-wrap", "triangle-wrap"])


@pytest.fixture
def wrapped(player):
    player.widget.play(msqt.generate(msqt.Spec(9, 9, 20, "square-wrap"), (4, 4), seed=1))
    player.settle()
    return player


def beside(player, cell, down, across):
    return player.at(cell) + QPoint(round(across * player.view.cell_size), round(down * player.view.cell_size))


def corner(player):
    return player.view.item.wrapping.first


@WRAPPED
def test_however_it_is_slid_every_number_has_its_cells_beside_it(variant):
    rng, spec = random.Random(1), msqt.Spec(6, 8, 1, variant)
    for _ in range(5):
        wrapping = Wrapping(spec).slid(rng.randint(-9, 9), rng.randint(-9, 9))
        picture, (top, left) = model.cells(msqt.Spec(*wrapping.size[::-1], 1)), wrapping.margin
        for cell in model.cells(spec):
            row, column = wrapping.home_of(cell)
            assert wrapping.places_of(cell) == [place for place in picture if wrapping.cell_of(place) == cell]
            assert [place for place in wrapping.places_of(cell) if not wrapping.copies[place]] == [(row, column)]
            steps = {(r - row, c - column): (r, c) for r, c in picture if abs(r - row) <= 2 >= abs(c - column)}
            counted = [step for step in steps if model.counts(variant[:-5], (row - top, column - left), step)]
            assert sorted(wrapping.cell_of(steps[step]) for step in counted) == model.around(spec, cell)


@WRAPPED
def test_no_line_of_a_hint_runs_across_the_board(variant):
    crossing = 0
    for _, position, _ in boards.hinted_play(variant, 1):
        diagram = explain(position, None)[1][0].diagram
        placed = Wrapping(position.spec).gathering(diagram).placed(diagram)
        assert all(max(abs(a - b) for a, b in zip(*line[:2], strict=True)) <= 2 for line in placed.lines)
        crossing += any(max(abs(a - b) for a, b in zip(*line[:2], strict=True)) > 2 for line in diagram.lines)
    assert crossing


def test_a_click_on_a_copy_is_a_click_on_its_cell(wrapped):
    wrapped.click(beside(wrapped, (0, 0), -1, -1), RIGHT)
    wrapped.click(beside(wrapped, (0, 8), 0, 1), RIGHT)
    assert wrapped.flags == {(8, 8), (0, 0)}


def test_a_drag_from_the_rim_slides_the_board_and_opens_nothing(wrapped):
    start, end, opened = beside(wrapped, (0, 0), 0, -1), wrapped.at((1, 2)), wrapped.opened
    wrapped.press(start)
    wrapped.mouse("MouseMove", end)
    wrapped.release(end)
    assert (corner(wrapped), wrapped.opened, wrapped.view.cell_at(QPointF(end))) == ((8, 6), opened, (0, 8))


@pytest.mark.parametrize(
    ("start", "end", "is_a_click"), [((0, 0), (0, 1), True), ((0, 0), (0, 3), False), ((4, 4), (4, 5), False)]
)
def test_only_a_slip_from_a_hidden_cell_is_still_a_click(wrapped, start, end, is_a_click):
    point = wrapped.at(end)
    wrapped.press(start)
    wrapped.mouse("MouseMove", point)
    wrapped.release(point)
    assert ([move.cell for move in wrapped.game.moves], corner(wrapped) == (0, 0)) == ([end] * is_a_click, is_a_click)


def test_what_is_marked_under_the_pointer_is_what_a_click_would_hit(wrapped):
    wrapped.mouse("MouseMove", (0, 0))
    wrapped.view.slide.by(2, 0)
    assert list(wrapped.marks(Layer.POINTER)) == [(0, 7)]


def test_the_board_slides_a_notch_at_a_time_to_bring_two_numbers_together(wrapped, qtbot):
    seen, ring = [], Mark(Look.CLUE, 0, "1")
    wrapped.view.slide.moved.connect(lambda: seen.append(corner(wrapped)))
    wrapped.view.slide.gather(Diagram({(4, 0): ring, (4, 8): ring}), gently=True)
    qtbot.waitUntil(lambda: corner(wrapped) == (0, 4))
    assert seen == [(0, 1), (0, 2), (0, 3), (0, 4)]


def test_a_finger_and_the_wheel_slide_it(wrapped):
    wrapped.configure(touch=True)
    start, end, moves = wrapped.at((0, 0)), wrapped.at((0, 3)), wrapped.game.moves
    for what, point in ("press", start), ("move", (start + end) / 2), ("move", end), ("release", end):
        wrapped.touch((what, 0, point))
    assert (corner(wrapped), wrapped.game.moves) == ((0, 6), moves)
    buttons = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    turn = QWheelEvent(end, end, QPoint(), QPoint(0, -240), *buttons, Qt.ScrollPhase.NoScrollPhase, False)
    QApplication.sendEvent(wrapped.viewport, turn)
    assert corner(wrapped) == (2, 6)


def test_the_cursor_wraps_and_says_so_and_keys_slide_the_board(wrapped):
    assert (wrapped.keys("Ctrl+Home Left"), wrapped.controller.cursor.cell) == ("Wrapped round", (0, 8))
    assert (wrapped.keys("Up"), wrapped.controller.cursor.cell) == ("Wrapped round", (8, 8))
    assert wrapped.keys("Left") is None
    assert wrapped.keys("Shift+Left Shift+Down") == "The board now starts at row 9, column 2."
    wrapped.widget.play(boards.TWO)
    assert (wrapped.keys("Shift+Left"), corner(wrapped)) == ("Only a board whose edges wrap can slide.", (0, 0))


def test_the_pointer_is_recorded_on_the_board_as_it_was_dealt(wrapped):
    wrapped.keys("C Shift+Left Shift+Left")
    wrapped.mouse("MouseMove", (5, 6))
    wrapped.keys("P")
    [(_time, *point)] = trail.unpack(wrapped.app.board.record.trail).tolist()
    assert point == pytest.approx(trail.middle_of(wrapped.view.spec, (5, 6)), abs=1)
