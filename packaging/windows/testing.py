"""The library's and the application's tests, on the Windows build."""

import sys

from environment import ROOT, prepare
from project import GROUPS
from windows import wine
from windows.build import WORK, install_into, site_packages, windows_python

_FOLDERS = "core", "rules", "logic", "formats", "storage", "app", "cli"
_FONTS = "/usr/share/fonts/truetype/dejavu"  # with no screen, Qt looks for none on Windows


def test_windows(arguments: list[str]) -> None:
    """Under Wine: run the tests that need no window; further arguments go to pytest in place of those folders."""
    prepare("package", packages=wine.PACKAGES)
    install_into(python := windows_python(), *GROUPS["test"], *GROUPS["test-windows"])
    qt_core = site_packages(python) / "PySide6" / "Qt6Core.dll"
    # Wine keeps the host's QT_ variables from a program, unless they start with WINE.
    paths = {"WINEPATH": f"Z:{python / 'Library' / 'bin'}", "WINEQT_QPA_FONTDIR": f"Z:{_FONTS}"}
    with wine.new_prefix(WORK / "tests", qt_core, **paths) as prefix:
        # ms_toollib, like all Rust, takes random numbers from a library of Windows 10 that Wine 8 lacks.
        wine.forward(prefix.system / "bcryptprimitives.dll", {"ProcessPrng": "advapi32.SystemFunction036"})
        tests = arguments or [f"tests/{name}" for name in _FOLDERS]
        options = "-q", "--color=no", "--numprocesses=2", "-m", "not full_disk", "-p", "no:cacheprovider"
        result = prefix.attempt(python / "python.exe", "-P", "-m", "pytest", *options, *tests, folder=ROOT)
    print(result.stdout, result.stderr)
    sys.exit(result.returncode)
