"""A puzzle, and playing it out. Each move is judged by proof, never by where the mines happen to lie."""

from typing import NamedTuple, Self

from msqt.logic.analysis import analyse
from msqt.logic.fair import any_layout
from msqt.logic.mistakes import Mistake, as_puzzle
from msqt.logic.puzzles import best_cells
from msqt.logic.techniques import Technique, read
from msqt.rules.arrays import cells_of
from msqt.rules.board import Board
from msqt.rules.game import Game
from msqt.rules.move import Action, Move
from msqt.rules.position import Position
from msqt.rules.spec import Cell

_MOST_MOVES = 3
_CHOICES = Action.OPEN, Action.FLAG  # by which a mine is pointed out


class Puzzle(NamedTuple):
    position: Position
    technique: Technique
    layout: Board  # which fits the position, and gives the numbers that are opened
    difficulty: int = 0
    moves: int = _MOST_MOVES  # cells that are to be opened
    mistake: Mistake | None = None

    @classmethod
    def of(
        cls, position: Position, technique: Technique, seed: int, difficulty: int = 0, mistake: Mistake | None = None
    ) -> Self:
        layout = any_layout(position, seed)
        assert layout, "it comes from a real game"
        trial = Solving(puzzle := cls(position, technique, layout, difficulty, mistake=mistake))
        while not trial.solved:
            trial.make(Move(Action.OPEN, trial.answers[0]))
        return puzzle._replace(moves=max(1, trial.moves))

    @property
    def wants_a_mine(self) -> bool:
        """Nothing was safe, and the mistake was to open a cell that had to be a mine."""
        return self.mistake is not None and self.technique == "guess"


def of_a_mistake(mistake: Mistake, seed: int) -> Puzzle:
    return Puzzle.of(as_puzzle(mistake, seed), mistake.technique, seed, mistake=mistake)


class Solving:
    """After the first move it goes on, for a few in all, while the same idea or a single number gives another."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.game = puzzle, game_at(puzzle.position, puzzle.layout)
        self.moves, self.solved = 0, False
        self._of_the_idea = read(puzzle.position).safe

    @property
    def answers(self) -> list[Cell]:
        """The cells that would be right now."""
        if self.puzzle.wants_a_mine:
            return cells_of(analyse(self.puzzle.position).mined & ~self.puzzle.position.flags)
        return right_cells(self.game.position)

    def miss_in(self, move: Move) -> Cell | None:
        """Flags are the player's own notes, unless a mine is asked for."""
        position = self.game.position
        if self.puzzle.wants_a_mine:
            free = position.numbers[move.cell] < 0 and not position.flags[move.cell]
            chosen = [move.cell] if free and move.action in _CHOICES else []
        else:
            chosen = self.game.opened_by(move)
        answers = self.answers if chosen else []
        return next((cell for cell in chosen if cell not in answers), None)

    def make(self, move: Move) -> list[Cell]:
        """It is to be no miss."""
        game = self.game
        if self.puzzle.wants_a_mine:
            self.solved = move.action in _CHOICES and move.cell in self.answers
            return game.flag(move.cell) if self.solved else []
        cells = game.opened_by(move)
        if cells and not (self._of_the_idea or self.moves):  # one guess at a time
            move, cells = Move(Action.OPEN, cells[0]), cells[:1]
        changed = make_safely(game, move)
        if cells:
            self.moves += len(cells)
            self.solved = game.status == "won" or self.moves >= self.puzzle.moves or not self._goes_on()
        return changed

    def without_guesswork(self) -> Position:
        """The position, with only those flags that are proven."""
        position = self.game.position
        return Position(position.spec, position.numbers, position.flags & analyse(position).mined)

    def _goes_on(self) -> bool:
        return not all(map(self.game.is_open, self._of_the_idea)) or read(self.game.position).technique == "one"


def right_cells(position: Position) -> list[Cell]:
    """Return the cells that are certain to be safe or, if there are none, the best guesses."""
    return cells_of(analyse(position).safe) or best_cells(position)


def make_safely(game: Game, move: Move) -> list[Cell]:
    """A best guess never loses: if need be, the mines are laid again."""
    cells = game.opened_by(move)
    if any(game.board.mines[cell] for cell in cells) and (layout := any_layout(game.position, 0, cells, mine=False)):
        game.redraw(Board(layout.spec, layout.mines, game.board.start))
    return game.make(move)


def game_at(position: Position, layout: Board) -> Game:
    """Flags hold back a cascade, so that just the position's cells are open."""
    game, hidden = Game(layout), position.numbers < 0
    for act, cells in (game.flag, hidden), (game.open, ~hidden), (game.flag, hidden & ~position.flags):
        for cell in cells_of(cells):
            act(cell)
    return game
