"""Telling a replay by its content."""

from msqt.formats.found import Replay
from msqt.formats.replays import avf, evf, mvf, rawvf, rmv
from msqt.formats.replays.clicks import play
from msqt.language import _
from msqt.rules.error import Error


def read(data: bytes, most_bytes: int) -> Replay | None:
    """Return None if this is no replay."""
    for kind in (rmv, mvf, rawvf, avf, evf):
        if kind.recognises(data):
            if len(data) > most_bytes:
                raise Error(_("This replay is over 20 MB, which is more than msqt reads."))
            return play(kind.read(data))
    return None
