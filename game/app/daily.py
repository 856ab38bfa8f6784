"""The daily deal's calendar, streak and shareable result."""

from collections import defaultdict
from collections.abc import Container, Iterable
from datetime import date, timedelta
from typing import Final

from game.app.captions import manner
from game.app.deals.addresses import Daily
from game.app.messages import words
from game.app.messages.translation import _
from game.app.storage.results import Result

_ONE_DAY: Final = timedelta(days=1)


def days_won(results: Iterable[Result]) -> dict[str, set[int]]:
    """The suit counts won, by ISO date."""
    won = defaultdict(set)
    for result in results:
        if result.won and result.day:
            won[result.day].add(result.suits)
    return dict(won)


def streak(won: Container[str], today: date) -> int:
    """Days in a row with a daily deal won. Today cannot break it until today is over."""
    day = today if today.isoformat() in won else today - _ONE_DAY
    length = 0
    while day.isoformat() in won:
        length += 1
        day -= _ONE_DAY
    return length


def shift_month(day: date, months: int) -> date:
    """The first day of a later or earlier month."""
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, 1)


def month_days(day: date) -> list[date]:
    first = shift_month(day, 0)
    return [first + _ONE_DAY * offset for offset in range((shift_month(day, 1) - first).days)]


def share_text(daily: Daily, win: Result, par: int | None, site: str) -> str:
    moves = words.move_count(win.moves)
    length = _("{moves} (par {par})", moves=moves, par=par) if par else moves
    figures = " · ".join((length, words.clock(win.seconds), manner(win)))
    title = _("Spider daily {day}, {variant}", day=daily.day, variant=words.variant(daily.suits))
    return f"🕷️ {title}\n{figures}\n{site}{daily.address}"
