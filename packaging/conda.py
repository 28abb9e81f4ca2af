"""Programs from conda-forge, for the few things that neither Debian nor PyPI has."""

import json
import shutil
import sys
from collections.abc import Collection
from pathlib import Path

from environment import BUILD, run, say


def install(name: str, *packages: str, platform: str | None = None) -> Path:
    """Return a folder that holds these packages."""
    prefix = BUILD / "conda" / name
    receipt = prefix / "requested"
    if receipt.exists() and receipt.read_text() == str(packages):
        return prefix
    if not shutil.which("micromamba"):
        sys.exit(f"This needs micromamba on the PATH, to get {' and '.join(packages)} from conda-forge.")
    say(f"Installing with micromamba: {' '.join(packages)}")
    options = ["--override-channels", "--channel", "conda-forge", *(["--platform", platform] if platform else [])]
    run("micromamba", "create", "--quiet", "--yes", "--prefix", prefix, *options, *packages)
    receipt.write_text(str(packages))
    return prefix


def licence_folders(prefix: Path, file_names: Collection[str]) -> dict[str, Path]:
    """Return, by package, the folder of licences of each package that one of these files came from."""
    names = {name.lower() for name in file_names}
    records = [json.loads(path.read_text("utf-8")) for path in prefix.glob("conda-meta/*.json")]
    return {
        record["name"]: Path(record["extracted_package_dir"], "info", "licenses")
        for record in records
        if any(Path(file).name.lower() in names for file in record["files"])
        and record["license"] != "blessing"  # SQLite is in the public domain, and has no text
    }
