"""Opening a link, a file, or what has been pasted or dropped."""

import hashlib
import os
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from msqt.app.analyse.draft import Draft
from msqt.app.analyse.guard import guard_the_daily
from msqt.app.analyse.pasting import from_screenshot
from msqt.app.analyse.screen import analyse
from msqt.app.app import App
from msqt.app.game.screen import play
from msqt.app.review.screen import review
from msqt.app.sharing.backup import merge
from msqt.app.sharing.meanings import MeaningsPage, meanings_of
from msqt.formats import exchange
from msqt.formats.contents import Found, HalfPlayed, IsABackup, Replay, Screenshot
from msqt.formats.lines import Ambiguous
from msqt.formats.link import Shared
from msqt.formats.pictures.lattice import Pixels
from msqt.language import _
from msqt.logic.generation import daily
from msqt.model import dailies, stakes
from msqt.model.record import Record, pack_moves
from msqt.rules import trail
from msqt.rules.board import same_layout
from msqt.rules.error import Error
from msqt.rules.position import Position
from msqt.rules.sketch import Sketch
from msqt.words.phrases import sentences

Opened = Shared | Draft | Record | MeaningsPage | Path  # the last is a backup


def open_source(app: App, source: str) -> None:
    """`source` is a file's name, or a link."""

    def read() -> Opened:
        try:
            return _opened(app, partial(exchange.read_source, source))
        except Error as error:
            if isinstance(error, IsABackup) and error.path:
                return error.path
            if not os.path.isfile(source):  # noqa: PTH113 - Path.is_file raises on a link too long for a name
                raise
            raise Error(sentences(_("{file} was not opened.", file=Path(source).name), str(error))) from None

    _open(app, read)


def receive(app: App, text: str, files: Sequence[str] = (), picture: Callable[[], Pixels] | None = None) -> None:
    """Take what was pasted or dropped. A file that is not on this computer has no name.

    A spreadsheet gives a picture with its text, and a browser an address with its picture, so the text is tried first.
    """

    def read() -> Opened:
        try:
            return _opened(app, partial(exchange.read, text))
        except Error:
            if picture:
                return _from_screenshot(app, picture())
            raise

    if len(files) > 1:
        app.refuse(_("Open one file at a time."))
    elif any(files):
        open_source(app, files[0])
    elif text.strip() or picture:
        _open(app, read)
    else:
        app.refuse(_("Nothing was pasted. Copy a screenshot, a link or a board first."))


def record_of(replay: Replay) -> Record:
    """It is kept but sets no record. The same replay always gets the same key, so it is kept once."""
    game, terms = replay.game, stakes.of_a_known_board()._replace(player=replay.player)
    key = hashlib.blake2b(game.board.mines.tobytes() + pack_moves(game.moves), digest_size=12).hexdigest()
    outcome = "abandoned" if game.status == "playing" else game.status
    path = trail.pack(replay.trail) if len(replay.trail) else b""
    return Record(key, time.time(), game.board, terms, game.moves, outcome, replay.seconds, 0, ranked=False, trail=path)


def _open(app: App, read: Callable[[], Opened]) -> None:
    app.change(lambda: app.loading.start(lambda _task: read(), partial(_guard_the_daily, app)))


def _opened(app: App, read: Callable[[], Found]) -> Opened:
    """This is work for another thread."""
    try:
        found = read()
    except Ambiguous as doubt:
        if meanings := meanings_of(doubt):
            return MeaningsPage(app, doubt.line, meanings, partial(receive, app))
        raise
    match found:
        case Screenshot(data):
            return _from_screenshot(app, app.decode(data))
        case HalfPlayed(board, position):
            return Draft(Sketch.of(position), layout=board)
        case Position() | Sketch():
            return Draft(Sketch.of(found) if isinstance(found, Position) else found)
    return record_of(found) if isinstance(found, Replay) else found


def _from_screenshot(app: App, pixels: Pixels) -> Draft:
    return from_screenshot(pixels, app.last_draft, app.scene.faces)


def _guard_the_daily(app: App, found: Opened) -> None:
    """What shows the mines of today's daily uses up the attempt. A link shows nothing until it is played."""
    layout = found.layout if isinstance(found, Draft) else found.board if isinstance(found, Record) else None
    if app.profile and layout and same_layout(layout, daily(day := dailies.today())):
        guard_the_daily(
            app, app.loading, day, _("This gives away today’s daily. Open it?"), partial(_offer, app, found)
        )
    else:
        _offer(app, found)


def _offer(app: App, found: Opened) -> None:
    if isinstance(found, Record):
        review(app, found, imported=True)
    elif isinstance(found, MeaningsPage):
        app.open(found)
    elif isinstance(found, Path):
        merge(app, found)
    elif isinstance(found, Draft):
        if found.layout and app.profile:
            app.profile.note_seen(found.layout)
        analyse(app, found)
    else:
        terms = stakes.of_a_known_board(found.run, found.mode, app.next_game.assist)
        app.ask(_("Open the board?"), partial(play, app, found.board, terms))
