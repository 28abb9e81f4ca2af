"""How many keys and words does a daily take, for a script that hears only the real Orca? Linux only."""

import datetime
import sys
import tempfile
from pathlib import Path

import msqt
from _common import TESTS, table

sys.path.insert(0, TESTS)
from desktop import Desktop, Orca
from ear_player import EarPlayer

DAY = datetime.date(2026, 12, 25)


def play(verbosity):
    with tempfile.TemporaryDirectory() as name, Desktop(Path(name), accessible=True) as desktop:
        (home := Path(name, "home")).mkdir()
        (home / "settings.ini").write_text(f"verbosity={verbosity}")
        orca = Orca(desktop)
        desktop.launch(msqt.dumps(msqt.daily(DAY)))
        orca.listen("Minefield")
        ear = EarPlayer(lambda key: orca.after(key.lower(), ""), 16, 16)
        assert "You won" in ear.play()
        return verbosity, len(ear.heard), ear.words


if __name__ == "__main__":
    table([f"The daily of {DAY}", "Keys", "Words"], map(play, ["terse", "full"]))
