"""Takes the README's screenshots from the built site: `make screenshots`."""

from e2e.player import BASE, PHONE, Player
from game.cli.chromium import chromium
from game.cli.site.build import build_site
from game.cli.site.server import serving
from game.cli.sources import SOURCE_ROOT
from game.engine import Deal, Game, parse_line
from tests.support import winning_line

SCREENS = {
    "desktop": {"viewport": {"width": 1440, "height": 900}},
    "phone": PHONE | {"device_scale_factor": 2},
}
MOVES = 52


def main():
    with serving(build_site(), BASE) as server, chromium() as browser:
        for name, screen in SCREENS.items():
            player = Player(browser.new_context(**screen).new_page(), server.url)
            player.open("2-suits/#deal=1")
            player.type_moves(
                Game.start(Deal(2, 1).position()), parse_line(winning_line(2))[:MOVES]
            )
            player.press("hint")
            player.page.wait_for_selector("[data-hint]")
            player.page.wait_for_selector(".toast.offline", state="hidden")
            player.page.mouse.move(0, 0)
            player.page.screenshot(
                path=SOURCE_ROOT / f"docs/{name}.jpg", quality=88, animations="disabled"
            )


if __name__ == "__main__":
    main()
