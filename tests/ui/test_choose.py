"""Choose a Board."""

import pytest
from PySide6.QtTest import QTest

import games
import msqt
from msqt.logic.assist import TWO_NUMBERS
from msqt.model.settings import NextGame
from msqt.storage.store import Store
from player import LEFT

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)  # popups, offscreen


def test_the_first_launch_is_a_no_guess_beginner_board_and_choices_are_remembered(launch):
    player = launch()
    assert (player.title, player.app.page) == ("Square Beginner · No-Guess", None)
    player.choose("Knight", "Intermediate", "Hard")
    player.window.resize(600, 500)
    player = launch()
    assert player.app.next_game == (msqt.Spec(16, 16, 40, "knight"), "no-guess", "hard", 0)
    assert (player.window.size().toTuple(), player.game) == ((600, 500), None)
    player.choose("Classic")
    player.click((8, 8))
    player.settle()
    assert (player.title, player.game.board.mines.sum()) == ("Knight Intermediate · Classic", 40)


@pytest.mark.parametrize("by", ["mouse", "keys"])
def test_a_returning_player_starts_a_usual_board_in_two_presses(launch, by):
    player = launch()
    usual = NextGame(msqt.Spec(16, 16, 40, "hex"), "classic")
    for choice in usual, usual, NextGame(msqt.Spec(30, 16, 99), "classic"):
        player.new_game(choice)
        player.keys("Space")
        player.lose()
    (player := launch()).window.resize(360, 640)
    if by == "keys":
        player.keys("Ctrl+B Return")
    else:
        QTest.mouseClick(player.controller.stage.top_bar.title, LEFT)
        tiles = list(player.page.usual.values())
        assert [tile.row.title for tile in tiles] == ["Hex Intermediate", "Square Expert"]
        assert [tile.visibleRegion().boundingRect() == tile.rect() for tile in tiles] == [True, True]
        QTest.mouseClick(tiles[0], LEFT)
    assert (player.app.next_game, player.view.spec) == (usual, usual.spec)
    assert (player.app.page, player.view.hasFocus()) == (None, True)


def test_looking_through_the_picker_ends_no_game(launch):
    player = launch()
    player.begin()
    game = player.game
    player.keys("Ctrl+B Tab Right Right")
    assert player.app.page.choice.spec == msqt.Spec(30, 16, 99)
    player.keys("Esc")
    assert (player.game, player.app.next_game.spec) == (game, game.board.spec)


def test_each_arrow_steps_through_a_choice(launch):
    (player := launch()).keys("Ctrl+B Tab")
    chosen = []
    for key in ("Down", "Right", "Down", "Right", "Up", "Left"):
        player.keys(key)
        chosen.append(player.page.choices["size"].checked.row.title[0])
    assert "".join(chosen) == "IECBCE"


def test_the_picker_names_what_is_on_the_board_and_gives_the_figures_of_each_choice(launch, calendar, home):
    Store(home).save([games.record(seconds=7.0)])
    player = launch()
    player.new_game(NextGame(games.BOARD.spec))
    player.keys("Ctrl+D")
    assert player.controller.stage.top_bar.title.accessibleName() == "Daily, Wednesday 10 March 2027"
    player.keys("Ctrl+B")
    player.push("Classic")
    assert player.message.text.startswith("Best 7.00 · Won 1 of 1 · Streak 1 · 5×5 · 2 mines")
    assert player.page.choices["size"].checked.row.detail == "5×5 · 2 mines · best 7.00"


def test_the_assist_rules_out_the_grades_that_it_would_clear_and_is_remembered(launch):
    player = launch()
    player.keys("Ctrl+B")
    grade, assist = player.page.pickers.values()
    player.pick(grade, "Medium")
    player.pick(assist, "Two numbers")
    assert [row.title for row in grade.options.values()] == ["Any", "Hard"]
    player.push("Play")
    assert launch().app.next_game == NextGame(assist=TWO_NUMBERS)


def test_custom_shows_density_as_you_type_and_makes_only_valid_boards(launch):
    player = launch()
    player.keys("Ctrl+B")
    player.push("Custom")
    custom = player.page.custom
    for field, text in (custom.columns, "60"), (custom.rows_high, "40"), (custom.mines, "600"):
        field.setFocus()
        field.selectAll()
        QTest.keyClicks(field, text)
    assert custom.mines.accessibleDescription().startswith("Density 25.0%")
    QTest.keyClicks(custom.mines, "0")
    assert (custom.mines.text(), custom.mines.accessibleDescription()[:13]) == ("1080", "Density 45.0%")
    for field, text in (custom.columns, "5"), (custom.rows_high, "2"):
        field.setFocus()
        field.selectAll()
        QTest.keyClicks(field, text)
    player.push("Play")
    assert player.view.spec == msqt.Spec(5, 5, 11)


def test_custom_keeps_its_last_values_and_the_density_when_the_size_changes(launch):
    player = launch()
    player.keys("Ctrl+N")
    custom = player.page.custom
    for field, text in (custom.columns, "20"), (custom.rows_high, "10"), (custom.mines, "50"), (custom.rows_high, "30"):
        field.setFocus()
        field.selectAll()
        QTest.keyClicks(field, text)
    player.push("Play")
    assert player.view.spec == msqt.Spec(20, 30, 150)
    player.choose("Hex", "Expert")
    player = launch()
    player.keys("Ctrl+N Return")
    assert player.view.spec == msqt.Spec(20, 30, 150, "hex")


def test_a_seed_opens_its_board_from_the_centre_and_sets_no_record(launch):
    player = launch()
    player.keys("Ctrl+N")
    QTest.keyClicks(seed := player.page.custom.seed, str(2**64))
    player.keys("Return")
    assert not player.page.default.isEnabled()
    seed.selectAll()
    QTest.keyClicks(seed, " 42 ")
    player.push("Play")
    assert player.game.board == msqt.generate(msqt.Spec(9, 9, 10), (4, 4), seed=42, no_guess=True)
    player.win(player.click)
    assert [(entry.outcome, entry.ranked) for entry in player.stored()] == [("won", False)]


def test_your_own_is_drawn_played_counted_by_itself_and_offered_again(launch):
    player = launch()
    player.keys("Ctrl+B")
    player.hit(player.page.choices["variant"].tiles["own"])
    player.hit(player.page.own.offers["own-hl"])
    player.hit(player.page.own.sketch.cells[2, 2])
    assert player.page.own.sketch.cells[-2, -2].isChecked()
    player.push("Wrap Around")
    player.push("Play")
    player.keys("Space")
    player.lose()
    assert [game.variant for game in player.stored()] == ["own-ahl-wrap"]
    player = launch()
    player.keys("Ctrl+B")
    assert (next(iter(player.page.own.offers)), player.app.page.choice.spec.variant) == ("own-ahl", "own-ahl-wrap")


def test_by_keys_cells_that_leave_the_board_in_parts_are_refused_aloud(launch):
    player = launch()
    player.new_game(NextGame(msqt.Spec(9, 9, 10, "own-ghik")))
    player.keys("Ctrl+B Tab")
    assert player.page.focusWidget().accessibleName() == "up"
    assert "separate parts" in player.keys("Space")
    player.keys("Return")
    assert (player.app.page.playable, player.page.play.isEnabled()) == (False, False)
    assert player.keys("Left Down Space") == "This board can be played."
