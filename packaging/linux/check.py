"""Debian's own checks of the .deb, then its whole life on a clean system."""

import platform
import shlex
import sys
import tempfile
from pathlib import Path

from environment import run, say, system_packages
from linux.build import package_path
from project import PROBES


def check_deb(arguments: list[str]) -> None:
    """Install the .deb from dist/ on a minimal Debian (this release, or the one named), play, and remove it."""
    package = package_path()
    if not package.exists():
        sys.exit(f"There is no {package}. Run the deb command first.")
    system_packages(["lintian", "desktop-file-utils", "appstream", "mmdebstrap"])
    with tempfile.TemporaryDirectory() as folder:
        run("dpkg-deb", "--extract", package, folder)
        run("desktop-file-validate", *Path(folder).glob("usr/share/applications/*"))
        run("appstreamcli", "validate", "--no-net", *Path(folder).glob("usr/share/metainfo/*"))
    run("lintian", "--fail-on", "error,warning", package)

    release = arguments[0] if arguments else platform.freedesktop_os_release()["VERSION_CODENAME"]
    say(f"Trying it on a minimal Debian {release}")
    hooks = [
        f"upload {shlex.quote(str(package))} /opt/msqt.deb",
        f"copy-in {shlex.quote(str(PROBES))} /opt",
        'chroot "$1" env --ignore-environment PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 sh /opt/probes/clean_debian.sh',
    ]
    options = [f"--customize-hook={hook}" for hook in hooks]
    run("mmdebstrap", "--variant=apt", "--include=passwd", "--format=null", *options, release)
