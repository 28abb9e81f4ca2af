"""Setting a machine up: system packages, the virtual environment and the build. Standard library only."""

import hashlib
import os
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Iterable, Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")

# Debian's names.
TO_BUILD = ("gcc", "libc6-dev")
TO_PLAY = (
    "libegl1", "libgl1", "libdbus-1-3", "libfontconfig1", "libglib2.0-0", "fonts-dejavu-core", "libxkbcommon0",
    "libxkbcommon-x11-0", "libxcb-cursor0", "libxcb-icccm4", "libxcb-keysyms1", "libxcb-shape0",
    "fonts-wqy-microhei",
)  # fmt: skip
TO_TEST = (
    "xvfb", "xserver-xorg-video-dummy", "xdotool", "openbox", "dbus", "at-spi2-core", "python3-pyatspi", "orca",
    "procps", "git", "pulseaudio", "pulseaudio-utils", "sgt-puzzles",
)  # fmt: skip
TO_TRAIN = tuple(
    f"fonts-{name}"
    for name in (
        "b612 cabin cantarell comfortaa comic-neue crosextra-caladea crosextra-carlito dejavu firacode font-awesome "
        "freefont-ttf hack inconsolata inter jetbrains-mono jura lato league-spartan liberation2 "
        "material-design-icons-iconfont noto-color-emoji noto-mono open-sans oxygen play quicksand roboto-slab "
        "roboto-unhinted symbola urw-base35 wine"
    ).split()
)


def say(text: str) -> None:
    print(f"== {text}", file=sys.stderr, flush=True)


def run(*command: str | Path, env: Mapping[str, str] | None = None, cwd: Path = ROOT) -> None:
    """Run a command with `env` added to the environment, and stop here if it fails."""
    path = os.pathsep.join([str(SCRIPTS), os.environ.get("PATH", "")])
    if status := subprocess.call(command, cwd=cwd, env={**os.environ, "PATH": path, **(env or {})}):
        sys.exit(f"This failed with status {status}: {' '.join(map(str, command))}")


def pip_install(*arguments: str | Path) -> None:
    run(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *arguments)


def system_packages(names: Iterable[str]) -> None:
    """Install what is missing with apt. Without apt, name what is needed."""
    if not sys.platform.startswith("linux"):
        return
    if not shutil.which("apt-get"):
        say(f"If what follows fails, install your system's equivalents of these Debian packages: {' '.join(names)}")
        return
    listing = subprocess.check_output(
        ["dpkg-query", "-W", "-f", "${db:Status-Abbrev} ${Package} ${Provides}\n"], text=True
    )
    present = {name.rstrip(",") for line in listing.splitlines() if line[1:2] == "i" for name in line.split()}
    if missing := [name for name in names if name not in present]:
        say(f"Installing with apt: {' '.join(missing)}")
        if os.geteuid() != 0 and not shutil.which("sudo"):
            sys.exit("That needs root, and there is no sudo. Install those packages, then run this again.")
        apt = [*(["sudo"] if os.geteuid() != 0 else []), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        run(*apt, "update")
        run(*apt, "install", "--yes", "--no-install-recommends", *missing)


def prepare(*groups: str, packages: Iterable[str] = ()) -> None:
    """Make sure that msqt, these dependency groups and these system packages are installed and current."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    wanted = [
        *project["build-system"]["requires"],
        *project["project"]["dependencies"],
        *project["dependency-groups"]["build"],
    ]
    wanted += [requirement for group in groups for requirement in project["dependency-groups"][group]]
    system = [*TO_BUILD, *_python_packages(), *TO_PLAY, *packages]
    if not PYTHON.exists() or not _done(system):
        system_packages(system)
    if not PYTHON.exists() or not (VENV / "done").exists():
        say(f"Creating {VENV}")
        run(sys.executable, "-m", "venv", "--clear", VENV)
    _mark_done(system)
    if not _done(wanted):
        say(f"Installing {', '.join(wanted)}")
        pip_install(*wanted)
        _mark_done(wanted)
    built, sources = VENV / "built", _digest(_build_inputs())
    if not built.exists() or built.read_text() != sources:
        say("Building msqt")
        pip_install(
            "--no-deps", "--no-build-isolation", f"--config-settings=build-dir={VENV / 'cmake'}", "--editable", ROOT
        )
        built.write_text(sources)


def _python_packages() -> list[str]:
    """Debian's own Python comes without its headers and without venv."""
    python = f"python{sysconfig.get_python_version()}"
    return [f"{python}-dev", f"{python}-venv"] if sys.base_prefix == "/usr" else []


def _build_inputs() -> Iterable[str]:
    """Python sources are used in place, so only their names matter."""
    yield str(ROOT)
    yield from (path.relative_to(ROOT).as_posix() for path in sorted(ROOT.glob("src/msqt/**/*.py")))
    for pattern in ("pyproject.toml", "CMakeLists.txt", "src/_core/*", "resources/**/*", "translations/*"):
        yield from (path.name + path.read_bytes().hex() for path in sorted(ROOT.glob(pattern)) if path.is_file())


def _digest(parts: Iterable[str]) -> str:
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()


def _done(names: list[str]) -> bool:
    return (VENV / "done" / _digest(names)).exists()


def _mark_done(names: list[str]) -> None:
    (VENV / "done").mkdir(exist_ok=True)
    (VENV / "done" / _digest(names)).touch()
