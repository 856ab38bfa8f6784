"""Everything that the player has stored."""

from game.app.deals.pools import Pools
from game.app.host import Host
from game.app.messages.announcer import Announcer
from game.app.storage.attempts import ATTEMPTS
from game.app.storage.deal_lists import DealList
from game.app.storage.dealer import Dealer
from game.app.storage.log import Log
from game.app.storage.outcomes import Scorer
from game.app.storage.results import Results
from game.app.storage.saved_games import SavedGames
from game.app.storage.settings import Settings
from game.app.storage.store import Store


class Profile:
    """The parts of storage, wired together. Only the settings are read until more is asked for."""

    def __init__(self, host: Host, pools: Pools, announcer: Announcer) -> None:
        self.announcer = announcer
        self.store = Store(host.storage, announcer)
        self.settings = Settings(self.store)
        self.games = SavedGames(self.store, host, announcer)
        self.results = Results(self.store)
        self.puzzles = Log(self.store, ATTEMPTS)
        self.dealt = DealList(self.store, "dealt")
        self.watched = DealList(self.store, "watched")
        self.dealer = Dealer(host, pools, self.games, self.settings, self.dealt)
        self.scorer = Scorer(host, pools, self.results, self.watched)
