"""Keeping the address bar, the title and the tabs in step with the game on the table."""

from pyscript import document, window

from game.app.deals.addresses import DAILY_PAGE
from game.app.table import Table
from game.browser.platform.dom import PAGE, SITE_PATH, SITE_URL


def current_address() -> str:
    page = window.location.pathname.removeprefix(SITE_PATH).removesuffix("index.html")
    return f"{page}{window.location.hash}"


class Navigation:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._tabs = {tab.get("data-address"): tab for tab in PAGE.find_all(".variants a")}
        self._about = PAGE.find(".about p")
        self._slot = table.session.slot
        self.introduction = ""
        self.settle()

    def settle(self) -> None:
        """The browser chose this address. Correct it, unless it names no game in particular."""
        self._slot = self._table.session.slot
        if current_address() not in ("", DAILY_PAGE):
            self.pin()
        self._draw_tabs()

    def pin(self) -> None:
        """Make the present entry of the history name its game."""
        window.history.replaceState(None, "", SITE_URL + self._slot.address)
        self._draw_tabs()

    def follow(self) -> None:
        """The player may have moved to another game, which Back should undo."""
        slot = self._table.session.slot
        if slot.address != self._slot.address:
            if current_address() != DAILY_PAGE:
                self.pin()
            self._slot = slot
            window.history.pushState(None, "", SITE_URL + slot.address)
            self._draw_tabs()

    def _draw_tabs(self) -> None:
        page = self._slot.address.partition("#")[0]
        for address, tab in self._tabs.items():
            tab.set("aria-current", "page" if address == page else None)
        self.introduction = self._tabs[page].get("data-about")
        if shown := self._tabs.get(current_address().partition("#")[0]):
            document.title = shown.get("data-title")
            self._about.write(shown.get("data-about"))
