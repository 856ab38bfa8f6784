"""Telling a press that was meant from the second half of a double click, or a key held down."""

from math import dist
from typing import Final, NamedTuple

from game.app.view.layout import Point

_DOUBLE_TAP_SECONDS: Final = 0.3
# A question that opens under the finger cannot be read, let alone answered, in less.
_READING_SECONDS: Final = 1.0
_SAME_SPOT_PIXELS: Final = 24.0
# These are meant to be hammered, or held down.
REPEATABLE: Final = frozenset({"undo", "redo", "step", "next-moment", "previous-moment"})
_ONCE_ONLY: Final = frozenset({"deal", "confirm", "play-again"})


class Press(NamedTuple):
    """A button pressed by a pointer. `clicks` is the browser's count of clicks in a row."""

    action: str
    point: Point
    time: float
    clicks: int = 1
    is_touch: bool = False


def is_slip(press: Press, last: Press | None) -> bool:
    """Whether the press only repeats the last, on a button that must not take it."""
    if last is None or not press.clicks or dist(press.point, last.point) > _SAME_SPOT_PIXELS:
        return False
    pause = press.time - last.time
    if press.action == "confirm" != last.action:
        return pause < _READING_SECONDS
    # Not every touch screen counts the taps for us.
    is_double = press.clicks > 1 or (press.is_touch and pause < _DOUBLE_TAP_SECONDS)
    return is_double and (press.action in _ONCE_ONLY or press.action != last.action)
