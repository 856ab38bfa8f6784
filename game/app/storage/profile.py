"""Everything that the player has stored."""

from game.app.deals.pools import Pools
from game.app.host import Host
from game.app.messages.announcer import Announcer
from game.app.storage.dealer import Dealer
from game.app.storage.results import Results
from game.app.storage.saved_games import SavedGames
from game.app.storage.settings import Settings
from game.app.storage.store import Store


class Profile:
    def __init__(self, host: Host, pools: Pools, announcer: Announcer) -> None:
        self.store = Store(host.storage, announcer)
        self.games = SavedGames(self.store, host)
        self.results = Results(self.store)
        self.settings = Settings(self.store)
        self.dealer = Dealer(self.store, pools, host.random)
