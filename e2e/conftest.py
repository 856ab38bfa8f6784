import pytest
from playwright.sync_api import expect

from e2e.player import BASE, DESKTOP, Player
from game.cli.chromium import chromium
from game.cli.site.build import build_site
from game.cli.site.server import serving

# Only a bound on a hang: no test here measures time.
PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def site():
    return build_site()


@pytest.fixture(scope="session")
def browser():
    # Optimising Python's WebAssembly afresh for each short test costs more than it saves.
    with chromium("--js-flags=--liftoff-only") as browser:
        yield browser


@pytest.fixture
def server(site):
    with serving(dict(site), BASE) as server:
        yield server


@pytest.fixture
def visitor(browser, server, request):
    """Makes players, each in a new profile unless beside another. None may see an error."""
    players, contexts, requests = [], [], []
    # Storing the site for offline play costs nearly as much as starting the game.
    workers = "allow" if request.node.get_closest_marker("offline") else "block"

    def arrive(beside=None, url=server.url, **options):
        if beside is None:
            contexts.append(browser.new_context(service_workers=workers, **(DESKTOP | options)))
            contexts[-1].set_default_timeout(PATIENCE_MS)
            contexts[-1].on("request", lambda asked: requests.append((asked.url, url)))
        context = beside.page.context if beside else contexts[-1]
        players.append(Player(context.new_page(), url))
        return players[-1]

    yield arrive
    for context in contexts:
        context.close()
    assert [error for player in players for error in player.errors] == []
    assert [url for url, site in requests if not url.startswith((site, "blob:", "data:"))] == []


@pytest.fixture
def player(visitor):
    """A player with reduced motion and a small window, which keep a long game quick to draw."""
    return visitor(reduced_motion="reduce", viewport={"width": 800, "height": 600})
