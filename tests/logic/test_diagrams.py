"""What an explanation draws and speaks is true, and is all that its argument needs."""

import random
import re
from itertools import combinations

import numpy as np
import pytest

import boards
import model
import msqt
from msqt.logic.proofs import chase
from msqt.logic.proofs.proving import prove
from msqt.rules.arrays import cells_of
from msqt.words.diagram import CHIP, Look, Mark, Tie
from msqt.words.hints import explain
from msqt.words.phrases import place
from msqt.words.proofs.telling import frames_of

VARIANTS = pytest.mark.parametrize("variant", boards.VARIANTS)
MINES = Look.MINED, Look.ANSWER_MINED, Look.IF_MINED
NO_MINES = Look.SAFE, Look.ANSWER_SAFE, Look.WRONG_FLAG, Look.IF_SAFE
RINGS = Look.CLUE, Look.BROKEN_CLUE


def holds(group, mines):
    count = len(mines.intersection(group.cells))
    return {"": count == group.mines, "≤": count <= group.mines, "≥": count >= group.mines}[group.sign]


def as_drawn(position, diagram, number):
    """Return how many mines a number still needs, and the cells that are left for them, by the picture alone."""
    marks = {**diagram.marks, **diagram.badges}
    hidden = [cell for cell in model.around(position.spec, number) if position.numbers[cell] < 0]
    looks = {cell: marks[cell].look if cell in marks else Look.COUNTED for cell in hidden}
    need = int(position.numbers[number]) - sum(look in (*MINES, Look.LIT) for look in looks.values())
    return need, [cell for cell, look in looks.items() if look is Look.COUNTED]


def assert_trustworthy(position, frames):
    analysis, flags = msqt.analyse(position), position.flags
    for frame in frames:
        diagram = frame.diagram
        looks = {cell: mark.look for cell, mark in diagram.marks.items()}
        for cell, look in looks.items():
            assert analysis.safe[cell] or look not in (Look.SAFE, Look.ANSWER_SAFE, Look.WRONG_FLAG)
            assert analysis.mined[cell] or look not in (Look.MINED, Look.ANSWER_MINED)
            assert not flags[cell] or analysis.mined[cell] or look is not Look.LIT
            assert not flags[cell] or look not in (Look.SAFE, Look.ANSWER_SAFE)
            assert look not in RINGS or diagram.marks[cell].figure == str(position.numbers[cell])
        # Whatever the words point at is drawn.
        drawn = {*diagram.marks.values(), *diagram.badges.values()}
        drawn |= {mark._replace(figure="") for mark in drawn}
        assert set(map(Mark.of_chip, CHIP.finditer(frame.markup))) <= drawn
        assert ("outline" in frame.markup) <= bool(diagram.groups)
        for one, other in combinations(diagram.groups, 2):
            assert not set(one.cells) & set(other.cells)
        for group in diagram.groups:
            assert group.number is None or diagram.marks[group.number].style == group.style
        for number, cell, _tie in diagram.lines:
            assert (looks[number] in RINGS, cell in looks, cell in model.around(position.spec, number)) == (True,) * 3
        assert_spoken_with_places(frame)
    assert place(frames[0].diagram.cell) in frames[0].spoken


def assert_spoken_with_places(frame):
    assert not re.search(r"\[|outline|ringed|ticked|dashed|marked|(this|that) cell|first number", frame.spoken.lower())
    # Only the claim itself is ever called safe under a supposition.
    if any(mark.look in (Look.IF_SAFE, Look.IF_MINED) for mark in frame.diagram.badges.values()):
        assert "safe" not in re.sub(
            r"cell at row \d+, column \d+ is safe|other cell is safe|on a safe cell", "", frame.spoken
        )


def explanations(position, rng):
    """The hint, and the proofs of some cells that it would not have chosen."""
    analysis = msqt.analyse(position)
    yield explain(position, None)[1]
    for cells in filter(None, (cells_of(analysis.mined & ~position.flags), cells_of(analysis.safe))):
        cell = rng.choice(cells)
        yield frames_of(prove(position, analysis, [cell]), place(cell))


def endgames(variant, count):
    rng = random.Random(3)
    for _ in range(count):
        board = msqt.generate(boards.fitting(5, 5, rng.randint(6, 11), variant), (2, 2), seed=rng.getrandbits(64))
        position = boards.scattered(board, rng, rng.randint(9, 14))
        if board.spec.mines < (position.numbers < 0).sum() <= 16:
            yield msqt.Position(board.spec, position.numbers, msqt.analyse(position).mined & (rng.random() < 0.4))


@pytest.mark.slow
@VARIANTS
def test_every_label_holds_in_every_arrangement(variant):
    rng, signs = random.Random(1), set()
    for position in endgames(variant, 220):
        arrangements = model.arrangements(position)
        for frames in explanations(position, rng):
            assert_trustworthy(position, frames)
            for diagram in (frame.diagram for frame in frames if not frame.diagram.badges):
                for group in filter(lambda group: group.label, diagram.groups):
                    assert all(holds(group, mines) for mines in arrangements)
                    signs.add(group.sign)
    assert signs == {"", "≤", "≥"} or (variant != "square" and signs)


@pytest.mark.slow
@VARIANTS
def test_a_label_follows_from_its_number_alone_and_a_broken_number_is_broken(variant):
    """No arrangement fits a supposition, so there the labels are tried against every way to satisfy the one number."""
    rng, labels, broken = random.Random(1), 0, 0
    for seed in range(60, 78):
        for _, position, _ in boards.hinted_play(variant, seed):
            stray = (position.numbers < 0) & (np.random.default_rng(seed).random(position.flags.shape) < 0.03)
            position = msqt.Position(position.spec, position.numbers, position.flags | stray)
            for frames in explanations(position, rng):
                assert_trustworthy(position, frames)
                for diagram in (frame.diagram for frame in frames if not frame.minor):
                    for group in diagram.groups:
                        need, left = as_drawn(position, diagram, group.number)
                        fixed = {cell for cell in group.cells if diagram.marks[cell].look in MINES}
                        ways = [fixed.union(mines) for mines in combinations(left, need)]
                        assert ways
                        assert all(holds(group, mines) for mines in ways)
                        labels += 1
                    for cell, mark in diagram.marks.items():
                        if mark.look is Look.BROKEN_CLUE and not diagram.groups:
                            need, left = as_drawn(position, diagram, cell)
                            assert not 0 <= need <= len(left)
                            broken += 1
    assert labels > 50
    assert broken or variant == "hex"


@pytest.mark.parametrize("case", ["count-alone", "three-numbers", "knight-cases", "ticks-on-mines", "riskier-guess"])
@pytest.mark.parametrize("work", [chase.MOST_WORK, 0])
def test_hard_cases_are_drawn_truly(case, work, monkeypatch):
    monkeypatch.setattr(chase, "MOST_WORK", work)
    assert_trustworthy(position := boards.coach_position(case), explain(position, None)[1])


def test_a_one_one_is_one_picture_with_one_group():
    first, *rest = explain(boards.position("1#### 1#### ##### ##### #####", 4), None)[1]
    assert (first.title, first.lesson, all(frame.minor for frame in rest)) == ("The 1-1 pattern", "1-1", True)
    assert [(group.cells, group.label, group.number) for group in first.diagram.groups] == [
        (((0, 1), (1, 1)), "1", (0, 0))
    ]
    assert first.markup == (
        "[CLUE 0 1] has its mine in the outlined cells. That fills [CLUE 1 1], so its other cells are safe."
    )


def test_numbers_that_share_no_cell_have_a_group_and_a_style_each():
    first, *_ = explain(boards.position("1#### ##### ##### ##### ####2", 3), None)[1]
    assert sorted((group.label, len(group.cells)) for group in first.diagram.groups) == [("1", 3), ("2", 3)]
    assert len({group.style for group in first.diagram.groups}) == 2


def test_a_chain_is_shown_whole_with_numbered_links_and_then_link_by_link():
    whole, *links = (frame for frame in explain(boards.coach_position("ticks-on-mines"), None)[1] if not frame.minor)
    diagram = whole.diagram
    order = sorted((int(mark.figure), cell) for cell, mark in diagram.badges.items() if mark.look is Look.LINK)
    assert [number for number, _cell in order] == list(range(1, len(links) + 1))
    assert [diagram.marks[cell].look for _number, cell in order] == [Look.CLUE] * (len(links) - 1) + [Look.BROKEN_CLUE]
    assert (diagram.marks[diagram.cell].look, diagram.badges[diagram.cell].look) == (Look.ANSWER_SAFE, Look.IF_MINED)
    for (_number, cell), link in zip(order, links, strict=True):
        assert {line.number for line in link.diagram.lines} == {cell}
        assert Tie.CAUSE in {line.tie for line in link.diagram.lines}


@pytest.mark.slow
@VARIANTS
def test_a_guess_shows_its_rivals_with_their_true_chances_and_says_why_they_lose(variant):
    riskier = 0
    for seed in range(25):
        for position in boards.lucky_play(msqt.generate(boards.fitting(9, 9, 22, variant), (4, 4), seed=seed)):
            if not (analysis := msqt.analyse(position)).safe.any():
                first, *rest = frames = explain(position, None)[1]
                assert_trustworthy(position, frames)
                shown = {cell: mark for cell, mark in first.diagram.marks.items() if mark.look is Look.CANDIDATE}
                chances = msqt.win_chances(position) if "to win" in first.title else 1 - analysis.probability
                assert len(shown) in (2, 3)
                for cell, mark in shown.items():
                    assert int(mark.figure.strip("~%")) == pytest.approx(100 * chances[cell], abs=1)
                    assert mark._replace(figure="").chip in first.markup
                    assert any(place(cell) in frame.spoken for frame in (first, *rest))
                if analysis.probability[first.diagram.cell] > analysis.probability[position.numbers < 0].min() + 0.011:
                    riskier += 1
                    assert re.search(r"(is|are) safer, but \w", first.markup)
    assert riskier >= 5
