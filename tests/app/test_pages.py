"""The stack of screens, and the pages, with no window."""

import shutil
from pathlib import Path

import ms_toollib
import pytest

import games
import msqt
from boards import COIN_TOSS, PRESETS, RASH, TWO
from msqt.app import start
from msqt.app.commands import COMMANDS
from msqt.app.events import Entered, ToSave
from msqt.logic.assist import TWO_NUMBERS
from msqt.model.settings import NextGame
from msqt.storage.store import Store
from seat import Seat

PAGES = ["choose", "custom", "calendar", "learn", "statistics", "settings", "help", "about"]


def test_closing_a_puzzle_goes_back_to_the_review_and_then_to_the_game():
    seat = Seat(RASH)
    seat.open((0, 4))
    seat.run("review next_step")
    step = seat.scene.message
    seat.run("practise dismiss")
    assert (seat.scene.message, seat.heard[-1]) == (step, step.spoken)
    seat.run("dismiss")
    assert (seat.scene.message.title, "continue" in seat.scene.enabled) == ("That guess was avoidable", True)


def test_the_stack_holds_one_screen_of_a_kind_and_each_keeps_its_cursor():
    seat = Seat(RASH)
    seat.open((0, 4))
    seat.app.move_cursor((3, 1))
    seat.run("review practise")
    for _ in range(3):
        seat.run("learn").solve("one")
        seat.app.move_cursor((0, 0))
    assert [screen.kind for screen in seat.app.screens] == ["", "review", "learn", "task"]
    seat.run("dismiss dismiss dismiss")
    assert [event for event in seat.events if isinstance(event, Entered)][-1] == Entered((3, 1), anew=False)


@pytest.mark.parametrize("way_out", ["dismiss", "back"])
@pytest.mark.parametrize("command", PAGES)
def test_a_page_stops_the_clock_takes_the_input_and_leaves_the_game_running(command, way_out):
    seat = Seat(TWO)
    seat.open((0, 1))
    seat.run("hint")
    before = seat.scene
    seat.run(command)
    seat.wait(5)
    seat.open((0, 0))
    assert (seat.scene.paused, seat.attempt.over) == (True, False)
    seat.run(way_out)
    assert ((seat.scene.faces == before.faces).all(), seat.scene[2:]) == (True, before[2:])
    seat.wait(2)
    assert (seat.scene.paused, seat.scene.seconds, seat.app.page) == (False, before.seconds + 2, None)


def test_a_page_takes_the_place_of_another():
    seat = Seat(TWO)
    titles = [(seat.run(command), seat.scene.title)[1] for command in PAGES]
    assert titles == ["Choose a Board"] * 2 + ["Daily", "Learn", "Statistics", "Settings"] + ["How to Play"] * 2
    assert seat.run("back") is None


def test_a_question_stops_the_clock_and_a_page_shows_a_note():
    seat = Seat(TWO)
    seat.open((0, 1))
    seat.run("odds")
    seat.wait(5)
    seat.answer(agreed=False)
    page = seat.run("help")
    seat.app.refuse("No such file.")
    assert (seat.app.page, seat.scene.seconds, seat.scene.message.text) == (page, 0, "No such file.")


def test_a_review_stands_still_under_a_page():
    seat = Seat(COIN_TOSS)
    seat.open((1, 3))
    seat.wait(9)
    seat.open((3, 3))
    seat.run("review autoplay")
    seat.wait(1)
    page = seat.run("details")
    seat.wait(60)
    assert (sum(map(len, page.figures)), len(page.chart.plots)) == (14, 1)
    seat.run("dismiss")
    seat.wait(1)
    assert seat.scene.seconds == pytest.approx(2, abs=0.1)


def test_a_review_that_was_covered_before_it_was_ready_gets_ready_on_the_way_back():
    seat = Seat(RASH, offers_a_lesson=True)
    seat.open((0, 4))
    seat.held = []
    seat.run("review first_lesson")
    seat.release()
    seat.run("dismiss")
    while seat.app.board.kind == "task":
        seat.run("dismiss")
    assert seat.scene.message.title == "An avoidable guess · Move 1 of 1"


def test_every_command_of_the_tables_is_one_that_a_player_can_give():
    assert (start.WITH_A_PROFILE | start.WHEN_OFFERED).keys() < COMMANDS.keys()


def test_the_picker(tmp_path):
    Store(tmp_path).save([games.record(seconds=7.0, board=msqt.generate(msqt.Spec(9, 9, 10), (4, 4), seed=1))])
    page = (seat := Seat(folder=tmp_path)).run("choose")
    page.pick("grade", "easy")
    assert (page.choice, "Best" in page.message.text) == (NextGame(grade="easy"), False)
    page.pick("mode", "classic")
    assert (page.choice, page.options("size")["Beginner"].detail) == (
        NextGame(mode="classic"),
        "9×9 · 10 mines · best 7.00",
    )
    assert page.message.text.startswith("Best 7.00 · Won 1 of 1 · Streak 1")
    for option, value in ("mode", "no-guess"), ("assist", "3"), ("variant", "hex"), ("size", "Expert"):
        page.pick(option, value)
    page.play()
    assert (seat.app.page, seat.app.next_game) == (None, NextGame(msqt.Spec(30, 16, 99, "hex"), assist=TWO_NUMBERS))


def test_a_custom_board_keeps_its_density_and_is_offered_again():
    page = (seat := Seat()).run("custom")
    for field, value in ("width", 20), ("height", 10), ("mines", 50), ("width", 5), ("width", 50), ("typed_seed", "-1"):
        page.type_in(field, value)
    page.play()
    assert (page.choice.spec, page.playable, seat.app.page) == (msqt.Spec(50, 10, 125), False, page)
    page.type_in("typed_seed", "7")
    page.play()
    page = seat.run("choose")
    assert (seat.attempt.game.board.seed, page.choice.spec) == (7, msqt.Spec(50, 10, 125))
    page.pick("size", "Expert")
    page.play()
    assert seat.run("choose").options("size")["custom"].detail == "50×10 · 125 mines"


def test_the_usual_boards_are_the_most_played_and_one_press_starts_them(tmp_path, calendar):
    assert Seat().run("choose").usual == {}
    small, large = (msqt.generate(msqt.Spec(*size), (4, 4), seed=1) for size in PRESETS[:2])
    others = [games.record(mode="strict", practice=True), games.record(mode="strict", known=True), games.daily(1)]
    played = [games.record(board=large, mode="fair", seconds=7.0) for _ in range(2)] + [games.record(board=small)]
    Store(tmp_path).save(played + others)
    page = (seat := Seat(folder=tmp_path)).run("choose")
    assert [row[:2] for row in page.usual.values()] == [
        ("Square Intermediate", "Fair · best 7.00"),
        ("Square Beginner", "Classic · best 5.00"),
    ]
    page.play_again(next(iter(page.usual)))
    assert (seat.app.page, seat.scene.spec, seat.app.next_game) == (None, large.spec, NextGame(large.spec, "fair"))


def test_a_choice_that_is_declined_leaves_the_game_and_the_next_one_alone():
    seat = Seat(TWO)
    seat.open((0, 1))
    seat.wait(60)
    (page := seat.run("choose")).pick("size", "Expert")
    page.play()
    seat.answer(agreed=False)
    seat.run("back")
    assert (seat.scene.spec, seat.scene.paused, seat.app.next_game) == (TWO.spec, False, NextGame())


@pytest.mark.full_disk
def test_the_first_release_s_history_is_shown_where_it_cannot_be_migrated(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "fixtures" / "store-1.sqlite", tmp_path / "games.sqlite")
    with games.full_disk():
        page = (seat := Seat(folder=tmp_path)).run("statistics")
        played = page.message.title
        page.show_history()
        seat.app.page.choose(None)
        history = seat.app.page.games
        seat.app.page.review(history[0])
        seat.answer(agreed=True)  # these games are all on one board
        seat.collect()
    assert (played, len(history), bool(seat.scene.timeline), seat.attempt.in_progress) == ("2 games", 2, True, True)
    assert ["may not be saved" in said for said in seat.heard if "Saved Games" in said] == [True]


def test_a_replay_is_written_by_a_job_that_shows_progress():
    seat = Seat(RASH)
    seat.open((0, 4))
    seat.held = []
    seat.run("save_replay")
    seat.wait(1)
    assert (seat.scene.message.busy, [event for event in seat.events if isinstance(event, ToSave)]) == (True, [])
    seat.release()
    assert msqt.loads(seat.events[-1].content(Path())).status == "lost"


@pytest.mark.parametrize(
    ("terms", "hint", "mode"),
    [
        ({}, False, 0),
        ({"mode": "no-guess"}, False, 5),
        ({"known": True}, False, 1),
        ({}, True, 2),
        ({"practice": True}, False, 2),
    ],
)
def test_a_saved_replay_says_how_its_game_was_played(terms, hint, mode):
    seat = Seat(COIN_TOSS, games.Terms(**terms))
    seat.run("hint" * hint)
    seat.open((3, 3))
    seat.run("save_replay")
    (video := ms_toollib.EvfVideo(raw_data=list(seat.events[-1].content(Path())))).parse()
    assert video.mode == mode
