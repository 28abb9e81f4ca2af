import re
import sqlite3
from contextlib import closing

import numpy as np
import pytest

import learner
import msqt
from boards import RASH
from msqt.app.board.intents import Intent
from msqt.app.commands import COMMANDS
from msqt.app.learn import words
from msqt.app.learn.course import island_named, islands, next_stop
from msqt.app.learn.path import visit
from msqt.logic.solving import right_cells
from msqt.logic.techniques import read
from msqt.model.learning import Answer, Mistakes, Progress, Unfinished
from msqt.rules.arrays import cells_of
from msqt.storage import rescue
from msqt.words.diagram import Look
from seat import Seat

ISLANDS = pytest.mark.parametrize("island", islands(), ids=lambda island: island.name)
TECHNIQUE = dict.fromkeys(["1-1", "1-2", "1-2-1", "counting", "corners"], "two") | {
    "three": "several",
    "count": "count",
}


def at(name, number=0, board=None, **options):
    seat = Seat(board, **options)
    seat.app.key_for = lambda command: "".join(COMMANDS[command].keys[:1])
    seat.run("learn")
    visit(seat.app, island_named(name).stops[number])
    return seat


def outlined(seat):
    return [cell for group in seat.scene.diagram.groups for cell in group.cells]


def state(seat, name, number):
    return words.state_of(island_named(name).stops[number], seat.profile.progress)


@ISLANDS
def test_a_lesson_asks_for_a_move_at_once_and_each_step_can_be_done(island):
    seat = at(island.name, board=RASH)
    lesson = seat.app.board
    assert len(re.findall(r"[.?]( |\n|$)", seat.scene.message.markup)) <= 2
    for index, step in enumerate(island.steps):
        position, drawn = lesson.position, step.cells.split()
        assert (lesson.index, len(re.findall(r"\.( |$)", step.say)) <= 2, seat.profile.progress.finished) == (
            index,
            True,
            {},
        )
        assert [str(number) for number in position.numbers.flat if number >= 0 and drawn] == [
            *filter(str.isdigit, drawn)
        ]
        assert bool(lesson.left) == (step.do in ("start", "flag", "open", "chord"))
        assert all(0 < msqt.analyse(position).probability[cell] < 1 for cell in outlined(seat))
        assert not (position.flags & ~msqt.analyse(position).mined).any()
        if step.do == "find" or (step.cells and island.name in TECHNIQUE):
            assert read(position).technique == TECHNIQUE.get(island.name, "one")
        seat.run("hint")
        while lesson.index == index and not lesson.done:
            seat.app.act(*learner.right_move(lesson))
        if lesson.done and step is not island.steps[-1]:
            seat.run("go_on")
    assert (seat.scene.message.title, seat.profile.progress.finished) == ("Lesson complete", {island.name: 0})
    seat.run("go_on")
    assert (seat.app.board.stop, seat.saved) == (island.stops[1], [])


def test_by_ear_each_step_names_its_keys_and_its_places():
    seat, said = at("flags"), []
    while not seat.app.board.done:
        said.append(seat.scene.message.spoken)
        seat.app.act(*learner.right_move(seat.app.board))
    assert ("The 1 at row 3, column 4" in said[0], "press C or Space" in said[0]) == (True, True)
    assert ("E steps through" in said[1], "F flags" in said[1], "D flags or chords" in said[-1]) == (True, True, True)
    assert not any("[" in each or "lick" in each for each in said)


@pytest.mark.parametrize("intent", [Intent.FINISH, Intent.CHORD, Intent.OPEN])
def test_no_move_on_a_number_passes_the_first_lesson(intent):
    lesson = (seat := at("numbers")).app.board
    while not lesson.done:
        before = lesson.position
        for cell in cells_of(before.numbers >= 0):
            seat.app.act(intent, cell)
        assert lesson.position == before
        seat.app.act(*learner.right_move(lesson))


@pytest.mark.parametrize("name", ["numbers", "flags", "1-2", "three", "knight"])
def test_every_wrong_move_in_a_step_gets_one_picture_and_changes_nothing(name):
    lesson = (seat := at(name)).app.board
    before, left = lesson.position, lesson.left
    for cell in cells_of(before.numbers < 0):
        for intent in Intent.OPEN, Intent.MARK:
            if (intent, cell in left) != (learner.right_move(lesson)[0], True) or lesson.step.do == "chord":
                seat.app.act(intent, cell)
                assert (lesson.position, lesson.walkthrough.pictures, "try_again" in seat.buttons) == (
                    before,
                    [0],
                    True,
                )


@pytest.mark.parametrize("number", [0, 2])
def test_a_press_on_a_board_that_is_done_never_goes_on(number):
    screen = (seat := at("1-1", number)).app.board
    learner.finish(seat.app)
    position = screen.position
    seat.wait(5)
    seat.open((0, 0))
    assert (seat.app.board, screen.position, "Press J to go on" in seat.heard[-1]) == (screen, position, True)


def test_a_number_that_cannot_chord_says_why():
    (seat := at("flags", 2)).app.act(Intent.CHORD, cells_of(seat.scene.faces > 0)[0])
    assert (seat.scene.message.title, seat.app.board.slips) == ("No chord yet", 0)


def test_a_needless_guess_is_shown_up_and_taken_back():
    board = (seat := at("1-2", 3)).app.board
    before, spec = board.position, board.position.spec
    for cell in cells_of((before.numbers < 0) & ~msqt.analyse(before).safe):
        seat.open(cell)
        assert (board.position, seat.looks[cell] in (Look.IF_MINED, Look.ANSWER_MINED)) == (before, True)
        assert "taken back" in seat.scene.message.markup
        assert len(board.walkthrough.frames) == 1
        if "every number fits" in seat.scene.message.markup:
            mines = np.zeros(before.numbers.shape, bool)
            mines[tuple(np.transpose(list(seat.looks)))] = True
            counted = msqt.Board(msqt.Spec(spec.width, spec.height, int(mines.sum())), mines).numbers
            assert (counted == before.numbers)[(counted > 0) & (before.numbers >= 0)].all()


@pytest.mark.parametrize(
    ("slip", "mark"),
    [
        (lambda seat: None, "perfect"),
        (lambda seat: seat.run("hint"), "done"),
        (lambda seat: seat.open(learner.lucky_cell(seat.app.board.game)), "done"),
        (lambda seat: seat.app.act(Intent.MARK, learner.lucky_cell(seat.app.board.game)), "done"),
    ],
)
def test_only_a_board_with_no_miss_and_no_hint_is_perfect_and_it_stays_so(slip, mark):
    slip(seat := at("1-1", 2))
    learner.finish(seat.app)
    assert (state(seat, "1-1", 2), "restart" in seat.buttons) == (mark, mark == "done")
    for again in (lambda: None), (lambda: seat.run("hint")):
        seat.run("restart")
        again()
        learner.finish(seat.app)
        assert state(seat, "1-1", 2) == "perfect"


def test_on_a_guessing_board_only_the_best_guess_is_made():
    board = (seat := at("guessing", 2)).app.board
    while safe := cells_of(msqt.analyse(board.position).safe):
        seat.open(safe[0])
    before, unproven = board.position, cells_of((board.position.numbers < 0) & ~msqt.analyse(board.position).mined)
    assert seat.heard[-1].startswith("Time to guess")
    seat.open(next(cell for cell in unproven if cell not in right_cells(before)))
    assert (seat.scene.message.title, board.position) == ("There is a better guess", before)
    learner.finish(seat.app)
    assert board.game.status == "won"


@pytest.mark.parametrize("mishap", [lambda store: None, rescue.replace_damaged])
def test_a_half_played_board_is_kept_with_its_slips(tmp_path, mishap):
    seat = at("hex", 4, folder=tmp_path)
    seat.run("hint")
    seat.app.act(*learner.right_move(seat.app.board))
    left = seat.app.board.position
    assert seat.saved == []
    seat.quit()
    mishap(seat.store)
    page = (seat := Seat(folder=tmp_path)).run("learn")
    assert (page.message.title, state(seat, "hex", 4)) == ("Next: Hex · Board 4 of 4", "begun")
    page.go_on()
    assert (seat.app.board.position, seat.app.board.slips) == (left, 1)
    learner.finish(seat.app)
    assert (state(seat, "hex", 4), seat.profile.progress.unfinished) == ("done", {})


@pytest.mark.parametrize("damage", ["moves = x'01'", "moves = x'00ffff0000000000000000'", "slips = 'x'", "at = 'x'"])
def test_a_damaged_half_played_board_starts_afresh(tmp_path, damage):
    seat = at("numbers", 3, folder=tmp_path)
    start = seat.app.board.position
    seat.app.act(*learner.right_move(seat.app.board))
    assert seat.saved == []
    seat.quit()
    with closing(sqlite3.connect(seat.store.path)) as database, database:
        database.execute(f"UPDATE unfinished SET {damage}")
    assert at("numbers", 3, folder=tmp_path).app.board.position == start


def test_looking_at_a_board_does_not_move_the_player_s_place_but_restarting_it_does(tmp_path):
    learner.finish((seat := at("three", 1, folder=tmp_path)).app)
    visit(seat.app, island_named("hex").stops[1])
    seat.app.act(Intent.CHORD, cells_of(seat.scene.faces == 0)[0])
    assert next_stop(seat.profile.progress).key == "three/2"
    seat.run("restart")
    seat.quit()
    assert Seat(folder=tmp_path).run("learn").next_stop.key == "hex/1"


def progress(*keys, left=()):
    answers = (Answer(key, time, "board" if "/" in key else "lesson", key) for time, key in enumerate(keys))
    return Progress(answers, (Unfinished(key, time, slips=1) for key, time in left))


@pytest.mark.parametrize(
    ("done", "expected"),
    [
        (progress(), "numbers"),
        (progress("numbers", "numbers/1"), "numbers/2"),
        (progress("numbers/4"), "flags"),
        (progress("numbers", "hex"), "hex/1"),
        (progress("own/4"), "numbers"),
        (progress("numbers", "numbers/1", left=[("hex/2", 5)]), "hex/2"),
        (progress("numbers", "numbers/1", left=[("hex/2", -5)]), "numbers/2"),
        (progress("gone", *(stop.key for island in islands() for stop in island.stops)), None),
    ],
)
def test_continue_goes_on_from_where_the_player_was(done, expected):
    assert getattr(next_stop(done), "key", None) == expected


def test_mistakes_are_advised_between_islands_and_puzzles_after_the_last():
    page = (seat := Seat()).run("learn")
    everything = [stop.key for island in islands() for stop in island.stops]
    for done, due, advice in [
        ([], 3, "Next: One number · Lesson"),
        (everything[:7], 3, "Next: Chords · Board 2 of 4"),
        (everything[:10], 3, "Next: your mistakes"),
        (everything, 0, "Next: puzzles"),
    ]:
        seat.profile.progress, seat.profile.mistakes = progress(*done), Mistakes(due, due)
        assert page.message.title == advice


def test_three_islands_lead_to_a_beginner_game_that_they_have_taught_enough_for():
    (seat := Seat()).run("learn").go_on()
    while "first_game" not in seat.buttons:
        seat.run("go_on") if "go_on" in seat.buttons else learner.finish(seat.app)
    assert len(seat.profile.progress.finished) == 15
    seat.run("first_game")
    seat.open((4, 4))
    assert (len(seat.app.screens), seat.scene.spec, msqt.grade(seat.attempt.game.board)) == (
        1,
        msqt.Spec(9, 9, 10),
        "easy",
    )
