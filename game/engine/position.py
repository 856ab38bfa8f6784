"""Where every card lies."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final

from game.engine.cards import SET_SUITS, Card
from game.engine.errors import MalformedError, quoted
from game.engine.sentences import Sentence

COLUMNS: Final = 10
RUNS_TO_WIN: Final = 8


class Dealing(StrEnum):
    """Whether a deal needs a card in every column. It is fixed when a game starts."""

    STANDARD = "standard"
    RELAXED = "relaxed"

    @classmethod
    def parse(cls, text: str) -> "Dealing":
        """Read the rule as a person typed it."""
        try:
            return cls(text.strip().lower())
        except ValueError:
            values = {"text": quoted(text)}
            raise MalformedError(
                # Translators: "standard" and "relaxed" are typed as they are in every language.
                Sentence("Dealing is either standard or relaxed, not {text}.", values)
            ) from None

    @property
    def columns_needed(self) -> int:
        """How many columns must hold a card before a deal."""
        return COLUMNS if self is Dealing.STANDARD else 0


@dataclass(frozen=True, slots=True)
class Column:
    """Cards from the most buried to the top. The first `hidden` of them are face down."""

    cards: tuple[Card, ...] = ()
    hidden: int = 0

    @property
    def face_up(self) -> tuple[Card, ...]:
        return self.cards[self.hidden :]

    @property
    def run_length(self) -> int:
        """The most cards that can be picked up."""
        cards = self.cards
        if not cards:
            return 0
        head = len(cards) - 1
        while head > self.hidden:
            card, beneath = cards[head], cards[head - 1]
            if beneath.suit is not card.suit or beneath.rank != card.rank + 1:
                break
            head -= 1
        return len(cards) - head

    @property
    def sequence_length(self) -> int:
        """How many face-up cards descend by rank to the top, whatever their suits."""
        cards = self.cards
        if not cards:
            return 0
        head = len(cards) - 1
        while head > self.hidden and cards[head - 1].rank == cards[head].rank + 1:
            head -= 1
        return len(cards) - head


@dataclass(frozen=True, slots=True)
class Position:
    """Ten columns, the stock in dealing order, and the runs removed, each from King to Ace.

    The removed runs follow from the rest but for their order, so equality ignores them.
    """

    columns: tuple[Column, ...]
    stock: tuple[Card, ...] = ()
    done: tuple[tuple[Card, ...], ...] = field(default=(), compare=False)
    dealing: Dealing = Dealing.STANDARD

    @property
    def suits(self) -> int:
        """The suit count of the pack."""
        piles = (*(column.cards for column in self.columns), self.stock, *self.done)
        present = {card.suit for pile in piles for card in pile}
        return min(suits for suits, sets in SET_SUITS.items() if present <= set(sets))

    @property
    def runs(self) -> int:
        return len(self.done)

    @property
    def is_won(self) -> bool:
        return self.runs == RUNS_TO_WIN

    @property
    def deals_left(self) -> int:
        return len(self.stock) // COLUMNS

    @property
    def hidden(self) -> int:
        """How many cards lie face down in the columns."""
        return sum(column.hidden for column in self.columns)
