"""Slots, where games are kept, and the addresses that name them, relative to the site's root."""

import re
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from typing import Final, NamedTuple, TypeAlias

from game.app.deals.pools import FIRST_DAILY
from game.app.storage.store import checksum
from game.engine import Deal, MalformedError, Move, format_line, parse_line
from game.engine.errors import quoted

VARIANT_PAGES: Final = {1: "1-suit/", 2: "2-suits/", 4: "4-suits/"}
DAILY_PAGE: Final = "daily/"
MAX_LINK_MOVES: Final = 5_000
# Room for the longest line with an escaped space after every move.
_MAX_ADDRESS_LENGTH: Final = 8 * MAX_LINK_MOVES
_TOO_LONG: Final = f"A link holds at most {MAX_LINK_MOVES:,} moves."
_SUITS_OF_PAGE: Final = {page: suits for suits, page in VARIANT_PAGES.items()}


class Ordinary(NamedTuple):
    """A variant's own game."""

    suits: int

    @property
    def address(self) -> str:
        return VARIANT_PAGES[self.suits]

    @property
    def key(self) -> str:
        return f"game:ordinary:{self.suits}"


@dataclass(frozen=True)
class Linked:
    """A game that began at a link. Its names are cached, since every save asks for them."""

    deal: Deal
    moves: tuple[Move, ...] = ()

    @cached_property
    def address(self) -> str:
        moves = f"&moves={format_line(self.moves)}" if self.moves else ""
        return f"{VARIANT_PAGES[self.deal.suits]}#deal={self.deal.number}{moves}"

    @cached_property
    def key(self) -> str:
        moves = checksum(format_line(self.moves))
        return f"game:linked:{self.deal.suits}-{self.deal.number}-{moves}"


class Daily(NamedTuple):
    day: date
    suits: int

    @property
    def address(self) -> str:
        return f"{DAILY_PAGE}#date={self.day}&suits={self.suits}"

    @property
    def key(self) -> str:
        return f"game:daily:{self.day}-{self.suits}"


Slot: TypeAlias = Ordinary | Linked | Daily


def page_suits(address: str) -> int | None:
    """The suit count, if the address is on a variant's page."""
    return _SUITS_OF_PAGE.get(address.partition("#")[0])


def position_link(deal: Deal, moves: tuple[Move, ...]) -> Linked:
    if len(moves) > MAX_LINK_MOVES:
        raise MalformedError(_TOO_LONG)
    return Linked(deal, moves)


def parse_address(address: str, today: date) -> Slot | None:
    """The slot that the address names, or None for the game last played."""
    if len(address) > _MAX_ADDRESS_LENGTH:
        raise MalformedError(_TOO_LONG)
    page, _, fragment = address.partition("#")
    given = _pairs(fragment)
    suits = str(page_suits(page) or given.get("suits", 1))
    if page == DAILY_PAGE:
        if not given.keys() & {"date", "suits"}:
            return None
        day = _daily_date(given.get("date", today.isoformat()), today)
        return Daily(day, Deal.parse(suits, f"{day:%Y%m%d}").suits)
    if "deal" in given:
        return position_link(Deal.parse(suits, given["deal"]), parse_line(given.get("moves", "")))
    if "moves" in given:
        raise MalformedError("It has moves but no deal number.")
    return Ordinary(int(suits)) if page_suits(page) else None


def _pairs(fragment: str) -> dict[str, str]:
    # Our values are ASCII, which spares the page the 40 kB of urllib.parse.
    def unescape(text: str) -> str:
        return re.sub("%([0-7][0-9A-Fa-f])", lambda code: chr(int(code[1], 16)), text)

    pairs = (pair.replace("+", " ").partition("=") for pair in fragment.split("&"))
    return {name: unescape(value) for name, _, value in pairs}


def _daily_date(text: str, today: date) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise MalformedError(f"{quoted(text)} is not a date such as {today}.") from None
    if day < FIRST_DAILY:
        raise MalformedError(f"Daily deals begin on {FIRST_DAILY}.")
    # One day's grace, for a link from a friend in a later time zone.
    if day > today + timedelta(days=1):
        raise MalformedError(f"The daily deal for {day} is not out yet.")
    return day
