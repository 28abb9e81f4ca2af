import random
from itertools import combinations

import pytest

import boards
import model
import msqt
from msqt.rules.spec import check_shape, neighbours, presets
from msqt.rules.variants import LETTERS, VARIANTS, WRAP

EVERY_NAME = [*VARIANTS, *(name + WRAP for name in VARIANTS)]
PLUS = [(0, 1), (1, 0)]


def is_in_one_piece(variant, width, height):
    reached, waiting = set(), [(0, 0)]
    while waiting:
        reached.add(cell := waiting.pop())
        waiting += set(model.neighbours(variant, height, width, cell)) - reached
    return len(reached) == width * height


@pytest.mark.parametrize("case", boards.cases("variants"), ids=lambda case: case["variant"])
def test_the_known_neighbours(case):
    spec = boards.spec_of(case)
    found = [[row * spec.width + column for row, column in neighbours(spec, cell)] for cell in model.cells(spec)]
    assert found == list(map(sorted, case["neighbours"]))


@pytest.mark.parametrize("variant", EVERY_NAME)
def test_each_cell_counts_what_the_model_says_and_is_counted_by_it(variant):
    for size in (5, 5), (6, 7), (9, 6):
        spec = boards.fitting(*size, 1, variant)
        for cell in model.cells(spec):
            assert neighbours(spec, cell) == model.around(spec, cell)
            assert all(cell in neighbours(spec, other) for other in neighbours(spec, cell))


def test_a_neighbourhood_is_refused_exactly_when_it_leaves_the_board_in_parts():
    rng, verdicts = random.Random(1), []
    every = ["own-" + "".join(letters) for count in range(2, 7) for letters in combinations(LETTERS, count)]
    for name in rng.sample(every[:300], 60) + rng.sample(every, 60):
        width, height = rng.randint(5, 7), rng.randint(5, 7)
        try:
            check_shape(msqt.neighbourhood(LETTERS[letter] for letter in name[4:]), width, height)
            verdicts.append(True)
        except msqt.Error as error:
            verdicts.append("separate parts" not in str(error))
        assert verdicts[-1] == is_in_one_piece(name, width, height), (name, width, height)
    assert 20 < sum(verdicts) < 100


def test_a_neighbourhood_has_one_name():
    assert msqt.neighbourhood(PLUS) == msqt.neighbourhood([(-1, 0), (0, 1), (0, -1), (0, 1)]) == "own-hl"
    assert msqt.neighbourhood([*PLUS, (1, 1), (1, -1)]) == "square"
    assert msqt.neighbourhood([*PLUS, (2, 0), (0, 2)]) == "cross"
    assert msqt.neighbourhood([(1, 2), (2, 1), (-1, 2), (-2, 1)]) == "knight"


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: msqt.neighbourhood([(0, 1)]), "2 cells, and a number must count from 4 to 12"),
        (lambda: msqt.neighbourhood(list(LETTERS.values())[5:]), "14 cells"),
        (lambda: msqt.neighbourhood([(1, 1), (1, -1)]), "separate parts"),
        (lambda: msqt.neighbourhood([*PLUS, (3, 0)]), "within two rows and columns"),
        (lambda: msqt.neighbourhood([*PLUS, (0, 0)]), "another cell"),
        (lambda: msqt.neighbourhood([*PLUS, (1.0, 1)]), "pair of whole numbers"),
        (lambda: msqt.neighbourhood([*PLUS, (True, 1)]), "pair of whole numbers"),
        (lambda: msqt.neighbourhood(None), "list of"),
        (lambda: msqt.Spec(9, 9, 10, "own-lh"), "is written own-hl"),
        (lambda: msqt.Spec(9, 9, 10, "own-ghil"), "is written square"),
        (lambda: msqt.Spec(9, 9, 10, "own-xyz"), "must be one of"),
        (lambda: msqt.Spec(9, 9, 10, "square-wrap-wrap"), "must be one of"),
        (lambda: msqt.Spec(9, 9, 10, "hex-wrap"), "height must be even, not 9"),
        (lambda: msqt.Spec(9, 10, 10, "triangle-wrap"), "width must be even, not 9"),
        (lambda: msqt.Spec(5, 9, 10, "pentagon-wrap"), "both sides must be even, not 5×9"),
    ],
)
def test_what_is_no_board_is_refused_with_the_reason(call, cause):
    with pytest.raises(msqt.Error, match=cause):
        call()


@pytest.mark.parametrize("variant", EVERY_NAME)
def test_every_preset_can_be_played(variant):
    for size in presets(variant).values():
        game = msqt.Game(msqt.generate(msqt.Spec(*size, variant), (4, 4), seed=1, no_guess=True))
        boards.open_proven(game)
        assert game.status == "won"
