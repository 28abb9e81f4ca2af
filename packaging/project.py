"""What every package needs to know about the project."""

import gettext
import runpy
import shutil
import tomllib
from pathlib import Path
from string import Template

from environment import ROOT

DIST = ROOT / "dist"
PROBES = ROOT / "packaging" / "probes"

_PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
VERSION: str = runpy.run_path(str(ROOT / "src" / "msqt" / "version.py"))["VERSION"]
SUMMARY: str = _PYPROJECT["project"]["description"]
DEPENDENCIES: list[str] = _PYPROJECT["project"]["dependencies"]
GROUPS: dict[str, list[str]] = _PYPROJECT["dependency-groups"]
LANGUAGES = sorted(path.stem for path in ROOT.glob("translations/*.po"))  # besides English
DESKTOP_TEXTS = {"GenericName": "Minesweeper", "Comment": SUMMARY, "Keywords": "minesweeper;mines;puzzle;logic;"}
INSTALLER_TEXTS = {
    "Summary": SUMMARY,
    "Welcome": "This installs msqt for you alone, adds it to the Start menu, and lets it open msqt:// links, boards "
    "and replays.",
    "Removal": "msqt will be removed. Your games, statistics and settings will stay.",
    "Running": "msqt is still running. Close it first.",
    "TooOld": "msqt needs Windows 10 version 1809 or later.",
    "FileType": "Minesweeper replay or board",
}
FILE_TYPES = {"replay": ("avf", "rmv", "evf", "mvf", "rawvf"), "board": ("mbf", "abf", "mine", "board")}
PUBLISHER = "The msqt maintainers"
APP_ID = "local.msqt.Minesweeper"  # AppStream and macOS want a reversed domain, and the project has none


def emptied(folder: Path) -> Path:
    """Return the folder, newly made, so that nothing of an earlier build gets into this one."""
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def filled(template: Path, **fields: object) -> str:
    """Return a file's text with $version, $summary, $publisher, $app_id and these fields filled in."""
    known = {"version": VERSION, "summary": SUMMARY, "publisher": PUBLISHER, "app_id": APP_ID}
    return Template(template.read_text("utf-8")).substitute(known | fields)


def translated(text: str, language: str, program: Path) -> str:
    """Look a text up in the catalogues of a frozen program."""
    catalogues = program / "_internal" / "msqt" / "resources" / "languages"
    return text if language == "en" else gettext.translation("msqt", catalogues, [language]).gettext(text)


def sized(package: Path) -> str:
    return f"{package.relative_to(ROOT)} ({package.stat().st_size / 1e6:.1f} MB)"
