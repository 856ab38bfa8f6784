"""Choosing the next deal, without repeating one that the player has had."""

from collections.abc import Iterable
from random import Random
from typing import Final

from game.app.deals.pools import Grade, Pools
from game.app.storage.envelope import Record, field
from game.app.storage.store import Store
from game.engine import MAX_DEAL_NUMBER, Deal, MalformedError

_ANY_GRADE: Final = "any"
_TRUE_SHUFFLE: Final = "random"


def parse_numbers(record: Record, name: str = "numbers") -> set[int]:
    numbers = field(record, name, list)
    if not set(map(type, numbers)) <= {int}:
        raise MalformedError("Its list of deals played holds something that is not a number.")
    return set(numbers)


class Dealer:
    def __init__(self, store: Store, pools: Pools, random: Random) -> None:
        self._store = store
        self._pools = pools
        self._random = random

    def draw(self, suits: int, difficulty: str) -> Deal:
        if difficulty == _TRUE_SHUFFLE:
            return Deal(suits, self._random.randint(1, MAX_DEAL_NUMBER))
        pool = self._pools.numbers(suits, None if difficulty == _ANY_GRADE else Grade(difficulty))
        had = self.had(suits)
        unseen = [number for number in pool if number not in had]
        if not unseen:
            # The player has had them all, so the round begins again.
            self._save(suits, had.difference(pool))
        return Deal(suits, self._random.choice(unseen or pool))

    def had(self, suits: int) -> set[int]:
        subject = "The list of deals you have had"
        return self._store.load(f"dealt:{suits}", subject, parse_numbers) or set()

    def note(self, suits: int, numbers: Iterable[int]) -> None:
        """Remember those of the deals that could be drawn again."""
        last = self._pools.tried(suits)
        if pooled := {number for number in numbers if 1 <= number <= last}:
            self._save(suits, self.had(suits) | pooled)

    def _save(self, suits: int, numbers: set[int]) -> None:
        self._store.save(f"dealt:{suits}", {"numbers": sorted(numbers)})
