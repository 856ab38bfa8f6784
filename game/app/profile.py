"""Everything that the player has stored."""

from game.app.announcer import Announcer
from game.app.dealer import Dealer
from game.app.host import Host
from game.app.pools import Pools
from game.app.results import Results
from game.app.settings import Settings
from game.app.shelf import Shelf
from game.app.store import Store


class Profile:
    def __init__(self, host: Host, pools: Pools, announcer: Announcer) -> None:
        self.store = Store(host.storage, announcer)
        self.shelf = Shelf(self.store, host)
        self.results = Results(self.store)
        self.settings = Settings(self.store)
        self.dealer = Dealer(self.store, pools, host.random)
