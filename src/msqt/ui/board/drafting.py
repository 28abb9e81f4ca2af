"""Where the parts of a diagram go on a tiling: its outlines, lines and labels. Places are device pixels, as x + yj."""

from collections import Counter
from collections.abc import Collection, Iterable
from itertools import pairwise
from typing import NamedTuple

from msqt.rules.faces import Faces
from msqt.rules.spec import Cell
from msqt.ui.board.tiling import Tiling
from msqt.words.diagram import Diagram, Group, Look, Mark, Tie

_BARE = Look.LIT, Look.COUNTED  # these leave the middle of a cell free
_HUBS_TRIED = 10
_RING, _DISC, _CLEARANCE, _LEAP = 0.43, 0.38, 0.75, 0.72  # in cell widths


class Stroke(NamedTuple):
    start: complex
    end: complex
    tie: Tie
    ring: Mark  # whose colour it has
    dotted_end: bool = False
    bow: complex = 0  # how far its middle is from straight

    @property
    def control(self) -> complex:
        """Of its curve."""
        return (self.start + self.end) / 2 + 2 * self.bow

    def distance_to(self, spot: complex) -> float:
        return min(_distance(spot, end, self.control - self.bow) for end in (self.start, self.end))


def unit(way: complex) -> complex:
    return way / abs(way)


def _distance(spot: complex, start: complex, end: complex) -> float:
    """From a spot to the line between two others."""
    share = ((spot - start) / (end - start or 1)).real
    return abs(spot - start - min(max(share, 0), 1) * (end - start))


class Draft:
    def __init__(self, diagram: Diagram, tiling: Tiling, faces: Faces) -> None:
        self._diagram, self._tiling, self._faces = diagram, tiling, faces
        self.labels: list[tuple[complex, Group]] = []
        self.badges: list[tuple[complex, Mark]] = []
        forked = {(group.number, cell) for group in diagram.groups if self._forks(group) for cell in group.cells}
        self.strokes = [stroke for line in diagram.lines if line[:2] not in forked and (stroke := self._stroke(*line))]
        for group in diagram.groups:
            if group.label:
                self.labels.append((self._place_label(group), group))
        for cell, mark in diagram.badges.items():
            self.badges.append((self._place_badge(cell), mark))

    def centre(self, cell: Cell) -> complex:
        return complex(*self._tiling.corner(cell)) + self._tiling.shape(cell).centre

    def corners(self, cell: Cell) -> list[complex]:
        return [complex(*self._tiling.corner(cell)) + corner for corner in self._tiling.shape(cell).corners]

    def _contact(self, one: Cell, other: Cell) -> set[complex]:
        """Return the corners that two cells share: two along an edge, or one at a point."""
        return set(self.corners(one)).intersection(self.corners(other))

    def _stroke(self, number: Cell, cell: Cell, tie: Tie) -> Stroke | None:
        if tie in (Tie.COUNTS, Tie.HAS) and self._contact(number, cell):
            return None
        start, end, marks = self.centre(number), self.centre(cell), self._diagram.marks
        aim, shape = self._aim(number, cell), self._tiling.shape
        bare = cell not in marks or (marks[cell].look is Look.COUNTED)
        start += _RING * shape(number).width * unit(aim - start)
        end += _DISC * shape(cell).width * unit(aim - end) * (not bare)
        ends, bow = (end, start) if tie is Tie.CAUSE else (start, end), (aim - (start + end) / 2) / 2
        return Stroke(*ends, tie, marks[number], bare and tie is not Tie.CAUSE, bow)

    def _aim(self, number: Cell, cell: Cell) -> complex:
        """Return where a line heads from both its ends. It leaps a cell that lies straight between them."""
        start, end = self.centre(number), self.centre(cell)
        middle, side = (start + end) / 2, self._tiling.side
        between = self._tiling.cell_at(middle.real, middle.imag)
        leaps = between and abs(self.centre(between) - middle) < 0.1 * side
        return middle - 1j * _LEAP * side * unit(end - start) if leaps else middle

    def _place_label(self, group: Group) -> complex:
        """Between its two cells, on its outline, or on its lines. On a cell, it would mean that cell."""
        assert group.number
        centres, pieces, side = list(map(self.centre, group.cells)), self._pieces(group.cells), self._tiling.side
        middle, number, ring = sum(centres) / len(centres), self.centre(group.number), self._diagram.marks[group.number]
        if len(pieces) == 1 and len(centres) <= 2 and not any(map(self._has_a_mark, group.cells)):
            return middle
        if len(pieces) == 1:
            edges = Counter(spot for cell in group.cells for spot in self._edges(cell))
            spots = [spot for spot, cells in edges.items() if cells == 1]
            spots += [spot for cell in group.cells for spot in self.corners(cell)]
            return min(spots, key=lambda spot: 4 * self._crowding(spot, group.cells) + abs(spot - middle) / side)
        if self._forks(group):
            stem = number + _RING * side * unit(middle - number)
            self.strokes += [Stroke(middle, end, Tie.COUNTS, ring, end != stem) for end in (stem, *centres)]
            return middle
        if far := [cell for cell in group.cells if not self._contact(cell, group.number)]:
            return min((self._beside(group.number, cell) for cell in far), key=self._crowding)
        return self._hub(group.number, pieces, middle)

    def _beside(self, number: Cell, cell: Cell) -> complex:
        """Return a spot near a number, where its lines meet; or else on top of a leap."""
        start, aim = self.centre(number), self._aim(number, cell)
        straight = aim == (start + self.centre(cell)) / 2
        return start + unit(aim - start) * (0.85 if straight else 1.35) * self._tiling.side

    def _forks(self, group: Group) -> bool:
        """Whether one line can run from its number to a label midway between its two cells, and fork there."""
        if not group.number or len(group.cells) != 2 or any(self._contact(cell, group.number) for cell in group.cells):
            return False
        middle, side = sum(map(self.centre, group.cells)) / 2, self._tiling.side
        marked = [self.centre(cell) for cell in self._near(group.number) if self._has_a_mark(cell)]
        clear = all(_distance(centre, *map(self.centre, group.cells)) > _CLEARANCE * side for centre in marked)
        return clear and len(self._pieces(group.cells)) == 2 and self._crowding(middle) < 0.5

    def _hub(self, number: Cell, pieces: list[list[Cell]], middle: complex) -> complex:
        """The cells touch their number, so lines to it would be too short. They run from a label to each piece."""
        side, around = self._tiling.side, [cell for cell in self._near(number) if self._contact(cell, number)]
        members = [self.centre(cell) for piece in pieces for cell in piece]
        spots = [spot for cell in around for spot in (self.centre(cell), *self.corners(cell), *self._edges(cell))]
        spots = [spot for spot in dict.fromkeys(spots) if self._inside(spot) and spot not in members]
        spots = sorted(spots, key=lambda spot: 8 * self._crowding(spot) + abs(spot - middle) / side)[:_HUBS_TRIED]
        routes = {spot: [self._route(spot, piece, number) for piece in pieces] for spot in spots}
        hub = min(spots, key=lambda spot: 8 * self._crowding(spot) + sum(cost for cost, _way in routes[spot]))
        for _cost, (*way, end) in routes[hub]:
            # It stops at the outline: a dot would single out one cell of the piece.
            way.append(end - _RING * side * unit(end - way[-1]))
            self.strokes += [
                Stroke(start, end, Tie.COUNTS, self._diagram.marks[number]) for start, end in pairwise(way)
            ]
        return hub

    def _edges(self, cell: Cell) -> list[complex]:
        corners = self.corners(cell)
        return [(start + end) / 2 for start, end in pairwise([*corners, corners[0]])]

    def _route(self, hub: complex, piece: list[Cell], number: Cell) -> tuple[float, list[complex]]:
        """Return a short way to a piece, and its cost. It goes round a number rather than over it."""
        rings, side = [self.centre(cell) for cell in self._near(number) if self._has_a_mark(cell)], self._tiling.side

        def cost(way: list[complex]) -> float:
            legs = list(pairwise(way))
            over = sum(_distance(ring, *leg) < _RING * side for leg in legs for ring in rings)
            over += sum(line.distance_to(bend) < 0.2 * side for line in self.strokes for bend in way[1:-1])
            return sum(abs(end - start) for start, end in legs) / side + 3 * over + len(legs) / 2

        end, corners = min(map(self.centre, piece), key=lambda centre: abs(centre - hub)), self.corners(number)
        bends = [(), *zip(corners), *pairwise([*corners, corners[0]]), *pairwise([corners[0], *corners[::-1]])]
        return min(((cost(way := [hub, *bend, end]), way) for bend in bends), key=lambda each: each[0])

    def _place_badge(self, cell: Cell) -> complex:
        """At the corner that is furthest from any line."""
        centre, side = self.centre(cell), self._tiling.side
        spots = [centre + 0.36 * side * way for way in (1 - 1j, -1 - 1j, 1 + 1j, -1 + 1j)]
        taken = [place for place, _mark in self.badges]
        taken += [self.centre(other) for other in self._near(cell) if other != cell and self._has_a_mark(other)]

        def room(spot: complex) -> float:
            gaps = [stroke.distance_to(spot) for stroke in self.strokes] + [abs(spot - each) / 4 for each in taken]
            return min([0.25 * side, *gaps])

        return max(spots, key=room)

    def _has_a_mark(self, cell: Cell) -> bool:
        return cell in self._diagram.marks and self._diagram.marks[cell].look not in _BARE

    def _pieces(self, cells: Iterable[Cell]) -> list[list[Cell]]:
        pieces: list[list[Cell]] = []
        for cell in cells:
            joined = [piece for piece in pieces if any(len(self._contact(cell, other)) == 2 for other in piece)]
            pieces = [piece for piece in pieces if piece not in joined]
            pieces.append([cell, *(other for piece in joined for other in piece)])
        return pieces

    def _near(self, cell: Cell) -> list[Cell]:
        rows, columns = range(self._tiling.rows), range(self._tiling.columns)
        return [
            (r, c) for r in rows[max(0, cell[0] - 2) : cell[0] + 3] for c in columns[max(0, cell[1] - 2) : cell[1] + 3]
        ]

    def _inside(self, spot: complex) -> bool:
        (width, height), margin = self._tiling.size, 0.4 * self._tiling.side
        return margin < spot.real < width - margin and margin < spot.imag < height - margin

    def _crowding(self, spot: complex, own: Collection[Cell] = ()) -> float:
        """A label had better not cover a mark or another label, nor sit on a hidden cell."""
        marks, side = self._diagram.marks, self._tiling.side
        taken = [(place, 2.0) for place, _group in self.labels]
        for cell in self._near(self._tiling.cell_at(spot.real, spot.imag) or (0, 0)):
            matters = (self._faces[cell] < 0 or cell in marks) and cell not in own
            taken.append((self.centre(cell), 2.0 if self._has_a_mark(cell) else float(matters)))
        return sum(weight * max(0, _CLEARANCE - abs(place - spot) / side) for place, weight in taken)
