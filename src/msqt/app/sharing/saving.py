"""Sharing the board as a link, and saving it, its position or its replay."""

from functools import partial
from pathlib import Path

from msqt.app.app import App
from msqt.app.events import Copied, ToSave
from msqt.app.scene import Message
from msqt.formats import exchange, link, text
from msqt.formats.replays import evf
from msqt.language import N_, _
from msqt.model import stakes
from msqt.model.record import Record
from msqt.rules import trail
from msqt.rules.board import Board
from msqt.rules.error import Error
from msqt.rules.game import Game
from msqt.rules.sketch import Sketch

_NOT_FINAL = N_("In Fair and Strict, a board can be shared or saved once the game is over.")


def link_of(app: App) -> str | None:
    """Return the link of the board that is shown, if it may be shared."""
    if (record := app.board.record) and stakes.may_share(app.board.stake):
        board, terms, run = record.board, record.terms, stakes.run_to_share(record)
        if run and terms.dealt:  # so that the rival's msqt knows it for the same race
            board = link.unpack_layout(terms.dealt, board.spec, board.start, board.seed)
        return link.write(board, run, terms.mode if terms.redraws else None)
    return None


def share(app: App) -> None:
    if written := link_of(app):
        app.emit(Copied(written))
        timed = (record := app.board.record) and stakes.sets_a_time(record)
        race, board = (
            _("Whoever opens it in msqt races your time."),
            _("Whoever opens it in msqt gets this very board."),
        )
        app.tell(Message(_("Link copied"), race if timed else board, buttons=("copy_picture",) * app.scene.over))
    elif stakes.is_still_being_laid(app.board.stake):
        app.refuse(_(_NOT_FINAL))
    elif app.board.position and not app.board.record:
        app.refuse(_("A position has no link. Save Position keeps it in a file."))
    else:
        app.refuse(_("A board can be shared once you have made a move on it."))


def save_board(app: App) -> None:
    if stakes.is_still_being_laid(app.board.stake):
        app.refuse(_(_NOT_FINAL))
    elif stakes.may_show_mines(app.board.stake):
        board = app.board.record and app.board.record.board
        _save(app, board, _("Save Board"), _("board.txt"), _("Text") + " (*.txt);;MBF (*.mbf)")
    else:
        app.refuse(_("A saved board shows its mines, so finish this game first. Share Board works at any time."))


def save_position(app: App) -> None:
    _save(app, app.board.sketch, _("Save Position"), _("position.txt"), _("Text") + " (*.txt)")


def save_replay(app: App) -> None:
    def ask(content: bytes) -> None:
        app.emit(ToSave(_("Save Replay"), _("replay.evf"), "EVF (*.evf)", lambda _path: content, partial(_saved, app)))

    if (record := app.board.record) and not app.board.stake:
        app.loading.start(lambda _task: _replay_of(record), ask)
    else:
        app.refuse(_("A replay can be saved once a game is over, or from its review."))


def _replay_of(record: Record) -> bytes:
    """Practice may have had odds and undo. The board of an imported replay was not known to its player."""
    game, terms = Game.replay(record.board, record.moves), record.terms
    known, helped = terms.known and terms.player is None, bool(record.hints) or terms.practice
    path, name = trail.unpack(record.trail), terms.player or ""
    return evf.write(game, path, record.began, name, mode=terms.mode, known=known, helped=helped)


def _save(app: App, subject: Board | Sketch | None, title: str, name: str, filters: str) -> None:
    def content(path: Path) -> str | bytes:
        assert subject
        if not isinstance(subject, Board):
            return text.write(subject)
        if app.profile:
            app.profile.note_seen(subject)
        return exchange.dumps(subject, "mbf" if path.suffix.lower() in (".mbf", ".abf") else "text")

    if subject:
        app.emit(ToSave(title, name, filters, content, partial(_saved, app)))
    else:
        app.refuse(_("There is nothing on the board to save."))


def _saved(app: App, result: Path | Error) -> None:
    if isinstance(result, Error):
        app.refuse(str(result))
    else:
        app.tell(Message(_("Saved"), str(result)))
