"""Building the .deb: the frozen program in /usr/lib/msqt, and the files that a desktop looks for."""

import datetime
import email.utils
import gzip
import hashlib
import shutil
import subprocess
import sys
from pathlib import Path

from environment import BUILD, ROOT, SCRIPTS, prepare, run, say
from frozen import freezing, notices
from project import (
    APP_ID,
    DESKTOP_TEXTS,
    DIST,
    FILE_TYPES,
    LANGUAGES,
    PUBLISHER,
    VERSION,
    emptied,
    filled,
    sized,
    translated,
)

_HERE = Path(__file__).parent
_WORK = BUILD / "deb"
_MAINTAINER = f"{PUBLISHER} <maintainers@msqt.invalid>"
_MOST_BYTES = 45_000_000
# dpkg-shlibdeps names the package of each library that Qt's plugins link to, so all of them have to be installed.
_PACKAGES = (
    "dpkg-dev", "binutils", "xz-utils", "libwayland-client0", "libwayland-cursor0", "libxcb-image0", "libxcb-randr0",
    "libxcb-render-util0", "libxcb-xkb1",
)  # fmt: skip


def deb(_arguments: list[str]) -> None:
    """Build the self-contained .deb into dist/ (on Debian)."""
    package = package_path()
    prepare("package", packages=_PACKAGES)
    site_packages = freezing.freeze_natively(_WORK)
    tree = emptied(_WORK / "debian" / "msqt")
    _add_program(tree)
    _add_desktop_files(tree / "usr" / "share")
    _add_notices(tree / "usr" / "share" / "doc" / "msqt", site_packages)
    _add_control_files(tree)
    _set_permissions(tree)
    say("Packing")
    DIST.mkdir(exist_ok=True)
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, package)
    if package.stat().st_size > _MOST_BYTES:
        sys.exit(f"{sized(package)} is over its limit of {_MOST_BYTES / 1e6:.0f} MB.")
    say(f"Built {sized(package)}")


def package_path() -> Path:
    return DIST / f"msqt_{VERSION}_{_architecture()}.deb"


def _architecture() -> str:
    if not shutil.which("dpkg"):
        sys.exit("The .deb is built on Debian, or on a system derived from it.")
    return subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()


def _add_program(tree: Path) -> None:
    program = shutil.copytree(_WORK / "frozen" / "msqt", tree / "usr" / "lib" / "msqt", symlinks=True)
    # Only Python's own files: strip can corrupt a library that a wheel's maker has edited with patchelf.
    pythons = [*program.glob("_internal/libpython*"), *program.glob("_internal/python3*/lib-dynload/*.so")]
    run("strip", "--strip-unneeded", "--remove-section=.comment", *pythons)
    run("strip", "--strip-unneeded", *program.glob("_internal/charset_normalizer/*.so"))  # which links to no other
    run(SCRIPTS / "patchelf", "--remove-rpath", *pythons)  # or they would look for libraries in the builder's home
    (tree / "usr" / "games").mkdir()
    (tree / "usr" / "games" / "msqt").symlink_to("../lib/msqt/msqt")


def _add_desktop_files(share: Path) -> None:
    now = datetime.datetime.now(datetime.UTC)
    fields = {"day": now.date(), "moment": email.utils.format_datetime(now), "maintainer": _MAINTAINER}
    fields["texts"] = _desktop_texts(share.parent / "lib" / "msqt")
    fields["if_it_has_expat"] = "" if "pyexpat" in sys.builtin_module_names else "# This one has not: "
    for kind, endings in FILE_TYPES.items():
        fields[kind] = "\n    ".join(f'<glob pattern="*.{ending}" weight="40"/>' for ending in endings)
    templates = {
        "mime.xml": "mime/packages/msqt.xml",
        "msqt.desktop": "applications/msqt.desktop",
        "metainfo.xml": f"metainfo/{APP_ID}.metainfo.xml",
        "msqt.6": "man/man6/msqt.6.gz",
        "changelog": "doc/msqt/changelog.gz",
        "lintian-overrides": "lintian/overrides/msqt",
    }
    for template, target in templates.items():
        _write(share / target, filled(_HERE / template, **fields).encode())
    icons = share / "icons" / "hicolor"
    _write(icons / "scalable" / "apps" / "msqt.svg", freezing.ICON.read_bytes())
    for picture in (_WORK / "icons").glob("*.png"):
        _write(icons / f"{picture.stem}x{picture.stem}" / "apps" / "msqt.png", picture.read_bytes())


def _desktop_texts(program: Path) -> str:
    lines = []
    for key, text in DESKTOP_TEXTS.items():
        lines.append(f"{key}={text}")
        lines += (f"{key}[{each}]={translated(text, each, program)}" for each in LANGUAGES)
    return "\n".join(lines)


def _add_notices(doc: Path, site_packages: Path) -> None:
    notices.write(doc / "licences", site_packages, {})
    parts = [
        (ROOT / "LICENSE").read_text("utf-8"),
        (doc / "licences" / "README.txt").read_text("utf-8"),
        "Those files are in /usr/share/doc/msqt/licences.\n"
        "LGPL-3, GPL-3 and Apache-2.0 are also in /usr/share/common-licenses.\n",
    ]
    _write(doc / "copyright", "\n".join(parts).encode())


def _add_control_files(tree: Path) -> None:
    files = sorted(path for path in tree.rglob("*") if path.is_file() and not path.is_symlink())
    sums = [f"{hashlib.md5(path.read_bytes()).hexdigest()}  {path.relative_to(tree)}\n" for path in files]
    _write(tree / "DEBIAN" / "md5sums", "".join(sums).encode())
    # Qt loads its GTK theme only on a desktop that has GTK, so that is no dependency.
    binaries = [path for path in files if ".so" in path.suffixes or path.match("lib/msqt/msqt")]
    control = filled(
        _HERE / "control",
        architecture=_architecture(),
        maintainer=_MAINTAINER,
        kibibytes=sum(path.stat().st_size // 1024 + 1 for path in files),
        depends=_depends(tree, [path for path in binaries if path.name != "libqgtk3.so"]),
    )
    _write(tree / "DEBIAN" / "control", control.encode())


def _depends(tree: Path, binaries: list[Path]) -> str:
    (tree.parent / "control").touch()  # dpkg-shlibdeps insists on a source package around the tree
    private = [f"-l{folder}" for folder in sorted({path.parent for path in binaries})]
    command = ["dpkg-shlibdeps", "-O", "--warnings=0", *private, *map(str, binaries)]
    return subprocess.check_output(command, cwd=_WORK, text=True).strip().removeprefix("shlibs:Depends=")


def _set_permissions(tree: Path) -> None:
    """Whatever the builder's umask, everyone can read everything and run the launcher."""
    for path in (tree, *tree.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path.match("lib/msqt/msqt") else 0o644)


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(data, mtime=0) if path.suffix == ".gz" else data)
