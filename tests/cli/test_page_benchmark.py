from playwright.sync_api import Error


def test_a_browser_failure_gets_one_line(spider, monkeypatch):
    def crash(visits):
        raise Error("Page crashed\nCall log:\n  - waiting")

    monkeypatch.setattr("game.cli.bench.page_trials.measure_page", crash)
    run = spider("bench", "page")
    assert (run.status, run.err) == (1, "spider: The browser failed: Page crashed\n")
