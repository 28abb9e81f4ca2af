import copy
import pickle
import random
from collections import Counter

import numpy as np
import pytest

import boards
import model
import msqt
from boards import COIN_TOSS, COIN_TOSS_PROVEN, RASH, VARIANTS
from msqt.logic.fair import rule_on
from msqt.rules.arrays import cells_of


def fits(board, position):
    return (np.where(board.mines, -1, board.numbers) == position.numbers)[position.numbers >= 0].all()


def stalls(variant, rng):
    """Small games that need a guess, and whose arrangements can all be listed."""
    while True:
        game = msqt.Game(boards.random_board(rng, variant, 6, 5))
        boards.open_proven(game)
        if game.status == "playing" and (game.position.numbers < 0).sum() <= 14:
            yield game


@pytest.mark.slow
@pytest.mark.parametrize("variant", VARIANTS)
def test_a_redraw_is_uniform_over_all_that_fits(variant):
    rng, excess, freedom = random.Random(1), 0, 0
    for game in stalls(variant, rng):
        position, board = game.position, game.board
        cell = rng.choice(cells_of(board.mines & ~msqt.analyse(position).mined))
        fitting = [mines for mines in model.arrangements(position) if cell not in mines]
        if not 4 <= len(fitting) <= 40:
            continue
        drawn = Counter(
            frozenset(cells_of(rule_on(board, position, [cell], strict=False, seed=rng.getrandbits(64)).board.mines))
            for _ in range(25 * len(fitting))
        )
        assert set(drawn) == set(fitting)
        excess += sum((count - 25) ** 2 / 25 for count in drawn.values())
        if (freedom := freedom + len(fitting) - 1) > 80:
            break
    assert abs(excess - freedom) < 4 * (2 * freedom) ** 0.5  # chi-squared


def test_a_redraw_weighs_the_frontier_against_the_interior():
    board = boards.board("*.*..... ........ ...*.... .*...... ......** *....*..", start=(1, 1))
    position = msqt.Game(board).position
    numbers = position.numbers.copy()
    for cell in (1, 2), (2, 2):
        numbers[cell] = board.numbers[cell]
    position, cell = msqt.Position(board.spec, numbers), (5, 0)
    mean = sum(rule_on(board, position, [cell], strict=False, seed=seed).board.mines / 2000 for seed in range(2000))
    chances = model.probabilities(position, safe=cell)
    assert max(abs(mean[cell] - float(chance)) for cell, chance in chances.items()) < 0.04


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize("variant", VARIANTS)
def test_a_game_is_lost_exactly_as_the_review_would_have_it(variant, strict):
    rng, seen = random.Random(2), Counter()
    for seed in range(40):
        game = msqt.FairGame(boards.random_board(rng, variant), strict=strict, seed=seed)
        while game.status == "playing":
            before, layout = game.position, game.board
            analysis = msqt.analyse(before)
            sensible = cells_of(analysis.safe) or cells_of((before.numbers < 0) & ~analysis.mined)
            game.open(cell := rng.choice(sensible if rng.random() < 0.85 else cells_of(before.numbers < 0)))
            verdict = msqt.review(game)[-1].verdict
            seen[verdict, bool(layout.mines[cell])] += 1
            assert fits(game.board, before)
            assert (game.status == "lost") == (verdict == "avoidable" and (strict or layout.mines[cell]))
            assert game.board is layout or game.board.mines[cell] != layout.mines[cell]
        assert msqt.Game.replay(game.board, game.moves).position == game.position
    assert len(seen) == 5


def test_a_sealed_pocket_is_a_forced_guess_though_safe_cells_wait():
    game = msqt.FairGame(COIN_TOSS, strict=True)
    assert msqt.analyse(game.position).safe.any()
    game.open((0, 0))
    assert (game.status, bool(game.board.mines[0, 1]), game.board.seed) == ("playing", True, None)


def test_a_proven_mine_loses_and_strict_punishes_a_lucky_guess():
    for strict, cell, status in (False, (0, 2), "lost"), (False, (1, 4), "playing"), (True, (1, 4), "lost"):
        game = msqt.FairGame(RASH, strict=strict)
        assert game.open(cell) == [cell]
        assert game.status == status


@pytest.mark.parametrize("strict", [False, True])
def test_a_forced_chord_succeeds_if_any_arrangement_lets_it(strict):
    game = msqt.FairGame(COIN_TOSS, strict=strict)
    for cell in COIN_TOSS_PROVEN:
        game.open(cell)
    game.flag((0, 1))
    assert (game.chord((1, 0)), game.status) == ([(0, 0)], "won")


def test_a_chord_that_no_arrangement_allows_is_not_called_bad_luck():
    rng = random.Random(3)
    for stalled in stalls("square", rng):
        game, layouts = msqt.FairGame.replay(stalled.board, stalled.moves), model.arrangements(stalled.position)
        number = rng.choice(cells_of(game.position.numbers > 0))
        hidden = {cell for cell in model.around(game.board.spec, number) if game.position.numbers[cell] < 0}
        flags = set(rng.sample(sorted(hidden), game.position.numbers[number]))
        if not (hidden - flags) & frozenset.intersection(*layouts) and all(
            mines & hidden != flags for mines in layouts
        ):
            break
    for cell in flags:
        game.flag(cell)
    game.chord(number)
    assert game.status == "lost"
    assert msqt.review(game)[-1].text.startswith("A chord that had to fail.")


@pytest.mark.slow
@pytest.mark.parametrize("variant", ["square", "knight"])
def test_where_a_position_is_too_wide_the_guess_is_forced(variant):
    board = msqt.generate(msqt.Spec(60, 40, 800, variant), (20, 30), seed=1)
    position = boards.too_wide(board)
    board = msqt.Board(board.spec, board.mines)
    analysis = msqt.analyse(position)
    cell = min(cells_of(board.mines), key=lambda cell: abs(analysis.probability[cell] - 0.5))
    drawn = rule_on(board, position, [cell], strict=True, seed=1).board
    assert (analysis.exact, bool(drawn.mines[cell]), fits(drawn, position)) == (False, False, True)


def test_the_seed_steers_the_redraws_and_a_copy_plays_on_alike():
    board = msqt.Board(msqt.Spec(9, 9, 30), np.arange(81).reshape(9, 9) < 30)
    games = [msqt.FairGame(board, strict=True, seed=seed) for seed in (1, 1, 2)]
    games += [copy.deepcopy(games[0]), pickle.loads(pickle.dumps(games[0]))]
    for game in games:
        game.open((0, 0))
    assert [game.board == games[0].board for game in games] == [True, True, False, True, True]
    assert (isinstance(games[0], msqt.Game), games[0].status) == (True, "playing")
    for refused in lambda: msqt.FairGame(board, seed=-1), lambda: msqt.FairGame("board"), lambda: games[0].open((9, 9)):
        with pytest.raises(msqt.Error):
            refused()
