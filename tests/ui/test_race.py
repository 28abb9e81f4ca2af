import threading
from pathlib import Path

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QApplication

import boards
import games
import msqt
from boards import COIN_TOSS, COIN_TOSS_PROVEN, SLIP
from msqt.formats import link
from msqt.logic.race import Run
from msqt.rules.faces import Face
from msqt.storage import backup
from msqt.storage.store import Store
from msqt.ui.images import pixels_of
from msqt.ui.shell.translation import speak
from msqt.ui.widgets.ink import Ink
from player import RIGHT

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)  # popups, offscreen
RACE = link.write(COIN_TOSS, Run(90.0))


@pytest.mark.parametrize("way", ["click", "right", "tap", "space", "button"])
def test_one_press_of_any_kind_lifts_the_cover_and_makes_no_move(launch, way):
    (player := launch()).configure(two_taps=True)
    player.paste(RACE)
    assert player.controller.voice.name_of((3, 0)) == "under the cover, row 4, column 1"
    assert player.keys("N").startswith("The time to beat is 1:30.00.")
    {
        "click": lambda: player.click((0, 0)),
        "right": lambda: player.click((0, 0), RIGHT),
        "tap": lambda: player.tap((0, 0)),
        "space": lambda: player.keys("Space"),
        "button": lambda: player.push("Start"),
    }[way]()
    player.settle()
    assert (player.attempt.clock.running, len(player.game.moves), player.view.faces[3, 0]) == (True, 0, 0)
    assert (len(player.message.lanes), player.view.hasFocus()) == (2, True)


def test_a_win_is_shared_raced_and_replied_to(launch):
    (player := launch()).play(SLIP, games.Terms())
    player.click((0, 3), RIGHT)
    player.spend(45)
    player.click((0, 4))
    player.push("Share Board")
    player.keys("Ctrl+V Space")
    assert (player.game.board, player.title) == (SLIP, "Square 5×5/3 · No-Guess · Race · Second try")
    player.spend(5)
    player.click((0, 4))
    assert player.message.title.startswith("You won by ")
    player.push("Reply")
    assert link.read(QApplication.clipboard().text()).run.tries == 2


def test_the_picture_of_a_result_is_the_same_wherever_the_mines_lay(launch):
    (player := launch()).keys("Ctrl+Shift+C")
    assert QApplication.clipboard().image().isNull()
    pictures = []
    for picture, start in ("*.... ..... ..... ..... .....", (1, 0)), ("....* ..... ..... ..... .....", (1, 4)):
        player.play(boards.board(picture, start), games.Terms(practice=True))
        player.settle()
        player.lose()
        player.keys("Ctrl+Shift+C")
        pictures.append(pixels_of(QApplication.clipboard().image()).astype(int))
    assert abs(pictures[0] - pictures[1]).max() < 64  # Qt smooths large letters a little differently the first time
    assert (pictures[0].shape[1] > 1000, pictures[0].std() > 30) == (True, True)


def test_a_reader_on_the_strip_is_not_told_each_tick(launch):
    (player := launch()).paste(RACE)
    player.keys("Space")
    player.spend(10)
    (words := player.controller.stage.strip.words).setFocus()
    player.spend(10)
    assert words.accessibleName().startswith("You are 10 seconds behind.")
    player.view.setFocus()
    player.spend(10)
    words.setFocus()
    assert words.accessibleName().startswith("You are 30 seconds behind.")


@pytest.mark.parametrize("language", ["en", "es", "ru"])
@pytest.mark.parametrize("size", [(360, 640), (700, 500), (1100, 760)])
def test_the_bars_and_the_paces_are_whole_in_any_window_and_the_board_stays_put(launch, monkeypatch, language, size):
    def write(ink, area, text, font, *rest):
        if ink.device() is words:
            written[text] = (
                area.left() + ink.skin.metrics[font].horizontalAdvance(text) <= min(area.right(), words.width()) + 2
            )
        plain(ink, area, text, font, *rest)

    speak(language, QLocale.c())
    (player := launch()).window.resize(*size)
    player.configure(race_best=True)
    player.paste(RACE)
    words, written, plain, place = player.controller.stage.strip.words, {}, Ink.write, player.view.board_rect
    monkeypatch.setattr(Ink, "write", write)
    player.keys("Space")
    for cell in *COIN_TOSS_PROVEN, (0, 1):
        player.spend(30)
        words.grab()
        player.click(cell)
    player.settle()
    words.grab()
    wanted = [" ".join(curve[:2]) for curve in player.message.paces]
    assert ([text for text, fits in written.items() if not fits], player.view.board_rect) == ([], place)
    assert (len(wanted), set(wanted) <= set(written), len(written) > 12) == (2, True, True)


def test_history_travels_by_back_up_and_open(launch, home, tmp_path, calendar):
    Store(home).save([games.record(began=1), games.daily(1, began=2, board=msqt.daily(games.DAY))._replace(moves=())])
    (player := launch()).keys("Ctrl+I")
    player.pick(player.page.manage, "Back Up")
    player.pick_file(tmp_path / "mine")
    assert (player.title, player.message.title) == ("Statistics", "Backed up")
    player.window.close()
    Store(home).path.unlink()
    (player := launch()).begin()
    key = player.game.board
    player.keys("Ctrl+O")
    player.pick_file(tmp_path / "mine.gz")
    assert (player.title, player.message.text) == ("Statistics", "2 games were added.")
    assert (player.app.profile.daily_standing, player.page.page.overview.boards[0].won) == ((None, 1), 1)
    player.keys("Esc P")
    assert (player.game.board, player.attempt.clock.running, len(player.stored())) == (key, True, 2)


def test_a_daily_in_progress_is_practice_once_an_earlier_attempt_is_merged(launch, tmp_path, calendar):
    Store(tmp_path).save([games.daily(0, "lost", began=1, board=msqt.daily(games.DAY))._replace(moves=())])
    (player := launch()).keys("Ctrl+D H")
    player.window.open_source(str(tmp_path / "games.sqlite"))
    player.keys("Esc")
    assert (player.title.endswith("Practice"), player.attempt.hints) == (True, 1)
    assert (player.view.faces == Face.PAUSED).all()


def test_a_merge_leaves_a_covered_race_and_the_players_own_game_where_they_were(launch, tmp_path):
    def merge():
        player.window.open_source(str(tmp_path / "games.sqlite"))
        player.settle()
        report = player.message
        player.keys("Esc")
        return report

    Store(tmp_path).save([games.record("playing")])
    (player := launch()).paste(RACE)
    assert (merge().text, player.app.scene.cover.time) == (
        "1 game was added. A game in progress came along, and is paused.",
        "1:30.00",
    )
    player.keys("Space")
    Store(tmp_path).save([games.record("playing", began=4e9)])
    assert (merge().title, player.game.board) == ("Backup merged", COIN_TOSS)


def test_a_released_store_with_a_game_in_progress_is_merged_with_a_report(launch):
    (player := launch()).window.open_source(str(Path(__file__).parents[1] / "fixtures" / "store-3.sqlite"))
    player.settle()
    assert (player.title, player.message.title) == ("Statistics", "Backup merged")


def test_a_bad_backup_is_refused_by_name(launch, tmp_path):
    (path := tmp_path / "<b>old.sqlite").write_bytes(b"SQLite format 3\0" + bytes(5000))
    (player := launch()).begin()
    game = player.game
    player.window.open_source(str(path))
    player.settle()
    assert player.message.text == "<b>old.sqlite was not opened. It is damaged or cut short. Nothing was changed."
    assert (player.game, player.attempt.clock.running) == (game, True)


@pytest.mark.parametrize("cancelled", [False, True])
def test_a_long_merge_shows_its_progress_and_can_be_cancelled(launch, qtbot, tmp_path, monkeypatch, cancelled):
    def slow_part(advance, start, end):
        def slowly(share):
            part(advance, start, end)(share)
            assert end < 1 or go_on.wait(30)

        return slowly

    go_on, part = threading.Event(), backup.part
    Store(tmp_path).save([games.record()])
    monkeypatch.setattr(
        backup, "part", lambda advance, start, end: (slow_part if start == 0.35 else part)(advance, start, end)
    )
    (player := launch()).window.open_source(str(tmp_path / "games.sqlite"))
    qtbot.waitUntil(lambda: bool(page := player.controller.stage.page) and page.bar.value() == 35)
    assert (player.title, player.offered) == ("Merging a Backup", ["Cancel"])
    if cancelled:
        player.controller.stage.strip.buttons[0].click()
    go_on.set()
    player.settle()
    assert (player.message.title, len(player.stored())) == (("Cancelled", 0) if cancelled else ("Backup merged", 1))
