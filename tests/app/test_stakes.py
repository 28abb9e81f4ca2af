import datetime

import pytest

import boards
import msqt
from boards import COIN_TOSS, COIN_TOSS_PROVEN, TWO
from games import DAY
from msqt.app.game.screen import play
from msqt.app.start import new_app
from msqt.model import stakes
from msqt.model.history import Summary
from msqt.model.record import Terms
from msqt.model.settings import NextGame
from msqt.model.stakes import Risk, Stake
from seat import Seat, Turns

RANKED, KNOWN, PRACTICE, DAILY = Terms(), Terms(known=True), Terms(practice=True), Terms("daily", day=DAY)
NEXT_DAY = DAY + datetime.timedelta(1)


def stand(seat, summary):
    seat.profile.standings[seat.attempt.category] = summary
    seat.app.wake()


@pytest.mark.parametrize(
    ("stake", "risk", "button"),
    [
        (Stake(RANKED, False, 0), Risk.LEAVE, None),
        (Stake(RANKED, True, 1), Risk.LEAVE, "Give Up This Game"),
        (Stake(RANKED, True, 59), Risk.START_OVER, None),
        (Stake(RANKED, True, 60), Risk.START_OVER, "Give Up This Game"),
        (Stake(RANKED, False, 0), Risk.PRACTISE, "Make It Practice"),
        (Stake(KNOWN, True, 99), Risk.PRACTISE, None),
        (Stake(PRACTICE, True, 1), Risk.LEAVE, "Give Up This Game"),
        (Stake(DAILY, False, 0), Risk.LEAVE, None),
        (Stake(DAILY, False, 0), Risk.PRACTISE, "Give Up the Daily"),
        (Stake(DAILY, True, 1), Risk.START_OVER, "Give Up the Daily"),
        (Stake(stakes.as_practice(DAILY), True, 1), Risk.START_OVER, None),
    ],
)
def test_when_to_ask_first(stake, risk, button):
    warning = stakes.warning(stake, risk)
    assert (warning and warning[1]) == button


def test_only_the_first_attempt_at_todays_daily_is_ranked():
    tries = [(DAY, False), (DAY, True), (NEXT_DAY, False)]
    assert [stakes.ranked(stakes.of_a_daily(DAY, today, attempted=tried)) for today, tried in tries] == [1, 0, 0]
    assert [stakes.has_lapsed(Stake(DAILY, begun, 0), NEXT_DAY) for begun in (False, True)] == [True, False]


def test_a_ranked_board_is_not_given_away():
    cases = [Stake(DAILY, False, 0), Stake(RANKED, True, 1), Stake(KNOWN, False, 0), None]
    assert [(stakes.may_share(stake), stakes.may_show_mines(stake)) for stake in cases] == [
        (0, 0),
        (1, 0),
        (1, 1),
        (1, 1),
    ]


def test_a_seed_is_unranked_and_opens_from_the_centre():
    seat = Seat()
    seat.new_game(NextGame(), 42)
    record = seat.app.board.record
    assert (record.board, record.ranked) == (msqt.generate(NextGame().spec, (4, 4), seed=42, no_guess=True), False)


@pytest.mark.parametrize(("terms", "best", "new_best"), [(RANKED, 6, True), (RANKED, 5, False), (KNOWN, 6, False)])
def test_a_new_best_time(terms, best, new_best):
    seat = Seat(COIN_TOSS, terms)
    stand(seat, Summary(1, 1, 1, 1, best))
    seat.open(*COIN_TOSS_PROVEN)
    seat.wait(5)
    seat.open((0, 1))
    assert ("new best" in seat.heard[-1]) == new_best


def test_a_win_by_the_opening_click_neither_counts_nor_sets_a_best_time(monkeypatch):
    board = boards.board("*.... ..... ..... ..... .....", start=(4, 4))
    monkeypatch.setattr("msqt.app.game.screen.deal", lambda *_: (board, None))
    seat = Seat()
    seat.new_game(NextGame(board.spec, "classic"))
    stand(seat, Summary(1, 1, 1, 1, 3.0))
    seat.open((4, 4))
    assert (seat.saved[0].outcome, seat.saved[0].ranked, "new best" in seat.heard[-1]) == ("won", False, False)


def test_the_odds_cost_a_game_its_rank_only_once_the_player_agrees():
    seat = Seat(TWO)
    seat.open((0, 1))
    for agreed in False, True:
        seat.run("odds")
        assert seat.scene.odds == {}
        seat.answer(agreed)
        assert (bool(seat.scene.odds), seat.saved[-1].terms.practice, seat.app.question) == (agreed, agreed, None)
    assert [(game.outcome, game.ranked) for game in seat.saved] == [("abandoned", True), ("playing", False)]


def test_an_answer_to_a_withdrawn_question_does_nothing(calendar):
    seat = Seat(TWO, DAILY)
    seat.open((0, 1))
    seat.run("new")
    first = seat.app.question
    seat.app.ask("Another?", seat.new_game)
    seat.app.answer(first, True)
    assert (seat.saved[0].outcome, seat.app.question.text) == ("playing", "Another?")


def test_nothing_is_asked_where_no_records_are_kept():
    play(app := new_app(Turns()), TWO, RANKED)
    app.run("odds")
    assert (app.question, bool(app.scene.odds)) == (None, True)


def test_a_game_that_is_out_of_sight_is_not_given_up_without_a_question():
    seat = Seat(COIN_TOSS, offers_a_lesson=True)
    seat.open(COIN_TOSS_PROVEN[0])
    seat.run("first_lesson new")
    assert (seat.app.question.yes, "Paused" in seat.heard) == ("Give Up This Game", False)


@pytest.mark.parametrize(("summary", "told"), [(Summary(1, 0), True), (Summary(10, 0), False), (Summary(1, 1), False)])
def test_the_rules_are_told_until_the_player_knows_them(summary, told):
    seat = Seat(COIN_TOSS, offers_a_lesson=True)
    stand(seat, summary)
    assert ("A number counts" in seat.scene.message.text, "first_lesson" in seat.scene.toolbar) == (told, told)
    seat.open((0, 0))
    assert (seat.scene.status, "first_lesson" in seat.buttons, "details" in seat.buttons) == ("lost", told, not told)


@pytest.mark.parametrize("end", [Seat.win, lambda seat: seat.run("first_lesson back")])
def test_the_lesson_is_offered_until_it_is_taken_or_a_game_is_won(end):
    seat = Seat(offers_a_lesson=True)
    for step in seat.new_game, lambda: seat.play(TWO), lambda: seat.open((0, 1)), seat.lose, lambda: seat.play(TWO):
        step()
        assert "first_lesson" in seat.buttons
    end(seat)
    seat.new_game()
    assert ("first_lesson" in seat.buttons, seat.app.settings.offers_a_lesson) == (False, False)
