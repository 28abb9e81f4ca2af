"""Turning msqt into a folder that runs without Python."""

from pathlib import Path

import wheels
from environment import PYTHON, ROOT, run, say
from project import GROUPS, emptied

ICON = ROOT / "resources" / "icons" / "msqt.svg"
_HERE = Path(__file__).parent


def draw_icons(work: Path) -> None:
    """Fill `work`/icons with SIZE.png, msqt.ico and msqt.icns."""
    run(PYTHON, _HERE / "draw_icons.py", ICON, emptied(work / "icons"))


def pyinstaller(work: Path) -> list[str | Path]:
    """Return the arguments with which a Python freezes its msqt into `work`/frozen."""
    folders = ("--distpath", emptied(work / "frozen"), "--workpath", emptied(work / "analysis"))
    return ["-I", "-m", "PyInstaller", "--log-level=WARN", *folders, _HERE / "msqt.spec", "--", work / "icons"]


def freeze_natively(work: Path) -> Path:
    """Freeze for this machine. Return the site-packages that it was done from."""
    # Freezing the checkout's environment would take in whatever the tests and linters brought with them.
    python = wheels.installed(work / "venv", wheels.native(), *GROUPS["freeze"])
    draw_icons(work)
    say("Freezing")
    run(python, *pyinstaller(work))
    (site_packages,) = work.glob("venv/lib/python*/site-packages")
    return site_packages
