"""A size, a mine count and a seed, as they are being typed."""

from msqt.language import _, ngettext, number
from msqt.rules.board import LARGEST_SEED
from msqt.rules.spec import Spec, most_mines
from msqt.words.phrases import sentences


class Custom:
    def __init__(self, size: Spec) -> None:
        self.width, self.height, self.typed_seed = size.width, size.height, ""
        self.mines = size.mines

    @property
    def most_mines(self) -> int:
        return most_mines(self.width, self.height)

    @property
    def mines(self) -> int:
        return min(max(1, round(self._density * self.width * self.height)), self.most_mines)

    @mines.setter
    def mines(self, mines: int) -> None:
        # It is kept unrounded, so that a size passed on the way, such as the 5 in 50, does not spoil it.
        self._density = mines / (self.width * self.height)

    @property
    def playable(self) -> bool:
        return not self.typed_seed or (self.typed_seed.isdecimal() and int(self.typed_seed) <= LARGEST_SEED)

    @property
    def seed(self) -> int | None:
        return int(self.typed_seed) if self.typed_seed else None

    @property
    def on_density(self) -> str:
        density = number(self.mines / (self.width * self.height), ".1%")
        most = ngettext("This size takes up to {count} mine.", "This size takes up to {count} mines.", self.most_mines)
        return sentences(_("Density {density}.", density=density), most)

    @property
    def on_seed(self) -> str:
        if self.playable:
            return _("A seed's board opens from its centre, and sets no record.")
        return _("A seed is a whole number from 0 to {most}.", most=LARGEST_SEED)
