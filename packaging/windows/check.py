"""The installer's whole life, in a Wine prefix that has seen neither Python nor Qt."""

import filecmp
import re
import subprocess
import sys
import time
from pathlib import Path

from environment import PYTHON, ROOT, prepare
from probes import desktop
from probes.desktop import expect, wait_for
from project import FILE_TYPES, PROBES
from windows import wine
from windows.build import INSTALLER, WORK, site_packages, windows_python

_ENDINGS = [ending for endings in FILE_TYPES.values() for ending in endings]
_LINK_KEY = r"HKCU\Software\Classes\msqt"
_UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\msqt"
_GUI_SUBSYSTEM = 2


def check_windows(_arguments: list[str]) -> None:
    """Under Wine: install the Windows installer from dist/, play, compare boards with Linux, and uninstall."""
    if not INSTALLER.exists():
        sys.exit(f"There is no {INSTALLER}. Run the windows command first.")
    prepare(packages=[*wine.PACKAGES, *desktop.PACKAGES])
    qt_core = site_packages(windows_python()) / "PySide6" / "Qt6Core.dll"
    with desktop.private_display() as display, wine.new_prefix(WORK / "check", qt_core, DISPLAY=display) as prefix:
        prefix.run(INSTALLER, "/S")
        (program,) = prefix.drive.glob("users/*/AppData/Local/Programs/msqt")
        (shortcut,) = prefix.drive.glob("users/*/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/msqt.lnk")
        expect(_subsystem(program / "msqt.exe") == _GUI_SUBSYSTEM, "msqt.exe asks for no console window")
        expect(_registered(prefix) == [True, True], "the link handler and the uninstaller are registered")
        _play(prefix, program, shortcut)
        _install_again(prefix, program)
        _compare_boards(prefix, program)
        _uninstall(prefix, program, shortcut)


def _play(prefix: wine.Wine, program: Path, shortcut: Path) -> None:
    command = program / "msqt-cli.exe"
    board, link = (prefix.run(command, *desktop.GENERATE, "--format", form) for form in ("text", "link"))
    (prefix.drive / "game.rawvf").write_bytes(desktop.REPLAY)
    expect('"result": "won"' in prefix.run(command, "review", "--json", r"C:\game.rawvf"), "review reads a replay")
    (prefix.drive / "shot.jpg").write_bytes(desktop.SCREENSHOT.read_bytes())
    expect(desktop.ITS_SAFE_CELL in prefix.run(command, "analyse", "--json", r"C:\shot.jpg"), "analyse reads a JPEG")
    expect(_offered_for(prefix) == _ENDINGS, "msqt is offered for replays and boards")
    # Windows shows the user's classes under HKCR as well, where links are looked up. Wine does not.
    prefix.run("reg", "copy", _LINK_KEY, r"HKCR\msqt", "/s", "/f")
    game = prefix.in_background("start", "/wait", shortcut)
    wait_for(desktop.window_is_active, "the Start menu entry opens a window")
    prefix.run("start", "/wait", link.strip())
    time.sleep(3)  # nothing outside the window tells when it has read the link
    desktop.open_safe_cells(board)
    wait_for(lambda: _has_the_win(prefix, program), "a link's game is won and recorded")
    desktop.press("ctrl+equal")
    settings = "users/*/AppData/Roaming/msqt/settings.ini"
    wait_for(
        lambda: any(re.search("cell_size=[1-9]", path.read_text()) for path in prefix.drive.glob(settings)),
        "Ctrl works with a symbol",
    )
    desktop.press("ctrl+q")
    wait_for(game.done, "the window closes")


def _install_again(prefix: wine.Wine, program: Path) -> None:
    game = prefix.in_background(program / "msqt.exe")
    wait_for(desktop.window_is_active, "msqt starts again")
    expect(prefix.attempt(INSTALLER, "/S").returncode, "the installer refuses to replace a running msqt")
    desktop.press("ctrl+q")
    expect(game.result(60).returncode == 0, "msqt exits cleanly")
    (stale := program / "_internal" / "stale.dll").touch()
    prefix.run(INSTALLER, "/S")
    expect(not stale.exists() and _has_the_win(prefix, program), "an upgrade drops old files and keeps the statistics")


def _has_the_win(prefix: wine.Wine, program: Path) -> bool:
    return desktop.has_the_win(prefix.run(program / "msqt-cli.exe", "stats", "--json"))


def _compare_boards(prefix: wine.Wine, program: Path) -> None:
    """The frozen program runs no scripts, so this uses the Python that it was frozen from, with the same core."""
    python = windows_python()
    frozen, source = program / "_internal" / "msqt" / "_core", site_packages(python) / "msqt" / "_core"
    kernels = [path.name for path in source.glob("*.pyd")]
    expect(kernels and filecmp.cmpfiles(frozen, source, kernels, shallow=False)[0] == kernels, "the core is as built")
    probe = (PROBES / "print_boards.py", ROOT / "tests" / "cases")
    on_linux = subprocess.check_output([PYTHON, *probe], text=True)
    vectors, *boards = on_linux.splitlines()
    on_windows = prefix.run(python / "python.exe", *probe)
    expect(on_windows == on_linux, f"{vectors} and {len(boards)} no-guess boards are the same as on Linux")


def _uninstall(prefix: wine.Wine, program: Path, shortcut: Path) -> None:
    (home,) = prefix.drive.glob("users/*/AppData/Roaming/msqt")
    before = _contents(home)
    expect(home / "errors.log" not in before, "msqt has logged no error")
    prefix.run(program / "uninstall.exe", "/S")
    prefix.server("--wait")  # the uninstaller hands over to a copy of itself, so that it can be deleted
    expect(not program.exists() and not shortcut.exists(), "uninstalling removes the program and its menu entry")
    expect(_registered(prefix) == [False, False], "and both registrations")
    expect(_offered_for(prefix) == [], "and its offers to open files")
    expect(before and before == _contents(home), "the player's data stays")


def _contents(folder: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def _registered(prefix: wine.Wine) -> list[bool]:
    return [prefix.attempt("reg", "query", key).returncode == 0 for key in (_LINK_KEY, _UNINSTALL_KEY)]


def _offered_for(prefix: wine.Wine) -> list[str]:
    keys = {ending: rf"HKCU\Software\Classes\.{ending}\OpenWithProgids" for ending in _ENDINGS}
    return [
        ending for ending, key in keys.items() if prefix.attempt("reg", "query", key, "/v", "msqt.file").returncode == 0
    ]


def _subsystem(executable: Path) -> int:
    """Read the field of the PE header from which Windows decides whether to open a console."""
    data = executable.read_bytes()
    field = int.from_bytes(data[0x3C:0x40], "little") + 0x5C
    return int.from_bytes(data[field : field + 2], "little")
