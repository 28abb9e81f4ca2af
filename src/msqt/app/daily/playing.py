"""Playing a daily, and sharing its result."""

import datetime
from functools import partial

from msqt.app.app import App
from msqt.app.events import Copied
from msqt.app.game import screen
from msqt.app.scene import Message
from msqt.language import _, ngettext
from msqt.logic.generation import daily
from msqt.model import dailies, stakes
from msqt.model.history import Entry
from msqt.rules.metrics import format_time
from msqt.words.phrases import labels


def in_progress(app: App, day: datetime.date) -> screen.GameScreen | None:
    """Return the attempt that counts, if it is the player's game."""
    stake = game.stake if (game := screen.game_of(app)) else None
    return game if stake and stake.begun and stake.terms.day == day and stakes.ranked(stake.terms) else None


def play(app: App, day: datetime.date | None = None) -> None:
    """Without a day, play today's, even if midnight passes while the player is being asked."""

    def look_up() -> None:
        assert app.profile
        app.profile.read_attempted(
            app.loading, chosen := day or dailies.today(), partial(begin, chosen, _has_begun(app))
        )

    def begin(chosen: datetime.date, had_begun: bool, attempted: bool) -> None:
        if _has_begun(app) and not had_begun:  # a move has come between, and has not been asked about
            play(app, day)
        else:
            screen.play(app, daily(chosen), stakes.of_a_daily(chosen, dailies.today(), attempted=attempted))

    if game := in_progress(app, day or dailies.today()):
        game.resume()
    else:
        app.ask(_("Play the daily?"), look_up)


def share_latest(app: App) -> None:
    def deliver(entries: list[Entry]) -> None:
        if entries:
            share(app, entries[-1], entries)
        else:
            app.refuse(_("No daily has been saved, so there is no result to share."))

    assert app.profile
    app.profile.read_games(app.loading, dailies.DAILY, deliver)


def share(app: App, entry: Entry, entries: list[Entry]) -> None:
    """Copy a daily's result, with the streak as it stood on that day."""
    streak = dailies.summary(entries, datetime.date.fromisoformat(entry.day or "")).streak
    app.emit(Copied(line := daily_to_share(entry, streak)))
    app.tell(Message(_("Result copied"), line, buttons=("copy_picture",) * (app.scene.over and not app.page)))


def daily_to_share(entry: Entry, streak: int) -> str:
    """Return a result that gives nothing of the board away."""
    time = format_time(entry.time)
    return labels(
        _("msqt daily {day}", day=entry.day),
        _("won in {time}", time=time) if entry.outcome == "won" else _("not won, {time}", time=time),
        _("3BV {bbbv}", bbbv=entry.bbbv),
        _("streak {streak}", streak=streak) if entry.ranked else _("practice"),
        ngettext("{count} hint", "{count} hints", entry.hints) if entry.hints else None,
    )


def _has_begun(app: App) -> bool:
    return (game := screen.game_of(app)) is not None and game.attempt.in_progress
