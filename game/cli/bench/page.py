"""`spider bench page`: start-up, moves, drags, hints and memory, in Chromium."""

import argparse
import json
from importlib.util import find_spec

from game.cli.flags import whole_number
from game.cli.reporting import AddCommand, CommandError


def register(add_command: AddCommand) -> None:
    page = add_command("page", help="time the built site in Chromium, beside stock PyScript")
    page.add_argument(
        "--visits", type=whole_number, default=5, metavar="N", help="per median (default: 5)"
    )
    page.add_argument("--json", action="store_true", help="print one JSON object")
    page.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> int:
    if find_spec("playwright") is None:
        raise CommandError("This benchmark needs Playwright: pip install playwright")
    # Imported here, because only this benchmark needs a browser.
    from playwright.sync_api import Error

    from game.cli.bench.page_trials import measure_page

    figures = {}
    try:
        for label, figure in measure_page(arguments.visits):
            figures[label] = figure
            if not arguments.json:
                print(f"{label:<62}{figure}", flush=True)
    except Error as error:
        # The lines after the first are Playwright's call log.
        cause, _, _ = error.message.partition("\n")
        raise CommandError(f"The browser failed: {cause}") from None
    if arguments.json:
        print(json.dumps(figures))
    return 0
