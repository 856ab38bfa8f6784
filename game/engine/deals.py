"""Numbered deals. Links, saves and pools rest on this shuffle, so it can never change."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Final

from game.engine.cards import SUIT_COUNTS, Card, pack
from game.engine.errors import MalformedError, quoted
from game.engine.position import COLUMNS, Column, Dealing, Position
from game.engine.sentences import Sentence

MAX_DEAL_NUMBER: Final = 999_999_999
_OPENING_CARDS: Final = 54
_MASK_64: Final = (1 << 64) - 1


@dataclass(frozen=True, slots=True)
class Deal:
    """A suit count and a number, which name the same cards on every machine."""

    suits: int
    number: int

    def __post_init__(self) -> None:
        if self.suits not in SUIT_COUNTS:
            raise _bad_suits(self.suits)
        if not 1 <= self.number <= MAX_DEAL_NUMBER:
            raise _bad_number(self.number)

    @classmethod
    def parse(cls, suits: str, number: str) -> "Deal":
        """Read a deal as a person typed it."""
        return cls(_whole_number(suits, _bad_suits), _whole_number(number, _bad_number))

    def position(self, dealing: Dealing = Dealing.STANDARD) -> Position:
        """The opening position."""
        faces = shuffled(pack(self.suits), self.number * 8 + self.suits)
        cards = tuple(Card(card.rank, card.suit, serial) for serial, card in enumerate(faces))
        piles = (cards[first:_OPENING_CARDS:COLUMNS] for first in range(COLUMNS))
        columns = tuple(Column(pile, hidden=len(pile) - 1) for pile in piles)
        return Position(columns, stock=cards[_OPENING_CARDS:], dealing=dealing)


def shuffled(cards: Iterable[Card], seed: int) -> list[Card]:
    """The Fisher–Yates shuffle, drawing on SplitMix64."""
    order, outputs = list(cards), splitmix64(seed)
    for i in range(len(order) - 1, 0, -1):
        j = next(outputs) % (i + 1)
        order[i], order[j] = order[j], order[i]
    return order


def splitmix64(state: int) -> Iterator[int]:
    while True:
        state = (state + 0x9E3779B97F4A7C15) & _MASK_64
        z = ((state ^ state >> 30) * 0xBF58476D1CE4E5B9) & _MASK_64
        z = ((z ^ z >> 27) * 0x94D049BB133111EB) & _MASK_64
        yield z ^ z >> 31


def parse_suits(text: str) -> int:
    """Read a suit count as a person typed it."""
    suits = _whole_number(text, _bad_suits)
    if suits not in SUIT_COUNTS:
        raise _bad_suits(suits)
    return suits


def _whole_number(text: str, fault: Callable[[object], MalformedError]) -> int:
    digits = text.strip()
    if not digits.isdecimal() or len(digits) > len(str(MAX_DEAL_NUMBER)):
        raise fault(quoted(text))
    return int(digits)


def _bad_suits(given: object) -> MalformedError:
    values = {"text": str(given)}
    return MalformedError(Sentence("The suit count must be 1, 2 or 4, not {text}.", values))


def _bad_number(given: object) -> MalformedError:
    values = {"limit": MAX_DEAL_NUMBER, "text": str(given)}
    return MalformedError(
        Sentence("A deal number is a whole number from 1 to {limit:,}, not {text}.", values)
    )
