"""The page benchmark's trials. Each yields labelled figures, with their baselines."""

import gzip
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import product
from pathlib import Path
from statistics import median
from typing import Final, TypeAlias

from playwright.sync_api import Browser, Page

from game.app.deals.addresses import Linked
from game.app.storage import envelope
from game.cli.bench.page_sites import (
    LONGEST_RUN,
    find_shuttle,
    keys_for_line,
    stock_pyscript,
    stored_win,
)
from game.cli.bench.tables import percentile
from game.cli.chromium import chromium
from game.cli.site.build import build_site
from game.cli.site.server import SiteServer, serving
from game.engine import DEAL, SUIT_COUNTS, Deal

Figures: TypeAlias = Iterator[tuple[str, str]]

_SHORT_GAME: Final = 20
_LONG_GAME: Final = 2_000
_LENGTHS: Final = _SHORT_GAME, _LONG_GAME
_TURNS: Final = 5
_TRIPS_PER_TURN: Final = 10
_WHOLE_GAME: Final = Deal(4, 1)
# By this move of its win, the stock is spent and most cards are face up.
_CROWDED_MOVES: Final = 100
_QUICK_PLAYER_MS: Final = 300
# A new tab is busy for a moment with work of its own.
_NEW_TAB_MS: Final = 1_000
_PATIENCE_MS: Final = 240_000
_SETTLING_MS: Final = 3_000
_FRAMES: Final = 180
_INPUTS: Final = 10_000
_RESULTS: Final = 10_000
_HINTED_DEALS: Final = (1, 2)
# A position that keeps a search busy to the end of its budget.
_UNSETTLED_DEAL: Final = Deal(4, 3)
_UNSETTLED: Final = Linked(_UNSETTLED_DEAL, (DEAL,) * 5)


class _Bench:
    def __init__(self, browser: Browser, site: SiteServer, visits: int) -> None:
        self._browser = browser
        self._site = site
        self._visits = visits

    @contextmanager
    def _visit(self, url: str, requested: list[str] | None = None) -> Iterator[Page]:
        """A first visit. The service worker is kept out, so that it competes for nothing."""
        with self._browser.new_context(
            viewport={"width": 1440, "height": 900}, service_workers="block"
        ) as context:
            context.set_default_timeout(_PATIENCE_MS)
            context.add_init_script(path=Path(__file__).with_name("probes.js"))
            page = context.new_page()
            if requested is not None:
                page.on("request", lambda request: requested.append(request.url))
            page.wait_for_timeout(_NEW_TAB_MS)
            page.goto(url)
            page.evaluate("probes.ready")
            # Time for the page to fetch its art, as it has while a player takes in the table.
            page.wait_for_timeout(_SETTLING_MS)
            yield page

    def start_up(self, stock: SiteServer) -> Figures:
        ready: dict[SiteServer, list[float]] = {self._site: [], stock: []}
        painted = []
        for _ in range(self._visits):
            for server, times in ready.items():
                with self._visit(server.url) as page:
                    times.append(page.evaluate("probes.ready"))
                    painted += [page.evaluate("probes.painted()")] if server is self._site else []
        ours, theirs = map(median, ready.values())
        yield "Table painted, first visit", f"{median(painted):.0f} ms"
        yield "Ready for input, first visit", f"{ours:.0f} ms"
        yield "Empty stock PyScript page", f"{theirs:.0f} ms"
        yield "Share of the stock page's time", f"{ours / theirs:.2f}"
        for name, server in (("Download, art included", self._site), ("Stock page", stock)):
            requested: list[str] = []
            with self._visit(server.url, requested):
                paths = {url.removeprefix(server.url) or "index.html" for url in requested}
            files = [server.files[path] for path in paths if path in server.files]
            packed, plain = sum(len(gzip.compress(file, 6)) for file in files), sum(map(len, files))
            yield f"{name}: gzipped, plain", f"{packed / 1e6:.2f} MB, {plain / 1e6:.2f} MB"

    def returning(self) -> Figures:
        shuttle = find_shuttle(2, None, _SHORT_GAME)
        games = {f"a {length:,}-move game": shuttle.address(length) for length in _LENGTHS}
        crowded = Linked(_WHOLE_GAME, stored_win(_WHOLE_GAME).line[:_CROWDED_MOVES])
        games["a crowded four-suit table"] = crowded.address
        with ExitStack() as stack:
            tabs = {
                name: stack.enter_context(self._visit(self._site.url + address))
                for name, address in games.items()
            }
            times: dict[str, list[tuple[float, float]]] = {name: [] for name in games}
            for _, name in product(range(self._visits), games):
                tab = tabs[name] = _come_back(tabs[name])
                ready = tab.evaluate("probes.ready")
                times[name].append((tab.evaluate("probes.painted()"), ready))
        for name, visits in times.items():
            figure = ", ".join(f"{median(ms):.0f} ms" for ms in zip(*visits, strict=True))
            yield f"Returning to {name}: painted, ready", figure

    def game_length(self) -> Figures:
        """The two games take turns in one tab, so that the machine's moods touch both alike."""
        shuttle = find_shuttle(2, None, _SHORT_GAME)
        times: dict[int, list[float]] = {length: [] for length in _LENGTHS}
        with self._visit(self._site.url) as page:
            for _, length in product(range(_TURNS), _LENGTHS):
                page.evaluate("to => probes.go(to)", self._site.url + shuttle.address(length))
                page.wait_for_timeout(_NEW_TAB_MS)
                times[length] += _time_moves(page, shuttle.keys() * _TRIPS_PER_TURN)
        for length in _LENGTHS:
            yield f"A move from move {length:,}: median, 95th percentile", _spread(times[length])

    def whole_game(self) -> Figures:
        for pace, pause in (("three moves a second", _QUICK_PLAYER_MS), ("no pause", 0)):
            with self._visit(self._site.url + Linked(_WHOLE_GAME).address) as page:
                page.evaluate("texts => Object.assign(localStorage, texts)", _stored_results())
                times = _time_moves(page, keys_for_line(stored_win(_WHOLE_GAME)), pause)
            yield f"Each move of a four-suit win, {pace}", _spread(times)
            yield f"  its winning move, with {_RESULTS:,} results stored", f"{times[-1]:.1f} ms"

    def dragging(self) -> Figures:
        shuttle = find_shuttle(1, LONGEST_RUN, _LONG_GAME)
        column = shuttle.game.position.columns[shuttle.there.source]
        run = [shuttle.there.source + 1, len(column.cards) - LONGEST_RUN, _FRAMES]
        with self._visit(self._site.url + shuttle.address(0)) as page:
            yield "Frames a second, idle", _frame_rate(page, [0, 0, _FRAMES])
            yield "Frames a second, dragging", _frame_rate(page, run)

    def searching(self) -> Figures:
        with self._visit(self._site.url + _UNSETTLED.address) as page:
            # Show me has the largest budget.
            page.click('[data-action="more"]')
            page.click('[data-action="show"]')
            page.wait_for_timeout(_SETTLING_MS)
            top_card = len(_UNSETTLED_DEAL.position().columns[0].cards) + len(_UNSETTLED.moves) - 1
            rate = _frame_rate(page, [1, top_card, _FRAMES])
            yield "Frames a second, dragging during a search", rate
            page.wait_for_selector(".banner progress", state="hidden")
            memory = page.workers[0].evaluate("pyodide._module.HEAPU8.length")
            yield "The worker's memory after its longest search", f"{memory / 1e6:.0f} MB"
            for suits in SUIT_COUNTS:
                hints = []
                for number in _HINTED_DEALS:
                    # Through the history, so that Python and the warm worker stay.
                    page.evaluate(
                        "to => probes.go(to)", self._site.url + Linked(Deal(suits, number)).address
                    )
                    hints += page.evaluate("probes.timeHints()")
                yield f"Hints at {suits}-suit, {len(hints)} of them", _spread([t for t, _ in hints])
                fresh = [time for time, is_fresh in hints if is_fresh]
                yield f"  the {len(fresh)} that needed a new plan", _spread(fresh)

    def memory(self) -> Figures:
        shuttle = find_shuttle(2, None, _SHORT_GAME)
        keys = [*shuttle.keys()[0], "u", "y", "u", "ArrowRight", "ArrowUp", "Escape"]
        with self._visit(self._site.url + shuttle.address(0)) as page:
            session = page.context.new_cdp_session(page)
            for label, count in (
                ("a warm-up", _INPUTS // 10),
                (f"{_INPUTS:,} more inputs", _INPUTS),
            ):
                page.evaluate("([keys, count]) => probes.hammer(keys, count)", [keys, count])
                page.wait_for_timeout(1000)
                session.send("HeapProfiler.collectGarbage")
                sizes = (
                    page.evaluate("probes.wasmBytes()"),
                    session.send("Runtime.getHeapUsage")["usedSize"],
                )
                figure = ", ".join(f"{size / 1e6:.1f} MB" for size in sizes)
                yield f"Python and JavaScript memory after {label}", figure


def measure_page(visits: int) -> Figures:
    with chromium() as browser, serving(build_site()) as site, serving(stock_pyscript()) as stock:
        bench = _Bench(browser, site, visits)
        yield "Chromium", browser.version
        yield from bench.start_up(stock)
        yield from bench.returning()
        yield from bench.game_length()
        yield from bench.whole_game()
        yield from bench.dragging()
        yield from bench.searching()
        yield from bench.memory()


def _come_back(page: Page) -> Page:
    """Close the tab, and open its address in a new one."""
    url, context = page.url, page.context
    page.wait_for_timeout(_SETTLING_MS)
    later = context.new_page()
    page.close()
    later.wait_for_timeout(_NEW_TAB_MS)
    later.goto(url)
    return later


def _time_moves(page: Page, moves: list[list[str]], pause: int = 0) -> list[float]:
    times: list[float] = page.evaluate("given => probes.timeMoves(...given)", [moves, pause])
    return times


def _spread(times: list[float]) -> str:
    return ", ".join(percentile(times, percent, "{:.1f} ms") for percent in (50, 95))


def _frame_rate(page: Page, arguments: list[int]) -> str:
    rate, cards = page.evaluate("given => probes.frameRate(...given)", arguments)
    return f"{rate:.0f}" + (f" ({cards} held)" if cards else "")


def _stored_results() -> dict[str, str]:
    buckets = 256
    return {
        f"spider-solitaire:/:results:{bucket:02x}": envelope.encode(
            {
                "results": [
                    [f"{bucket:02x}{number:010x}", number, 4, 1, True, 200, 900, 1100, "undo", ""]
                    for number in range(bucket, _RESULTS, buckets)
                ]
            }
        )
        for bucket in range(buckets)
    }
