"""A winning line being watched. It is a game of its own, so the player's is left as it was."""

from collections.abc import Callable
from typing import Final

from game.app.host import Host
from game.app.messages import words
from game.app.messages.announcer import Announcer, Sound
from game.app.messages.banner import NEW_GAME, Banner, Offer
from game.engine import Game

_SECONDS_PER_MOVE: Final = 0.9
_SPEEDS: Final = (1, 2, 4, 8)
_LEAVE: Final = Offer("cancel", "Back to my game")


class Playback:
    def __init__(
        self, game: Game, host: Host, announcer: Announcer, on_change: Callable[[], None]
    ) -> None:
        """`game` has the winning line as the moves to redo."""
        self.game = game
        self.first = game.cursor
        # Once the win has been seen, it is too late to take the game over.
        self.has_won = False
        self._host = host
        self._announcer = announcer
        self._on_change = on_change
        self._speed = _SPEEDS[0]
        self._stop_timer: Callable[[], None] | None = None

    @property
    def is_playing(self) -> bool:
        return self._stop_timer is not None

    def banner(self) -> Banner:
        if not self.game.can_redo:
            text = "That was the solver’s win, so it does not count as yours."
            return Banner(text, (_LEAVE, NEW_GAME))
        shown, length = self.game.cursor - self.first, len(self.game.line) - self.first
        offers = (
            Offer("pause", "Pause" if self.is_playing else "Play"),
            Offer("step", "Step"),
            Offer("speed", f"Speed {self._speed}×"),
            *([] if self.has_won else [Offer("take-over", "Take over")]),
            Offer("cancel", "Stop"),
        )
        return Banner(f"A winning line: move {shown} of {length}", offers)

    def resume(self) -> None:
        self.pause()
        if self.game.can_redo:
            self._stop_timer = self._host.later(_SECONDS_PER_MOVE / self._speed, self._advance)

    def pause(self) -> None:
        if self._stop_timer:
            self._stop_timer()
            self._stop_timer = None

    def toggle(self) -> None:
        self.pause() if self.is_playing else self.resume()

    def change_speed(self) -> None:
        self._speed = _SPEEDS[(_SPEEDS.index(self._speed) + 1) % len(_SPEEDS)]

    def step(self) -> None:
        self.pause()
        if self.game.can_redo:
            self.game = self.game.redo()
            self.has_won |= not self.game.can_redo
            self._on_change()
            self._announcer.say(words.last_move(self.game), Sound.MOVE)

    def step_back(self) -> None:
        self.pause()
        if self.game.cursor > self.first:
            self.game = self.game.undo()
            self._on_change()
            self._announcer.say(words.undone_move(self.game), Sound.UNDO)

    def _advance(self) -> None:
        self.step()
        self.resume()
