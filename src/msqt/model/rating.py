"""The player's rating, which follows their answers to puzzles as in Elo's system, and what to ask them next."""

import random
from dataclasses import dataclass

from msqt.logic.techniques import REACH, TECHNIQUES, Technique

START, _LEAST = 1000, 100
_SCALE = 400  # points of a lead that makes the odds ten to one
_LEAD = 190  # over the puzzles that are asked, at which three in four are solved
# The most that one answer can move the rating. It shrinks only as solutions and misses alternate, so a player who
# is far from the start gets there quickly.
_FIRST_STRIDE, _LAST_STRIDE, _TURNS_TO_HALVE = 300, 32, 4
_EDGE_STRIDE = 40
_UNMEASURED: dict[Technique, int] = {"one": 750, "two": 1100, "several": 1600, "count": 1350, "guess": 1700}
_UNMEASURED_STRIDE = 60
_SETTLED, _TELLING = 10, 3  # puzzles, in all and of one technique
_LEAN = 2  # times as likely as any other, is the weakest technique


@dataclass
class Skill:
    tried: int = 0
    solved: int = 0
    edge: float = 0.0  # how much better than their rating the player does at it


class Rating:
    def __init__(self) -> None:
        self.value: float = START
        self.history: list[tuple[float, float]] = []  # when each puzzle was answered, and the rating after it
        self.skills = {technique: Skill() for technique in TECHNIQUES}
        self._turns, self._last = 0, True

    @property
    def provisional(self) -> bool:
        return len(self.history) < _SETTLED

    @property
    def wanted(self) -> float:
        """The difficulty of the next puzzle."""
        return self.value - _LEAD

    @property
    def weakest(self) -> Technique | None:
        """Among those that the player now meets, and has met often enough to tell."""
        known = [each for each in within_reach(self.wanted) if self.skills[each].tried >= _TELLING]
        return min(known, key=lambda each: self.skills[each].edge) if len(known) > 1 else None

    def of(self, technique: Technique) -> float:
        return max(_LEAST, self.value + self.skills[technique].edge)

    def at(self, time: float) -> float:
        return next((value for when, value in reversed(self.history) if when <= time), START)

    def next_technique(self, rng: random.Random) -> Technique:
        techniques, weakest = within_reach(self.wanted), self.weakest
        return rng.choices(techniques, [_LEAN if each == weakest else 1 for each in techniques])[0]

    def add(self, time: float, technique: Technique, difficulty: int, *, solved: bool) -> None:
        """An answer from before puzzles were measured has no difficulty, and counts as one to a typical puzzle."""
        if difficulty:
            self._turns, self._last = self._turns + (solved != self._last), solved
            stride = max(_LAST_STRIDE, _FIRST_STRIDE / (1 + self._turns / _TURNS_TO_HALVE))
        else:
            difficulty, stride = _UNMEASURED[technique], _UNMEASURED_STRIDE
        skill = self.skills[technique]
        skill.tried, skill.solved = skill.tried + 1, skill.solved + solved
        skill.edge += _EDGE_STRIDE * (solved - chance(self.of(technique), difficulty))
        self.value = max(_LEAST, self.value + stride * (solved - chance(self.value, difficulty)))
        self.history.append((time, self.value))


def chance(rating: float, difficulty: float) -> float:
    """That the puzzle is solved."""
    return float(1 / (1 + 10 ** ((difficulty - rating) / _SCALE)))


def within_reach(difficulty: float) -> list[Technique]:
    """Return the techniques that have puzzles so hard, or else those that come closest."""
    points = min(max(round(difficulty), 0), max(each[-1] for each in REACH.values()))
    return [technique for technique, reach in REACH.items() if points in reach]
