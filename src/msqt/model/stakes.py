"""Every rule about what is ranked, what is practice, and when to ask first."""

import datetime
from enum import Enum, auto
from typing import NamedTuple

from msqt.language import _
from msqt.logic.assist import OFF
from msqt.logic.generation import Grade
from msqt.logic.race import Run, run_of
from msqt.model.record import Mode, Record, Terms
from msqt.model.settings import NextGame
from msqt.rules.board import Board, same_layout
from msqt.rules.game import Game
from msqt.rules.move import Mover

_LONG_GAME = 60  # seconds. Starting over sooner is part of play; later, it is more often a slip of the hand.


class Stake(NamedTuple):
    """A game that is not over."""

    terms: Terms
    begun: bool
    seconds: float


class Risk(Enum):
    """The ways to give up a game, or its rank."""

    LEAVE = auto()
    START_OVER = auto()
    PRACTISE = auto()


def of_a_deal(setup: NextGame, *, seeded: bool = False) -> Terms:
    return Terms(setup.mode, setup.grade, known=seeded, assist=setup.assist)


def of_a_known_board(rival: Run | None = None, mode: Mode | None = None, assist: int = OFF) -> Terms:
    """A board from a link, a file or a program. A race is run without the assist."""
    return Terms(mode or "classic", known=True, rival=rival, assist=OFF if rival else assist)


def of_a_daily(day: datetime.date, today: datetime.date, *, attempted: bool) -> Terms:
    return Terms("daily", day=day, practice=attempted or day != today)


def as_practice(terms: Terms) -> Terms:
    return terms._replace(practice=True)


def played_again(terms: Terms, *, from_the_start: bool) -> Terms:
    """A race can be run again, as another try. Anything else is practice."""
    return terms._replace(practice=not (terms.rival and from_the_start), sequel=False, player=None)


def after_an_undo(terms: Terms, stake: Stake | None) -> Terms:
    """A game stands in the history once, however often it is taken back. With no `stake`, it was over."""
    return terms._replace(practice=True, sequel=terms.sequel or stake is None or counts_as_not_won(stake))


def once_graded(terms: Terms, grade: Grade) -> Terms:
    """A board is called no-guess only once the solver has cleared it."""
    return terms._replace(grade=grade, mode="no-guess" if terms.mode == "classic" else terms.mode)


def ranked(terms: Terms) -> bool:
    return not (terms.known or terms.practice)


def is_a_race(terms: Terms) -> bool:
    return terms.rival is not None and not terms.practice


def is_in_earnest(terms: Terms) -> bool:
    """Whether help that shows more than a hint would spoil the game."""
    return ranked(terms) or is_a_race(terms)


def counts(terms: Terms, game: Game) -> bool:
    """Whether a game goes into the statistics. One that its opening click wins took no skill."""
    clicked = (move.cell for move in game.moves if move.by is Mover.PLAYER)
    return ranked(terms) and not (game.status == "won" and all(cell == game.board.start for cell in clicked))


def beats(record: Record, best_time: float | None) -> bool:
    return record.ranked and record.outcome == "won" and (best_time is None or record.time < best_time)


def is_the_one_attempt(terms: Terms) -> bool:
    return terms.day is not None and ranked(terms)


def has_lapsed(stake: Stake, today: datetime.date) -> bool:
    """A daily counts for its date only if it was begun on it."""
    return is_the_one_attempt(stake.terms) and stake.terms.day != today and not stake.begun


def odds_are_free(terms: Terms) -> bool:
    """Otherwise they make the game practice."""
    return terms.practice


def counts_as_not_won(stake: Stake) -> bool:
    """Whether leaving the game, or turning it into practice, stays on the record."""
    return stake.begun and ranked(stake.terms)


def is_still_being_laid(stake: Stake | None) -> bool:
    """Such a layout is not final, and two looks at it would tell whether it has moved."""
    return stake is not None and stake.terms.redraws


def may_share(stake: Stake | None) -> bool:
    """A daily or a race must not be rehearsed by way of its link."""
    return stake is None or (not is_still_being_laid(stake) and (stake.begun or not is_in_earnest(stake.terms)))


def may_show_mines(stake: Stake | None) -> bool:
    return stake is None or not is_in_earnest(stake.terms)


def is_given_away(game: Record | None, *, by: Board) -> bool:
    """Whether showing a board's mines would make a game practice."""
    return game is not None and game.outcome == "playing" and not game.terms.practice and same_layout(game.board, by)


def giving_up_the_daily() -> tuple[str, str]:
    return _("You have one attempt at the daily, and this gives it up."), _("Give Up the Daily")


def sets_a_time(record: Record) -> bool:
    """Whether a game can be raced against."""
    return record.outcome == "won" and record.seconds > 0 and not (record.terms.practice or record.terms.assist)


def run_to_share(record: Record) -> Run | None:
    return run_of(record.board, record.moves, record.time, record.terms.tries) if sets_a_time(record) else None


def warning(stake: Stake, risk: Risk) -> tuple[str, str] | None:
    """Return what would be lost, and the button that agrees to it; None if there is no need to ask."""
    terms = stake.terms
    if is_the_one_attempt(terms) and (stake.begun or risk is Risk.PRACTISE):
        return giving_up_the_daily()
    if risk is Risk.PRACTISE and is_a_race(terms):
        return _("The race ends here, and the game goes on as practice."), _("Make It Practice")
    if risk is Risk.PRACTISE and counts_as_not_won(stake):
        return _("This game will count as played and not won, and go on as practice."), _("Make It Practice")
    if risk is Risk.PRACTISE:
        return (_("This game will count toward no record or streak."), _("Make It Practice")) if ranked(terms) else None
    if not stake.begun or (risk is Risk.START_OVER and stake.seconds < _LONG_GAME):
        return None
    if ranked(terms):
        return _("The game in progress will count as not won."), _("Give Up This Game")
    return _("The game in progress will end here."), _("Give Up This Game")
