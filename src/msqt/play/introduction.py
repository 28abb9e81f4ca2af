"""What stands beside a game while nothing else does: how to play it, until the player knows, and then the record."""

from msqt.language import _
from msqt.play import stakes
from msqt.play.activity import Host
from msqt.records.record import Terms
from msqt.records.statistics import Category, Summary
from msqt.rules.spec import Spec
from msqt.words import learning, playing, results
from msqt.words.message import Message
from msqt.words.phrases import lines, sentences, with_full_stop

_ENOUGH_TRIES = 10  # games on a board, after which even a player who has not won it knows the rules


def introduction(host: Host, spec: Spec, terms: Terms, *, dealt: bool, begun: bool) -> Message:
    title = playing.invitation(terms, dealt=dealt, begun=begun, once=stakes.is_the_one_attempt(terms))
    unranked, settings = why_unranked(host, terms), host.settings
    if summary := _experience(host, spec, terms):
        return Message(title, unranked or "", figures=() if unranked else results.standing(summary), quiet=True)
    hands = playing.hands(touch=settings.touch, two_taps=settings.two_taps, flag_mode=host.flag_mode)
    offered = is_a_newcomer(host, spec, terms) and not begun
    rest = unranked, _("New to Minesweeper? The first lesson takes a minute.") if offered else None
    keys = learning.by_ear(*map(host.key_for, ("next_number", "next_neighbour", "open", "flag")))
    speech = sentences(with_full_stop(title), playing.rule(spec.variant), keys, *rest)
    return Message(
        title, lines(playing.how_to_play(spec.variant, hands, dealt=dealt), *rest), quiet=True, speech=speech
    )


def is_a_newcomer(host: Host, spec: Spec, terms: Terms) -> bool:
    return host.settings.offers_a_lesson and not _experience(host, spec, terms)


def why_unranked(host: Host, terms: Terms) -> str | None:
    return results.why_unranked(terms) if host.keeps_records and not stakes.ranked(terms) else None


def _experience(host: Host, spec: Spec, terms: Terms) -> Summary | None:
    summary = host.standings.get(Category.of(spec, terms.mode, terms.assist))
    return summary if summary and (summary.won or summary.played >= _ENOUGH_TRIES) else None
