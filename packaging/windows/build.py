"""Building the installer: the core with MinGW, the frozen program under Wine, then NSIS."""

import sys
from pathlib import Path

import conda
import wheels
from environment import BUILD, pip_install, prepare, run, say
from frozen import freezing, notices
from project import DIST, GROUPS, INSTALLER_TEXTS, PUBLISHER, VERSION, emptied, sized, translated
from windows import wine

INSTALLER = DIST / f"msqt-{VERSION}-setup.exe"
WORK = BUILD / "windows"

_HERE = Path(__file__).parent
_PYTHON_VERSION = "3.11"  # 3.12 crashes Wine 8
# The first is the default.
_NSIS_LANGUAGES = {"en": "English", "es": "Spanish", "ru": "Russian", "zh_CN": "SimpChinese"}


def windows(_arguments: list[str]) -> None:
    """Build the Windows installer into dist/ (on Debian, with micromamba)."""
    if sys.platform != "linux":
        sys.exit("The Windows installer is built on Linux, with MinGW and Wine.")
    python = windows_python()
    prepare("package", packages=[*wine.PACKAGES, "nsis"])
    install_into(python, *GROUPS["freeze"], *GROUPS["freeze-windows"])
    program = _freeze(python)
    _add_notices(program, python)
    _pack(program)
    say(f"Built {sized(INSTALLER)}")


def windows_python() -> Path:
    return conda.install("python", f"python={_PYTHON_VERSION}", platform="win-64")


def site_packages(python: Path) -> Path:
    return python / "Lib" / "site-packages"


def install_into(python: Path, *tools: str) -> None:
    built = wheels.build(
        "windows",
        f"build-dir={WORK / 'cmake'}",
        f"cmake.toolchain-file={_HERE / 'cmake' / 'mingw.cmake'}",
        f"cmake.define.WINDOWS_PYTHON={python}",
        "wheel.tags=cp311-abi3-win_amd64",
    )
    say("Installing msqt and its tools for Windows")
    platform = ("--platform=win_amd64", f"--python-version={_PYTHON_VERSION}", "--only-binary=:all:", "--no-compile")
    pip_install("--target", emptied(site_packages(python)), *platform, built, *tools)


def _freeze(python: Path) -> Path:
    freezing.draw_icons(WORK)
    qt_core = site_packages(python) / "PySide6" / "Qt6Core.dll"
    with wine.new_prefix(WORK / "wine", qt_core, WINEPATH=f"Z:{python / 'Library' / 'bin'}") as prefix:
        say("Freezing under Wine")
        prefix.run(python / "python.exe", *freezing.pyinstaller(WORK))
    return WORK / "frozen" / "msqt"


def _add_notices(program: Path, python: Path) -> None:
    from_conda = conda.licence_folders(python, {path.name for path in program.rglob("*.dll")})
    from_debian = {name: notices.debian_copyright(name, f"{name}-common") for name in ("mingw-w64", "nsis")}
    notices.write(program / "licences", site_packages(python), from_conda | from_debian)


def _write_texts(program: Path) -> Path:
    lines = []
    for code, language in _NSIS_LANGUAGES.items():
        lines.append(f"!insertmacro MUI_LANGUAGE {language}")
        for name, text in INSTALLER_TEXTS.items():
            quoted = translated(text, code, program).replace("$", "$$").replace('"', '$\\"')
            lines.append(f'LangString {name} ${{LANG_{language.upper()}}} "{quoted}"')
    (path := WORK / "texts.nsh").write_text("\n".join(lines), "utf-8-sig")
    return path


def _pack(program: Path) -> None:
    say("Packing")
    DIST.mkdir(exist_ok=True)
    values = {
        "VERSION": VERSION,
        "TEXTS": _write_texts(program),
        "PUBLISHER": PUBLISHER,
        "PROGRAM": program,
        "ICON": WORK / "icons" / "msqt.ico",
        "INSTALLER": INSTALLER,
    }
    run("makensis", "-V2", "-WX", *(f"-D{name}={value}" for name, value in values.items()), _HERE / "installer.nsi")
