"""Settings, its Keys, and a change of language."""

import re
import sqlite3
from contextlib import closing
from dataclasses import fields
from types import SimpleNamespace

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import games
import msqt
from boards import RASH
from msqt.language import LANGUAGES
from msqt.model.settings import NextGame, Settings
from msqt.rules.arrays import cells_of
from msqt.storage.store import Store
from msqt.ui.looks.skin import theme_named
from msqt.ui.widgets.fields import Switch
from msqt.ui.widgets.tiles import Picker
from player import RIGHT

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)  # popups, offscreen


def test_settings_are_remembered_and_a_bad_one_harms_no_other(launch, home):
    player = launch()
    player.keys("Ctrl+,")
    controls = player.page.controls
    player.push("High contrast")
    controls["hold_time"].selectAll()
    QTest.keyClicks(controls["hold_time"], "650")
    player.hit(controls["motion"])
    player.push("Back")
    assert launch().app.settings == Settings(theme="contrast", hold_time=650, motion=False, offers_a_lesson=True)
    (home / "settings.ini").write_text('[General]\ntheme=[1]\nhold_time=7\nmotion=false\nkeys=3\nsetup="[1, 2]"\n')
    player = launch()
    assert (player.app.settings, player.app.next_game) == (Settings(motion=False), NextGame())


def test_the_setup_of_the_first_release_is_read(launch, home):
    home.mkdir(exist_ok=True)
    (home / "settings.ini").write_text('setup="[[16, 16, 40, \\"hex\\"], false, null]"\nkeys="{\\"left\\": [\\"A\\"]}"')
    player = launch()
    keymap = player.controller.actions.keymap
    assert player.app.next_game == NextGame(msqt.Spec(16, 16, 40, "hex"), "classic")
    assert (keymap.keys("left"), keymap.keys("next_finishable")) == (["A"], [])


def test_each_setting_has_a_control_that_takes_effect_at_once(launch, monkeypatch):
    monkeypatch.setattr("msqt.ui.sound.speaker.Speaker.play", lambda *_: None)
    (player := launch()).configure(turn="never", verbosity="terse")
    player.keys("Ctrl+, Right")
    assert (player.app.settings.theme, player.controller.skin.theme) == ("light", theme_named("light"))
    controls = player.page.controls
    assert controls.keys() == {each.name for each in fields(Settings) if each.metadata.get("label")}
    for name, control in controls.items():
        before = getattr(player.app.settings, name)
        if isinstance(control, Switch):
            player.hit(control)
            assert getattr(player.app.settings, name) is not before
        elif isinstance(control, Picker) and name != "language":
            value, row = next(each for each in control.options.items() if each[0] != before)
            player.pick(control, row.title)
            assert (getattr(player.app.settings, name), control.row.value) == (value, row.title)


@pytest.mark.parametrize("listening", [False, True])
def test_turning_is_not_offered_and_speech_only_to_a_listener(launch, monkeypatch, listening):
    monkeypatch.setattr("msqt.ui.pages.settings.QAccessible", SimpleNamespace(isActive=lambda: listening))
    (player := launch()).keys("Ctrl+,")
    assert ("turn" in player.page.controls, "verbosity" in player.page.controls) == (False, listening)


def test_the_switch_for_sound_follows_its_command(launch, monkeypatch):
    monkeypatch.setattr("msqt.ui.sound.speaker.Speaker.play", lambda *_: None)
    (player := launch()).keys("Ctrl+,")
    player.controller.actions["sound"].trigger()
    assert (player.app.settings.sound, player.page.controls["sound"].isChecked()) == (True, True)


def at_the_keys(launch):
    (player := launch()).keys("Ctrl+,")
    player.push("Keys")
    return player


def test_enter_on_a_command_asks_for_its_new_key(launch):
    player = at_the_keys(launch)
    assert player.keys("Return").startswith("Press the new key for “Move Left”")
    assert player.keys("Z") == "“Move Left” now has Z."
    assert player.page.list.currentIndex().data() == "Move Left, Z"
    player = launch()
    player.keys("Z")
    assert (player.app.settings.keys, player.controller.cursor.cell) == ({"left": ["Z"]}, (4, 3))


@pytest.mark.parametrize(
    ("key", "answer"),
    [
        ("Esc", "Nothing was changed."),
        ("H", "H is already the key for “Hint”."),
        ("F1", "F1 is already the key for “How to Play”."),
        ("Alt+Left", "Alt+Left is already the key for “Back”."),
        ("F10", "F10 is needed to move between controls and menus."),
    ],
)
def test_a_key_that_is_taken_is_refused_and_runs_nothing(launch, key, answer):
    player = at_the_keys(launch)
    player.push("Change")
    assert player.keys(key).startswith(answer)
    assert (player.title, player.page.list.hasFocus(), player.app.settings.keys) == ("Keys", True, {})


def test_a_key_is_cleared_and_all_are_reset(launch):
    player = at_the_keys(launch)
    player.keys("Down")
    player.push("Clear")
    assert (player.app.settings.keys, player.page.list.currentIndex().data()) == ({"right": []}, "Move Right, no key")
    player.push("Reset All")
    assert (player.app.settings.keys, player.page.list.currentIndex().data()) == ({}, "Move Right, Right")


def in_a_game(player):
    player.begin()
    player.keys("H")


def after_a_loss(player):
    player.play(RASH, games.Terms())
    player.click((0, 4))


SCREENS = {
    "game": in_a_game,
    "loss": after_a_loss,
    "review": lambda player: (after_a_loss(player), player.keys("V J")),
    "puzzle": lambda player: (after_a_loss(player), player.keys("V L H")),
    "lesson": lambda player: (player.push("First Lesson"), player.keys("J")),
    "study": lambda player: player.paste("mines: 4\n1####\n1####" + "\n#####" * 3),
}


def switch_language(player, code):
    player.keys("Ctrl+,")
    player.pick(player.page.controls["language"], LANGUAGES[code])
    player.qtbot.waitUntil(lambda: player.window.game_widget is not player.widget)
    player.sit_at(player.window.game_widget)
    assert player.page.controls["language"] is QApplication.focusWidget()
    player.keys("Esc")


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.slow
def test_a_new_language_leaves_the_player_on_the_same_screen(launch, screen):
    def shown():
        scene = player.app.scene
        return scene.faces.tolist(), scene.diagram.marks, scene.odds, scene.enabled, scene.message.buttons, scene.paused

    SCREENS[screen](player := launch())
    player.settle()
    before, english, cursor = shown(), player.message, player.controller.cursor.cell
    switch_language(player, "ru")
    assert (shown(), player.controller.cursor.cell) == (before, cursor)
    said = f"{player.title} {player.message.title} {player.message.spoken}".replace(player.app.key_for("open"), "")
    assert re.findall("[a-z]{4,}", said) == []
    assert not player.window.menus.menu.actions()[0].iconText().isascii()
    switch_language(player, "en")
    assert (shown(), player.message.title, player.message.text) == (before, english.title, english.text)


def test_a_new_language_keeps_the_place_on_a_large_board_and_speaks_of_no_pause(launch):
    (player := launch()).keys("Ctrl+D C Ctrl++ Ctrl++ Ctrl++ Ctrl++ Ctrl+End")
    place = player.at((15, 15))
    player.heard.clear()
    switch_language(player, "en")
    assert ((player.at((15, 15)) - place).manhattanLength() <= 2, player.attempt.clock.running) == (True, True)
    assert [words for words in player.heard if "paused" in words.lower()] == []


def test_a_new_language_while_the_store_is_held_leaves_one_game(launch, home):
    (player := launch()).begin()
    assert player.stored() == []
    with closing(sqlite3.connect(Store(home).path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        player.click(cells_of(player.game.board.mines)[0], RIGHT)
        switch_language(player, "en")
    player.win(player.click)
    assert (launch().game, Store(home).select("SELECT outcome FROM games")) == (None, [("won",)])
