import random
from collections import Counter

import numpy as np
import pytest

import boards
import msqt
from msqt.logic.difficulty import Demands, demands_of, puzzle_near
from msqt.logic.solving import Solving
from msqt.logic.techniques import REACH, TECHNIQUES, read
from msqt.model.rating import START, Rating, chance, within_reach
from msqt.rules.move import Action, Move
from puzzle_player import PLAYERS


@pytest.mark.parametrize(
    ("picture", "demands"),
    [
        ("##### ##### 1F111 11100 00000", Demands(1, 1, 1, 3)),
        ("##### ##### 11111 00000 00000", Demands(2, 2, 1, 3)),
        ("###### 12#### 01#### 014### 01#### 01####", Demands(3, 3, 1, 4)),
    ],
)
def test_the_easiest_move_is_measured(picture, demands):
    assert demands_of(boards.position(picture, 7 if "4" in picture else 5)) == demands


@pytest.mark.parametrize("measure", Demands._fields)
def test_more_of_any_measure_is_harder(measure):
    assert Demands(3, 3, 3, 3)._replace(**{measure: 4}).difficulty > Demands(3, 3, 3, 3).difficulty


@pytest.mark.parametrize("technique", TECHNIQUES)
def test_a_puzzle_is_as_hard_as_was_asked_and_plays_out(technique):
    moves, reach = [], REACH[technique]
    for seed, wanted in enumerate(np.linspace(max(reach[0], 450), min(reach[-1], 2400), 6)):
        solving = Solving(puzzle := puzzle_near(wanted, technique, "square", seed))
        assert (read(puzzle.position).technique, solving.game.position) == (technique, puzzle.position)
        assert puzzle.difficulty == demands_of(puzzle.position).difficulty == pytest.approx(wanted, abs=170)
        while not solving.solved:
            solving.make(Move(Action.OPEN, cell := solving.answers[-1]))
            assert solving.game.is_open(cell)
        assert solving.moves <= puzzle.moves
        moves.append(solving.moves)
    assert (np.median(moves) >= 2, max(moves)) == (True, 3)


def test_a_lucky_cell_is_a_miss_and_a_flag_is_none():
    solving = Solving(puzzle := puzzle_near(1200, "two", "square", 1))
    unproven = (puzzle.position.numbers < 0) & ~msqt.analyse(puzzle.position).safe & ~puzzle.layout.mines
    lucky = tuple(np.argwhere(unproven)[0].tolist())
    assert [solving.miss_in(Move(action, lucky)) for action in (Action.OPEN, Action.FLAG)] == [lucky, None]


@pytest.mark.parametrize("skill", [650, 1100, 1600, 2200])
def test_a_player_whom_the_model_describes_settles_within_thirty_puzzles(skill):
    after_thirty, shares = [], []
    for rng in map(random.Random, range(40)):
        rating, results = Rating(), []
        for number in range(130):
            results.append(rng.random() < chance(skill, difficulty := max(350, round(rating.wanted))))
            rating.add(number, rating.next_technique(rng), difficulty, solved=results[-1])
        after_thirty.append(rating.history[29][1])
        shares.append(np.mean(results[30:]))
    assert (abs(np.mean(after_thirty) - skill) < 75, np.std(after_thirty) < 150) == (True, True)
    assert 0.65 <= min(shares) <= max(shares) <= 0.85


@pytest.mark.slow
def test_players_who_really_solve_the_puzzles_settle_apart():
    careers = [list(PLAYERS[name].career(70, random.Random(1))) for name in ("newcomer", "regular")]
    (low, high), solved = (career[29][2] for career in careers), [turn[1] for each in careers for turn in each[30:]]
    assert (high - low > 400, 0.65 <= np.mean(solved) <= 0.85) == (True, True)


def test_the_stream_is_mixed_and_leans_to_the_weakest():
    rating, rng = Rating(), random.Random(1)
    assert (rating.weakest, rating.at(0)) == (None, START)
    rating.value = 1700
    for number, technique in enumerate(within_reach(rating.wanted) * 4):
        rating.add(number, technique, 1510, solved=technique != "count")
        rating.value = 1700
    asked = Counter(rating.next_technique(rng) for _ in range(1000)).most_common()
    assert (rating.weakest, asked[0][0], len(asked), asked[0][1] > 1.5 * asked[1][1]) == ("count", "count", 4, True)
    assert rating.of("count") < rating.value < rating.of("two")


def test_every_rating_has_puzzles():
    assert all(within_reach(difficulty) for difficulty in range(-200, 4000, 25))
