"""The time spent on a game."""

from collections.abc import Callable


class Clock:
    """A stopwatch, which reads the time from `now`."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._counted = 0.0
        self._ticking_since: float | None = None

    @property
    def seconds(self) -> float:
        since = self._ticking_since
        return self._counted + (0.0 if since is None else self._now() - since)

    @property
    def is_ticking(self) -> bool:
        return self._ticking_since is not None

    def set(self, seconds: float, *, ticking: bool) -> None:
        self._counted = seconds
        self._ticking_since = self._now() if ticking else None
