"""The picture that `paint.js` shows at the next visit, before Python starts. It is only a cache."""

from contextlib import suppress
from typing import Final

from pyscript import window

from game.app.deals.addresses import DAILY_PAGE
from game.app.host import StorageError
from game.app.storage import envelope
from game.app.table import Table
from game.app.view.layout import Layout
from game.app.view.scene import Marks, compose
from game.browser.platform.dom import PAGE

# The settings that the stylesheet reads from the page's attributes.
APPEARANCE: Final = (
    "theme",
    "felt",
    "back",
    "deck",
    "print",
    "dimming",
    "hand",
    "speed",
    "counters",
)


def store_picture(table: Table, layout: Layout, texts: dict[str, str]) -> None:
    scene = compose(table.session.game.position, layout, Marks())
    here = f"{PAGE.get('data-app')} {window.innerWidth} {window.innerHeight}"
    addresses = [table.session.slot.address]
    if table.profile.games.last_address() == table.session.slot.address:
        addresses += ["", DAILY_PAGE]
    picture = {
        "look": {name: table.profile.settings[name] for name in APPEARANCE},
        # A game that could not be saved will not be there to take over from its picture.
        "fits": [f"{here} {address}" for address in addresses if table.profile.store.is_saving],
        "cards": [scene[serial] for serial in sorted(scene)],
        "texts": texts,
    }
    with suppress(StorageError):
        table.host.storage.set("picture", envelope.encode(picture))
