"""The sdist and the wheel, and the check that an installation from them plays."""

import argparse
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from environment import BUILD, PYTHON, ROOT, SCRIPTS, VENV, prepare, run, say
from probes.desktop import ITS_SAFE_CELL, SCREENSHOT, expect
from project import DEPENDENCIES, DIST, PROBES, VERSION, emptied, sized

SDIST = DIST / f"msqt-{VERSION}.tar.gz"


def wheel(_arguments: list[str]) -> None:
    """Build the sdist and this platform's wheel into dist/."""
    for package in _release():
        say(f"Built {sized(package)}")


def check_wheel(arguments: list[str]) -> None:
    """Build the wheel, install it outside the checkout and play a game; --help has the variations."""
    parser = argparse.ArgumentParser("bootstrap.py check-wheel")
    parser.add_argument("--source", choices=["wheel", "sdist", "git"], default="wheel", help="git: the last commit")
    parser.add_argument("--python", default=sys.executable, help="the interpreter to install for")
    parser.add_argument("--lowest", action="store_true", help="use the lowest declared version of each dependency")
    options = parser.parse_args(arguments)
    sdist, built = _release()
    source = {"wheel": str(built), "sdist": str(sdist), "git": f"git+{ROOT.as_uri()}"}[options.source]
    pins = [requirement.replace(">=", "==") for requirement in DEPENDENCIES if options.lowest]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        python = installed(folder / "venv", source, *pins, interpreter=options.python)
        environment = {"QT_QPA_PLATFORM": "offscreen", "MSQT_HOME": str(folder / "home")}
        run(python.with_name("msqt"), "generate", "--no-guess", "--format", "link", env=environment, cwd=folder)
        read = subprocess.check_output(
            [python.with_name("msqt"), "analyse", "--json", SCREENSHOT], text=True, cwd=folder
        )
        expect(ITS_SAFE_CELL in read, "analyse reads a JPEG")
        run(python, "-I", PROBES / "play_widget.py", env=environment, cwd=folder)


def native() -> Path:
    """Return a wheel for this machine. It shares the checkout's build folder, so the core is compiled only once."""
    return build("native", f"build-dir={VENV / 'cmake'}")


def build(name: str, *settings: str) -> Path:
    """Return a wheel built with these scikit-build-core settings, having checked that it lacks nothing."""
    prepare("package")
    say("Building the wheel")
    folder = emptied(BUILD / "wheels" / name)
    _frontend("--wheel", folder, *(f"--config-setting={setting}" for setting in settings))
    (built,) = folder.iterdir()
    if missing := _missing_from(built):
        sys.exit(f"{built.name} lacks {', '.join(missing)}")
    return built


def installed(folder: Path, *requirements: str | Path, interpreter: str = sys.executable) -> Path:
    """Return the Python of a new virtual environment that holds these and nothing else."""
    say(f"Installing {', '.join(map(str, requirements))} into {folder}")
    run(interpreter, "-m", "venv", "--clear", "--without-pip", folder)
    python = folder / PYTHON.relative_to(VENV)
    options = ("--quiet", "--disable-pip-version-check", "--no-compile")
    run(PYTHON, "-m", "pip", "--python", python, "install", *options, *requirements)
    return python


def _release() -> tuple[Path, Path]:
    built = native()
    if sys.platform == "linux":  # the same files, tagged with the oldest C library that they run on
        folder = emptied(BUILD / "wheels" / "manylinux")
        run(SCRIPTS / "auditwheel", "repair", "--wheel-dir", folder, built)
        (built,) = folder.iterdir()
    _frontend("--sdist", DIST)
    return SDIST, Path(shutil.copy(built, DIST))


def _frontend(kind: str, folder: Path, *options: str) -> None:
    # -P keeps the checkout's build/ and packaging/ from being taken for the modules of those names.
    run(PYTHON, "-P", "-m", "build", "--quiet", "--no-isolation", kind, "--outdir", folder, *options)


def _missing_from(built: Path) -> list[str]:
    with zipfile.ZipFile(built) as archive:
        names = archive.namelist()
    wanted = ["msqt/py.typed"]
    wanted += [path.relative_to(ROOT / "src").as_posix() for path in ROOT.glob("src/msqt/**/*.py")]
    wanted += [f"msqt/_core/{path.name}" for path in ROOT.glob("src/msqt/_core/*.pyi")]
    wanted += [f"msqt/{path.relative_to(ROOT).as_posix()}" for path in ROOT.glob("resources/**/*.*")]
    wanted += [f"msqt/resources/languages/{path.stem}/LC_MESSAGES/msqt.mo" for path in ROOT.glob("translations/*.po")]
    extension = "pyd" if "-win" in built.name else "abi3.so"
    wanted += [f"msqt/_core/{path.stem}.{extension}" for path in ROOT.glob("src/_core/*.pyx")]
    return sorted(set(wanted) - set(names))
