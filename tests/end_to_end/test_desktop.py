import json
import stat
import sys

import numpy as np
import pytest

import boards
import games
import msqt
from boards import COIN_TOSS, SLIP, TWO
from desktop import Desktop, wait_for
from msqt.rules.move import Action
from msqt.storage.store import Store
from msqt.ui.shell.settings_file import SettingsFile
from touch_screen import TouchDesktop


@pytest.fixture
def desktop(tmp_path):
    with Desktop(tmp_path) as desktop:
        yield desktop


def saved_game(home):
    store = Store(home)
    return [store.load(number) for (number,) in store.select("SELECT max(id) FROM games") if number]


def test_a_game_by_real_mouse_and_keys_from_the_first_launch(desktop, home):
    game = desktop.launch()
    desktop.run("xdotool", "mousemove", *map(str, desktop.window_centre()), "click", "1")
    (record,) = wait_for(lambda: saved_game(home), "the first move to be saved")
    mirror, (row, column) = msqt.Game.replay(record.board, record.moves), record.board.start
    keys = []
    while mirror.status == "playing":
        cell = msqt.hint(mirror.position, near=(row, column)).cell
        down, across = cell[0] - row, cell[1] - column
        keys += ["Down"] * down + ["Up"] * -down + ["Right"] * across + ["Left"] * -across + ["Return"]
        mirror.open(cell)
        row, column = cell
    desktop.keys(" ".join(keys))
    desktop.quit(game)
    (summary,) = json.loads(desktop.run(sys.executable, "-m", "msqt", "stats", "--json"))["boards"]
    assert (summary["mode"], summary["played"], summary["won"]) == ("no-guess", 1, 1)


@pytest.mark.slow
def test_each_touch_from_the_x_server_is_one_move_and_a_drag_is_none(tmp_path, home):
    """X and Qt both make mouse events of touches, which the synthetic ones of the other tests bypass."""
    board = boards.board("*.*.*.*.* " + "......... *.*.*.*.* " * 4, start=(1, 1))
    with TouchDesktop(tmp_path) as desktop:
        game = desktop.launch(msqt.dumps(board))
        x, y = desktop.window_centre()
        desktop.touch(*[(x + step, y) for step in range(0, 100, 10)])
        for seconds in 1, 0, 1:  # flag the cell, tap it in vain, turn the flag into a "?"
            desktop.settle(game)
            desktop.touch((x, y), seconds=seconds)
        desktop.settle(game)
        desktop.quit(game)
    assert [move.action for move in saved_game(home)[0].moves] == [Action.FLAG, Action.OPEN, Action.QUESTION]


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "large"), [(TouchDesktop, True), (Desktop, False)])
def test_the_first_screen_is_for_fingers_where_there_is_a_touch_screen_and_no_mouse(tmp_path, home, kind, large):
    with kind(tmp_path) as desktop:
        desktop.quit(desktop.launch())
    assert SettingsFile(home).settings.touch == large


@pytest.mark.slow
def test_two_data_folders_race_each_other_by_link_there_and_back(desktop, tmp_path):
    """The clipboard goes from the one window to the other, as it would by way of a chat."""

    def clear(keys):
        desktop.keys(keys + " f Right space")

    def race(name):
        return wait_for(
            lambda: [each for each in saved_game(tmp_path / name) if each.outcome == "won" and each.terms.rival], name
        )[0]

    desktop.environment["MSQT_HOME"] = str(tmp_path / "ann")
    ann = desktop.launch(msqt.dumps(SLIP))
    window = desktop.run("xdotool", "getactivewindow").strip()
    clear("Right Right Right")
    (first,) = wait_for(lambda: [each for each in saved_game(tmp_path / "ann") if each.outcome == "won"], "a win")
    desktop.keys("ctrl+c")
    desktop.environment["MSQT_HOME"] = str(tmp_path / "bob")
    bob = desktop.launch()
    desktop.keys("ctrl+v")
    desktop.settle(bob)
    clear("space Right Right Right")
    there = race("bob")
    desktop.keys("ctrl+c")
    desktop.run("xdotool", "windowactivate", "--sync", window)
    desktop.settle(ann)
    desktop.keys("ctrl+v")
    desktop.settle(ann)
    clear("space Right Right Right")
    back = race("ann")
    assert (there.board, there.terms.tries, back.board, back.terms.tries) == (SLIP, 1, SLIP, 2)
    assert (there.terms.rival.time, back.terms.rival.time) == pytest.approx((first.time, there.time), abs=0.001)
    desktop.quit(ann)


@pytest.mark.slow
def test_a_second_launch_hands_its_link_to_the_first(desktop, home):
    game = desktop.launch(msqt.dumps(TWO))
    desktop.run(sys.executable, "-m", "msqt", msqt.dumps(COIN_TOSS))
    assert (stat.S_IMODE((home / "inbox").stat().st_mode), list((home / "inbox").iterdir())) == (0o700, [])
    wait_for(lambda: desktop.keys("f") or saved_game(home), "a move on the received board")
    desktop.quit(game)
    assert saved_game(home)[0].board == COIN_TOSS


@pytest.mark.slow
def test_a_killed_program_starts_again(desktop):
    game = desktop.launch()
    game.kill()
    game.wait()
    desktop.quit(desktop.launch())


@pytest.mark.slow
def test_a_screenshot_of_another_game_gives_its_safe_cells(desktop, tmp_path):
    identifier = "9x9:4,4,u" + np.packbits(msqt.daily(games.DAY).mines[4:13, 4:13]).tobytes().hex()[:21]
    board, shot = msqt.loads(identifier), tmp_path / "shot.png"
    mines = desktop.start("/usr/games/sgt-mines", identifier)
    wait_for(lambda: desktop.active_process() == mines.pid, "the other game")
    desktop.settle(mines)
    grab = (
        "import sys; from PySide6.QtGui import *; QGuiApplication([]).primaryScreen().grabWindow(0).save(sys.argv[1])"
    )
    desktop.run(sys.executable, "-c", grab, str(shot))
    told = json.loads(desktop.run(sys.executable, "-m", "msqt", "analyse", str(shot), "--json"))
    assert told["reading"]["numbers"] == msqt.Game(board).position.numbers.tolist()
    assert (told["reading"]["mines"], board.mines[tuple(told["hint"]["cell"])]) == (board.spec.mines, False)
