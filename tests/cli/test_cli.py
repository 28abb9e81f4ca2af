import io
import itertools
import json
import subprocess
import sys

import pytest

import msqt
from games import record
from msqt.cli import main
from msqt.storage.store import Store

POSITION = "mines: 4\n1####\n1####\n#####\n#####\n#####\n"


def test_generate_counts_seeds_up_and_cells_from_one(capfd):
    assert main("generate 12x8/30 --variant knight --grade hard --seed 7 -n 2 --start 1,12 --format link".split()) == 0
    out, err = capfd.readouterr()
    expected = [msqt.generate(msqt.Spec(12, 8, 30, "knight"), (0, 11), seed=seed, grade="hard") for seed in (7, 8)]
    assert (list(map(msqt.loads, out.split())), err) == (expected, "")


@pytest.mark.parametrize(("variant", "size"), [("Triangle-Wrap", (10, 10, 12)), ("own-hl", (9, 9, 10))])
def test_generate_takes_any_variant_at_its_own_presets(capfd, variant, size):
    assert main(["generate", "--variant", variant]) == 0
    assert msqt.loads(capfd.readouterr().out).spec == msqt.Spec(*size, variant.lower())


def test_generate_writes_files_and_overwrites_none(tmp_path, capfd):
    arguments = ["generate", "Expert", "-n", "2", "-o", str(tmp_path / "b.mbf")]
    assert main(arguments) == 0
    written = (tmp_path / "b-2.mbf").read_bytes()
    assert (len(written), main(arguments), (tmp_path / "b-2.mbf").read_bytes()) == (202, 1, written)
    assert "already exists" in capfd.readouterr().err


@pytest.mark.parametrize("terminal", [True, False])
def test_a_long_run_shows_progress_only_in_a_terminal(monkeypatch, capfd, terminal):
    monkeypatch.setattr("tqdm.std.time", itertools.count().__next__)  # a second passes at each look
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    main(["generate", "-n", "4"])
    assert (" 1/4 " in capfd.readouterr().err) == terminal


def test_a_closed_pipe_ends_the_run_quietly():
    command = [sys.executable, "-m", "msqt", "generate", "-n", "1000000"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        first = process.stdout.readline()
        process.stdout.close()
        assert (first, process.stderr.read(), process.wait()) == ("msqt 1\n", "", 0)


def test_analyse_in_words_and_as_json(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(POSITION.encode("utf-16"))))
    main(["analyse", "-"])
    words = capsys.readouterr().out
    assert "  1 50% 16% 16% 16%\n" in words
    assert "are safe: row 3, column 1 and row 3, column 2." in words
    (tmp_path / "p.txt").write_text(POSITION)
    main(["analyse", str(tmp_path / "p.txt"), "--json"])
    result = json.loads(capsys.readouterr().out)
    assert (result["safe"], result["probability"][0][1], result["exact"]) == ([[2, 0], [2, 1]], 0.5, True)
    assert result["hint"]["text"] in words


def test_stats(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("MSQT_HOME", str(tmp_path))
    Store(tmp_path).save([record(), record("lost")])
    main(["stats"])
    assert capsys.readouterr().out.splitlines()[1].split() == "Square 5×5/2, classic 2 1 50% 0 1 5.00".split()
    main(["stats", "--csv"])
    assert len(capsys.readouterr().out.splitlines()) == 3
    main(["stats", "--json"])
    assert json.loads(capsys.readouterr().out)["boards"][0]["win_rate"] == 0.5


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("generate 9x9/50", "from 1 to 36"),
        ("generate huge", "WIDTHxHEIGHT/MINES"),
        ("generate --start 0,3", "row must be a whole number from 1 to 9"),
        ("generate -n 0", "count"),
        ("generate -n 2 --format mbf", "--output"),
        ("analyse no-such-file", "Cannot read no-such-file: No such file"),
    ],
)
def test_refusals_go_to_standard_error(capsys, arguments, cause):
    assert main(arguments.split()) == 1
    assert cause in capsys.readouterr().err
