"""msqt generate."""

import argparse
import re
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from msqt.formats.exchange import dumps
from msqt.logic.generation import GRADES, generate
from msqt.rules.board import LARGEST_SEED, checked_seed
from msqt.rules.checks import whole_number
from msqt.rules.error import Error
from msqt.rules.spec import PRESETS, Spec, centre
from msqt.rules.variants import VARIANTS

_FORMAT_OF_SUFFIX = {".mbf": "mbf", ".abf": "mbf"}
_BAR_WIDTH = 30


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "size", nargs="?", default="beginner", help="beginner (the default), intermediate, expert, or as in 30x16/99"
    )
    parser.add_argument("--variant", choices=list(VARIANTS), default="square", type=str.lower)
    parser.add_argument("--no-guess", action="store_true", help="only boards that logic alone clears")
    parser.add_argument("--grade", choices=GRADES, type=str.lower, help="implies --no-guess")
    parser.add_argument("--start", metavar="ROW,COLUMN", help="counted from 1 (default: the centre)")
    parser.add_argument("--seed", type=int, help="of the first board; the next ones count up from it")
    parser.add_argument("-n", "--count", type=int, default=1, help="how many boards")
    parser.add_argument("--format", choices=["text", "link", "mbf"], help="default: text, or mbf for a .mbf file")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="several boards go to FILE-1, FILE-2, …")


def run(options: argparse.Namespace) -> None:
    spec = _spec(options.size, options.variant)
    start = _start(options.start, spec) if options.start else centre(spec)
    count = whole_number(options.count, "The count", 1, 10**9)
    first_seed = None if options.seed is None else checked_seed(options.seed)
    form = options.format or _FORMAT_OF_SUFFIX.get(options.output and options.output.suffix.lower(), "text")
    if form == "mbf" and not options.output and (count > 1 or sys.stdout.isatty()):
        raise Error("MBF is binary and holds one board. Name a file with --output.")
    # Boards that scroll by in the terminal are their own sign of progress.
    show_progress = sys.stderr.isatty() and bool(options.output or not sys.stdout.isatty())
    for index in _with_progress_bar(count) if show_progress else range(count):
        seed = None if first_seed is None else (first_seed + index) & LARGEST_SEED
        board = generate(spec, start, seed=seed, no_guess=options.no_guess, grade=options.grade)
        written = dumps(board, form)
        data = written if isinstance(written, bytes) else f"{written.rstrip()}\n".encode()
        if options.output:
            _write(options.output, data, index + 1 if count > 1 else None)
        else:
            sys.stdout.buffer.write(b"\n" * (index > 0 and form == "text") + data)


def _spec(size: str, variant: str) -> Spec:
    if size.capitalize() in PRESETS:
        return Spec(*PRESETS[size.capitalize()], variant)
    if match := re.fullmatch(r"(\d{1,9})[x×](\d{1,9})[/x×](\d{1,9})", size.lower()):
        return Spec(int(match[1]), int(match[2]), int(match[3]), variant)
    raise Error(f"The size must be beginner, intermediate, expert, or WIDTHxHEIGHT/MINES, not {size!r}.")


def _start(text: str, spec: Spec) -> tuple[int, int]:
    if not (match := re.fullmatch(r"(\d{1,9}), ?(\d{1,9})", text)):
        raise Error(f"The start must be ROW,COLUMN, such as 5,5, not {text!r}.")
    row = whole_number(int(match[1]), "The start's row", 1, spec.height)
    return row - 1, whole_number(int(match[2]), "The start's column", 1, spec.width) - 1


def _write(path: Path, data: bytes, number: int | None) -> None:
    path = path if number is None else path.parent / f"{path.stem}-{number}{path.suffix}"
    try:
        with path.open("xb") as file:
            file.write(data)
    except FileExistsError:
        raise Error(f"{path} already exists. Remove it or choose another name.") from None
    except OSError as error:
        raise Error(f"Cannot write {path}: {error.strerror}.") from None


def _with_progress_bar(count: int) -> Iterator[int]:
    due, line = time.monotonic() + 0.5, ""
    try:
        for index in range(count):
            if time.monotonic() >= due:
                line = f"[{'#' * (_BAR_WIDTH * index // count):{_BAR_WIDTH}}] {index:,} of {count:,}"
                print(f"\r{line}", end="", file=sys.stderr, flush=True)
                due = time.monotonic() + 0.1
            yield index
    finally:
        if line:
            print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)
