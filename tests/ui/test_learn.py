from PySide6.QtWidgets import QApplication

import games
import msqt
from boards import RASH
from msqt.rules.move import Action, Move
from msqt.storage.store import Store


def test_the_first_launch_is_an_easy_board_with_a_quiet_offer_that_is_made_once(launch):
    player = launch()
    assert (QApplication.activeModalWidget(), player.app.next_game.grade, player.message.quiet) == (None, "easy", True)
    player.push("First Lesson")
    assert player.title == "Lesson 1 · Opening and numbers"
    player.keys("Esc Space")
    assert msqt.grade(player.game.board) == "easy"
    assert "first_lesson" not in launch().app.scene.enabled


def test_learn_finds_the_stored_mistakes_and_keeps_progress(launch, home):
    Store(home).save([games.record("lost")._replace(board=RASH, moves=(Move(Action.OPEN, (0, 4)),))])
    player = launch()
    player.keys("Ctrl+L")
    assert player.page.mistakes.text.startswith("1 of your mistakes is due as a puzzle. Missing a move that one")
    player.push("Practise Your Mistakes")
    player.tap(player.app.board.puzzle.right[0])
    player.keys("Ctrl+L")
    player.hit(player.page.skills["two"])
    player.settle()
    player.click(player.app.board.puzzle.right[0])
    player = launch()
    player.keys("Ctrl+L")
    assert (player.page.practise.isVisible(), player.page.skills["two"].accessibleDescription()) == (
        False,
        "Level 1 of 3, 1 of 1 solved",
    )


def test_the_words_of_a_lesson_never_cover_its_board(launch):
    player = launch()
    player.push("First Lesson")
    for size in (800, 600), (360, 640), (480, 600), (1280, 800):
        player.window.resize(*size)
        for _ in range(4):
            player.keys("J")
            assert player.view.cell_size >= 32
            assert player.viewport.rect().contains(player.view.board_rect.toRect())
            assert not player.controller.stage.strip.geometry().intersects(player.view.geometry())


def test_a_lesson_opens_from_its_picture_and_leads_back_to_learn(launch):
    (player := launch()).keys("Ctrl+L")
    first, second, *rest = player.page.lessons.values()
    assert (first.hasFocus(), first.is_next, len(rest)) == (True, True, 10)
    player.hit(second)
    assert player.title == f"Lesson 2 · {second.row.title}"
    player.keys("Esc")
    assert (player.title, second.hasFocus()) == ("Learn", True)
    player.push("Begin")
    assert player.title == f"Lesson 1 · {first.row.title}"
