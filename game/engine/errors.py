"""What the engine raises: text that cannot be read, and moves that the rules refuse."""

from enum import Enum
from typing import Final

from game.engine.sentences import Sentence

_QUOTE_LENGTH: Final = 20


class Refusal(Enum):
    """Why a move is illegal. The value is a sentence for the player."""

    SAME_COLUMN = "The cards are already in that column."
    TOO_FEW_CARDS = "That column does not hold enough cards."
    FACE_DOWN = "Face-down cards cannot move."
    NOT_A_RUN = "Only cards of one suit, in descending order, move together."
    WRONG_RANK = "A card goes only on a card one rank higher."
    KING_NEEDS_SPACE = "A King can only move to an empty column."
    ONTO_ACE = "Nothing goes on an Ace."
    STOCK_SPENT = "The stock is spent."
    EMPTY_COLUMN = "Every column needs a card before you can deal."


class SpiderError(Exception):
    """The base of every error raised on purpose. Its text is one line, fit to show."""

    @property
    def sentence(self) -> Sentence:
        """The text in a form that can be translated, if it was raised with one."""
        given = self.args[0] if self.args else ""
        return given if isinstance(given, Sentence) else Sentence("{text}", {"text": str(self)})


class MalformedError(SpiderError):
    """Input that is not a card, a move, a deal or a game."""


class IllegalMoveError(SpiderError):
    """A well-formed move that the rules refuse. `number` counts from 1 within a line."""

    def __init__(self, move: str, reason: Refusal, number: int | None = None) -> None:
        super().__init__(move, reason, number)
        self.move = move
        self.reason = reason
        self.number = number

    def __str__(self) -> str:
        which = self.move if self.number is None else f"{self.number} ({self.move})"
        return f"Move {which} is illegal. {self.reason.value}"


def quoted(text: str) -> str:
    """Outside text as it may appear in a message: short and on one line."""
    return repr(text if len(text) <= _QUOTE_LENGTH else text[:_QUOTE_LENGTH] + "…")
