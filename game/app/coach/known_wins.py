"""Winning lines found so far, each of which proves every position along it."""

from collections import deque
from typing import Final, NamedTuple

from game.app.coach.searches import Reply
from game.engine import Game, Move, Position, parse_line

_PROOFS_KEPT: Final = 4


class Win(NamedTuple):
    line: tuple[Move, ...]
    # Short enough to be worth watching.
    is_short: bool


class Proofs:
    def __init__(self) -> None:
        self._proofs: deque[tuple[Game, bool]] = deque(maxlen=_PROOFS_KEPT)

    def learn(self, position: Position, win: Win) -> None:
        self._proofs.appendleft((Game.start(position).play_line(win.line), win.is_short))

    def learn_reply(self, position: Position, reply: Reply, *, is_short: bool) -> tuple[Move, ...]:
        """Keep the win in a search's reply, if there is one, and return its line."""
        if line := parse_line(reply["line"]):
            self.learn(position, Win(line, is_short))
        return line

    def win_from(self, position: Position) -> Win | None:
        for game, is_short in self._proofs:
            if position in game.positions:
                return Win(game.line[game.positions.index(position) :], is_short)
        return None

    def last_proved(self, positions: tuple[Position, ...]) -> int:
        """The index of the latest of these positions with a known win, or -1."""
        known = {position for game, _ in self._proofs for position in game.positions}
        latest_first = reversed(range(len(positions))) if known else ()
        return next((index for index in latest_first if positions[index] in known), -1)
