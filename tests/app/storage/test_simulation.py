"""Tabs on several devices play, crash, export and import, while storage fills up and fails."""

from contextlib import contextmanager
from random import Random

from game.app.host import StorageError
from tests.app.storage.devices import Device, Disk
from tests.app.storage.players import ADDRESSES, FirstDealOnly, act

ACTIONS = 100_000
TABS = 3


class Browser:
    """One device's tabs, and the ledger of what its player was led to believe is stored."""

    def __init__(self, chance):
        self.chance = chance
        self.disk = Disk()
        self.promised = {}
        self.ended = set()
        self.unsaved = self.stopped_imports = 0
        self.tabs = [self.open_tab() for _ in range(TABS)]

    def open_tab(self):
        tab = Device(self.chance.choice(ADDRESSES), self.disk, pools=FirstDealOnly())
        record = tab.profile.scorer.record
        tab.just_ended = []

        def record_and_note(slot, saved):
            tab.just_ended.append(saved)
            record(slot, saved)

        tab.profile.scorer.record = record_and_note
        return tab

    def promise(self, game_id, won):
        self.promised[game_id] = won or self.promised.get(game_id, False)

    def play(self):
        if self.chance.random() < 0.1:
            self.chance.shuffle(self.tabs)
        act(tab := self.tabs[0], self.chance)
        while tab.just_ended:
            saved = tab.just_ended.pop()
            self.ended.add(saved.id)
            if "sav" in tab.announcer.notice:
                self.unsaved += 1
            else:
                self.promise(saved.id, saved.is_won)
        self.disk.reads.clear()

    def crash_a_tab(self):
        self.tabs[self.chance.randrange(TABS)] = self.open_tab()

    def change_the_weather(self):
        roll, disk = self.chance.random(), self.disk
        disk.leave_room(self.chance.randrange(2_000) if roll < 0.2 else 10**7)
        failure_rate = self.chance.choice([0.02, 0.2, 1]) if roll > 0.85 else 0
        disk.fails = lambda: failure_rate and self.chance.random() < failure_rate

    def import_from(self, other):
        source = other.chance.choice(other.tabs)
        with other.calm():
            backup, results = source.export(), source.results
        try:
            self.chance.choice(self.tabs).take(backup)
        except StorageError:
            self.stopped_imports += 1
        else:
            for result in results:
                self.promise(result.id, result.won)

    @contextmanager
    def calm(self):
        fails, self.disk.fails = self.disk.fails, lambda: False
        yield
        self.disk.fails = fails

    def audit(self, ever_ended):
        """Look at a copy of the disk, as a new tab would find it."""
        fresh = Device("4-suits/", Disk(self.disk.texts))
        stored = {result.id: result.won for result in fresh.results}
        assert len(stored) == len(fresh.results)
        assert stored.keys() <= ever_ended
        assert [game for game, won in self.promised.items() if stored.get(game, -1) < won] == []
        assert fresh.announcer.warnings == []


def test_no_result_is_lost_or_doubled_unless_the_player_was_told():
    chance = Random(11)
    browsers = [Browser(chance) for _ in range(3)]
    for number in range(1, ACTIONS + 1):
        browser, roll = chance.choice(browsers), chance.random()
        if roll < 0.0003:
            browser.import_from(chance.choice(browsers))
        elif roll < 0.005:
            browser.change_the_weather()
        elif roll < 0.01:
            browser.crash_a_tab()
        else:
            browser.play()
        if number % (ACTIONS // 4) == 0:
            for each in browsers:
                each.audit(set().union(*(other.ended for other in browsers)))
    # The run must have met both good and bad times for that to mean anything.
    assert all(len(each.promised) > 1_000 and each.unsaved > 100 for each in browsers)
    assert any(each.stopped_imports for each in browsers)
