"""A finished game, move by move, as a chart would show it."""

from typing import NamedTuple

from game.app.messages import words
from game.engine import DEAL, Game


class Survey(NamedTuple):
    """What is proved of a game's positions, counted in moves played.

    A win from one position proves all before it, and a loss all after it, so two numbers say it.
    """

    last_winnable: int
    first_lost: int

    @property
    def losing_move(self) -> int | None:
        """The number of the move that lost the game, when both sides of it are proved."""
        proved = self.last_winnable >= 0 and self.first_lost == self.last_winnable + 1
        return self.first_lost if proved else None


class Review(NamedTuple):
    game: Game
    par: int | None
    # `first_lost` lies past the last position when no loss is proved.
    survey: Survey

    @property
    def hidden(self) -> list[int]:
        return [position.hidden for position in self.game.positions]

    @property
    def runs(self) -> list[int]:
        return [position.runs for position in self.game.positions]

    @property
    def deals(self) -> list[int]:
        return [number for number, move in enumerate(self.game.line, start=1) if move is DEAL]

    @property
    def bands(self) -> dict[str, range]:
        """The positions that have each verdict."""
        unknown_from, lost_from = self.survey.last_winnable + 1, self.survey.first_lost
        return {
            "winnable": range(unknown_from),
            "unknown": range(unknown_from, lost_from),
            "lost": range(lost_from, len(self.game.positions)),
        }

    def describe(self, cursor: int) -> str:
        position = self.game.positions[cursor]
        verdict = next(name for name, band in self.bands.items() if cursor in band)
        runs = words.counted(position.runs, "run")
        return f"Move {cursor}: {position.hidden} hidden, {runs}, {verdict}"

    def summary(self) -> str:
        moves = len(self.game.line)
        won = self.game.positions[-1].is_won
        played = f"{'Won in' if won else 'Played'} {words.counted(moves, 'move')}"
        if self.par is None:
            comparison = f"{played}. This deal has no par."
        elif won and moves != self.par:
            side = "over" if moves > self.par else "under"
            comparison = f"{played}, {abs(moves - self.par)} {side} the par of {self.par}."
        else:
            comparison = f"{played}; par is {self.par}."
        return comparison if won else f"{comparison} {self._slip()}".strip()

    def _slip(self) -> str:
        last_winnable, first_lost = self.survey
        moves = len(self.game.line)
        if last_winnable == moves:
            return "It could still be won."
        if self.survey.losing_move:
            return f"Move {first_lost} lost it."
        winnable = f"It was winnable up to move {last_winnable}." if last_winnable >= 0 else ""
        lost = f"It was lost by move {first_lost}." if first_lost <= moves else ""
        return f"{winnable} {lost}".strip()
