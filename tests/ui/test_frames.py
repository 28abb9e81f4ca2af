"""What is put off, so that a frame is short, must all arrive."""

import subprocess
import sys

import pytest
from PySide6.QtWidgets import QApplication

import msqt
from msqt.ui.widgets.tiles import Tile


@pytest.mark.parametrize("variant", ["square", "hex-wrap", "pentagon"])
def test_a_resized_board_is_stretched_and_then_as_sharp_as_one_that_began_at_that_size(player, variant):
    board = msqt.generate(msqt.Spec(16, 16, 40, variant), (8, 8), seed=1)
    player.configure(motion=False)
    player.widget.play(board)
    player.settle()
    player.widget.resize(900, 540)
    stretched = player.viewport.grab().toImage()
    player.settle()
    sharpened = player.viewport.grab().toImage()
    player.widget.new_game(msqt.Spec(9, 9, 10))
    player.widget.play(board)
    assert stretched != sharpened == player.viewport.grab().toImage()


def test_a_page_s_pictures_follow_it_and_are_there_at_once_the_next_time(launch):
    def cross(*, opening):
        if opening:
            player.app.run("choose")
            QApplication.processEvents()
        return player.controller.stage.page.choices["variant"].tiles["cross"].grab().toImage()

    player = launch()
    bare = cross(opening=True)
    player.settle()
    drawn = cross(opening=False)
    player.keys("Esc")
    assert bare != drawn == cross(opening=True)


def test_a_page_that_closes_before_its_pictures_are_drawn_does_no_harm(launch):
    (player := launch()).app.run("learn")
    for tile in player.controller.stage.page.findChildren(Tile):
        tile.grab()
    assert player.controller.skin.gallery.waiting
    player.keys("Esc")
    assert not player.controller.skin.gallery.waiting


WARMING = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from msqt.ui.shell.application import warm_up

def loaded():
    return [f"msqt.{name}" in sys.modules for name in ("words.hints", "app.game.result", "ui.pages.view")]

print(loaded())
warm_up(application := QApplication([]))
(timer := QTimer()).timeout.connect(lambda: all(loaded()) and QTimer.singleShot(200, application.quit))
timer.start(100)
application.exec()
"""


@pytest.mark.slow
def test_what_the_start_does_without_is_loaded_soon_after():
    result = subprocess.run([sys.executable, "-c", WARMING], capture_output=True, text=True, timeout=60, check=True)
    assert (result.stdout, result.stderr) == ("[False, False, False]\n", "")
