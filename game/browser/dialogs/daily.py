"""The daily deals: a day's three, the calendar of days won, and the streak."""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING, Final

from game.app import daily
from game.app.deals.addresses import Daily
from game.app.deals.pools import FIRST_DAILY
from game.app.table import Table
from game.browser.dialogs.dialog import Dialog, link_to
from game.browser.platform.loop import Loop
from game.engine import SUIT_COUNTS

if TYPE_CHECKING:
    from js import Element

_MONTHS: Final = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)


def _spelled(day: date) -> str:
    return f"{day.day} {_MONTHS[day.month - 1]} {day.year}"


class DailyDialog:
    def __init__(self, dialog: Dialog, table: Table, loop: Loop) -> None:
        self._dialog = dialog
        self._table = table
        self._today = max(table.host.today(), FIRST_DAILY)
        self._won = daily.days_won(table.profile.results.all())
        self._month = daily.shift_month(self._today, 0)
        self._day = self._today
        dialog.open("daily")
        dialog.fill({"streak": f"{daily.streak(self._won, self._today)}-day streak"})
        dialog.actions = {
            "earlier-month": lambda _: self._turn_page(-1),
            "later-month": lambda _: self._turn_page(1),
            "choose-day": self._choose_day,
        }
        self._draw_month()
        self._draw_day()

    def _has_month(self, months: int) -> bool:
        return FIRST_DAILY <= daily.shift_month(self._month, months) <= self._today

    def _turn_page(self, months: int) -> None:
        if self._has_month(months):
            self._month = daily.shift_month(self._month, months)
            self._draw_month()

    def _choose_day(self, button: Element) -> None:
        self._day = date.fromisoformat(button.value)
        self._draw_month()
        self._draw_day()
        self._dialog.find(".dailies a").element.focus()

    def _draw_day(self) -> None:
        dialog, day = self._dialog, self._day
        dialog.fill({"date": ("Today, " if day == self._today else "") + _spelled(day)})
        for suits in SUIT_COUNTS:
            slot = Daily(day, suits)
            saved = self._table.profile.games.load(slot.key)
            is_won = suits in self._won.get(day.isoformat(), ())
            state = "Won" if is_won else "Continue" if saved and saved.in_progress else "Play"
            dialog.fill({f"state-{suits}": state})
            link = dialog.field(f"deal-{suits}")
            link.set("class", "won" if is_won else None)
            link_to(link, slot.address)

    def _draw_month(self) -> None:
        dialog, month = self._dialog, self._month
        dialog.fill({"month": f"{_MONTHS[month.month - 1]} {month.year}"})
        for action, months in (("earlier-month", -1), ("later-month", 1)):
            turner = dialog.find(f'[data-action="{action}"]')
            turner.set("aria-disabled", None if self._has_month(months) else "true")
        grid = dialog.field("days")
        grid.clear()
        for day in daily.month_days(month):
            wins = len(self._won.get(day.isoformat(), ()))
            button = grid.add("button")
            button.write(str(day.day))
            button.set("value", day.isoformat())
            button.set("data-action", "choose-day")
            button.set("data-wins", "•" * wins or None)
            button.set("aria-label", f"{_spelled(day)}, {wins}")
            button.set("aria-pressed", "true" if day == self._day else "false")
            button.set("aria-current", "date" if day == self._today else None)
            button.flag("disabled", day > self._today)
            button.element.style.setProperty("grid-column", str(day.isoweekday()))
