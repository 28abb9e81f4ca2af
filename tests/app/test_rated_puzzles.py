import shutil
from pathlib import Path

import numpy as np
import pytest

import learner
import msqt
from msqt.app.learn.puzzle import PuzzleScreen
from msqt.app.learn.words import TECHNIQUE_NAMES, WHAT_IT_TOOK
from msqt.logic.techniques import TECHNIQUES
from msqt.model.learning import Answer, Progress
from msqt.model.rating import START
from msqt.rules.arrays import cells_of
from msqt.words.diagram import Look
from msqt.words.phrases import split_labels
from seat import Seat

pytestmark = pytest.mark.usefixtures("seeded_puzzles")


def solving(technique=None, variant="square", **options):
    page = (seat := Seat(**options)).run("learn")
    page.variant = variant
    page.solve(technique)
    return seat


def rating(seat):
    return seat.profile.progress.rating


@pytest.mark.parametrize("technique", TECHNIQUES)
def test_the_rating_follows_the_answers_and_the_next_puzzle_is_ready(technique):
    seat = solving(technique, "hex")
    for right in True, False, True:
        before, position = rating(seat).value, seat.app.board.position
        assert ("odds" in seat.scene.enabled, position.spec.variant) == (False, "hex")
        (learner.solve if right else learner.miss)(seat.app)
        assert (seat.heard[-1].startswith("Solved"), rating(seat).value > before) == (right, right)
        assert f"Rating {round(rating(seat).value)}" in seat.heard[-1]
        seat.held = []
        seat.run("go_on")
        assert (seat.held, seat.app.board.position != position) == ([], True)
        seat.release()
    assert (rating(seat).skills[technique].tried, rating(seat).skills[technique].solved) == (3, 2)


def test_the_technique_is_named_only_afterwards_and_the_cells_open():
    seat, tasks, techniques = solving(), set(), set()
    for _ in range(20):
        rating(seat).value, puzzle = 1700, seat.app.board.solving.puzzle
        seat.app.wake()
        tasks.add((seat.scene.title, split_labels(seat.scene.message.title)[0], seat.scene.message.text))
        techniques.add(puzzle.technique)
        first = seat.app.board.solving.answers[0]
        learner.solve(seat.app)
        assert (seat.scene.faces[first] >= 0, TECHNIQUE_NAMES[puzzle.technique] in seat.scene.message.title) == (1, 1)
        assert WHAT_IT_TOOK[puzzle.technique] in seat.heard[-1]
        seat.run("reason")
        assert seat.app.board.position == puzzle.position
        seat.run("go_on")
    assert (len(tasks), len(techniques) > 1) == (1, True)


def test_a_miss_shows_how_the_cell_could_be_a_mine_and_then_the_proof():
    while True:
        analysis = msqt.analyse(position := (seat := solving("two")).app.board.position)
        if open_to_doubt := cells_of((analysis.probability > 0) & ~analysis.mined):
            break
    seat.open(cell := open_to_doubt[0])
    ticked = [each for each, look in seat.looks.items() if look is Look.ANSWER_SAFE]
    assert (seat.looks[cell], len(ticked), analysis.safe[ticked[0]]) == (Look.IF_MINED, 1, True)
    assert (seat.app.board.position, "It took two numbers" in seat.heard[-1]) == (position, True)
    seat.run("reason")
    assert (seat.looks[ticked[0]], Look.CLUE in seat.looks.values()) == (Look.ANSWER_SAFE, True)


def test_a_nudge_makes_a_right_answer_count_neither_way_and_a_second_hint_is_a_miss():
    (seat := solving("two")).run("hint")
    assert Look.ANSWER_SAFE not in seat.looks.values()
    learner.solve(seat.app)
    assert (rating(seat).history, "does not count" in seat.heard[-1]) == ([], True)
    seat.run("go_on hint hint")
    assert (len(rating(seat).history), rating(seat).value < START) == (1, True)


def test_a_puzzle_that_cannot_be_had_is_refused_with_the_reason(monkeypatch):
    monkeypatch.setattr("msqt.logic.difficulty.WORK", 0)
    seat = solving("count")
    assert (isinstance(seat.app.board, PuzzleScreen), "hardly ever arises" in seat.heard[-1]) == (False, True)


def test_the_rating_is_kept_with_its_history_and_breakdown(tmp_path):
    learner.solve((seat := solving("two", folder=tmp_path)).app)
    history = rating(seat).history
    seat.quit()
    (seat := Seat(folder=tmp_path)).run("learn").show_rating()
    rows = seat.app.page.techniques
    assert (rating(seat).history, rows["two"].detail, rows["one"].detail) == (history, "1 of 1 solved", "Not tried")


def test_the_last_release_s_answers_give_a_starting_rating(tmp_path):
    def after(technique, results):
        return Progress(Answer(str(at), at, "puzzle", technique, solved) for at, solved in enumerate(results)).rating

    starts = [after("one", [0, 1] * 10), after("one", [1] * 20), after("several", [1, 1, 0] * 10)]
    assert (np.diff([each.value for each in starts]) > 150).all()
    shutil.copy(Path(__file__).parents[1] / "fixtures" / "store-3.sqlite", tmp_path / "games.sqlite")
    (seat := Seat(folder=tmp_path)).run("learn")
    assert (rating(seat).value > START, seat.profile.mistakes.found) == (True, 1)
