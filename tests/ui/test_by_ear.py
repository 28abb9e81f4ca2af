import datetime

import numpy as np
import pytest

import boards
import model
import msqt
from boards import COIN_TOSS, RASH
from ear_player import EarPlayer
from msqt.model.settings import NextGame
from msqt.rules.spec import neighbours
from msqt.rules.variants import VARIANTS
from msqt.words.cells import direction


def speech(player, key):
    """What a reader says: the name of a cell that the cursor comes to, and then any message."""
    cursor, before = player.controller.cursor, player.controller.cursor.cell
    said = player.keys(key)
    return " ".join(filter(None, [cursor.cell != before and player.controller.voice.name_of(cursor.cell), said]))


def test_a_daily_is_won_by_ear_in_few_keys_and_words(player):
    player.configure(verbosity="terse", motion=False)
    player.widget.play(msqt.daily(datetime.date(2026, 12, 25)))
    ear = EarPlayer(lambda key: speech(player, key), 16, 16)
    assert "You won" in ear.play()
    assert len(ear.heard) <= 200
    assert ear.words <= 1200


@pytest.mark.parametrize("variant", [*list(VARIANTS)[3:], "square-wrap", "own-cghikl-wrap"])
def test_any_variant_is_won_by_ear_with_no_hint(player, variant):
    player.configure(motion=False)
    player.widget.play(msqt.generate(msqt.Spec(9, 9, 14, variant), (4, 4), seed=1, grade="medium"))
    assert "You won" in EarPlayer(lambda key: speech(player, key), 9, 9).play()
    assert player.attempt.hints == 0


@pytest.mark.parametrize(
    ("verbosity", "expected"),
    [
        ("full", ["2, row 5, column 3 flag 2", "hidden, up-right, row 4, column 4 1 of 2", "hidden, row 4, column 5"]),
        ("terse", ["2 flag 2", "hidden, up-right", "hidden"]),
    ],
)
def test_terse_speech_drops_the_places_that_are_not_needed(player, verbosity, expected):
    player.configure(verbosity=verbosity)
    player.widget.play(COIN_TOSS)
    assert [speech(player, key) for key in ("A", "E", "Right")] == expected
    assert speech(player, "PgUp") == "hidden, row 1" + ", column 5" * (verbosity == "full")
    assert player.keys("S").endswith("Row 1, column 5.")


def test_a_goes_by_flags_alone_and_e_skips_them(player):
    assert player.keys("A") == "No number can be finished. N goes to an unfinished number, and H gives a hint."
    player.keys("E F E F")
    assert player.flags == {(0, 0), (0, 1)}
    assert (player.keys("E"), player.controller.cursor.cell) == ("1 of 6", (0, 2))
    assert player.keys("A") == "open 6"
    assert player.keys("D").startswith("You hit a mine")


@pytest.mark.parametrize("variant", [*boards.EVERY_KIND, "hex-wrap", "knight-wrap"])
def test_each_neighbour_has_a_direction_of_its_own(variant):
    spec = boards.fitting(5, 5, 1, variant)
    for cell in model.cells(spec):
        for turned in False, True:
            ways = [direction(spec, cell, other, turned=turned) for other in neighbours(spec, cell)]
            assert len(set(ways)) == len(ways)


@pytest.mark.parametrize(
    ("variant", "expected"),
    [
        ("square", ["up-left", "up", "up-right"]),
        ("hex", ["up-left", "up-right", "left"]),
        ("knight", ["two up, one left", "two up, one right", "one up, two left"]),
        ("cross", ["two up", "up", "two left"]),
    ],
)
def test_directions_are_those_on_the_screen(variant, expected):
    spec = msqt.Spec(7, 7, 1, variant)
    for cell in (2, 3), (3, 3):
        assert [direction(spec, cell, other) for other in neighbours(spec, cell)][:3] == expected


def test_the_ends_of_a_proof_and_of_a_review_are_spoken_and_so_is_escape(launch):
    player = launch()
    player.widget.play(RASH)
    script = [
        ("Esc", "There is nothing to close."),
        ("J", "“Next Statement” cannot be used now."),
        ("H Shift+J", "This is the first step."),
        ("J J J J", "That was the last step."),
        ("Esc", "Closed"),
        ("Ctrl+Home End Space V ,", "This is the first move."),
        ("]", "There is no other guess."),
        (". .", "This is the end of the game."),
        ("Esc", "Review closed"),
    ]
    assert [(keys, player.keys(keys)) for keys, _said in script] == script


def test_pan_and_pitch_follow_the_cursor(player, monkeypatch):
    from msqt.ui.sound.speaker import Speaker

    played = []
    monkeypatch.setattr(
        Speaker, "play", lambda _self, sound, pan: played.append(((sound[1:] * sound[:-1] < 0).sum(), pan))
    )
    player.keys("Left")
    player.configure(sound=True)
    player.keys("Ctrl+Home End Ctrl+End")
    (high, left), (also_high, right), (low, also_right) = played
    assert (high, right) == (also_high, also_right)
    assert high > 2.5 * low
    assert left < 0.1 < 0.9 < right


def test_a_key_of_the_board_brings_the_focus_back_to_it(launch):
    player = launch()
    for key in "S", "Esc":
        assert player.keys(f"Tab Tab {key}").startswith("Minefield")


def test_tab_enters_a_choice_at_the_chosen_one(launch):
    player = launch()
    player.new_game(NextGame(msqt.Spec(16, 16, 40, "knight"), "strict", assist=1))
    player.keys("Ctrl+B")
    reached = []
    for key in "Shift+Tab Tab", "Tab", "Tab", "Tab":
        player.keys(key)
        reached.append(player.page.focusWidget().accessibleName())
    assert reached == ["Knight", "Intermediate", "Strict", "Assist: Flags"]


def test_w_is_never_silent(player):
    player.keys("H")
    assert player.keys("W") == player.message.spoken != ""


def test_a_board_of_another_size_says_so_though_the_focus_stays(launch):
    (player := launch()).widget.play(msqt.generate(msqt.Spec(16, 16, 40), (8, 8), seed=1, no_guess=True))
    player.click(tuple(map(int, np.argwhere(player.game.board.mines)[0])))
    said = player.keys("L")
    assert said.startswith("Minefield, square, {} rows by {} columns".format(*player.view.faces.shape))
