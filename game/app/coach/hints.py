"""Hints, one step at a time. A plan is kept while the player follows it, so it cannot loop."""

from typing import NamedTuple

from game.app.coach.inquiry import Inquiry, ask
from game.app.coach.questions import Advice, FairPlan
from game.app.messages import narration, words
from game.app.messages.banner import CLOSE, UNDO, Banner, Offer
from game.app.messages.translation import N_, _
from game.engine import Game, Move, Position


class Hint(NamedTuple):
    """The advice for one position, or None if nothing useful was found there."""

    position: Position
    advice: Advice | None
    # Rewind has just proved that this very move loses.
    is_blamed: bool = False

    @property
    def move(self) -> Move | None:
        return self.advice.move if self.advice else None

    def banner(self) -> Banner:
        if self.advice is None:
            text = _("No useful move found. Try undoing, or start a new game.")
            return Banner(text, (UNDO, Offer("check", N_("Can I still win?")), CLOSE))
        offers = Offer("follow-hint", N_("Play it")), CLOSE
        return Banner(words.shown(self.advice.reason), offers, note=self._caution())

    def speech(self) -> str:
        if self.advice is None:
            return self.banner().text
        return words.paragraph(
            _("Hint:"),
            narration.move_name(self.position, self.advice.move),
            words.spoken(self.advice.reason),
            self._caution(),
            _("Ask again to play it."),
        )

    def _caution(self) -> str:
        if not self.is_blamed:
            return ""
        return _(
            "This looks best from what is in view, but it is the move that Rewind proved to lose."
        )


class _Plan(NamedTuple):
    """A plan's steps, with the position before each and after the last."""

    positions: tuple[Position, ...]
    steps: tuple[Advice, ...]

    def hint_at(self, position: Position) -> Hint | None:
        for before, step in zip(self.positions, self.steps or (None,), strict=False):
            if before == position:
                return Hint(position, step)
        return None


class Hints:
    """Remembers the plan being followed, and the one that the worker has thought out ahead."""

    def __init__(self) -> None:
        self._followed = self._ahead = _Plan((), ())
        # Where Rewind last went back to, and the move that it proved to lose from there.
        self.blamed: tuple[Position, Move] | None = None

    def hint(self, position: Position) -> Inquiry[Hint]:
        while (hint := self._followed.hint_at(position)) is None:
            if self._ahead.positions[:1] != (position,):
                yield from self._think(position, _("Looking for a good move…"))
            self._followed = self._ahead
        return hint._replace(is_blamed=self.blamed == (position, hint.move))

    def think_ahead(self, position: Position) -> Inquiry[None]:
        """While a plan is followed, get the next. It shows only once its position is reached."""
        followed = self._followed
        if followed.steps and position in followed.positions:
            end = followed.positions[-1]
            if not end.is_won and self._ahead.positions[:1] != (end,):
                yield from self._think(end)

    def _think(self, position: Position, label: str = "") -> Inquiry[None]:
        steps = yield from ask(FairPlan(position), label, is_brief=True)
        game = Game.start(position).play_line(step.move for step in steps)
        self._ahead = _Plan(game.positions, steps)
