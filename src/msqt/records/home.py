"""The folder for everything that is stored."""

import os
import sys
from pathlib import Path


def home() -> Path:
    """Return MSQT_HOME, or the platform's usual folder. It may not exist yet."""
    if chosen := os.environ.get("MSQT_HOME"):
        return Path(chosen).expanduser().absolute()
    if sys.platform == "win32":
        return Path(os.environ.get("APPDATA") or Path.home() / "AppData/Roaming") / "msqt"
    if sys.platform == "darwin":
        return Path.home() / "Library/Application Support/msqt"
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "msqt"
