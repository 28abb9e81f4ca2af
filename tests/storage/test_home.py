import sys
from pathlib import Path

import platformdirs
import pytest
from platformdirs.macos import MacOS
from platformdirs.unix import Unix

from msqt.storage.files import home


@pytest.mark.parametrize(
    ("system", "environment", "expected"),
    [
        ("linux", {}, "/me/.local/share/msqt"),
        ("linux", {"XDG_DATA_HOME": ""}, "/me/.local/share/msqt"),
        ("linux", {"XDG_DATA_HOME": "/data"}, "/data/msqt"),
        ("darwin", {}, "/me/Library/Application Support/msqt"),
        ("darwin", {"XDG_DATA_HOME": "/data"}, "/me/Library/Application Support/msqt"),
        ("win32", {"APPDATA": "/stick/Roaming"}, "/stick/Roaming/msqt"),
        ("darwin", {"MSQT_HOME": "~/games"}, "/me/games"),
    ],
)
def test_the_folder_is_where_the_first_release_put_it(monkeypatch, system, environment, expected):
    for name in "MSQT_HOME", "XDG_DATA_HOME":
        monkeypatch.delenv(name, raising=False)
    for name, value in ({"HOME": "/me", "USERPROFILE": "/me"} | environment).items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(platformdirs, "PlatformDirs", MacOS if system == "darwin" else Unix)
    monkeypatch.setattr(sys, "platform", system)
    assert home().absolute() == Path(expected).absolute()
