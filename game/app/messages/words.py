"""Small pieces of text that many messages share, and the engine's sentences in translation."""

from collections.abc import Callable, Iterable
from datetime import date
from typing import Final

from game.app.messages.cards import card_index, card_name, suit_name
from game.app.messages.translation import N_, _, ngettext
from game.engine import Card, Position, Refusal, Sentence, Suit

# The same words as the values of `Refusal`, spelled here so that they reach the catalogues.
_REFUSALS: Final = {
    Refusal.SAME_COLUMN: N_("The cards are already in that column."),
    Refusal.TOO_FEW_CARDS: N_("That column does not hold enough cards."),
    Refusal.FACE_DOWN: N_("Face-down cards cannot move."),
    Refusal.NOT_A_RUN: N_("Only cards of one suit, in descending order, move together."),
    Refusal.WRONG_RANK: N_("A card goes only on a card one rank higher."),
    Refusal.KING_NEEDS_SPACE: N_("A King can only move to an empty column."),
    Refusal.ONTO_ACE: N_("Nothing goes on an Ace."),
    Refusal.STOCK_SPENT: N_("The stock is spent."),
    Refusal.EMPTY_COLUMN: N_("Every column needs a card before you can deal."),
}


def refused(reason: Refusal) -> str:
    return _(_REFUSALS[reason])


def shown(sentence: Sentence) -> str:
    """In the player's language, with each card as its corner shows it."""
    return _translated(sentence, card_index)


def spoken(sentence: Sentence) -> str:
    """In the player's language, with each card by name."""
    return capitalised(_translated(sentence, card_name))


def _translated(sentence: Sentence, name_card: Callable[[Card], str]) -> str:
    def filling(value: object) -> object:
        match value:
            case Sentence():
                return _translated(value, name_card)
            case Card():
                return name_card(value)
            case Suit():
                return suit_name(value)
        return value

    return _(sentence.template, **{name: filling(each) for name, each in sentence.values.items()})


def capitalised(text: str) -> str:
    """For a sentence that may open with the name of a card."""
    return text[:1].upper() + text[1:]


def paragraph(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def column_numbers(columns: Iterable[int]) -> str:
    return listed(str(column + 1) for column in sorted(columns))


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def listed(parts: Iterable[str]) -> str:
    return ", ".join(parts)


def day(day: date) -> str:
    return f"{day.day} {month(day)}"


def month(day: date) -> str:
    return f"{day:%B %Y}"


def first_weekday() -> int:
    """0 for Monday."""
    return 0


def weekday_initials() -> list[str]:
    """From the first day of the week."""
    return list("MTWTFSS")


def percent(share: float, *, signed: bool = False) -> str:
    number = f"{round(100 * share):{'+' if signed else ''}}".replace("-", "−")
    return _("{number}%", number=number)


def variant(suits: int) -> str:
    return ngettext("{count} suit", "{count} suits", suits)


def move_count(moves: int) -> str:
    return ngettext("{count} move", "{count} moves", moves)


def deals_left(position: Position) -> str:
    if not position.stock:
        return _("No deals left")
    return ngettext("{count} deal left", "{count} deals left", position.deals_left)
