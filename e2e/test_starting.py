import re

import pytest
from playwright.sync_api import expect

from e2e.player import DESKTOP, PHONE, stop
from game.cli.site.diagrams import load_examples
from game.cli.site.pages import GAME_PAGES, GUIDE_PAGES
from game.cli.site.server import SiteHandler
from tests.support import opening

# By their centres, which a card keeps while it turns.
PLACES = """(selector) => [...document.querySelectorAll(selector)]
  .filter((card) => card.checkVisibility())
  .map((card) => card.getBoundingClientRect())
  .map(({ x, y, width, height }) => [x + width / 2, y + height / 2])"""


def without_python(player, address):
    """Open the page, and hold Python back until the returned function is called."""
    held = []
    player.page.route("**/pyodide.asm.wasm", lambda route: held.append(route))
    with player.page.expect_request("**/pyodide.asm.wasm"):
        player.page.goto(player.url + address)
    expect(player.page.locator(".loader progress")).not_to_have_js_property("value", 0)
    return lambda: (player.page.unroute("**/pyodide.asm.wasm"), player.wait())


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_first_visit_shows_card_backs_where_the_cards_will_be(visitor, screen):
    player = visitor(service_workers="block", **screen)
    release = without_python(player, "")
    backs = player.page.evaluate(PLACES, ".back")
    assert len(backs) == 54 + 5
    assert player.page.locator(".loader progress").evaluate("bar => bar.value") < 0.5
    release()
    cards = player.page.evaluate(PLACES, ".card")
    assert all(any(back == pytest.approx(card, abs=1.5) for back in backs) for card in cards)


def test_a_returning_player_sees_their_own_table_before_python_starts(visitor):
    player = visitor(service_workers="block").open(f"2-suits/#deal=1&moves={opening(2, 52)}")
    player.choose(theme="light")
    piles, places = player.piles(), player.page.evaluate(PLACES, ".card")
    player.page.goto(player.url + "strategy/")
    release = without_python(player, "")
    expect(player.page.locator("html")).to_have_attribute("data-theme", "light")
    player.expect_moves(52)
    assert (player.piles(), player.page.evaluate(PLACES, ".card")) == (piles, places)
    release()
    assert player.page.evaluate(PLACES, ".card") == places
    without_python(player, "4-suits/")
    assert player.page.evaluate(PLACES, ".card") == []


def expect_failure_then_recover(player, cause, mend):
    player.open(state="failed")
    expect(player.notice).to_contain_text(cause)
    mend()
    with player.page.expect_navigation():
        player.page.get_by_role("button", name="Try again").click()
    player.wait().errors.clear()


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("pyodide.asm.wasm", "pyodide.asm.wasm is missing"),
        ("game.zip", "game.zip is missing"),
        ("pyodide.asm.mjs", "did not load"),
        ("pyscript.toml", "pyscript.toml is missing"),
        ("core.js", "did not load"),
    ],
)
def test_a_missing_file_gets_a_message_and_a_retry(player, server, site, name, cause):
    server.files = {path: data for path, data in site.items() if not path.endswith(f"/{name}")}
    expect_failure_then_recover(player, cause, lambda: server.files.update(site))


def test_an_interrupted_download_gets_a_message_and_a_retry(player, server):
    class CutShort(SiteHandler):
        def send_header(self, keyword, value):
            is_length = keyword == "Content-Length" and self.path.endswith(".wasm")
            super().send_header(keyword, str(int(value) + 1000) if is_length else value)

    server.RequestHandlerClass = CutShort
    expect_failure_then_recover(
        player, "interrupted", lambda: setattr(server, "RequestHandlerClass", SiteHandler)
    )


def test_a_browser_without_webassembly_is_told_so(player):
    player.page.add_init_script("if (!window.name) delete window.WebAssembly")
    expect_failure_then_recover(player, "WebAssembly", lambda: player.page.evaluate("name = 'on'"))


def test_every_page_works_offline_after_one_visit(player, server):
    page = player.open("2-suits/").wait_until_offline_ready().page
    expect(page.locator("html")).to_have_attribute("data-offline", "new")
    stop(server)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    titles = set()
    for address in (*GAME_PAGES, *GUIDE_PAGES):
        page.goto(player.url + address.rstrip("/"))
        assert page.url == player.url + address
        titles.add(page.title())
        policy = page.get_attribute("[http-equiv=Content-Security-Policy]", "content")
        assert policy.startswith("default-src 'none'")
        assert not re.search("'unsafe-|http", policy)
        assert len(page.get_attribute("[name=description]", "content")) > 50
        if address in GAME_PAGES:
            player.wait()
    assert len(titles) == 8


def test_the_app_is_installable(player):
    page = player.open().wait_until_offline_ready().page
    session = page.context.new_cdp_session(page)
    assert session.send("Page.getAppManifest")["errors"] == []
    faults = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}


def test_the_guides_need_no_script_and_their_examples_open_on_the_table(visitor, player):
    reader, requested, links = visitor(java_script_enabled=False), [], []
    reader.page.on("request", lambda request: requested.append(request.url))
    for guide in GUIDE_PAGES:
        reader.page.goto(reader.url + guide)
        expect(reader.page.locator("figure .card[data-face]").first).to_be_visible()
        links += [link.get_attribute("href") for link in reader.page.locator("figcaption a").all()]
    assert not [url for url in requested if "runtime-" in url or url.endswith(".zip")]
    examples = load_examples()
    assert sorted(links) == sorted(f"../{example.link.address}" for example in examples.values())
    reader.page.goto(reader.url + "strategy/")
    player.open(examples["space"].link.address).drag(examples["space"].line)
    assert player.saved_game().position == examples["space"].after
