"""How the page benchmark visits a site."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final, NamedTuple, TypeAlias

from playwright.sync_api import Browser, Page

Figures: TypeAlias = Iterator[tuple[str, str]]

# A new tab is busy for a moment with work of its own.
NEW_TAB_MS: Final = 1_000
# Time for the page to fetch its art, as it has while a player takes in the table.
SETTLING_MS: Final = 3_000
_PATIENCE_MS: Final = 240_000


class Visitor(NamedTuple):
    """A browser, and the language that it asks for."""

    browser: Browser
    language: str

    @contextmanager
    def visit(self, url: str, *, stores_site: bool = False) -> Iterator[Page]:
        """A first visit. Unless wanted, the service worker is kept from competing with it."""
        with self.browser.new_context(
            viewport={"width": 1440, "height": 900},
            locale=self.language,
            service_workers="allow" if stores_site else "block",
        ) as context:
            context.set_default_timeout(_PATIENCE_MS)
            context.add_init_script(path=Path(__file__).with_name("probes.js"))
            page = context.new_page()
            page.wait_for_timeout(NEW_TAB_MS)
            page.goto(url)
            _settle(page)
            if stores_site:
                page.wait_for_selector("html[data-offline]", state="attached")
            yield page


def come_back(page: Page) -> Page:
    """Close the tab, and open its address in a new one."""
    url, later = page.url, page.context.new_page()
    page.close()
    later.wait_for_timeout(NEW_TAB_MS)
    later.goto(url)
    _settle(later)
    return later


def _settle(page: Page) -> None:
    page.evaluate("probes.ready")
    page.wait_for_timeout(SETTLING_MS)
