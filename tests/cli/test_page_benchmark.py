from playwright.sync_api import Error


def test_a_browser_failure_gets_one_line(spider, monkeypatch):
    def crash(plan):
        raise Error("Page crashed\nCall log:\n  - waiting")

    monkeypatch.setattr("game.cli.bench.page_trials.measure_page", crash)
    run = spider("bench", "page")
    assert (run.status, run.err) == (1, "spider: The browser failed: Page crashed\n")


def test_only_a_built_site_is_measured_beside_ours(spider, tmp_path):
    run = spider("bench", "page", "--beside", tmp_path)
    assert (run.status, "is not a built site" in run.err) == (2, True)
