import os

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"
pytest.register_assert_rewrite("desktop", "player", "seat")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the player's own games."""
    monkeypatch.setenv("MSQT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
