import numpy as np
import pytest
from PySide6.QtGui import QImage, QPainter

import drawn
import games
import msqt
from boards import COIN_TOSS, COIN_TOSS_PROVEN, RASH
from msqt.app.board.intents import Intent
from msqt.app.events import Copied
from msqt.app.review.screen import review
from msqt.app.sharing.opening import receive
from msqt.rules.arrays import cells_of
from msqt.rules.faces import Face, faces_of_position
from msqt.ui.images import pixels_of
from msqt.words.diagram import Look
from seat import Seat

CORNER = "01###\n01###\n12###\n#####\n#####"
FACES = drawn.stuck()


def seat_at(text):
    receive((seat := Seat()).app, text)
    return seat


def paste(seat, faces=FACES, look="flat", **options):
    pixels = pixels_of(drawn.screenshot(faces, look, **options))
    receive(seat.app, "", picture=lambda: pixels)
    return seat.app.board


def test_a_position_shows_its_verdicts_and_a_cell_its_reason():
    seat = seat_at("mines: 5\n" + CORNER)
    assert (seat.looks[2, 2], seat.scene.odds[3, 0], seat.scene.mines_left) == (
        Look.ANSWER_SAFE,
        (50, False, False, False),
        5,
    )
    seat.open((2, 2))
    assert (seat.scene.dimmed, seat.scene.diagram.cell, "row 3, column 3 is safe" in seat.heard[-1]) == (
        True,
        (2, 2),
        True,
    )
    seat.run("dismiss")
    seat.app.write((2, 0), 2)
    seat.open((3, 0))
    assert "row 4, column 1 is a mine" in seat.heard[-1]


def test_nothing_of_the_last_position_shows_while_the_solver_works():
    seat = seat_at("mines: 5\n" + CORNER)
    seat.held = []
    seat.app.write((2, 1), 3)
    assert (seat.scene.faces[2, 1], seat.looks, dict(seat.scene.odds)) == (3, {}, {})
    seat.app.write((2, 1), 2)
    seat.release()
    assert seat.looks[2, 2] is Look.ANSWER_SAFE


def test_with_nothing_safe_the_best_guess_is_shown():
    game = msqt.Game(COIN_TOSS)
    for cell in COIN_TOSS_PROVEN:
        game.open(cell)
    seat = seat_at(msqt.dumps(game.position, "text"))
    assert seat.looks[msqt.best_guess(game.position)] is Look.CANDIDATE
    seat.run("why")
    assert seat.scene.message.title.startswith("The best guess")


def test_an_impossible_position_is_kept_with_its_clash_ringed_until_it_is_undone():
    seat = seat_at("mines: 5\n" + CORNER)
    seat.app.write((0, 1), 2)
    seat.app.write((1, 1), 1)
    assert (seat.looks, seat.scene.message.title) == ({(0, 1): Look.CLASH, (1, 1): Look.CLASH}, "2 numbers clash")
    assert not {"why", "play_on"} & seat.scene.enabled
    seat.run("undo")
    assert seat.scene.message.title == "1 cell is safe"
    seat.run("redo")
    assert seat.scene.faces[0, 1] == 2


def test_without_a_count_or_on_a_piece_odds_are_estimates_and_there_is_no_guess_or_game():
    seat = seat_at("1####\n#####\n#####\n#####\n#####")
    assert (seat.scene.mines_left, "How many mines" in seat.scene.message.text) == (None, True)
    seat.app.board.set_count(1)
    assert (len(seat.looks), "play_on" in seat.buttons) == (21, True)
    seat.app.board.toggle_cut("left")
    assert (seat.looks, seat.buttons, seat.scene.faces[0, :2].tolist()) == ({}, {"undo"}, [Face.BEYOND, 1])
    assert {cell: odds[:2] for cell, odds in seat.scene.odds.items()} == dict.fromkeys(
        [(0, 2), (1, 1), (1, 2)], (20, True)
    )


def test_a_usual_size_only_suggests_its_count():
    seat = seat_at("\n".join(["1" + "#" * 8, *["#" * 9] * 8]))
    assert (seat.scene.mines_left, seat.scene.editing.offer) == (None, "Use 10 Mines")
    seat.run("use_count")
    assert (seat.scene.mines_left, "use_count" in seat.scene.toolbar) == (10, False)


def test_a_stroke_is_one_step_and_a_slip_in_the_size_loses_nothing():
    (seat := Seat()).run("analyse").empty_boards[0].run()
    seat.app.board.pick(1)
    for cell, intent in ((0, 0), Intent.OPEN), ((0, 1), Intent.PAINT), ((8, 8), Intent.OPEN), ((8, 7), Intent.PAINT):
        seat.app.act(intent, cell)
    seat.app.board.resize(9, 1)
    seat.app.board.resize(9, 16)
    assert (seat.scene.faces.shape, len(cells_of(seat.scene.faces == 1))) == ((9, 16), 4)
    seat.run("undo undo")
    assert cells_of(seat.scene.faces == 1) == [(0, 0), (0, 1)]


def test_a_tile_goes_to_the_chosen_cell_or_else_becomes_the_brush():
    editor = (seat := seat_at(CORNER)).app.board
    seat.app.move_cursor((4, 4))
    seat.open((4, 4))
    editor.pick(3)
    assert (seat.scene.faces[4, 4], editor.brush) == (3, None)
    editor.pick(2)
    seat.open((4, 0))
    assert (seat.scene.faces[4, 0], seat.scene.faces[4, 4]) == (2, 3)


def test_a_board_wraps_only_at_a_size_that_can():
    (seat := Seat()).run("analyse").empty_boards[1].run()
    seat.app.board.toggle_wrap()
    assert "must be even" in seat.scene.message.text
    seat.app.board.resize(10, 9)
    seat.app.board.toggle_wrap()
    assert seat.scene.spec.variant == "hex-wrap"


def test_a_copy_as_text_is_the_position_again():
    (seat := seat_at(CORNER)).app.board.toggle_cut("right")
    seat.run("share")
    (copied,) = (event.text for event in seat.events if isinstance(event, Copied))
    assert seat_at(copied).scene.faces.tolist() == seat.scene.faces.tolist()


@pytest.mark.parametrize("variant", ["square", "knight", "triangle-wrap"])
def test_play_from_here_is_practice_on_a_layout_that_fits(variant):
    game = msqt.Game(msqt.generate(msqt.Spec(10, 10, 25, variant), (4, 4), seed=1))
    game.flag(cells_of(game.position.numbers < 0)[0])
    (seat := seat_at(msqt.dumps(game.position, "text"))).run("play_on")
    assert (seat.attempt.game.position, seat.attempt.terms.practice, len(seat.app.screens)) == (game.position, True, 1)


def test_the_editor_lies_over_a_game_which_waits_and_still_counts():
    seat = Seat(COIN_TOSS)
    seat.open(COIN_TOSS_PROVEN[0])
    receive(seat.app, CORNER)
    seat.wait(30)
    seat.run("dismiss")
    assert (seat.app.question, seat.scene.paused, seat.scene.seconds, seat.attempt.terms.practice) == (
        None,
        True,
        0,
        False,
    )
    seat.run("analyse").positions[-1].run()
    assert seat.looks[2, 2] is Look.ANSWER_SAFE


def test_a_review_gives_the_position_that_it_shows():
    review((seat := Seat()).app, games.record("lost"))
    shown = seat.app.board.position
    seat.run("analyse").positions[0].run()
    assert (seat.app.question, seat.app.board.sketch.whole()) == (None, shown)


@pytest.mark.parametrize("agreed", [True, False])
@pytest.mark.parametrize("way", ["page", "text", "typing", "screenshot"])
def test_any_copy_of_a_game_that_counts_asks_first(qapp, way, agreed):
    seat = Seat(msqt.generate(msqt.Spec(9, 9, 10), (4, 4), seed=1, grade="medium"))
    seat.open(msqt.hint(seat.attempt.game.position).cell)
    position = seat.attempt.game.position
    if way == "page":
        seat.run("analyse").positions[0].run()
    elif way == "text":
        receive(seat.app, msqt.dumps(position, "text"))
    elif way == "screenshot":
        paste(seat, faces_of_position(position), "light")
    else:
        seat.run("analyse").empty_boards[0].run()
        for cell in cells_of(position.numbers >= 0):
            seat.app.write(cell, position.numbers.item(cell))
    assert (seat.looks, dict(seat.scene.odds), seat.app.question.yes) == ({}, {}, "Make It Practice")
    seat.answer(agreed)
    assert (Look.ANSWER_SAFE in seat.looks.values(), seat.attempt.terms.practice) == (agreed, agreed)


def test_neither_a_refused_copy_nor_another_position_loses_the_last_one():
    receive((seat := Seat(RASH)).app, CORNER)
    seat.run("dismiss")
    receive(seat.app, msqt.dumps(seat.attempt.game.position, "text"))
    seat.answer(agreed=False)
    receive(seat.app, "1#\n##")
    seat.run("undo")
    assert seat.looks[2, 2] is Look.ANSWER_SAFE


def test_the_question_tells_nothing_of_a_hidden_cell():
    asked = set()
    for number in range(4):
        seat = Seat(RASH)
        (faces := seat.attempt.game.position.numbers.copy())[0, 1] = number
        receive(seat.app, msqt.dumps(msqt.Position(RASH.spec, faces), "text"))
        asked.add(bool(seat.app.question))
    assert asked == {True}


def test_an_ambiguous_text_is_asked_about():
    seat = seat_at(CORNER.replace("#", "X"))
    seat.app.page.choose(*seat.app.page.meanings)
    assert seat.looks[2, 2] is Look.ANSWER_SAFE
    receive(seat.app, "My hex board\n*....\n.....\n..*..\n.....\n....*")
    assert [(each.row.title, set(each.faces.flat)) for each in seat.app.page.meanings] == [
        ("Square", {-1}),
        ("Hex", {-1}),
    ]
    seat.app.page.choose(seat.app.page.meanings[1])
    assert seat.attempt.spec.variant == "hex"


@pytest.mark.usefixtures("qapp")
class TestScreenshots:
    def test_one_correction_mends_all_that_look_alike_and_undo_keeps_the_one(self):
        paste(seat := Seat(), signs={3: "K"})
        first, *others = cells_of(FACES == 3)
        seat.app.write(first, 3)
        assert (seat.scene.faces.tolist(), list(seat.scene.editing.outlined) == others) == (FACES.tolist(), True)
        seat.run("undo")
        assert (seat.scene.faces[first], seat.scene.faces[others[0]] == 3) == (3, False)

    @pytest.mark.parametrize("face", [0, 2])
    def test_a_move_changes_only_its_cell(self, face):
        paste(seat := Seat())
        seat.app.write(cells_of(FACES == Face.HIDDEN)[0], face)
        seat.app.act(Intent.FLAG, cells_of(FACES == Face.FLAG)[0])
        assert (seat.scene.faces != FACES).sum() == 2

    def test_a_later_screenshot_keeps_the_count_and_the_corrections_and_another_game_neither(self):
        earlier = np.where(np.arange(9)[:, None] < 7, FACES, Face.HIDDEN).astype(np.int8)
        paste(seat := Seat(), earlier, signs={3: "K"}).set_count(24)
        seat.app.write(cells_of(earlier == 3)[0], 3)
        seat.run("dismiss")
        editor = paste(seat, signs={3: "K"})
        assert (seat.scene.faces.tolist(), editor.sketch.mines) == (FACES.tolist(), 24)
        paste(seat, drawn.stuck(seed=5), signs={3: "K"})
        assert (editor.draft.shot.corrections, editor.sketch.mines, editor.draft.likely_counts) == ((), None, [24])

    def test_a_board_other_than_the_one_on_show_is_taken_from_a_picture_of_both(self):
        paste(seat := Seat())
        (screen := QImage(1300, 500, QImage.Format.Format_RGB32)).fill(0)
        with QPainter(screen) as painter:
            painter.drawImage(0, 0, drawn.screenshot(FACES, "light"))
            painter.drawImage(660, 0, drawn.screenshot(other := drawn.stuck((9, 9, 10))))
        receive(seat.app, "", picture=lambda: pixels_of(screen))
        assert seat.scene.faces.tolist() == other.tolist()
        seat.run("other_board")
        assert seat.scene.faces.tolist() == FACES.tolist()

    def test_a_counter_of_mines_left_suggests_the_total(self):
        paste(seat := Seat(), status=f"Mines: {24 - (FACES == Face.FLAG).sum()}")
        assert (seat.scene.mines_left, seat.scene.editing.offer) == (None, "Use 24 Mines")

    def test_another_frame_reads_its_cells_and_keeps_what_was_typed(self):
        editor = paste(seat := Seat())
        seat.app.write(cell := cells_of(FACES == Face.HIDDEN)[0], Face.FLAG)
        (expected := FACES.copy())[cell] = Face.FLAG
        editor.resize(7, 12)
        assert seat.scene.faces.tolist() == expected[:7].tolist()
        editor.resize(9, 12)
        assert seat.scene.faces.tolist() == expected.tolist()

    def test_a_picture_with_no_board_changes_nothing(self):
        seat = seat_at(CORNER)
        receive(seat.app, "https://example.org/shot.png", [""], lambda: np.zeros((99, 99, 4), np.uint8))
        assert ("No Minesweeper board" in seat.scene.message.text, seat.scene.faces.shape) == (True, (5, 5))
