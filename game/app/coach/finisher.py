"""Finish: once nothing is hidden and a win is found, the game can play itself out."""

from collections.abc import Callable
from typing import Final

from game.app.coach.known_wins import Proofs
from game.app.coach.searches import Question, Reply, Searches
from game.app.host import Host
from game.app.messages.announcer import Announcer
from game.app.messages.banner import Banner, Offer
from game.app.session import Session
from game.engine import Move, Position, format_position

_SECONDS_PER_MOVE: Final = 0.16
# The search waits for a lull, so that a player in full flow never pays for it.
_LULL_SECONDS: Final = 0.5
_OFFER: Final = Banner("Every card is in view, and this can be won.", (Offer("finish", "Finish"),))


class Finisher:
    def __init__(
        self,
        session: Session,
        searches: Searches,
        proofs: Proofs,
        host: Host,
        announcer: Announcer,
        play: Callable[[Move], None],
    ) -> None:
        self._session = session
        self._searches = searches
        self._proofs = proofs
        self._host = host
        self._announcer = announcer
        self._play = play
        self._line: tuple[Move, ...] = ()
        self._is_running = False
        self._stop_timer: Callable[[], None] = lambda: None

    def banner(self) -> Banner | None:
        if self._is_running:
            return Banner("Finishing…", (Offer("cancel", "Stop"),))
        return _OFFER if self._line else None

    def reconsider(self) -> None:
        """Stop playing, and see whether the position on the table can be finished."""
        self._stop_timer()
        self._is_running, self._line = False, ()
        position = self._session.game.position
        if position.stock or position.hidden or self._session.saved.is_won:
            return
        win = self._proofs.win_from(position)
        if win and win.is_short:
            self._line = win.line
        else:
            self._search_later(position)

    def run(self) -> None:
        if self._line:
            self._play(self._line[0])
            if self._line:
                self._is_running = True
                self._stop_timer = self._host.later(_SECONDS_PER_MOVE, self.run)

    def _search_later(self, position: Position) -> None:
        self._stop_timer = self._host.later(_LULL_SECONDS, lambda: self._search(position))

    def _search(self, position: Position) -> None:
        if self._searches.pending:
            self._search_later(position)
            return

        def answered(reply: Reply) -> None:
            self._stop_timer()
            if line := self._proofs.learn_reply(position, reply, is_short=True):
                self._line = line
                self._announcer.say(f"{_OFFER.text} Finish is offered after the columns.")

        # A question from the player may push this one aside, and then it is asked again.
        self._search_later(position)
        self._searches.ask(
            Question(
                "finish",
                {"text": format_position(position)},
                applies=lambda: self._session.game.position is position,
                on_answer=answered,
                on_failure=lambda: self._stop_timer(),
            )
        )
