"""The licence notices of everything in the frozen program, collected as it is built."""

import shutil
import sys
import sysconfig
import tempfile
from collections.abc import Mapping
from importlib.metadata import Distribution, distributions
from pathlib import Path

from environment import BUILD, ROOT, run
from project import filled

_DEBIANS = BUILD / "notices"  # a machine without apt needs a copy of this folder

# Qt's wheels come with no licence text, and Python's leaves out the libraries inside it. Debian records both.
_DEBIAN_PACKAGES = {
    "qt-base": "qt6-qpa-plugins",
    "qt-svg": "qt6-svg-dev",
    "qt-wayland": "qt6-wayland",
    "icu": "icu-devtools",
    "pcre2": "libpcre2-8-0",
    "harfbuzz": "libharfbuzz0b",
    "freetype": "libfreetype6",
    "libpng": "libpng-dev",
    "libjpeg": "libjpeg62-turbo",
    "zlib": "zlib1g",
    "double-conversion": "libdouble-conversion3",
    "md4c": "libmd4c0",
    "python-libraries": f"{Path('/usr/bin/python3').resolve().name}-minimal",
}
# These wheels bring their own.
_WITH_LICENCES = ("numpy", "charset_normalizer", "miniaudio", "cffi", "platformdirs", "tqdm", "pyinstaller")
_COMMON_LICENCES = ("LGPL-3", "GPL-3", "Apache-2.0")


def write(folder: Path, site_packages: Path, extra: Mapping[str, Path]) -> None:
    """Fill a new folder with an index and one text for each component. `extra` names files or folders of licences."""
    bundled = {name: _distribution(name, site_packages) for name in ("PySide6_Essentials", *_WITH_LICENCES)}
    sources = {
        "msqt": ROOT / "LICENSE",
        "python": Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
        **{name: _licence_folder(bundled[name], site_packages) for name in _WITH_LICENCES},
        **{name: debian_copyright(name, package) for name, package in _DEBIAN_PACKAGES.items()},
        **{name: _common_licence(name) for name in _COMMON_LICENCES},
        **extra,
    }
    folder.mkdir(parents=True)
    for name, source in sources.items():
        (folder / f"{name}.txt").write_text(_text_of(source), "utf-8")
    versions = {name: distribution.version for name, distribution in bundled.items()}
    (folder / "README.txt").write_text(filled(Path(__file__).with_name("notices.txt"), **versions), "utf-8")


def debian_copyright(name: str, package: str) -> Path:
    """Return a Debian package's copyright file, without installing the package."""
    if not (kept := _DEBIANS / name).exists():
        _expect_debian()
        with tempfile.TemporaryDirectory() as temporary:
            folder = Path(temporary)
            run("apt-get", "-qq", "-o", "APT::Sandbox::User=root", "download", package, cwd=folder)
            run("dpkg-deb", "--extract", *folder.glob("*.deb"), folder)
            shutil.copy(folder / "usr" / "share" / "doc" / package / "copyright", kept)
    return kept


def _common_licence(name: str) -> Path:
    if not (kept := _DEBIANS / name).exists():
        _expect_debian()
        shutil.copy(Path("/usr/share/common-licenses", name), kept)
    return kept


def _expect_debian() -> None:
    if not shutil.which("apt-get"):
        sys.exit(f"Some licence texts come from Debian. Run the deb command there, and copy its {_DEBIANS} here.")
    _DEBIANS.mkdir(parents=True, exist_ok=True)


def _distribution(name: str, site_packages: Path) -> Distribution:
    (found,) = distributions(name=name, path=[str(site_packages)])
    return found


def _licence_folder(distribution: Distribution, site_packages: Path) -> Path:
    return site_packages / f"{distribution.name.replace('-', '_')}-{distribution.version}.dist-info" / "licenses"


def _text_of(source: Path) -> str:
    if source.is_file():
        return source.read_text("utf-8", "replace")
    # Microsoft's licence comes as plain text and in two other formats.
    files = sorted(path for path in source.rglob("*") if path.is_file() and path.suffix not in (".DOCX", ".RTF"))
    if not files:
        sys.exit(f"There is no licence text at {source}.")
    return "\n".join(f"==== {path.relative_to(source).as_posix()} ====\n\n{_text_of(path)}" for path in files)
