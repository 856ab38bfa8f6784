"""Numbered deals. Links, saves and pools rest on this shuffle, so it can never change."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final

from game.engine.cards import SUIT_COUNTS, Card, pack
from game.engine.errors import MalformedError, quoted
from game.engine.position import COLUMNS, Column, Dealing, Position

MAX_DEAL_NUMBER: Final = 999_999_999
_OPENING_CARDS: Final = 54
_MASK_64: Final = (1 << 64) - 1
_SUITS_RULE: Final = "The suit count must be 1, 2 or 4"
_NUMBER_RULE: Final = f"A deal number is a whole number from 1 to {MAX_DEAL_NUMBER:,}"


@dataclass(frozen=True, slots=True)
class Deal:
    """A suit count and a number, which name the same cards on every machine."""

    suits: int
    number: int

    def __post_init__(self) -> None:
        if self.suits not in SUIT_COUNTS:
            raise MalformedError(f"{_SUITS_RULE}, not {self.suits}.")
        if not 1 <= self.number <= MAX_DEAL_NUMBER:
            raise MalformedError(f"{_NUMBER_RULE}, not {self.number}.")

    @classmethod
    def parse(cls, suits: str, number: str) -> "Deal":
        """Read a deal as a person typed it."""
        return cls(_whole_number(suits, _SUITS_RULE), _whole_number(number, _NUMBER_RULE))

    def position(self, dealing: Dealing = Dealing.STANDARD) -> Position:
        """The opening position."""
        shuffled = pack(self.suits)
        outputs = splitmix64(self.number * 8 + self.suits)
        for i in range(len(shuffled) - 1, 0, -1):
            j = next(outputs) % (i + 1)
            shuffled[i], shuffled[j] = shuffled[j], shuffled[i]
        cards = tuple(Card(card.rank, card.suit, serial) for serial, card in enumerate(shuffled))
        piles = (cards[first:_OPENING_CARDS:COLUMNS] for first in range(COLUMNS))
        columns = tuple(Column(pile, hidden=len(pile) - 1) for pile in piles)
        return Position(columns, stock=cards[_OPENING_CARDS:], dealing=dealing)


def splitmix64(state: int) -> Iterator[int]:
    while True:
        state = (state + 0x9E3779B97F4A7C15) & _MASK_64
        z = ((state ^ state >> 30) * 0xBF58476D1CE4E5B9) & _MASK_64
        z = ((z ^ z >> 27) * 0x94D049BB133111EB) & _MASK_64
        yield z ^ z >> 31


def _whole_number(text: str, rule: str) -> int:
    digits = text.strip()
    if not digits.isdecimal() or len(digits) > len(str(MAX_DEAL_NUMBER)):
        raise MalformedError(f"{rule}, not {quoted(text)}.")
    return int(digits)
