import re
from itertools import pairwise

import pytest

import boards
import msqt
from boards import COIN_TOSS, COIN_TOSS_PROVEN, PAIR, RASH
from msqt.app.board.intents import Intent
from msqt.app.commands import COMMANDS
from msqt.model.record import Terms
from msqt.words.diagram import Look
from seat import Seat


def test_a_hint_is_spoken_one_statement_at_a_time_and_any_can_be_heard_again():
    seat = Seat(PAIR)
    seat.app.key_for = lambda command: "".join(COMMANDS[command].keys[:1])
    seat.run("hint")
    diagram, markup = seat.scene.diagram, seat.scene.message.markup
    assert (seat.buttons, seat.scene.dimmed) == ({"lesson", "dismiss", "hint", "flag_mode"}, True)
    seat.run("next_step repeat next_step next_step next_step")
    first, cost, once, again, *rest = seat.heard[-7:]
    assert cost == "10 seconds added."
    assert first.startswith(
        "The cell at row 1, column 3 is safe. Half of a 1-2-1 pattern. 4 statements follow. J goes on"
    )
    assert (once, len({once, *rest}), rest[-1].endswith("is safe: row 1, column 3.")) == (again, 4, True)
    assert all(
        re.search(r"row \d", said) and len(re.sub(r"row \d, column \d", "", said).split()) <= 20 for said in rest
    )
    assert ("next_step" in seat.scene.enabled, seat.scene.diagram) == (False, diagram)
    seat.run("hint")
    assert (seat.scene.message.markup, seat.attempt.hints) == (markup, 1)
    assert "seconds" not in seat.heard[-1] + seat.scene.message.title


def test_the_first_press_on_a_supposed_cell_only_warns():
    seat = Seat(boards.coach_case("ticks-on-mines"))
    seat.run("hint")
    cell = next(cell for cell, look in seat.looks.items() if look is Look.IF_SAFE)
    seat.open(cell)
    assert (seat.attempt.game.moves, seat.scene.message.title, seat.looks[cell]) == (
        [],
        "That was only supposed",
        Look.IF_SAFE,
    )
    seat.open(cell)
    assert [move.cell for move in seat.attempt.game.moves] == [cell]


def test_the_other_ticks_of_a_hint_stay_until_they_are_opened_or_the_move_is_taken_back():
    seat = Seat(boards.board(".*... ..... ..... ***** ....*", (0, 0)), Terms(practice=True))
    seat.open((1, 0))
    seat.run("hint")
    seat.open((2, 0))
    assert (seat.looks, seat.scene.dimmed) == ({(2, 1): Look.ANSWER_SAFE}, False)
    seat.open((2, 1))
    assert seat.looks == {}
    seat.run("undo")
    assert seat.looks == {}


def test_the_button_goes_from_picture_to_picture_and_speaks_all_of_one():
    seat = Seat(boards.coach_case("ticks-on-mines"))
    seat.run("hint")
    frames, pictures = seat.app.board.walkthrough.frames, [seat.scene.diagram]
    while "next_picture" in seat.buttons:
        seat.run("next_picture")
        pictures.append(seat.scene.diagram)
    assert (len(pictures) > 3, any(one == other for one, other in pairwise(pictures))) == (True, False)
    assert all(frame.spoken in " ".join(seat.heard) for frame in frames)


def test_a_hint_leads_to_the_lesson_on_its_pattern_and_is_still_there_afterwards():
    seat = Seat(PAIR)
    seat.run("hint")
    hint = seat.scene.diagram
    seat.run("lesson")
    assert (seat.scene.title, "lesson" in seat.scene.enabled) == ("1-2-1 and 1-2-2-1 · Lesson", False)
    seat.run("dismiss")
    seat.run("pause")
    assert (seat.scene.diagram, seat.attempt.hints) == (hint, 1)


def test_a_wrong_flag_is_crossed_out_until_it_is_taken_off():
    seat = Seat(COIN_TOSS)
    seat.app.act(Intent.FLAG, (1, 3))
    seat.run("hint")
    assert (seat.looks[1, 3], seat.scene.message.title[:18]) == (Look.WRONG_FLAG, "This flag is wrong")
    seat.app.act(Intent.FLAG, (1, 3))
    assert (seat.looks, seat.scene.dimmed) == ({}, False)


def test_the_odds_mark_a_true_fifty_fifty():
    seat = Seat(boards.coach_case("early-fifty-fifty"), Terms(practice=True))
    seat.run("odds")
    assert [cell for cell, odds in seat.scene.odds.items() if odds.coin_toss] == [(0, 0), (1, 0)]
    assert "true 50/50" in seat.scene.description


def test_the_result_of_a_loss_says_whose_fault_it_was():
    for cells, verdict in ([*COIN_TOSS_PROVEN, (0, 0)], "Bad luck"), ([(3, 3)], "A slip"):
        seat = Seat(COIN_TOSS)
        seat.open(*cells)
        assert (seat.scene.message.title.startswith(verdict), sum(verdict in said for said in seat.heard)) == (True, 1)


def test_a_slow_verdict_follows_the_result_and_is_spoken():
    seat = Seat(RASH)
    seat.held = []
    seat.open((0, 4))
    assert (seat.scene.message.title, "avoidable" in seat.scene.message.text) == ("You hit a mine", False)
    seat.release()
    assert seat.heard[-2:] == ["You hit a mine.", "That guess was avoidable. Safe instead: row 3, column 4."]
    assert seat.scene.message.title == "That guess was avoidable"


def test_a_review_starts_from_the_opened_mine_says_why_and_only_then_shows_the_safe_move():
    seat, titles = Seat(PAIR), []
    seat.open((1, 2))
    seat.run("review")
    assert (seat.looks, seat.scene.message.title) == (
        {(1, 2): Look.ANSWER_MINED},
        "You opened a provable mine · Move 1 of 1",
    )
    while "next_step" in seat.scene.enabled:
        seat.run("next_step")
        titles.append(seat.scene.message.title.partition(" · ")[0])
        assert (Look.ANSWER_SAFE in seat.looks.values()) == (titles[-1] == "The safe move")
    assert (titles[0], titles[-1]) == ("Why it was a mine", "The safe move")


def test_a_review_opens_with_a_summary_and_jumps_between_the_guesses():
    seat = Seat(RASH)
    seat.open((0, 3), (0, 1))
    while not seat.attempt.over:
        seat.open(msqt.best_guess(seat.app.board.position))
    seat.run("review")
    turns = msqt.review(seat.attempt.game)
    assert [turn.verdict for turn in turns].count("proven") == int(seat.figures["Proven"])
    guesses = [index for index, turn in enumerate(turns) if turn.verdict != "proven"]
    chance = 100 * turns[guesses[0]].safety * turns[guesses[1]].safety
    assert (len(guesses), seat.figures["Chance to survive"]) == (2, f"{chance:.0f}%")
    visited = [(seat.run("next_guess"), seat.scene.timeline.now)[1] for _ in range(3)]
    assert visited == [*guesses, guesses[0]]


def test_the_fatal_move_is_judged_before_the_rest():
    seat = Seat(COIN_TOSS)
    seat.open(*COIN_TOSS_PROVEN, (0, 0))
    seat.held = []
    seat.run("review")
    for _job in "the replay", "the fatal move":
        seat.held.pop(0)()
    assert (seat.scene.message.title[:8], seat.scene.timeline.verdicts) == ("Bad luck", (None,) * 4 + ("forced",))
    seat.release()
    seat.run("next_move")
    assert (seat.figures["Proven"], seat.scene.message.busy) == ("4", False)


def test_the_time_and_the_estimated_time_both_have_a_hint_s_penalty():
    seat = Seat(COIN_TOSS)
    seat.open(*COIN_TOSS_PROVEN)
    seat.run("hint")
    seat.wait(4)
    seat.open((0, 0))
    seat.run("status")
    time, solved, bbbv, estimate = re.search(
        r"Time (\S+), 3BV (\d+) of (\d+),.* time ([\d.]+\d)", seat.heard[-1]
    ).groups()
    assert (time, float(estimate)) == ("14.00", pytest.approx(10 + 4 * int(bbbv) / int(solved), abs=0.01))


def test_the_result_of_a_loss_in_full_names_a_hint_s_penalty():
    seat = Seat(RASH)
    seat.run("hint")
    seat.open((0, 4))
    seat.run("status")
    assert "1 hint added 10 seconds." in seat.heard[-1]


def test_a_second_hint_that_comes_late_does_not_end_a_pause():
    seat = Seat(COIN_TOSS)
    seat.run("hint")
    seat.app.act(Intent.FLAG, next(cell for cell, look in seat.looks.items() if look is Look.ANSWER_MINED))
    seat.held = []
    seat.run("hint pause")
    seat.release()
    assert (seat.scene.paused, seat.attempt.hints) == (True, 1)
