"""A neighbourhood of one's own, as it is being drawn."""

from msqt.language import N_
from msqt.rules.pattern import Step
from msqt.rules.variants import WRAP, neighbourhood, own_letters, variant_of

IDEAS = {"own-ghik": N_("Eye"), "own-hl": N_("Plus"), "own-cghikl": N_("Diamond")}


class Own:
    def __init__(self, recent: list[str]) -> None:
        """`recent` are the variants that have been played, the latest first."""
        self.recent = [*dict.fromkeys(each.removesuffix(WRAP) for each in recent if own_letters(each))]
        self.take([*self.recent, *IDEAS][0])

    @property
    def variant(self) -> str:
        """Raises Error, with the reason, if these cells make none."""
        return neighbourhood(self.steps)

    def take(self, variant: str) -> None:
        self.steps = frozenset(variant_of(variant).jumps)

    def toggle(self, step: Step) -> None:
        """A cell that counts another is counted by it, so its opposite goes with it."""
        self.steps ^= {step, (-step[0], -step[1])}
