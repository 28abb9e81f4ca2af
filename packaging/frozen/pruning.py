"""What to leave out of the frozen program. msqt.spec uses this, inside PyInstaller."""

import re
import sys
from pathlib import PurePath

from PyInstaller.depend.bindepend import get_imports

from project import LANGUAGES

Entry = tuple[str, str, str]  # PyInstaller's: the path in the bundle, the source, the kind

# Something imports each of these on a path that msqt never takes. Without OpenSSL, hashlib uses its own SHA-256.
UNUSED_MODULES = [
    "_hashlib", "ssl", "_ssl", "bz2", "lzma", "readline", "curses", "tkinter", "xml", "pyexpat", "asyncio",
    "multiprocessing", "unittest", "pydoc", "doctest", "pdb", "setuptools", "numpy.f2py", "numpy.testing",
    "PySide6.QtNetwork", "cffi", "pycparser",
]  # fmt: skip

_USED_PLUGINS = re.compile(
    r"""
      platforms/(lib)?q(xcb|wayland|windows|cocoa|offscreen)\.
    | imageformats/(lib)?q(svg|jpeg)\.
    | iconengines/
    | platforminputcontexts/lib(compose|ibus)   # typing accents and other scripts
    | platformthemes/libq(gtk3|xdgdesktopportal)  # the desktop's font, file dialog and colour scheme
    | wayland-shell-integration/libxdg-shell
    | wayland-decoration-client/
    """,
    re.VERBOSE,
)
# Windows 10 has the C runtime and ICU. Copies from the build machine would shadow them.
_PART_OF_WINDOWS = re.compile(r"(api-ms-win-.*|ucrtbase|icu.*)\.dll")


def needed(entries: list[Entry]) -> list[Entry]:
    """Return the entries without Qt's unused plugins and translations, and without the libraries only those need."""
    entries = [entry for entry in entries if not _is_unwanted(PurePath(entry[0]))]
    if sys.platform == "darwin":  # a framework is a tree of files and links, which has to stay whole
        return entries
    used = _linked([entry for entry in entries if entry[2] in ("BINARY", "EXTENSION")])
    return [entry for entry in entries if entry[2] not in ("BINARY", "SYMLINK") or _name(entry[0]) in used]


def _is_unwanted(path: PurePath) -> bool:
    if "plugins" in path.parts:
        return not _USED_PLUGINS.match(path.as_posix().partition("plugins/")[2])
    if path.suffix == ".qm":
        return path.stem.removeprefix("qtbase_") not in LANGUAGES
    return bool(_PART_OF_WINDOWS.fullmatch(path.name.lower()))


def _linked(binaries: list[Entry]) -> set[str]:
    """Return the names of what is loaded by name (Python, its extensions, Qt's plugins) and of all they link to."""
    sources = {_name(path): source for path, source, _ in binaries}
    pending = {
        _name(path)
        for path, _, kind in binaries
        if kind == "EXTENSION" or "plugins" in PurePath(path).parts or re.match("(lib)?python3", _name(path))
    }
    used: set[str] = set()
    while pending:
        used.add(name := pending.pop())
        pending |= ({_name(library) for library, _ in get_imports(sources[name])} & sources.keys()) - used
    return used


def _name(path: str) -> str:
    return PurePath(path).name.lower()
