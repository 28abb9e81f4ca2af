import os
import re
from pathlib import Path

import pytest

import boards
import msqt
from boards import COIN_TOSS
from desktop import SYSTEM_PYTHON, Desktop, Orca
from msqt.formats import link
from msqt.logic.race import Run

BLIND_PLAYER = Path(__file__).with_name("blind_player.py")
ROUNDS = int(os.environ.get("MSQT_ROUNDS", "5"))  # docs/accessibility.md has the longer run

pytestmark = pytest.mark.slow


@pytest.fixture
def desktop(tmp_path):
    with Desktop(tmp_path, accessible=True) as desktop:
        yield desktop


@pytest.fixture
def orca(desktop):
    return Orca(desktop)


def test_a_game_is_won_by_keyboard_with_orca(desktop, orca):
    game = desktop.launch(msqt.dumps(COIN_TOSS))
    assert "empty, row 4, column 1. Minefield, square, 5 rows by 5 columns" in orca.listen("how to play by ear")
    script = [
        ("Left", "Edge"),
        ("Left", "Edge"),
        ("n", "2, row 4, column 3"),
        ("s", "2, needs 2 more. Hidden: up-right; right; down-right."),
        ("c", "Needs 2 flags, has 0"),
        ("a", "2, row 5, column 3. flag 2"),
        ("e", "hidden, up-right, row 4, column 4"),
        ("f", "Flagged, 4 mines left"),
        ("b", "needs 1 more, 1 hidden"),
        ("d", "Planted 1 flag, 3 mines left"),
        ("h", "is safe. One number."),
        ("j", "The 2 at row 4, column 3 has all its mines"),
        ("u", "The 2 at row 4, column 3 has all its mines"),
        ("y", "2, used in this step, row 4, column 3"),
        ("b", "hidden, proven safe"),
        ("space", "Opened 2, needs 1 more"),
        ("r", "Row 3 of 5: empty; 1; 2; 2; hidden."),
        ("p", "Paused"),
        ("p", "Resumed"),
        ("Tab Tab Tab", "Pause push button"),
        ("h", "is safe. One number at a time."),
        ("shift+Tab", "Menu push button"),  # from the board, which took the focus when Pause left the strip
        ("Tab", "Minefield, square"),
        ("ctrl+End space Up space ctrl+Home End space Home Right", "hidden, row 1, column 2"),
    ]
    for keys, expected in script:
        heard = orca.after(keys, expected)
        assert (heard.count(expected), "Time" in heard) == (1, False), heard
    assert "3BV" not in orca.after("space", "You won. Time ")
    orca.after("i", "3BV 5, 3BV per second")
    orca.after("v", "The whole game. Proven 4")
    desktop.quit(game)


def test_the_menu_the_pages_and_a_resumed_game_are_spoken(desktop, orca):
    game = desktop.launch()
    orca.listen("how to play by ear")
    orca.after("space", "Opened")
    desktop.quit(game)
    game = desktop.launch()
    assert "by ear" not in orca.listen("Square Beginner, No-Guess. Your game is paused. Press P to go on.")
    orca.after("F10", "New Game")
    orca.after("Down", "Choose a Board")
    orca.after("Escape F2", "The game before is given up")
    pages = [
        ("ctrl+b", "Choose a Board", "Square Beginner push button"),
        ("ctrl+n", "Choose a Board", "Custom. selected radio button"),
        ("ctrl+i", "Statistics", "Board: Square Beginner"),
        ("ctrl+l", "Learn", "One number push button"),
        ("ctrl+comma", "Settings", "System. selected radio button"),
        ("ctrl+shift+d", "Daily", "Today’s board push button"),
    ]
    for keys, title, control in pages:
        heard = orca.after(keys, control)
        assert (heard.count(title), heard.count(control), len(heard.split()) <= 20) == (1, 1, True), heard
        orca.after("Escape", "Minefield")
    script = [
        ("F1", "Playing by ear"),
        ("ctrl+Home h", "Chording"),
        ("Down Down Down", "In the picture"),
        ("ctrl+shift+d", "Today’s board"),
        ("Tab", "Your streak is 0 days."),
    ]
    for keys, expected in script:
        assert not {"OBJ", "\ufffc"} & set(orca.after(keys, expected).replace("[", " ").replace("]", " ").split())
    orca.after("Tab", "Not played")
    assert re.fullmatch(r"\w+day \d+ \w+ \d{4}\W+Not played\.", orca.after("Left", "Not played"))
    desktop.quit(game)


@pytest.mark.parametrize("variant", boards.VARIANTS)
def test_a_program_that_sees_only_the_accessible_tree_wins(desktop, variant):
    game = desktop.launch(msqt.dumps(msqt.generate(msqt.Spec(9, 9, 14, variant), (4, 4), seed=1, grade="easy")))
    assert desktop.run(SYSTEM_PYTHON, BLIND_PLAYER, variant).startswith("You won. Time ")
    desktop.quit(game)


def test_changing_boards_and_closing_pages_under_a_screen_reader(desktop, orca):
    game = desktop.launch()
    assert desktop.run(SYSTEM_PYTHON, BLIND_PLAYER, "square", str(ROUNDS), seconds=20 * ROUNDS) == "survived\n"
    desktop.quit(game)


def test_quitting_under_a_screen_reader(desktop, orca):
    for _ in range(ROUNDS):
        game = desktop.launch()
        orca.listen("row 5, column 5")
        desktop.quit(game)


def test_the_language_follows_the_system_and_settings_changes_it_with_the_game_kept(desktop, orca):
    desktop.environment["LANGUAGE"] = "es"
    game = desktop.launch()
    orca.listen("fila 5, columna 5")
    orca.after("space ctrl+comma", "Ajustes")
    orca.after("Tab space", "Sistema")
    orca.after("Down Return", "Language: English")
    assert "paused" not in orca.after("Escape", "9 rows by 9 columns")
    orca.after("i", "safe cells to open")
    desktop.quit(game)


def test_a_position_is_typed_and_answered_with_orca(desktop, orca):
    game = desktop.launch()
    orca.listen("how to play by ear")
    script = [
        ("ctrl+a", "Paste a screenshot"),
        ("Tab", "Square push button"),
        ("space", "Type a number, # for a hidden cell"),
        ("ctrl+Home", "row 1, column 1"),
        ("1", "row 1, column 2"),
        ("Home Down 1", "Safe: row 3, column 1"),
        ("h", "The 1-1 pattern"),
        ("Escape Tab", "Ask about a cell"),
        ("Tab", "Mines Unknown"),
    ]
    for keys, expected in script:
        assert expected in orca.after(keys, expected)
    desktop.quit(game)


def test_the_first_lesson_teaches_its_keys(desktop, orca):
    desktop.launch()
    orca.listen("Ctrl+L for a lesson")
    script = [
        ("ctrl+l", "One number"),
        ("Return", "Lesson"),
        ("Return", "You are on it, so press Space"),
        ("space", "E steps through its hidden cells, and F flags one"),
        ("d", "Choose a hidden cell"),
        ("b", "row 4, column 4"),  # where the cursor is already
        ("e f", "is called satisfied"),
    ]
    for keys, expected in script:
        orca.after(keys, expected)


def test_a_race_is_run_with_orca(desktop, orca):
    game = desktop.launch(link.write(boards.SLIP, Run(600.0)))
    assert "under the cover" in orca.listen("The time to beat is 10:00.00")
    orca.after("space", "Go!")
    orca.after("i", "You have cleared 95%")
    orca.after("End space", "You won by")
    desktop.quit(game)
