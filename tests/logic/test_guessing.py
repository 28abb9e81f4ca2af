import random
from collections import defaultdict
from functools import cache
from itertools import combinations

import pytest

import boards
import model
import msqt
from msqt.logic.review import Verdict, review
from msqt.rules.arrays import cells_of
from msqt.rules.move import Action, Move
from msqt.words.review import title


def wins_by_first_move(position):
    """In how many arrangements perfect play wins, for each cell that could be opened first."""
    spec, hidden = position.spec, cells_of(position.numbers < 0)
    around = {cell: set(model.around(spec, cell)) for cell in model.cells(spec)}
    clues = cells_of(position.numbers >= 0)
    layouts = [frozenset(mines) for mines in combinations(hidden, spec.mines)]
    layouts = frozenset(m for m in layouts if all(len(m & around[clue]) == position.numbers[clue] for clue in clues))

    def after(layouts, cell):
        parts = defaultdict(set)
        for mines in layouts:
            if cell not in mines:
                parts[len(mines & around[cell])].add(mines)
        return [frozenset(part) for part in parts.values()]

    @cache
    def wins(layouts):
        useful = [parts for cell in hidden if (parts := after(layouts, cell)) != [layouts]]
        return max((sum(map(wins, parts)) for parts in useful), default=1)

    return {cell: sum(map(wins, after(layouts, cell))) for cell in hidden}


@pytest.mark.parametrize("variant", boards.VARIANTS)
def test_endgames_are_played_perfectly(variant):
    rng, checked = random.Random(1), 0
    while checked < 40:
        game = msqt.Game(boards.random_board(rng, variant, 6, 5))
        boards.open_proven(game)
        if game.status == "playing" and (game.position.numbers < 0).sum() <= game.board.spec.mines + 6 <= 14:
            wins = wins_by_first_move(game.position)
            assert wins[msqt.best_guess(game.position)] == max(wins.values())
            checked += 1


def test_a_proven_cell_is_preferred_to_any_guess():
    position = boards.position("1#### 1#### ##### ##### #####", 4)
    assert msqt.analyse(position).safe[msqt.best_guess(position)]


def test_an_unavoidable_fifty_fifty_is_taken_at_once():
    # The 3 and the 6 leave one mine for the corner pair, and mines seal it off from the rest.
    rows = ["###", "36#", "###", "5##"]
    position = boards.position(" ".join(row.ljust(30, "#") for row in rows + ["#"] * 12), 60)
    analysis = msqt.analyse(position)
    assert not analysis.safe.any()
    assert analysis.probability[msqt.best_guess(position)] == pytest.approx(0.5)


def test_a_wide_position_still_gets_a_good_guess():
    position = boards.too_wide(msqt.generate(msqt.Spec(60, 40, 1080, "knight"), (20, 30), seed=3))
    chances = msqt.analyse(position).probability
    assert chances[msqt.best_guess(position)] == chances[position.numbers < 0].min()


COIN_TOSS = boards.board("*.*.. ..*.. ..... ...*. ...*.", start=(3, 0))


def turns(board, *moves):
    return list(review(board, [Move(action, cell) for action, cell in moves]))


def test_a_review_tells_bad_luck_from_a_mistake():
    opening = [(Action.OPEN, cell) for cell in [(3, 0), (1, 3), (0, 4), (3, 4), (4, 4)]]
    *proven, fatal = turns(COIN_TOSS, *opening, (Action.OPEN, (0, 0)))
    assert [(turn.moves_before, turn.verdict) for turn in proven] == [(index, Verdict.PROVEN) for index in (1, 2, 3, 4)]
    assert (title(fatal), fatal.fatal) == ("Bad luck: a forced 50/50", True)
    assert title(turns(COIN_TOSS, (Action.OPEN, (0, 0)))[0]) == "Avoidable: this cell was provably safe"
    assert title(turns(COIN_TOSS, *opening, (Action.OPEN, (0, 2)))[-1]) == "Avoidable: this cell was provably a mine"
    assert title(turns(COIN_TOSS, *opening, (Action.OPEN, (0, 1)))[-1]) == "Forced guess"


def test_a_chord_is_judged_by_the_cell_that_went_off():
    (turn,) = turns(COIN_TOSS, (Action.FLAG, (1, 3)), (Action.FLAG, (3, 3)), (Action.CHORD, (2, 2)))
    assert (turn.cell, turn.verdict, turn.safety) == ((1, 2), Verdict.AVOIDABLE, 0)
