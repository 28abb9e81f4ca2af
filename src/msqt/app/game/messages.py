"""What the strip says while a game has no news: how to play until the player knows, and then the record."""

from collections.abc import Sequence

from msqt.app.app import App
from msqt.app.board.words import by_ear, hands, rule
from msqt.app.game import first_time, race_words, words
from msqt.app.game.attempt import Attempt
from msqt.app.scene import Message
from msqt.language import _
from msqt.model import stakes
from msqt.model.history import EarlierGame, Summary
from msqt.model.record import Terms
from msqt.rules.variants import own_letters
from msqt.words.phrases import figures_in_a_line, lines, sentences, with_full_stop

_ENOUGH_TRIES = 10  # games on a board, after which even a player who has not won it knows the rules


def introduction(app: App, attempt: Attempt) -> Message:
    terms, variant, dealt = attempt.terms, attempt.spec.variant, attempt.game is not None
    title = words.invitation(dealt=dealt, begun=attempt.begun, once=stakes.is_the_one_attempt(terms))
    unranked = why_unranked(app, terms)
    if _is_a_first(app, attempt):
        return first_time.message(app, variant, sentences(with_full_stop(title), unranked))
    if summary := _experience(app, attempt):
        return Message(title, unranked or figures_in_a_line(words.standing(summary)), quiet=True)
    offered = offers_a_lesson(app, attempt) and not dealt
    rest = unranked, _("New to Minesweeper? The first lesson takes a minute.") if offered else None
    how = words.how_to_play(variant, hands(app.settings, flag_mode=app.flag_mode), dealt=dealt)
    speech = sentences(with_full_stop(title), rule(variant, spoken=True), by_ear(app.key_for), *rest)
    return Message(title, lines(how, *rest), quiet=True, speech=speech)


def before_a_race(app: App, attempt: Attempt, earlier: Sequence[EarlierGame]) -> Message:
    """The bars will leave no room for the rules, so whoever may need them gets them now."""
    variant, how = attempt.spec.variant, ("", "")
    if not (earlier or _experience(app, attempt)):
        how = sentences(hands(app.settings, flag_mode=app.flag_mode), rule(variant)), rule(variant, spoken=True)
    assert attempt.terms.rival, "only a race has a cover"
    return race_words.invitation(attempt.terms.rival, earlier, how, app.key_for("open"))


def needs_an_example(app: App, attempt: Attempt) -> bool:
    """Shapes of one's own are too many to remember by name."""
    return _is_a_first(app, attempt) or bool(own_letters(attempt.spec.variant) and not attempt.begun)


def _is_a_first(app: App, attempt: Attempt) -> bool:
    """Whether the player has yet to make a move on this variant."""
    met = attempt.begun or attempt.spec.variant in app.settings.variants_played
    return bool(app.profile) and not (met or _experience(app, attempt))


def offers_a_lesson(app: App, attempt: Attempt) -> bool:
    return app.settings.offers_a_lesson and not (attempt.terms.practice or _experience(app, attempt))


def why_unranked(app: App, terms: Terms) -> str | None:
    return words.why_unranked(terms) if app.profile and not stakes.is_in_earnest(terms) else None


def standing_at(app: App, attempt: Attempt) -> Summary:
    return (app.profile.standings.get(attempt.category) if app.profile else None) or Summary()


def _experience(app: App, attempt: Attempt) -> Summary | None:
    summary = standing_at(app, attempt)
    return summary if summary.won or summary.played >= _ENOUGH_TRIES else None
