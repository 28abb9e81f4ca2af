"""Where puzzles come from, and what an answer does: to the rating, or to when a mistake comes back."""

import random
import time
from functools import partial
from typing import Protocol

from msqt.app.app import App
from msqt.app.learn import words
from msqt.app.learn.supply import Making
from msqt.app.profile import Profile
from msqt.language import _, number, pgettext
from msqt.logic.difficulty import puzzle_near
from msqt.logic.mistakes import Mistake
from msqt.logic.solving import Puzzle, of_a_mistake
from msqt.logic.techniques import Technique
from msqt.model.rating import within_reach
from msqt.rules.board import random_seed
from msqt.words.names import variant_name
from msqt.words.phrases import Figure, labels


class Stream(Protocol):
    @property
    def title(self) -> str: ...

    def order(self) -> Making | None:
        """Return the work of making the next puzzle, if there is one."""

    def task(self, puzzle: Puzzle) -> tuple[str, str]:
        """Return a title and a text."""

    def note(self, puzzle: Puzzle, *, solved: bool) -> None: ...

    def standing(self, puzzle: Puzzle) -> tuple[str, tuple[Figure, ...]]:
        """Return what the answer that was just noted has changed."""


class Rated:
    """It never ends. With no `technique`, they are mixed."""

    def __init__(self, profile: Profile, technique: Technique | None, variant: str) -> None:
        self._profile, self._technique, self._variant = profile, technique, variant
        self._before = 0.0  # the rating

    @property
    def title(self) -> str:
        chosen = self._technique and _(words.TECHNIQUE_NAMES[self._technique])
        return labels(_("Puzzles"), chosen, variant_name(self._variant))

    def order(self) -> Making:
        rating = self._profile.progress.rating
        technique = self._technique or rating.next_technique(random.Random(random_seed()))
        return partial(puzzle_near, rating.wanted, technique, self._variant, random_seed())

    def task(self, puzzle: Puzzle) -> tuple[str, str]:
        """It is the same for every puzzle that could have come, so it gives no technique away."""
        possible = [self._technique] if self._technique else within_reach(self._profile.progress.rating.wanted)
        if "guess" not in possible:
            text = _("The flags are proven mines.") if puzzle.position.flags.any() else ""
            return _("Find a safe cell, and open it"), text
        if self._technique:
            text = _("No cell can be proven safe. Choose the one that wins the game most often.")
            return _("Open the best guess"), text
        text = _("Open a cell that is certain to be safe or, if there is none, the best guess.")
        return _("Find the best move"), text

    def note(self, puzzle: Puzzle, *, solved: bool) -> None:
        self._before = self._profile.progress.rating.value
        self._profile.note_answer("puzzle", puzzle.technique, solved=solved, score=puzzle.difficulty)

    def standing(self, puzzle: Puzzle) -> tuple[str, tuple[Figure, ...]]:
        now = round(self._profile.progress.rating.value)
        return "", (
            Figure(_("Rating"), number(now, "d")),
            Figure(pgettext("of a rating", "Change"), words.signed(now - round(self._before))),
            Figure(_("Difficulty"), number(puzzle.difficulty, "d")),
        )


class YourMistakes:
    """After the `first`, it goes on for as long as any that it has not shown is due."""

    def __init__(self, app: App, first: Mistake | None = None, *, own: bool = True) -> None:
        """One that is not the player's `own` is practised alone, and leaves no trace."""
        self._profile, self._first, self._shown = app.profile if own else None, first, set[str]()

    @property
    def title(self) -> str:
        return _("Your mistakes") if self._profile else _("Practice")

    def order(self) -> Making | None:
        for mistake in (self._first, *(self._profile.mistakes.upcoming if self._profile else ())):
            if mistake and mistake.key not in self._shown:
                self._shown.add(mistake.key)
                return partial(of_a_mistake, mistake, random_seed())
        return None

    def task(self, puzzle: Puzzle) -> tuple[str, str]:
        if puzzle.wants_a_mine:
            return _("Find the cell that must be a mine"), _("One cell without a flag is a proven mine.")
        return _("Find a safe cell, and open it"), _("This is part of the game, cut down and turned round.")

    def note(self, puzzle: Puzzle, *, solved: bool) -> None:
        if self._profile and puzzle.mistake:
            self._profile.note_answer("mistake", puzzle.mistake.key, solved=solved, mistake=puzzle.mistake)

    def standing(self, puzzle: Puzzle) -> tuple[str, tuple[Figure, ...]]:
        due = self._profile.progress.due.get(puzzle.mistake.key) if self._profile and puzzle.mistake else None
        return words.comes_back(due - time.time()) if due else "", ()
