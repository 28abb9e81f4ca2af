import sqlite3
from contextlib import closing
from itertools import combinations

import numpy as np
import pytest

import games
import msqt
from boards import RASH
from msqt.logic.proofs.clues import Evidence
from msqt.logic.puzzles import best_cells
from msqt.logic.techniques import TECHNIQUES, read
from msqt.play.events import Answered, Progressed
from msqt.play.intent import Intent
from msqt.play.learn.advice import advise
from msqt.play.learn.lesson import Tuition
from msqt.play.learn.lessons import lessons
from msqt.play.learn.puzzle import Puzzle
from msqt.records import mistakes, rescue
from msqt.records.learning import MASTERED, Answer, Progress
from msqt.records.statistics import history
from msqt.records.store import Store
from msqt.rules.arrays import cells_of
from msqt.rules.move import Action, Move
from msqt.rules.spec import index_of, neighbours
from msqt.words.frames import Look
from seat import Seat

LESSONS = pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)
DAY = 24 * 3600


def answers(seat):
    return [event.answer for event in seat.events if isinstance(event, Answered)]


def to_the_next_task(seat):
    while "go_on" not in seat.scene.message.buttons:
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
            evidence = Evidence(position, position.flags)
            fitting = (
                clues
                for clues in combinations(evidence.clues, len(exercise.pattern))
                if sorted(evidence.clues[clue].need for clue in clues) == sorted(exercise.pattern)
            )
            goals, count = [index_of(spec, cell) for cell in exercise.to_open], exercise.technique == "count"
            assert any(all(evidence._proves(clues, goal, count) for goal in goals) for clues in fitting)


@LESSONS
def test_a_lesson_is_shown_once_and_then_played_three_times(lesson):
    seat = Seat(RASH)
    seat.session.visit(tuition := Tuition(seat.session, lesson))
    assert lesson.idea[0] in seat.heard[-1]
    for stage in 1, 2, 3:
        to_the_next_task(seat)
        exercise = tuition.exercise
        assert (tuition.stage, exercise.tip in seat.heard[-1], answers(seat)) == (stage, True, [])
        seat.run("hint")
        for cell in exercise.to_flag:
            seat.session.act(Intent.MARK, cell)
        while not tuition.done:
            position = tuition.position
            safe = [cell for cell in exercise.to_open if position.numbers[cell] < 0]
            if exercise.technique != "guess":
                safe = [cell for cell in safe if cell in read(position).safe] or read(position).safe
            (chord if lesson.chords else Seat.open)(seat, safe[0])
    assert (seat.scene.message.title, seat.session.progress.lessons) == ("Lesson complete", {lesson.name})
    seat.run("dismiss")
    assert (seat.scene.spec, [event for event in seat.events if isinstance(event, Progressed)]) == (RASH.spec, [])


def chord(seat, cell):
    seat.open(cell)
    assert "let a chord open it" in seat.heard[-1]
    for number in neighbours(seat.scene.spec, cell):
        if seat.scene.faces[number] > 0 and "go_on" not in seat.scene.enabled:
            seat.open(number)


def test_a_lesson_takes_no_lucky_move_and_goes_on_after_a_wrong_one():
    seat = Seat()
    seat.session.visit(tuition := Tuition(seat.session, lessons()[0]))
    to_the_next_task(seat)
    before = tuition.position
    seat.open((0, 1))
    assert (tuition.exercise.board.mines[0, 1], tuition.position, seat.looks[0, 1]) == (False, before, Look.IF_MINED)
    seat.session.act(Intent.MARK, (0, 0))
    assert (tuition.position, seat.scene.message.title) == (before, "Nothing proves a mine there")
    seat.open(*tuition.exercise.to_open)
    seat.open((0, 0))  # the second half of a double click
    assert (tuition.done, tuition.stage) == (True, 1)


@pytest.mark.parametrize("technique", TECHNIQUES)
def test_difficulty_follows_the_answers_and_the_next_puzzle_is_ready(technique):
    seat, sides = Seat(), []
    seat.session.visit(puzzle := Puzzle.of_technique(seat.session, technique, "hex"))
    for right in [True] * 4 + [False] * 2:
        position, wanted = puzzle.position, puzzle.task.right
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
    assert (sides, [answer.solved for answer in answers(seat)]) == ([6, 6, 6, 7, 7, 6], [True] * 4 + [False] * 2)


def test_a_wrong_answer_gets_an_arrangement_and_then_the_proof():
    seat = Seat()
    while True:
        seat.session.visit(puzzle := Puzzle.of_technique(seat.session, "two", "square"))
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
    seat.session.visit(puzzle := Puzzle.of_technique(seat.session, "two", "square"))
    seat.run("hint")
    assert Look.ANSWER_SAFE not in seat.looks.values()
    seat.open(puzzle.task.right[0])
    seat.run("why go_on hint hint")
    assert [answer.solved for answer in answers(seat)] == [False]


def test_a_missed_mistake_returns_sooner_and_a_solved_one_later_until_it_retires():
    progress, waits = Progress(), []
    for number, solved in enumerate([True, True, False, True, True, True, True]):
        progress.add(Answer(str(number), 0.0, "mistake", "key", solved))
        waits.append(progress.due["key"] / DAY)
    assert waits == [1, 4, 600 / DAY, 1, 4, 14, float("inf")]


def lost_game(number):
    board = msqt.generate(msqt.Spec(9, 9, 10), (4, 4), seed=number, no_guess=True)
    return games.record("lost")._replace(
        key=str(number), began=float(number), board=board, moves=(Move(Action.OPEN, cells_of(board.mines)[0]),)
    )


def test_stored_games_are_looked_through_once_and_the_latest_first(tmp_path):
    store = Store(tmp_path)
    store.save([*map(lost_game, range(5)), lost_game(4)._replace(key="retried")])
    before = [entry._replace(avoidable=int(entry.number > 1)) for entry in history(store)]
    assert (mistakes.examine_some(store, lambda: False), mistakes.findings(store).games_left) == (1, 5)
    assert [each.board for each in mistakes.those_due(store, {}, 0)] == [lost_game(4).board]
    with closing(sqlite3.connect(store.path)) as database, database:
        database.execute("UPDATE games SET layout = x'00' WHERE key = '0'")
    assert [mistakes.examine_some(store), mistakes.examine_some(store)] == [5, 0]
    found = mistakes.findings(store)
    assert (found.mistakes, sum(lost for _technique, lost in found.losses), history(store)) == (4, 4, before)
    store.reset()
    assert len(mistakes.those_due(store, {}, 0)) == 4


def test_a_loss_offers_practice_which_is_stored_and_rescued(tmp_path):
    seat, store = Seat(RASH), Store(tmp_path)
    seat.open((0, 4))
    assert "practise" in seat.scene.message.buttons
    seat.run("practise")
    seat.open(seat.session.activity.task.right[0])
    assert "This puzzle will come back in 1 day. That was the last for now." in seat.heard[-1]
    seat.run("go_on")
    assert seat.scene.message.title == "You hit a mine"
    store.save(seat.saved, (), answers(seat))
    rescue.replace_damaged(store)
    mistakes.examine_some(store)
    found = mistakes.findings(store)
    progress, now = Progress().joined_with(found.answers), found.answers[0].at
    assert [mistakes.count_due(found, progress, now + wait) for wait in (0, DAY)] == [0, 1]
    assert [len(mistakes.those_due(store, progress.due, now + wait)) for wait in (0, DAY)] == [0, 1]


def test_advice_is_the_basics_then_mistakes_then_lessons_then_the_costliest_technique():
    progress, losses = Progress(), [("count", 3), ("two", 1)]
    assert (advise(progress, 1, 1, losses), advise(progress, 50, 1, losses)) == (lessons()[0], None)
    progress.lessons = {lesson.name for lesson in lessons()}
    assert advise(progress, 4, 0, losses) == "count"
    progress.skills["count"].rating = MASTERED
    assert advise(progress, 4, 0, losses) == "two"
