"""What stays with the player from one position of their game to the next."""

from collections.abc import Callable
from typing import NamedTuple

from game.app.coach.coach import Coach
from game.app.messages.announcer import Announcer
from game.app.session import Session
from game.app.storage.settings import Settings


class Seat(NamedTuple):
    """All that playing needs. No other mode is given it, so no other can change the save."""

    session: Session
    settings: Settings
    coach: Coach
    announcer: Announcer
    now: Callable[[], float]
