"""The first moments of the program. The order of the imports is what makes them short."""

import builtins
import gc
import os
import signal
from pathlib import Path

from msqt.storage.files import home


def launch(source: str | None) -> int:
    """Open a window, or hand `source` to the one that is open. Return the exit status."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would swallow Ctrl+C; the game is saved as it goes
    gc.disable()  # `run` turns it on once the window is up; nearly all that is made before then lasts
    plain_import = builtins.__import__
    from msqt.ui.shell.instance import Instance

    # For `from __feature__`, which msqt does not use, PySide6 would read and keep the source of every later import.
    builtins.__import__ = plain_import
    if source and os.path.exists(source):  # noqa: PTH110 - Path.exists raises on a link too long for a name
        source = str(Path(source).absolute())  # the running window has a working folder of its own
    instance = Instance(home())
    if instance.hand_over(source or ""):
        return 0
    from msqt.ui.shell.application import run

    status = run(instance, source)
    instance.close()
    return status
