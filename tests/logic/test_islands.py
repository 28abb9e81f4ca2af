import copy
import hashlib
import random

import numpy as np
import pytest

import boards
import msqt
from islands import RULES, featured, has_a_plain_start, pick, play
from msqt.app.learn.course import island_named, islands
from msqt.logic.ideas import IDEAS, easiest_cells, insights
from msqt.logic.proofs.clues import as_cells
from msqt.logic.proofs.facts import cells_in
from msqt.logic.solving import right_cells
from msqt.logic.techniques import read
from msqt.rules.arrays import cells_of
from msqt.rules.spec import index_of
from msqt.rules.variants import VARIANTS, variant_of

ISLANDS = pytest.mark.parametrize("island", islands(), ids=lambda island: island.name)
# What the solver itself needs at the worst, which does not depend on the path's own rules.
HARDEST = {"numbers": "one", "flags": "one", "three": "several", "count": "count", "guessing": "guess"}
HARDEST |= dict.fromkeys(["1-1", "1-2", "1-2-1", "counting", "corners"], "two")


def boards_of(island):
    return [stop.board for stop in island.stops[1:]]


def test_the_boards_never_change():
    links = " ".join(f"{island.name} {' '.join(island.boards)}" for island in islands())
    assert hashlib.sha256(links.encode()).hexdigest()[:16] == "9cbe2f523412d1ac"


def test_the_released_lessons_keep_their_names_and_every_variant_has_an_island():
    released = "numbers flags 1-1 1-2 1-2-1 counting corners three count guessing hex knight".split()
    assert [island.name for island in islands()[:12]] == released
    for name in *VARIANTS, "hex-wrap", "own-ghik":
        taught = variant_of(island_named(variant_of(name).lesson).variant)
        assert (taught.wraps, taught.wraps or taught.title) == (
            variant_of(name).wraps,
            taught.wraps or variant_of(name).title,
        )


@ISLANDS
def test_four_boards_rise_in_size_and_feature_their_idea(island):
    sizes = [board.mines.size for board in boards_of(island)]
    assert (len(sizes), sizes) == (4, sorted(set(sizes)))
    for board in boards_of(island):
        assert has_a_plain_start(board)
        cleared, times = featured(island.name, board)
        assert (cleared, times >= (1 if island.name in (*IDEAS, "guessing") else 3)) == (True, True)
        assert variant_of(board.spec.variant).lesson == (island.name if island.number > 10 else "numbers")


@pytest.mark.parametrize("name", IDEAS[1:])
def test_a_board_stalls_without_its_deduction(name):
    for board in boards_of(island_named(name)):
        list(play(game := msqt.Game(board), IDEAS[IDEAS.index(name) - 1]))
        assert game.status == "playing"


@pytest.mark.parametrize(("name", "technique"), HARDEST.items())
def test_the_solver_agrees_on_the_hardest_move(name, technique):
    order = ["one", "two", "several", "count", "guess"]
    for board in boards_of(island_named(name)):
        game, needed = msqt.Game(board), set()
        while game.status == "playing":
            needed.add((reading := read(game.position)).technique)
            for cell in reading.safe or right_cells(game.position)[:1]:
                game.open(cell)
        assert (game.status, max(needed, key=order.index)) == ("won", technique)


@pytest.mark.parametrize("name", RULES)
def test_no_order_of_moves_calls_for_a_later_idea(name):
    rng, allowed = random.Random(1), IDEAS[: IDEAS.index(RULES[name][0]) + 1]
    for board in boards_of(island_named(name)) * 3:
        game, mines = msqt.Game(board), 0
        while game.status == "playing":
            settles = rng.choice([each for each in insights(game.position, mines) if each.idea in allowed]).settles
            index = rng.choice(list(cells_in(settles.cells)))
            if settles.mined >> index & 1:
                mines |= 1 << index
            else:
                game.open(divmod(index, board.spec.width))
        assert game.status == "won"


def test_whichever_best_guess_is_taken_it_never_loses():
    def outcomes(game):
        while game.status == "playing" and (safe := cells_of(msqt.analyse(game.position).safe)):
            game.open(safe[0])
        if game.status != "playing":
            yield game.status
            return
        wins = msqt.win_chances(game.position)
        assert wins.max() < 1
        for cell in cells_of(np.isclose(wins, wins.max())):
            (branch := copy.copy(game)).open(cell)
            yield from outcomes(branch)

    assert {end for board in boards_of(island_named("guessing")) for end in outcomes(msqt.Game(board))} == {"won"}


@pytest.mark.parametrize("name", IDEAS[1:])
def test_the_first_step_of_a_lesson_is_its_idea(name):
    position = (step := island_named(name).steps[0]).game("square").position
    flags, numbers = as_cells(position.flags), {index_of(position.spec, cell) for cell in step.numbers}
    by_its_numbers = (
        each for each in insights(position, flags) if {clue.cell for clue in each.clues} - {-1} == numbers
    )
    assert next(by_its_numbers).idea == name
    assert {msqt.analyse(position).safe[cell] for cell in easiest_cells(position)} == {True}


@pytest.mark.parametrize("variant", boards.EVERY_KIND)
def test_every_insight_is_true(variant):
    rng, seen = random.Random(2), set()
    for _ in range(25):
        analysis = msqt.analyse(position := boards.scattered(boards.random_board(rng, variant, 7, 7), rng, 8))
        for insight in insights(position):
            seen.add(insight.idea)
            assert all(analysis.safe.flat[index] for index in cells_in(insight.settles.safe))
            assert all(analysis.mined.flat[index] for index in cells_in(insight.settles.mined))
    assert len(seen) > 2


def test_the_picker_finds_another_board():
    assert featured("1-2", pick("1-2", msqt.Spec(6, 6, 6), 1, seed=5))[0]
