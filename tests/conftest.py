import datetime
import os
import random
from functools import partial

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"
pytest.register_assert_rewrite("desktop", "player", "seat")


@pytest.hookimpl(tryfirst=True)  # before -m chooses by the marks
def pytest_collection_modifyitems(items):
    """Start the longest work first, so that it overlaps and no worker is left alone at the end."""
    for item in items:
        if item.path.name == "test_monkey.py":
            item.add_marker("slow")
        if item.path.parent.name == "end_to_end":
            # These wait much of the time. A group stays on one worker, and a user can run only one Orca.
            item.add_marker(pytest.mark.xdist_group("orca" if "orca" in item.fixturenames else "desktop"))
    items.sort(key=_start_order)


def _start_order(item):
    grouped, slow = item.get_closest_marker("xdist_group"), item.get_closest_marker("slow")
    return not grouped, item.path.name != "test_monkey.py", not slow


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the player's own games."""
    monkeypatch.setenv("MSQT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def calendar(monkeypatch):
    """Set the UTC time, which starts as noon on `games.DAY`."""

    def set_to(moment):
        monkeypatch.setattr("msqt.model.dailies.now", lambda: datetime.datetime.fromisoformat(f"{moment}+00:00"))

    set_to("2027-03-10T12:00")
    return set_to


@pytest.fixture(autouse=True)
def leave_the_seats():
    yield
    from seat import Seat  # only now that its asserts are to be rewritten

    while Seat.taken:
        Seat.taken.pop().profile.close()


@pytest.fixture
def seeded_puzzles(monkeypatch):
    for module in "streams", "rush":
        monkeypatch.setattr(f"msqt.app.learn.{module}.random_seed", partial(random.Random(1).getrandbits, 64))
