import sqlite3
import time
from contextlib import closing
from itertools import combinations

import numpy as np
import pytest

import games
import msqt
from boards import RASH
from msqt.app.board.intents import Intent
from msqt.app.learn.course import lessons
from msqt.app.learn.lesson import LessonScreen
from msqt.app.learn.page import advise
from msqt.app.learn.puzzle import PuzzleScreen
from msqt.logic.mistakes import CAUSES
from msqt.logic.proofs.clues import Clues, Evidence
from msqt.logic.proofs.facts import COUNTER
from msqt.logic.puzzles import best_cells
from msqt.logic.techniques import TECHNIQUES, read
from msqt.model.learning import MASTERED, Answer, Mistakes, Progress
from msqt.rules.arrays import cells_of
from msqt.rules.move import Action, Move
from msqt.rules.spec import index_of, neighbours
from msqt.storage import learning, rescue
from msqt.storage.history import history
from msqt.storage.store import Store
from msqt.words.diagram import Look
from seat import Seat

LESSONS = pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)
DAY = 24 * 3600


def answers(seat):
    return [
        bool(solved) for (solved,) in rescue.copy_of(seat.store).select("SELECT solved FROM answers ORDER BY rowid")
    ]


def to_the_next_task(seat):
    while "go_on" not in seat.buttons:
        seat.run("next_step")
    seat.run("go_on")


@LESSONS
def test_the_solver_confirms_every_board_and_claim(lesson):
    assert len({each.board for each in lesson.exercises}) == 4
    for exercise in lesson.exercises:
        position, spec = exercise.game().position, exercise.board.spec
        analysis = msqt.analyse(position)
        assert {cell: position.numbers[cell] for cell in cells_of(position.numbers >= 0)} == exercise.numbers
        assert read(position).technique == exercise.technique
        assert all(analysis.mined[cell] for cell in (*exercise.flags, *exercise.to_flag))
        if exercise.technique == "guess":
            assert exercise.to_open == best_cells(position)
        elif exercise.pattern:
            evidence, numbers = (
                Evidence(position, position.flags, mine=False),
                Clues.of(position, position.flags).numbers,
            )
            fitting = (
                clues
                for clues in combinations(numbers, len(exercise.pattern))
                if sorted(numbers[clue].need for clue in clues) == sorted(exercise.pattern)
            )
            goals, count = [index_of(spec, cell) for cell in exercise.to_open], exercise.technique == "count"
            assert any(all(evidence.proves([*clues, *[COUNTER] * count], goal) for goal in goals) for clues in fitting)


def test_the_key_for_the_next_step_repeats_a_task():
    seat = Seat(RASH)
    seat.app.open(LessonScreen(seat.app, lesson := lessons()[2]))
    to_the_next_task(seat)
    seat.heard.clear()
    seat.run("next_step")
    assert [said.startswith("Your turn") and lesson.exercises[1].tip in said for said in seat.heard] == [True]


@LESSONS
def test_a_lesson_is_shown_once_and_then_played_three_times(lesson):
    seat = Seat(RASH)
    seat.app.open(lesson_screen := LessonScreen(seat.app, lesson))
    assert lesson.idea[0] in seat.heard[-1]
    for stage in 1, 2, 3:
        to_the_next_task(seat)
        exercise = lesson_screen.exercise
        assert (lesson_screen.stage, exercise.tip in seat.heard[-1], answers(seat)) == (stage, True, [])
        seat.run("hint")
        for cell in exercise.to_flag:
            seat.app.act(Intent.MARK, cell)
        while not lesson_screen.done:
            position = lesson_screen.position
            safe = [cell for cell in exercise.to_open if position.numbers[cell] < 0]
            if exercise.technique != "guess":
                safe = [cell for cell in safe if cell in read(position).safe] or read(position).safe
            (chord if lesson.chords else Seat.open)(seat, safe[0])
    assert (seat.scene.message.title, seat.profile.progress.lessons) == ("Lesson complete", {lesson.name})
    seat.run("dismiss")
    assert (seat.scene.spec, seat.saved) == (RASH.spec, [])


def chord(seat, cell):
    seat.open(cell)
    assert "let a chord open it" in seat.heard[-1]
    for number in neighbours(seat.scene.spec, cell):
        if seat.scene.faces[number] > 0 and "go_on" not in seat.scene.enabled:
            seat.open(number)


def test_a_lesson_takes_no_lucky_move_and_goes_on_after_a_wrong_one():
    seat = Seat()
    seat.app.open(lesson_screen := LessonScreen(seat.app, lessons()[0]))
    to_the_next_task(seat)
    before = lesson_screen.position
    seat.open((0, 1))
    assert (lesson_screen.exercise.board.mines[0, 1], lesson_screen.position, seat.looks[0, 1]) == (
        False,
        before,
        Look.IF_MINED,
    )
    seat.app.act(Intent.MARK, (0, 0))
    assert (lesson_screen.position, seat.scene.message.title) == (before, "Nothing proves a mine there")
    seat.open(*lesson_screen.exercise.to_open)
    seat.open((0, 0))  # the second half of a double click
    assert (lesson_screen.done, lesson_screen.stage) == (True, 1)


@pytest.mark.parametrize("technique", TECHNIQUES)
def test_difficulty_follows_the_answers_and_the_next_puzzle_is_ready(technique):
    seat, sides = Seat(), []
    seat.app.open(puzzle := PuzzleScreen.of_technique(seat.app, technique, "hex"))
    for right in [True] * 4 + [False] * 2:
        position, wanted = puzzle.position, puzzle.puzzle.right
        sides.append(position.spec.width)
        assert "odds" not in seat.scene.enabled
        seat.open(
            next(cell for cell in cells_of((position.numbers < 0) & ~position.flags) if (cell in wanted) == right)
        )
        assert seat.heard[-1].startswith("Right") == right
        seat.held = []
        to_the_next_task(seat)
        assert (seat.held, puzzle.position != position) == ([], True)
        seat.release()
    assert (sides, answers(seat)) == ([6, 6, 6, 7, 7, 6], [True] * 4 + [False] * 2)


def test_a_puzzle_that_cannot_be_had_is_refused_with_the_reason(monkeypatch):
    monkeypatch.setattr("msqt.logic.puzzles._WORK", 0)
    page = (seat := Seat()).run("learn")
    page.start("count")
    assert (isinstance(seat.app.board, PuzzleScreen), "hardly ever arises" in seat.heard[-1]) == (False, True)


def test_a_wrong_answer_gets_an_arrangement_and_then_the_proof():
    seat = Seat()
    while True:
        seat.app.open(puzzle := PuzzleScreen.of_technique(seat.app, "two", "square"))
        analysis = msqt.analyse(position := puzzle.position)
        if open_to_doubt := cells_of((position.numbers < 0) & ~analysis.safe & ~analysis.mined):
            break
    seat.open(cell := open_to_doubt[0])
    mines = position.flags.copy()
    mines[tuple(np.transpose([each for each, look in seat.looks.items() if look is Look.IF_MINED]))] = True
    assert mines[cell]
    assert (msqt.Board(position.spec, mines).numbers == position.numbers)[position.numbers >= 0].all()
    seat.run("next_step")
    assert all(analysis.safe[each] for each, look in seat.looks.items() if look is Look.ANSWER_SAFE)
    assert Look.ANSWER_SAFE in seat.looks.values()


def test_a_nudge_makes_a_right_answer_count_neither_way_and_a_second_hint_is_a_miss():
    seat = Seat()
    seat.app.open(puzzle := PuzzleScreen.of_technique(seat.app, "two", "square"))
    seat.run("hint")
    assert Look.ANSWER_SAFE not in seat.looks.values()
    seat.open(puzzle.puzzle.right[0])
    seat.run("why go_on hint hint")
    assert answers(seat) == [False]


def test_a_missed_mistake_returns_sooner_and_a_solved_one_later_until_it_retires():
    progress, waits, now = Progress(), [], 0.0
    for number, solved in enumerate([True, True, False, True, True, True, True]):
        progress.add(Answer(str(number), now, "mistake", "key", solved))
        waits.append((progress.due["key"] - now) / DAY)
        now = progress.due["key"]
    assert waits == [1, 4, 600 / DAY, 1, 4, 14, float("inf")]


def test_only_a_due_mistake_moves_on_and_an_unknown_kind_of_answer_is_none():
    progress = Progress(Answer(str(at), at, "mistake", "key", True) for at in (0, 1, DAY - 1))
    progress.add(Answer("new", 0, "rush", "score", True))
    assert progress.due == {"key": DAY}
    progress.add(Answer("miss", 5, "mistake", "key", False))
    assert progress.due == {"key": 605}


def lost_game(number):
    board = msqt.generate(msqt.Spec(9, 9, 10), (4, 4), seed=number, no_guess=True)
    return games.record("lost")._replace(
        key=str(number), began=float(number), board=board, moves=(Move(Action.OPEN, cells_of(board.mines)[0]),)
    )


def test_stored_games_are_looked_through_once_and_the_latest_first(tmp_path):
    store = Store(tmp_path)
    store.save([*map(lost_game, range(5)), lost_game(4)._replace(key="retried")])
    before = [entry._replace(avoidable=int(entry.number > 1)) for entry in history(store)]
    learning.put_examined(store, [learning.examine(next(learning.unexamined(store)))])
    found = learning.learnt(store, 0)[1]
    assert (found.games_left, [each.board for each in found.upcoming]) == (5, [lost_game(4).board])
    with closing(sqlite3.connect(store.path)) as database, database:
        database.execute("UPDATE games SET layout = x'00' WHERE key = '0'")
    assert len(list(learning.unexamined(store))) == 5
    found = games.examine(store)
    assert list(learning.unexamined(store)) == []
    assert (
        found.found,
        sum(lost for _cause, lost in found.losses),
        [entry._replace(cause=None) for entry in history(store)],
    ) == (4, 5, before)
    assert [bool(entry.cause) for entry in history(store)] == [False] + [True] * 5
    store.reset()
    assert len(games.examine(store).upcoming) == 4


def test_a_loss_offers_practice_which_is_stored_and_rescued():
    seat = Seat(RASH)
    seat.open((0, 4))
    assert "practise" in seat.buttons
    seat.run("practise")
    seat.open(seat.app.board.puzzle.right[0])
    assert "This puzzle will come back in 1 day. That was the last for now." in seat.heard[-1]
    seat.run("go_on")
    assert seat.scene.message.title == "That guess was avoidable"
    seat.quit()
    rescue.replace_damaged(seat.store)
    later = [games.examine(seat.store, time.time() + wait) for wait in (0, DAY)]
    assert [(found.due, len(found.upcoming)) for found in later] == [(0, 0), (1, 1)]


def test_practising_a_mistake_again_and_again_does_not_retire_it():
    seat = Seat(RASH)
    seat.open((0, 4))
    for _ in range(4):
        seat.run("practise")
        seat.open(seat.app.board.puzzle.right[0])
        assert "This puzzle will come back in 1 day." in seat.heard[-1]
        seat.run("dismiss")


@pytest.mark.parametrize("way_in", ["practise", "learn"])
def test_every_due_mistake_is_offered_before_the_last_is_called_so(way_in, tmp_path):
    Store(tmp_path).save(map(lost_game, range(12)))
    seat, told = Seat(RASH, folder=tmp_path), []
    seat.open((0, 4))
    if page := seat.run(way_in):
        page.start(None)
    while seat.scene.title == "Your mistakes":
        seat.open(seat.app.board.puzzle.right[0])
        while "go_on" not in seat.buttons:
            seat.run("next_step")
        told.append("That was the last for now." in seat.heard[-1])
        seat.run("go_on")
    assert (told, seat.profile.mistakes.due) == ([False] * 12 + [True], 0)


def test_the_page_advises_and_keeps_progress_with_no_window(tmp_path):
    seat = Seat(folder=tmp_path)
    page = seat.run("learn")
    assert page.message.title == "Next: Opening and numbers"
    page.choose("knight")
    page.start("two")
    assert (seat.app.page, seat.scene.spec.variant) == (None, "knight")
    seat.open(seat.app.board.puzzle.right[0])
    seat.quit()
    (seat := Seat(folder=tmp_path)).run("learn")
    assert seat.profile.progress.skills["two"].solved == 1


def test_the_search_for_mistakes_rests_while_the_clock_runs(tmp_path):
    Store(tmp_path).save(map(lost_game, range(3)))
    seat = Seat(RASH, folder=tmp_path)
    seat.app.act(Intent.FLAG, (0, 4))
    seat.profile.look_for_mistakes()
    assert seat.profile.mistakes.games_left == 3
    seat.run("pause")
    assert seat.profile.mistakes[:2] == (3, 3)
    seat.run("pause")
    seat.new_game()
    seat.run("learn")
    assert seat.profile.mistakes.games_left == 0


def test_advice_is_the_basics_then_mistakes_then_lessons_then_the_costliest_technique():
    progress, losses = Progress(), [("luck", 9), ("count", 3), ("two", 1)]
    assert (advise(progress, Mistakes(1, 1, (), losses)), advise(progress, Mistakes(50, 1, (), losses))) == (
        lessons()[0],
        None,
    )
    progress.lessons = {lesson.name for lesson in lessons()}
    assert advise(progress, Mistakes(4, 0, (), losses)) == "count"
    progress.skills["count"].rating = MASTERED
    assert advise(progress, Mistakes(4, 0, (), losses)) == "two"
    assert advise(progress, Mistakes(4, 0, (), [("slip", 5), *losses])) == "one"
    assert all(advise(progress, Mistakes(4, 0, (), [(cause, 1)])) in TECHNIQUES for cause in CAUSES)
