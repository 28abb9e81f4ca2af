"""The daily, and its page."""

import datetime

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import games
import msqt
from games import DAY
from msqt.app.review.screen import review
from msqt.formats import link
from msqt.storage.store import Store
from msqt.ui.board.item import Layer
from player import LEFT, touch_screen

YESTERDAY = DAY - datetime.timedelta(1)


def test_the_daily_counts_once_and_quitting_grants_no_second_attempt(launch, calendar):
    player = launch()
    player.keys("Ctrl+D")
    assert (player.game.board, player.controller.cursor.cell) == (msqt.daily(DAY), (8, 8))
    player = launch()
    player.keys("Ctrl+D H")
    player = launch()
    player.keys("Ctrl+D")
    attempt = player.attempt
    assert (attempt.hints, player.app.board.record.ranked, attempt.clock.running) == (1, True, True)
    player.keys("F2")
    player.push("Give Up the Daily")
    player = launch()
    player.keys("Ctrl+D")
    assert player.title == "Daily · Wednesday 10 March 2027 · Practice"


def test_a_daily_won_after_midnight_counts_for_its_own_date(launch, calendar, qtbot):
    calendar(f"{DAY}T23:59:59.7")
    player = launch()
    player.keys("Ctrl+D H")
    calendar("2027-03-11T00:00:01")
    qtbot.waitUntil(lambda: player.app.profile.today != DAY)
    player.win(player.click)
    player.push("Share Result")
    line = QApplication.clipboard().text()
    assert (line[:32], line[-19:]) == ("msqt daily 2027-03-10 · won in 1", "· streak 1 · 1 hint")
    player.keys("Ctrl+D")
    assert (player.game.board, player.app.board.record.ranked) == (msqt.daily(DAY + datetime.timedelta(1)), True)


def test_the_daily_cannot_be_rehearsed_or_tried_again_after_a_reset(launch, calendar, home):
    player = launch()
    assert "once you have made a move" in player.keys("Ctrl+D Ctrl+C")
    assert "shows its mines" in player.keys("Ctrl+S")
    player.paste(link.write(msqt.daily(DAY)))
    player.lose()
    player.keys("Ctrl+D")
    assert player.attempt.terms.practice
    calendar("2027-03-11T12:00")
    player.keys("Ctrl+D")
    player.lose()
    Store(home).reset()
    player = launch()
    player.keys("Ctrl+D")
    assert player.attempt.terms.practice


def test_a_daily_left_untouched_past_midnight_becomes_practice(launch, calendar):
    player = launch()
    player.keys("Ctrl+D")
    calendar("2027-03-11T00:01")
    player.app.wake()
    assert (player.title, player.message.title) == ("Daily · Wednesday 10 March 2027 · Practice", "A new daily is out")


def test_todays_daily_is_that_of_the_moment_when_the_player_agrees(launch, calendar):
    player = launch()
    player.begin()
    player.keys("Ctrl+D")
    calendar("2027-03-11T00:01")
    player.push("Give Up This Game")
    assert player.title == "Daily · Thursday 11 March 2027"


def test_a_review_and_its_odds_end_when_the_paused_game_resumes(launch, calendar):
    player = launch()
    player.keys("Ctrl+D H")
    review(player.app, games.record("lost"))
    player.keys("O Ctrl+D")
    assert (player.view.spec.mines, player.marks(Layer.ODDS), player.app.board.record.ranked) == (40, {}, True)


def test_the_daily_shows_its_grade_first_and_then_its_result_streak_and_successor(launch, calendar, home):
    Store(home).save([games.daily(1, board=msqt.daily(YESTERDAY))])
    player, grade = launch(), msqt.grade(msqt.daily(DAY)).capitalize()
    button = player.window.daily_button
    assert button.accessibleDescription() == "Today’s is still to play. Your streak is 1 day."
    player.push("Daily")
    assert f"Its grade is {grade}." in player.page.board.row.detail
    player.push("Play")
    assert player.app.scene.description.endswith(grade)
    player.win(player.click)
    player.settle()
    assert (button.outcome, button.streak) == ("won", 2)
    assert "Daily streak 2" in player.message.spoken
    assert player.message.text.endswith("The next daily is in 12 hours.")
    calendar("2027-03-11T00:01")
    player.app.wake()
    player.settle()
    assert (button.outcome, button.streak) == (None, 2)


def test_the_calendar_shows_results_and_opens_past_dailies_as_practice(launch, calendar, home):
    Store(home).save([games.daily(1, seconds=42.0, board=msqt.daily(YESTERDAY))])
    player = launch()
    player.push("Daily")
    streak = player.page.streak.accessibleName()
    local = datetime.datetime(2027, 3, 11, tzinfo=datetime.UTC).astimezone()
    assert (streak[:45], player.offered) == ("Your streak is 1 day. Your best streak is 1. ", ["Play"])
    assert f"{local.hour % 12 or 12}:{local.minute:02}" in streak.replace("00:00", "12:00")
    player.keys("Tab Tab Left")
    assert (player.message.title, player.message.text[:12]) == ("Tuesday 9 March 2027", "Won in 42.00")
    player.push("Share")
    assert QApplication.clipboard().text().startswith("msqt daily 2027-03-09 · won in 42.00")
    player.push("Practise")
    assert player.title == "Daily · Tuesday 9 March 2027 · Practice"


def test_the_keys_choose_a_day_and_each_is_spoken_with_its_weekday(launch, calendar):
    (player := launch()).keys("Ctrl+Shift+D Tab Tab")
    for key, spoken in (
        ("Right", "There is no daily beyond this one."),
        ("Left", "Tuesday 9 March 2027. Not played."),
        ("Up", "Tuesday 2 March 2027. Not played."),
        ("PgUp", "Tuesday 2 February 2027. Not played."),
        ("Ctrl+PgUp", "Monday 2 February 2026. Not played."),
        ("Down", "Monday 9 February 2026. Not played."),
        ("Right", "Tuesday 10 February 2026. Not played."),
        ("Ctrl+PgDown", "Wednesday 10 February 2027. Not played."),
        ("PgDown", "Wednesday 10 March 2027. Not played."),
    ):
        player.keys(key)
        assert QApplication.focusWidget().accessibleDescription() == spoken
    player.keys("Left Return")
    assert player.title == "Daily · Tuesday 9 March 2027 · Practice"


def click(window, point):
    QTest.mouseClick(window, LEFT, pos=point)


def tap(window, point):
    QTest.touchEvent(window, touch_screen(), False).press(0, point).commit()
    QTest.touchEvent(window, touch_screen(), False).release(0, point).commit()


@pytest.mark.parametrize("press", [click, tap])
def test_a_press_chooses_a_day_or_turns_the_month(launch, calendar, qtbot, press):
    def press_on(part, point):
        press(player.window.windowHandle(), part.mapTo(player.window, point))

    def press_day(day):
        press_on(month.days, month.days.areas()[day].center().toPoint())

    def wait_for(*date):  # a press is held back until it cannot be a swipe
        qtbot.waitUntil(lambda: player.app.page.day == datetime.date(*date))

    (player := launch()).keys("Ctrl+Shift+D")
    month = player.page.calendar
    press_day(DAY.replace(day=3))
    wait_for(2027, 3, 3)
    press_day(DAY.replace(day=11))
    assert [turn.isEnabled() for turn in month.turns.values()] == [True, True, False, False]
    for months, date in (-1, (2027, 2, 3)), (-12, (2026, 2, 3)), (1, (2026, 3, 3)), (12, (2027, 3, 3)):
        press_on(month.turns[months], QPoint(20, 20))
        wait_for(*date)
    player.push("Practise")
    assert player.title == "Daily · Wednesday 3 March 2027 · Practice"
