"""The strip beneath the columns, where the coach speaks and offers what to do next."""

from typing import Final, NamedTuple


class Offer(NamedTuple):
    action: str
    label: str


class Banner(NamedTuple):
    text: str
    offers: tuple[Offer, ...] = ()
    # From 0 to 1 while a search runs.
    progress: float | None = None
    verdict: str | None = None


UNDO: Final = Offer("undo", "Undo")
RESTART: Final = Offer("restart", "Restart")
NEW_GAME: Final = Offer("new", "New game")
REWIND: Final = Offer("rewind", "Rewind")
SHOW_ME: Final = Offer("show", "Show me")
CANCEL: Final = Offer("cancel", "Cancel")
CLOSE: Final = Offer("cancel", "Close")
