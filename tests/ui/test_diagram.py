"""Where an explanation's lines and labels fall, and how the cursor goes round it."""

from itertools import islice

import pytest

import boards
from msqt.rules.faces import faces_of_position
from msqt.rules.variants import variant_of
from msqt.ui.board.drafting import Draft
from msqt.ui.board.tiling import Tiling
from msqt.words.diagram import Look, Tie
from msqt.words.hints import explain

SIDE = 40
ONE_ONE = boards.board(".*... ..... ..... ...** ....*", (0, 0))


def drafts(variant, turned):
    for seed in range(0, 36, 2):
        for _, position, _ in boards.hinted_play(variant, seed):
            diagram, spec = explain(position, None)[1][0].diagram, position.spec
            tiling = Tiling(variant_of(variant).pattern, spec.height, spec.width, SIDE, turned=turned)
            yield diagram, Draft(diagram, tiling, faces_of_position(position))


def in_pieces(draft, cells):
    reached = {cells[0]}
    for _ in cells:
        reached |= {a for a in cells for b in reached if abs(draft.centre(a) - draft.centre(b)) < 1.1 * SIDE}
    return len(reached) < len(cells)


@pytest.mark.slow
@pytest.mark.parametrize(("variant", "turned"), [("square", False), ("hex", True), ("knight", False)])
def test_a_label_is_never_on_one_cell_of_its_group_nor_on_a_number_and_a_scattered_one_is_on_a_line(variant, turned):
    labels = scattered = 0
    for diagram, draft in drafts(variant, turned):
        rings = [cell for cell, mark in diagram.marks.items() if mark.look is Look.CLUE]
        for spot, group in draft.labels:
            gaps = [abs(spot - draft.centre(cell)) / SIDE for cell in group.cells]
            assert min(gaps) > 0.45
            assert min(abs(spot - draft.centre(cell)) for cell in rings) > 0.45 * SIDE
            apart = in_pieces(draft, group.cells)
            assert any(stroke.distance_to(spot) < 1 for stroke in draft.strokes) if apart else min(gaps) < 0.75
            labels, scattered = labels + 1, scattered + apart
    assert (labels > 15, scattered > 0) == (True, True)


@pytest.mark.slow
@pytest.mark.parametrize("variant", boards.VARIANTS)
def test_lines_join_a_number_to_its_cells_only_where_they_do_not_touch(variant):
    for diagram, draft in drafts(variant, turned=False):
        for cell in {cell for line in diagram.lines if line.tie in (Tie.COUNTS, Tie.HAS) for cell in line[:2]}:
            joined = any(abs(end - draft.centre(cell)) < 0.5 * SIDE for stroke in draft.strokes for end in stroke[:2])
            assert joined or variant != "knight"
        if variant != "knight" and not (diagram.groups or diagram.badges):
            assert draft.strokes == []


def test_a_line_leaps_over_a_cell_instead_of_striking_it_out():
    leaps = 0
    for diagram, draft in islice(drafts("cross", turned=False), 60):
        for ends in ([*map(draft.centre, line[:2])] for line in diagram.lines):
            for stroke in draft.strokes if abs(ends[0] - ends[1]) == 2 * SIDE else ():
                if max(abs(stroke.start - ends[0]), abs(stroke.end - ends[1])) < SIDE / 2:
                    assert stroke.distance_to(sum(ends) / 2) > 0.35 * SIDE
                    leaps += 1
    assert leaps > 10


def test_the_outline_and_its_label_are_painted_and_go_with_the_hint(player):
    def gold():
        image = player.viewport.grab().toImage()
        cells = player.view.cell_rect((0, 1)).united(player.view.cell_rect((1, 1))).toRect()
        points = [(x, y) for x in range(cells.left(), cells.right()) for y in range(cells.top(), cells.bottom())]
        colour = player.view.item.tiles.theme.outlines[0]
        return sum(image.pixelColor(*point).name() == colour for point in points) / len(points)

    player.widget.play(ONE_ONE)
    player.click((1, 0))
    player.keys("H")
    assert 0.15 < gold() < 0.5
    player.keys("Esc")
    assert gold() == 0


def test_the_cursor_visits_each_number_and_outlined_cell_and_returns(player):
    def visit(key):
        said = player.keys(key)
        return player.controller.voice.name_of(player.controller.cursor.cell), said

    player.widget.play(ONE_ONE)
    player.click((1, 0))
    assert player.keys("Y") == "No cell is marked."
    player.keys("H")
    assert [visit("Y") for _ in range(4)] == [
        ("1, used in this step, row 1, column 1", "1 of 6"),
        ("hidden, in a group of 2 cells with 1 mine, row 1, column 2", "2 of 6"),
        ("hidden, in a group of 2 cells with 1 mine, row 2, column 2", "3 of 6"),
        ("1, used in this step, row 2, column 1", "4 of 6"),
    ]
    assert visit("Shift+Y")[1] == "3 of 6"
    assert visit("B")[0] == "hidden, proven safe, row 3, column 1"
    player.keys("Space")
    assert (player.game.position.numbers[2, 0], player.diagram.marks) == (0, {})
