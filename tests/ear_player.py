"""A player of boards with straight rows who knows only what is spoken, and presses keys."""

import re
from itertools import product

_STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


class Over(Exception):
    pass


class EarPlayer:
    """Finishes numbers with A and D. When none is left, it goes round with N until two numbers prove something."""

    def __init__(self, press, rows, columns):
        """`press` takes a key, and returns all that was said."""
        self._press, self._size = press, (rows, columns)
        self.heard = []

    @property
    def words(self):
        return sum(len(speech.split()) for speech in self.heard)

    def play(self):
        try:
            while True:
                while "No number" not in self.press("A"):
                    self.press("D")
                self._think()
        except Over:
            return self.heard[-1]

    def press(self, key):
        self.heard.append(speech := self._press(key))
        assert speech, f"{key} was silent"
        assert len(self.heard) < 2000, f"it is going round in circles, and last heard: {speech}"
        if "You won" in speech or "You hit" in speech:
            raise Over
        return speech

    def _think(self):
        numbers = {}
        while (heard := _number(self.press("N"), *self._size))[0] not in numbers:
            numbers[heard[0]] = heard[1:]
            if self._act_on_a_pair(heard[0], numbers):
                return
        self.press("H")  # which takes the cursor to a safe cell
        self.press("Space")

    def _act_on_a_pair(self, here, numbers):
        for (one, (need, cells)), (other, (their_need, others)) in product(numbers.items(), repeat=2):
            if here in (one, other) and cells & others and cells != others and need - their_need == len(cells - others):
                number, cell = (one, min(cells - others)) if cells - others else (other, min(others - cells))
                for _ in range(list(numbers).index(here) - list(numbers).index(number)):
                    self.press("Shift+N")
                for _ in range(sorted(numbers[number][1]).index(cell) + 1):
                    self.press("E")
                self.press("F" if cell in cells else "Space")
                return True
        return False


def _number(speech, rows, columns):
    """Return a number's place, what it needs, and its hidden cells."""
    row, column, need, ways = re.search(r"row (\d+),? column (\d+)\D+(\d+) more: (.*)", speech).groups()
    words = [re.findall(f"(two )?({'|'.join(_STEPS)})", way) for way in ways.split(";")]
    place = int(row) - 1, int(column) - 1
    steps = [[_STEPS[word] for twice, word in way for _ in range(1 + bool(twice))] for way in words]
    cells = (map(sum, zip(place, *way, strict=True)) for way in steps)
    return place, int(need), {(row % rows, column % columns) for row, column in cells}
