"""A finished game, move by move, as a chart would show it."""

from typing import NamedTuple

from game.app.coach.questions import Survey
from game.app.messages import words
from game.app.messages.translation import _, ngettext
from game.engine import DEAL, Game


class Review(NamedTuple):
    """What is known of a game's moves. `survey` is None until the solver has been through them."""

    game: Game
    par: int | None
    survey: Survey | None = None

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
        end = len(self.game.positions)
        last_winnable, first_lost, _line = self.survey or Survey(-1, end)
        return {
            "winnable": range(last_winnable + 1),
            "unknown": range(last_winnable + 1, first_lost),
            "lost": range(first_lost, end),
        }

    def describe(self, cursor: int) -> str:
        return _("Move {number} of {total}", number=cursor, total=len(self.game.line))

    def summary(self) -> str:
        moves = len(self.game.line)
        par = _("Par is {par}.", par=self.par) if self.par else ""
        if self.game.positions[-1].is_won:
            return words.paragraph(
                ngettext("Won in {count} move.", "Won in {count} moves.", moves), par
            )
        played = ngettext("Played {count} move.", "Played {count} moves.", moves)
        return words.paragraph(played, par, self._slip())

    def _slip(self) -> str:
        if self.survey is None:
            return ""
        last_winnable, first_lost, _line = self.survey
        moves = len(self.game.line)
        if last_winnable == moves:
            return _("It could still be won.")
        if self.survey.losing_move:
            return _("Move {number} lost it.", number=first_lost)
        return words.paragraph(
            _("It was winnable up to move {number}.", number=last_winnable)
            if last_winnable >= 0
            else "",
            _("It was lost by move {number}.", number=first_lost) if first_lost <= moves else "",
        )
