"""What the result panel says of a win."""

from typing import Final, NamedTuple

from game.app.captions import caption_of, manner
from game.app.deals.addresses import Daily
from game.app.messages.translation import N_, _
from game.app.session import Session
from game.app.storage.outcomes import Standing
from game.app.storage.results import Result

_CAVEATS: Final = {
    Standing.LISTED_ONLY: N_(
        "This game began part-way through, so it is listed but counts toward no rate or streak."
    ),
    Standing.EARLIER_WIN_COUNTS: N_(
        "You had already won this game. The first win is the one that counts."
    ),
    Standing.NOT_COUNTED: N_(
        "This win is not in your statistics: the game was given up, came already won, or was reset."
    ),
    Standing.NOT_STORED: N_("This win could not be stored yet. It will count once there is room."),
}


class Win(NamedTuple):
    """The player's own game, won."""

    result: Result
    description: str
    par: int | None
    # Why it does not count, if it does not.
    caveat: str
    is_daily: bool


def win_of(session: Session) -> Win:
    result, standing = session.outcome()
    return Win(
        result,
        f"{caption_of(session).name} · {manner(result)}",
        session.par,
        _(_CAVEATS[standing]) if standing in _CAVEATS else "",
        isinstance(session.slot, Daily),
    )
