"""Telling a replay by its content."""

from msqt.formats.replays import avf, evf, mvf, rawvf, rmv
from msqt.formats.replays.clicks import Replay, play
from msqt.language import _
from msqt.rules.error import Error

MOST_BYTES = 20_000_000


def read(data: bytes) -> Replay | None:
    """Return None if this is no replay."""
    for kind in (rmv, mvf, rawvf, avf, evf):
        if kind.recognises(data):
            if len(data) > MOST_BYTES:
                raise Error(_("This replay is over 20 MB, which is more than msqt reads."))
            return play(kind.read(data))
    return None
