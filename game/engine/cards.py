"""Cards, and the pack of each variant."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final

ACE: Final = 1
KING: Final = 13
RUN_LENGTH: Final = 13
RANK_LETTERS: Final = "A23456789TJQK"


class Suit(StrEnum):
    """A suit, whose value is its letter in a game text."""

    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"


# The suits of a pack's eight Ace-to-King sets, by suit count.
SET_SUITS: Final = {1: "SSSSSSSS", 2: "SHSHSHSH", 4: "SHDCSHDC"}
SUIT_COUNTS: Final = tuple(SET_SUITS)


@dataclass(frozen=True, slots=True)
class Card:
    """A rank from `ACE` (1) to `KING` (13), and a suit.

    `serial` is the card's place in the shuffled pack. It lets a view follow one card among its
    twins, says nothing of the face, and takes no part in equality.
    """

    rank: int
    suit: Suit
    serial: int = field(default=0, compare=False, repr=False)

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank - 1] + self.suit


def pack(suits: int) -> list[Card]:
    """The 104 cards of a variant, unshuffled."""
    return [Card(rank, Suit(suit)) for suit in SET_SUITS[suits] for rank in range(ACE, KING + 1)]


def every_face() -> list[Card]:
    """The 52 different cards, spades first."""
    return [Card(rank, suit) for suit in Suit for rank in range(ACE, KING + 1)]
