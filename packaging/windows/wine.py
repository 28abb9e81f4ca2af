"""A Wine prefix with just enough of Windows 10 to run Python and Qt."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath

import conda
from environment import run, say
from project import emptied

PACKAGES = ("wine", "wine64", "gcc-mingw-w64-x86-64-win32")
_PATIENCE = 1200  # seconds


class Wine:
    def __init__(self, prefix: Path, environment: Mapping[str, str]) -> None:
        self.drive = prefix / "drive_c"
        self.system = self.drive / "windows" / "system32"
        self.environment = {
            **{name: value for name, value in os.environ.items() if name not in ("DISPLAY", "MSQT_HOME")},
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            # No offer to download Mono and Gecko, and no entries in this machine's menus.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=;ucrtbase=n,b",
            **environment,
        }

    def attempt(self, *command: str | Path, folder: Path | None = None) -> subprocess.CompletedProcess[str]:
        """Run a Windows program. Paths are this machine's."""
        arguments = [self._windows_path(part) if isinstance(part, Path) else part for part in command]
        # All three streams are pipes: Python under Wine cannot start with a file or a device for one.
        return subprocess.run(
            ["wine", *arguments],
            env=self.environment,
            cwd=folder or self.drive.parent,
            input="",
            capture_output=True,
            text=True,
            errors="replace",
            timeout=_PATIENCE,
        )

    def run(self, *command: str | Path) -> str:
        """Return what a Windows program prints, and stop here if it fails."""
        result = self.attempt(*command)
        if result.returncode:
            sys.exit(f"{result.stdout}{result.stderr}This failed with status {result.returncode}: {command}")
        return result.stdout

    def in_background(self, *command: str | Path) -> Future[subprocess.CompletedProcess[str]]:
        return ThreadPoolExecutor(1).submit(self.attempt, *command)

    def server(self, option: str) -> None:
        subprocess.run(["wineserver", option], env=self.environment, timeout=_PATIENCE)

    def _windows_path(self, path: Path) -> str:
        if path.is_relative_to(self.drive):
            return str(PureWindowsPath("C:/", path.relative_to(self.drive)))
        return str(PureWindowsPath("Z:", path))


@contextmanager
def new_prefix(folder: Path, qt_core: Path, **environment: str) -> Iterator[Wine]:
    """Yield a Wine in which this Qt6Core.dll loads. Whatever still runs in it is ended afterwards."""
    say("Setting Wine up")
    libraries = conda.install("wine", "ucrt", "icu", platform="win-64") / "Library" / "bin"
    wine = Wine(emptied(folder), environment)
    try:
        wine.run("wineboot", "--init")
        wine.run("winecfg", "-v", "win10")
        wine.server("--wait")
        shutil.copy(libraries / "ucrtbase.dll", wine.system)  # Wine's own lacks functions that numpy calls
        _add_icu(wine.system, libraries, qt_core)
        for profile in wine.system.glob("spool/drivers/color/*.icm"):  # Qt crashes on Wine's colour profile
            profile.unlink()
        yield wine
    finally:
        wine.server("--kill")


def _add_icu(system: Path, libraries: Path, qt_core: Path) -> None:
    """Windows has an icuuc.dll and Wine has none. ICU's own will do, but its names end in its version."""
    (icu,) = libraries.glob("icuuc[0-9]*.dll")
    version = icu.stem.removeprefix("icuuc")
    for library in (icu, libraries / f"icudt{version}.dll"):
        shutil.copy(library, system)
    headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "--private-headers", qt_core], text=True)
    imports = headers.partition("DLL Name: icuuc.dll")[2].partition("\n\n")[0]
    names = re.findall(r"\b(?:u[a-z]*|UCNV)_\w+", imports)
    forward(system / "icuuc.dll", {name: f"{icu.stem}.{name}_{version}" for name in names})


def forward(library: Path, functions: Mapping[str, str]) -> None:
    """Make a DLL whose functions are those of others."""
    definition = library.with_suffix(".def")
    definition.write_text("EXPORTS\n" + "".join(f"{name} = {other}\n" for name, other in functions.items()))
    run("x86_64-w64-mingw32-gcc", "-shared", "-o", library, definition)
