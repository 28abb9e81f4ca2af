from itertools import product

import pytest
from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtWidgets import QAbstractButton

import boards
import model
import msqt
from msqt.model.record import Terms
from msqt.model.settings import NextGame
from msqt.rules.arrays import cells_of
from msqt.rules.spec import centre

BEGINNER, INTERMEDIATE, EXPERT = (msqt.Spec(*size) for size in boards.PRESETS)
SIZES = [(360, 640), (800, 600), (800, 1280), (1280, 800), (1920, 1080)]


def seated(launch, size, spec, **settings):
    player = launch()
    player.configure(**settings)
    player.window.resize(*size)
    player.new_game(NextGame(spec))
    player.settle()
    assert player.window.size().toTuple() == size
    return player


def shows_whole(player):
    return QRectF(player.viewport.rect()).contains(player.view.board_rect)


@pytest.mark.parametrize(
    ("spec", "size", "least"), [(EXPERT, (800, 600), 25), (INTERMEDIATE, (1280, 800), 40), (BEGINNER, (360, 640), 37)]
)
def test_the_whole_board_shows_in_large_cells(launch, spec, size, least):
    player = seated(launch, size, spec)
    assert (shows_whole(player), player.at((0, 1)).x() - player.at((0, 0)).x() >= least) == (True, True)


@pytest.mark.parametrize("touch", [False, True])
def test_a_large_font_leaves_the_board_half_of_the_window_and_legible_cells(launch, font, touch):
    font(2)
    player = seated(launch, SIZES[0], BEGINNER, touch=touch)
    least = 35 if touch else 0.8 * player.window.fontInfo().pixelSize()
    for size, spec in product(SIZES, (BEGINNER, INTERMEDIATE, EXPERT)):
        player.window.resize(*size)
        player.new_game(NextGame(spec))
        player.settle()
        assert (player.view.height() >= size[1] / 2, player.view.cell_size >= int(least)) == (True, True), (size, spec)
        assert shows_whole(player) or spec != BEGINNER


@pytest.mark.parametrize(
    ("spec", "size", "whole"),
    [
        (EXPERT, (1280, 800), True),
        (BEGINNER, (340, 640), True),
        (BEGINNER, (322, 640), False),
        (EXPERT, (800, 600), False),
    ],
)
def test_by_touch_a_board_is_whole_if_cells_of_35_px_allow(launch, spec, size, whole):
    player = seated(launch, size, spec, touch=True)
    assert (shows_whole(player), player.view.cell_size >= (35 if whole else 44)) == (whole, True)


def in_window(player, widget):
    return QRect(widget.mapTo(player.window, QPoint()), widget.size())


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("spec", [BEGINNER, INTERMEDIATE, msqt.Spec(30, 16, 99, "hex")])
@pytest.mark.slow
def test_the_board_is_centred_and_what_is_said_neither_covers_nor_moves_it(launch, size, spec):
    player = seated(launch, size, spec, motion=False)
    stage = player.controller.stage
    player.play(msqt.generate(spec, centre(spec), seed=2, grade="medium"), Terms())
    player.keys("Ctrl+0")
    board = player.view.board_rect

    def check():
        player.settle()
        assert (player.view.board_rect, stage.strip.isVisible()) == (board, True)
        assert stage.rect().contains(stage.strip.geometry())
        assert stage.top_bar.geometry().bottom() < player.view.y() < player.view.geometry().bottom() < stage.strip.y()
        cells = player.app.scene.focus
        assert [cell for cell in cells if player.view.cell_at(player.view.cell_rect(cell).center()) != cell] == []
        buttons = [in_window(player, each) for each in player.window.findChildren(QAbstractButton) if each.isVisible()]
        assert [one for one in buttons for other in buttons if one is not other and one.intersects(other)] == []

    for _ in range(4):
        player.keys("H")
        check()
        player.keys("Space")
    player.game.open(cells_of(player.game.board.mines)[-1])
    check()
    player.keys("V")
    check()
    assert (board.center() - QRectF(player.viewport.rect()).center()).manhattanLength() <= 2


def test_a_result_leaves_every_cell_in_sight(launch):
    player = seated(launch, (390, 780), BEGINNER)
    player.play(msqt.generate(BEGINNER, (4, 4), seed=2, grade="medium"), Terms())
    player.game.open(cells_of(player.game.board.mines)[0])
    player.settle()
    places = [player.viewport.mapTo(player.window, player.at(cell)) for cell in model.cells(BEGINNER)]
    assert ({player.window.childAt(place) for place in places}, shows_whole(player)) == ({player.viewport}, True)
    player.push("Review")
    assert player.app.scene.timeline


def test_a_chosen_size_is_kept_across_boards_and_launches_until_fit(launch):
    player = seated(launch, (800, 600), EXPERT)
    player.keys("Ctrl+-")
    size = player.view.cell_size
    player.choose("Beginner")
    assert player.view.cell_size == size < 25
    player = launch()
    assert player.view.cell_size == size
    player.keys("Ctrl+0")
    assert (player.view.cell_size > 40, launch().view.cell_size > 40) == (True, True)


def test_the_window_can_fit_itself_to_the_board(launch):
    player = seated(launch, (700, 600), BEGINNER, cell_size=24)
    player.controller.actions["fit_window"].trigger()
    for name in "Expert", "Intermediate":
        player.choose(name)
        player.qtbot.waitUntil(lambda: player.viewport.width() - player.view.board_rect.width() == 10)
        assert (player.view.cell_size, shows_whole(player), player.viewport.height()) == (24, True, 16 * 24 + 10)


def test_the_fatal_cell_of_the_largest_board_is_in_view_and_ringed(launch):
    player = seated(launch, (800, 600), spec := msqt.Spec(60, 40, 500), motion=False, theme="dark")
    player.play(board := msqt.generate(spec, (2, 2), seed=1), Terms())
    player.game.open(fatal := next(cell for cell in cells_of(board.mines) if cell[0] == 36 and cell[1] > 45))
    player.settle()
    assert player.view.cell_at(player.at(fatal).toPointF()) == fatal
    ring = player.viewport.grab().toImage().pixelColor(player.at(fatal) - QPoint(26, 0))
    assert ring.name() == player.controller.skin.theme.bad


def test_the_largest_board_does_not_scroll_for_want_of_a_pixel(launch):
    player = seated(launch, (1180, 760), msqt.Spec(60, 40, 500))
    assert (shows_whole(player), player.view.cell_size) == (True, 15)


def test_a_hint_stays_in_view_through_fit_and_a_narrower_window(launch):
    player = seated(launch, (1180, 760), spec := msqt.Spec(60, 40, 500), motion=False)
    player.play(msqt.generate(spec, (2, 2), seed=1, no_guess=True), Terms())

    def shown():
        player.settle()
        cells = player.app.scene.focus
        return bool(cells) and all(player.view.cell_at(player.view.cell_rect(cell).center()) == cell for cell in cells)

    player.keys("H")
    assert (shown(), shows_whole(player)) == (True, False)
    player.keys("Ctrl+0")
    assert (shown(), shows_whole(player)) == (True, True)
    player.keys("Ctrl+0")
    player.window.resize(380, 700)
    assert (shown(), shows_whole(player)) == (True, False)
