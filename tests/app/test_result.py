"""What the strip says, and what is spoken, when a game is over."""

import random
import re

import pytest

import boards
import games
import msqt
from boards import COIN_TOSS, COIN_TOSS_PROVEN, PAIR, RASH, SLIP
from msqt.app.board.intents import Intent
from msqt.app.commands import COMMANDS
from msqt.app.game.screen import play
from msqt.app.learn.words import on_mistakes
from msqt.model.record import Terms
from msqt.model.settings import DEALT_MODES
from msqt.rules.arrays import cells_of
from msqt.rules.faces import Face
from msqt.rules.move import Action, Move
from msqt.rules.spec import neighbours
from msqt.storage.store import Store
from msqt.words.diagram import Look
from seat import Seat

pytestmark = pytest.mark.usefixtures("calendar")


def with_keys(seat):
    seat.app.key_for = lambda command: "".join(COMMANDS[command].keys[:1])
    return seat


def test_a_mine_that_one_number_proves_is_a_slip_and_that_number_is_ringed():
    seat = Seat(SLIP)
    seat.open((0, 3))
    assert seat.scene.message.title == "A slip: one number showed it"
    assert seat.looks == {
        (0, 2): Look.CLUE,
        (0, 3): Look.ANSWER_MINED,
        (1, 3): Look.ANSWER_MINED,
        (0, 4): Look.ANSWER_SAFE,
    }
    assert [row.title for row, _share in seat.run("statistics").losses] == ["Slips"]
    assert (
        "Slips cost you" in (told := on_mistakes(seat.profile.mistakes._replace(losses=[("slip", 2)]))),
        "count" in told,
    ) == (True, False)


def test_the_review_of_a_slip_calls_it_one_and_proves_it_by_that_number():
    seat = Seat(SLIP)
    seat.open((0, 3))
    seat.run("review")
    first = seat.scene.message
    seat.run("why")
    assert [cell for cell, look in seat.looks.items() if look is Look.CLUE] in ([(0, 2)], [(1, 2)])
    assert "mine count" not in first.spoken + seat.scene.message.spoken
    assert "slip" in first.title


@pytest.mark.parametrize(
    ("board", "mode", "cells", "title", "ticked"),
    [
        (PAIR, "classic", [(1, 2)], "That mine was provable", True),
        (RASH, "classic", [(0, 4)], "That guess was avoidable", True),
        (RASH, "strict", [(1, 4)], "Strict punishes a needless guess", True),
        (COIN_TOSS, "classic", [*COIN_TOSS_PROVEN, (0, 0)], "Bad luck: a forced guess", False),
        (COIN_TOSS, "classic", [*COIN_TOSS_PROVEN, (3, 3)], "A slip: one number showed it", False),
    ],
)
def test_a_loss_says_why_and_ticks_the_missed_move_if_there_was_one(board, mode, cells, title, ticked):
    seat = Seat(board, Terms(mode))
    seat.open(*cells[:-1])
    safe = msqt.analyse(seat.app.board.position).safe
    seat.open(cells[-1])
    message, ticks = seat.scene.message, [cell for cell, look in seat.looks.items() if look is Look.ANSWER_SAFE]
    assert (message.title, {safe[cell] for cell in ticks}, bool(re.search("(is|are|was) safe", message.markup))) == (
        title,
        {True} if ticked else set(),
        ticked,
    )


def test_no_tick_hides_a_wrong_flag():
    seat = Seat(SLIP)
    seat.app.act(Intent.FLAG, (0, 4))
    seat.open((0, 3))
    assert (seat.scene.faces[0, 4], (0, 4) in seat.looks) == (Face.WRONG_FLAG, False)


def test_a_fatal_chord_is_put_down_to_its_wrong_flag():
    seat = Seat(COIN_TOSS)
    for cell in (2, 3), (3, 3):
        seat.app.act(Intent.FLAG, cell)
    seat.open((3, 2))
    assert (seat.scene.message.title, "crossed-out flag" in seat.scene.message.markup) == (
        "A chord on a wrong flag",
        True,
    )
    assert "Wrong flag at row 3, column 4." in seat.heard[-1]


def test_a_chord_that_could_not_succeed_is_no_bad_luck():
    seat = Seat(boards.board("..... .*... ..**. ..... *..*.", start=(0, 3)))
    for cell in (0, 1), (1, 1), (2, 2):
        seat.app.act(Intent.FLAG, cell)
    seat.open((1, 2))
    said, losses = seat.heard[-1], [row.title for row, _share in seat.run("statistics").losses]
    assert ("had to fail" in said, "% safe" in said, "Bad luck" in losses) == (True, False, False)


def test_3bv_is_for_those_who_ask():
    seat = with_keys(Seat(RASH))
    seat.open((0, 4))
    assert ("3BV" in repr(seat.scene.message), "details" in seat.buttons) == (False, True)
    seat.run("status")
    assert all(part in seat.heard[-1] for part in ("avoidable", "Mine at row 1, column 5.", "Ctrl+Z continues.", "3BV"))


def lose_somehow(seat, rng, way):
    """Play on for a while by logic, and then open a mine, or chord on a wrong flag."""
    game = seat.attempt.game
    while way == "late" and game.status == "playing" and (safe := cells_of(msqt.analyse(game.position).safe)):
        seat.open(*safe)
    hidden, mines = game.position.numbers < 0, game.board.mines
    for number in cells_of(game.position.numbers > 0) if way == "chord" else ():
        around = sorted((each for each in neighbours(game.board.spec, number) if hidden[each]), key=mines.__getitem__)
        if not mines[around[0]]:
            for each in around[: game.position.numbers[number]]:
                seat.app.act(Intent.FLAG, each)
            seat.open(number)
            return
    proven = cells_of(msqt.analyse(game.position).mined) if way == "proven" else []
    seat.open(rng.choice(proven or cells_of(mines)))


@pytest.mark.slow
@pytest.mark.parametrize("variant", boards.VARIANTS)
@pytest.mark.parametrize("mode", [*DEALT_MODES, "daily"])
def test_a_loss_is_spoken_in_at_most_25_words_with_its_reason(mode, variant):
    seat, rng, reasons = with_keys(Seat()), random.Random(1), set()
    for way in ["early", "proven", "late", "chord"] * 10:
        board = boards.random_board(rng, variant)
        seat.play(board, Terms(mode, day=games.DAY if mode == "daily" else None, practice=rng.random() < 0.2))
        lose_somehow(seat, rng, way)
        if seat.scene.status == "lost":
            said, title = seat.heard[-1], seat.scene.message.title
            assert (len(said.split()) <= 25, said.startswith(f"You hit a mine. {title}.")) == (True, True), said
            reasons.add(" ".join(title.split()[:2]))
    guess = {"fair": {"That guess"}, "strict": {"Strict punishes"}}.get(mode, {"That guess", "Bad luck:"})
    assert reasons == {"A slip:", "A chord", "That mine", *guess}


@pytest.mark.slow
def test_a_loss_in_a_position_too_wide_to_judge_is_as_short():
    board = msqt.generate(msqt.Spec(60, 40, 800, "knight"), (20, 30), seed=3)
    position, seat = boards.too_wide(board), with_keys(Seat())
    play(seat.app, board, Terms(), [Move(Action.OPEN, cell) for cell in cells_of(position.numbers >= 0)])
    seat.open(cells_of(board.mines & ~msqt.analyse(seat.app.board.position).mined)[0])
    assert ("too wide" in seat.heard[-1], len(seat.heard[-1].split()) <= 25) == (True, True)


@pytest.mark.parametrize(("days", "lost"), [(0, "Tomorrow can start a streak."), (2, "Your streak of 2 days ends.")])
@pytest.mark.parametrize("won", [True, False])
def test_the_daily_s_result_names_the_streak(tmp_path, days, lost, won):
    Store(tmp_path).save(
        games.daily(ago, board=msqt.daily(games.DAY.replace(day=10 - ago))) for ago in range(days, 0, -1)
    )
    (seat := Seat(folder=tmp_path)).run("daily")
    seat.win() if won else seat.lose()
    message = seat.scene.message
    assert (seat.figures.get("Daily streak"), lost in message.text) == (str(days + 1) if won else None, not won)
    assert (f"Daily streak {days + 1}" if won else lost) in seat.heard[-1]
    seat.run("daily")
    seat.win()
    assert "streak" not in seat.heard[-1]  # practice


def test_a_best_time_is_told_apart_from_a_win():
    seat, results = Seat(), []
    for seconds in 5, 7, 3:
        seat.play(COIN_TOSS)
        seat.app.act(Intent.FLAG, (0, 2))
        seat.open(*COIN_TOSS_PROVEN)
        seat.wait(seconds)
        seat.open((0, 1))
        message = seat.scene.message
        assert seat.heard[-1].startswith("You won")
        results.append((message.tone, "new best" in message.title, message.text, seat.figures.get("Wins in a row")))
    assert results == [
        ("good", False, "It is your first win here.", None),
        ("good", False, "Your best is 2.00 faster.", "2"),
        ("best", True, "You beat 5.00 by 2.00.", "3"),
    ]
