"""msqt generate."""

import argparse
import re
import sys
from contextlib import suppress
from pathlib import Path

from tqdm import tqdm

from msqt.formats.exchange import dumps
from msqt.language import N_, _
from msqt.logic.generation import GRADES, generate
from msqt.model import dailies
from msqt.rules.board import LARGEST_SEED, Board, checked_seed
from msqt.rules.error import Error, whole_number
from msqt.rules.spec import PRESETS, Spec, centre, presets
from msqt.rules.variants import VARIANTS, variant_of
from msqt.storage import rescue
from msqt.storage.files import home, removed_on_failure
from msqt.storage.store import Store

_FORMAT_OF_SUFFIX = {".mbf": "mbf", ".abf": "mbf"}
_BAR_DELAY = 0.5  # seconds


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "size", nargs="?", default="beginner", help=_("beginner (the default), intermediate, expert, or as in 30x16/99")
    )
    variants = _("{known}, or the name of your own; add -wrap to join opposite edges", known=", ".join(VARIANTS))
    parser.add_argument("--variant", default="square", type=_variant, help=variants)
    parser.add_argument("--no-guess", action="store_true", help=_("only boards that logic alone clears"))
    parser.add_argument("--grade", choices=GRADES, type=str.lower, help=_("implies --no-guess"))
    parser.add_argument("--start", metavar="ROW,COLUMN", help=_("counted from 1 (default: the centre)"))
    parser.add_argument("--seed", type=int, help=_("of the first board; the next ones count up from it"))
    parser.add_argument("-n", "--count", type=int, default=1, help=_("how many boards"))
    parser.add_argument("--format", choices=["text", "link", "mbf"], help=_("default: text, or mbf for a .mbf file"))
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help=_("several boards go to FILE-1, FILE-2, …"))


def run(options: argparse.Namespace) -> None:
    spec = _spec(options.size, options.variant)
    start = _start(options.start, spec) if options.start else centre(spec)
    count = whole_number(
        options.count, 1, 10**9, N_("The count must be a whole number from {least} to {most}, not {value}.")
    )
    first_seed = None if options.seed is None else checked_seed(options.seed)
    form = options.format or _FORMAT_OF_SUFFIX.get(options.output and options.output.suffix.lower(), "text")
    if form == "mbf" and not options.output and (count > 1 or sys.stdout.isatty()):
        raise Error(_("MBF is binary and holds one board. Name a file with --output."))
    # Boards that scroll by in the terminal are their own sign of progress.
    show_progress = bool(sys.stderr) and sys.stderr.isatty() and bool(options.output or not sys.stdout.isatty())
    for index in tqdm(range(count), unit=_("board"), leave=False, delay=_BAR_DELAY, disable=not show_progress):
        seed = None if first_seed is None else (first_seed + index) & LARGEST_SEED
        board = generate(spec, start, seed=seed, no_guess=options.no_guess, grade=options.grade)
        if form != "link" and dailies.is_a_daily(board):
            _note_seen(board)
        written = dumps(board, form)
        data = written if isinstance(written, bytes) else f"{written.rstrip()}\n".encode()
        if options.output:
            _write(options.output, data, index + 1 if count > 1 else None)
        else:
            sys.stdout.buffer.write(b"\n" * (index > 0 and form == "text") + data)


def _note_seen(board: Board) -> None:
    store = Store(home(), patience=1)
    with suppress(Error, OSError):  # a folder that cannot be used keeps no record either
        try:
            store.save([board])
        except Error:
            rescue.set_aside(store, [board])


def _variant(name: str) -> str:
    try:
        variant_of(name.lower())
    except Error as error:
        raise argparse.ArgumentTypeError(error) from None
    return name.lower()


def _spec(size: str, variant: str) -> Spec:
    if size.capitalize() in PRESETS:
        return Spec(*presets(variant)[size.capitalize()], variant)
    if match := re.fullmatch(r"(\d{1,9})[x×](\d{1,9})[/x×](\d{1,9})", size.lower()):
        return Spec(int(match[1]), int(match[2]), int(match[3]), variant)
    raise Error(
        _("The size must be beginner, intermediate, expert, or WIDTHxHEIGHT/MINES, not {size}.", size=repr(size))
    )


def _start(text: str, spec: Spec) -> tuple[int, int]:
    if not (match := re.fullmatch(r"(\d{1,9}), ?(\d{1,9})", text)):
        raise Error(_("The start must be ROW,COLUMN, such as 5,5, not {value}.", value=repr(text)))
    bad_row = N_("The start's row must be a whole number from {least} to {most}, not {value}.")
    bad_column = N_("The start's column must be a whole number from {least} to {most}, not {value}.")
    row = whole_number(int(match[1]), 1, spec.height, bad_row)
    return row - 1, whole_number(int(match[2]), 1, spec.width, bad_column) - 1


def _write(path: Path, data: bytes, number: int | None) -> None:
    path = path if number is None else path.parent / f"{path.stem}-{number}{path.suffix}"
    try:
        file = path.open("xb")
        with removed_on_failure(path), file:
            file.write(data)
    except FileExistsError:
        raise Error(_("{path} already exists. Remove it or choose another name.", path=path)) from None
    except OSError as error:
        raise Error(_("Cannot write {path}: {reason}.", path=path, reason=error.strerror)) from None
