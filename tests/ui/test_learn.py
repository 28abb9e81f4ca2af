import pytest
from PySide6.QtWidgets import QApplication

import games
import learner
import msqt
from boards import RASH
from msqt.app.learn.course import islands
from msqt.app.learn.path import visit
from msqt.rules.move import Action, Move
from msqt.storage.store import Store

pytestmark = pytest.mark.usefixtures("seeded_puzzles")


def test_the_first_launch_is_an_easy_board_with_a_quiet_offer_that_is_made_once(launch):
    player = launch()
    assert (QApplication.activeModalWidget(), player.app.next_game.grade, player.message.quiet) == (None, "easy", True)
    player.push("First Lesson")
    assert player.title == "One number · Lesson"
    player.keys("Esc Space")
    assert msqt.grade(player.game.board) == "easy"
    assert "first_lesson" not in launch().app.scene.enabled


def test_learn_finds_the_stored_mistakes_and_keeps_progress(launch, home):
    Store(home).save([games.record("lost")._replace(board=RASH, moves=(Move(Action.OPEN, (0, 4)),))])
    (player := launch()).window.resize(1100, 760)
    player.keys("Ctrl+L")
    assert player.page.cards.due.accessibleName() == "1 mistake is due."
    for way_in in "Practise", "Solve":
        player.push(way_in)
        player.settle()
        while not (solving := player.app.board.solving).solved:
            player.tap(solving.answers[0])
        player.keys("Esc")
    rating = player.page.cards.rating.value
    (player := launch()).keys("Ctrl+L")
    assert (player.page.cards.due.value, player.page.cards.rating.value, int(rating) > 1000) == ("0", rating, True)


def test_the_words_of_a_lesson_never_cover_its_board(launch):
    player = launch()
    player.push("First Lesson")
    for size in (800, 600), (360, 640), (480, 600), (1280, 800):
        player.window.resize(*size)
        for _ in range(2):
            player.keys("H")
            assert player.view.cell_size >= 32
            assert player.viewport.rect().contains(player.view.board_rect.toRect())
            assert not player.controller.stage.strip.geometry().intersects(player.view.geometry())


def test_the_chart_is_one_tab_stop_and_an_island_leads_to_any_of_its_boards(launch):
    (player := launch()).window.resize(1100, 760)
    player.keys("Ctrl+L")
    lands = player.page.sea.chart.lands
    assert (lands[0].hasFocus(), lands[0].is_next, len(lands)) == (True, True, len(islands()))
    player.keys("Down " * 7 + "Left")
    assert (lands[8].hasFocus(), lands[8].x() < lands[7].x()) == (True, True)
    player.keys("Tab")
    assert player.page.cards.rating.hasFocus()
    player.keys("Shift+Tab Return")
    player.hit(player.page.tiles[3])
    assert player.title == "The mine count · Board 3 of 4"
    player.click(learner.right_move(player.app.board)[1])
    player.keys("Esc")
    assert (lands[8].is_next, lands[8].states[3]) == (True, "begun")
    player.push("Continue")
    assert player.title == "The mine count · Board 3 of 4"


@pytest.mark.parametrize("size", [(360, 640), (640, 400), (800, 600), (1280, 800)])
def test_the_next_island_and_the_ways_to_puzzles_and_rush_are_in_sight(launch, size):
    (player := launch()).window.resize(*size)
    player.app.profile.note_answer("lesson", "octagon")
    player.keys("Ctrl+L")
    page = player.page
    ways = [page.cards.rating, page.cards.best, page.cards.due] if page.cards.isVisible() else page.tiles
    assert page.first.island.name == "octagon"
    assert [part for part in (page.first, *ways) if not part.visibleRegion().contains(part.rect().center())] == []


def test_rush_ends_on_a_page_of_its_misses(launch):
    (player := launch()).window.resize(360, 640)
    player.keys("Ctrl+L")
    player.hit(player.page.tiles[1])
    player.push("Untimed")
    while not player.app.page:
        player.settle()
        player.click(learner.wrong_cell(player.app.board.position))
    player.keys("Space")
    assert (len(player.page.misses), player.page.score.hasFocus()) == (3, True)
    player.keys("Tab Tab Return")
    assert player.title == "Rush · Miss 1"


def test_the_first_words_of_every_lesson_fit_the_strip(launch):
    player, longer = launch(), []
    for size in (800, 600), (360, 640):
        player.window.resize(*size)
        for island in islands():
            visit(player.app, island.stops[0])
            player.settle()
            longer += [(size, island.name)] * (len(player.controller.stage.strip.words.pages) > 1)
    assert longer == []
