"""A game: its moves, the cursor that undo and redo shift, and the score."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final

from game.engine import rules
from game.engine.errors import IllegalMoveError
from game.engine.moves import Move
from game.engine.position import Position

_OPENING_SCORE: Final = 500
_POINTS_PER_RUN: Final = 100


@dataclass(frozen=True, slots=True)
class Game:
    """Begin one with `Game.start`. Every method returns a new game.

    `positions[n]` is the position after `n` moves of `line`. The first `cursor` moves are in
    force, and the rest can be redone.
    """

    positions: tuple[Position, ...]
    line: tuple[Move, ...] = ()
    cursor: int = 0

    @classmethod
    def start(cls, position: Position) -> "Game":
        return cls((position,))

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves in force."""
        return self.line[: self.cursor]

    @property
    def status(self) -> rules.Status:
        return rules.status(self.position)

    @property
    def score(self) -> int:
        return max(0, _OPENING_SCORE - self.cursor + _POINTS_PER_RUN * self.position.runs)

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.line)

    def play(self, move: Move) -> "Game":
        """Make a move, discarding whatever could be redone."""
        return self.play_line((move,))

    def play_line(self, moves: Iterable[Move]) -> "Game":
        """Make several moves. An illegal one raises, naming its number in the game."""
        played, positions = tuple(moves), [self.position]
        for number, move in enumerate(played, start=self.cursor + 1):
            try:
                positions.append(rules.play(positions[-1], move))
            except IllegalMoveError as error:
                raise IllegalMoveError(error.move, error.reason, number) from None
        if not played:
            return self
        earlier = self.positions[: self.cursor + 1]
        return Game(earlier + tuple(positions[1:]), self.moves + played, self.cursor + len(played))

    def seek(self, cursor: int) -> "Game":
        """Undo or redo until that many moves are in force, or as near as the line allows."""
        return Game(self.positions, self.line, max(0, min(cursor, len(self.line))))

    def undo(self) -> "Game":
        return self.seek(self.cursor - 1)

    def redo(self) -> "Game":
        return self.seek(self.cursor + 1)
