"""Hints, one step at a time. A plan is kept while the player follows it, so it cannot loop."""

from collections.abc import Callable
from typing import NamedTuple

from game.app.coach.searches import Question, Reply, Searches
from game.app.messages import words
from game.app.messages.announcer import Announcer
from game.app.messages.banner import CLOSE, UNDO, Banner, Offer
from game.engine import Game, Move, Position, Transfer, format_position, parse_line


class Hint(NamedTuple):
    position: Position
    # None when nothing useful was found.
    move: Move | None
    reason: str


class Hints:
    def __init__(
        self, position: Callable[[], Position], searches: Searches, announcer: Announcer
    ) -> None:
        self._position = position
        self._searches = searches
        self._announcer = announcer
        self._plan: list[Hint] = []
        self.showing: Hint | None = None

    @property
    def is_thinking(self) -> bool:
        return self._searches.pending is not None and self._searches.pending.job == "hint"

    def banner(self) -> Banner | None:
        if self.showing is None:
            return None
        if self.showing.move is None:
            return Banner(self.showing.reason, (UNDO, Offer("check", "Can I still win?"), CLOSE))
        return Banner(self.showing.reason, (Offer("follow-hint", "Play it"), CLOSE))

    def request(self) -> None:
        position = self._position()
        if hint := next((hint for hint in self._plan if hint.position == position), None):
            self._show(hint)
        else:
            self._searches.ask(
                Question(
                    "hint",
                    {"text": format_position(position)},
                    applies=lambda: self._position() is position,
                    on_answer=self._adopt,
                    on_failure=self._think_here,
                    label="Looking for a good move…",
                )
            )

    def _think_here(self) -> None:
        # Imported late, since the page needs no solver while the worker does the thinking.
        from game.app.coach.jobs import plan

        self._adopt(plan(self._position(), quick=True))

    def _adopt(self, reply: Reply) -> None:
        game = Game.start(self._position()).play_line(parse_line(reply["line"]))
        moves = game.line or (None,)
        self._plan = list(map(Hint, game.positions, moves, reply["reasons"]))
        self._show(self._plan[0])

    def _show(self, hint: Hint) -> None:
        self.showing = hint
        spoken = hint.reason.rstrip(".") + "."
        if isinstance(hint.move, Transfer):
            spoken = f"{words.sentence(words.transfer_name(hint.position, hint.move))} {spoken}"
        again = " Ask again to play it." if hint.move else ""
        self._announcer.say(f"Hint: {spoken}{again}")
