"""Printing a position as a game text."""

from collections import Counter
from collections.abc import Container, Iterable
from typing import Final

from game.engine.cards import Card
from game.engine.position import COLUMNS, Dealing, Position
from game.engine.sketches import Sketch, cards_of_runs, fitting_suit_counts, implied_runs

UNKNOWN: Final = "XX"


def format_position(position: Position, unknown: Container[int] = ()) -> str:
    """Every card, but for the face-down and stock cards whose serials are `unknown`."""
    sketch = Sketch.of(position, lambda card: card.serial in unknown)
    pack = _pack_lines(sketch) if None in sketch.cards else ""
    return _column_lines(sketch) + _stock_lines(sketch) + pack + _dealing_line(sketch)


def format_view(position: Position) -> str:
    """The position as the player sees it, with every face-down and stock card unknown."""
    return canonical_text(Sketch.of(position, lambda _: True))


def canonical_text(sketch: Sketch) -> str:
    """The shortest text that says it all. It seeds the made-up cards, so it can never change."""
    if sketch.stock and not any(sketch.stock):
        stock = _line("deals", [len(sketch.stock) // COLUMNS])
    else:
        stock = _stock_lines(sketch)
    return _column_lines(sketch) + stock + _pack_lines(sketch) + _dealing_line(sketch)


def _column_lines(sketch: Sketch) -> str:
    lines = []
    for number, (cards, hidden) in enumerate(sketch.columns(), start=1):
        face_down = [*_words(cards[:hidden]), "|"] if hidden else []
        lines.append(_line(number, [*face_down, *_words(cards[hidden:])]))
    return "".join(lines)


def _stock_lines(sketch: Sketch) -> str:
    words = _words(sketch.stock)
    rows = (words[first : first + COLUMNS] for first in range(0, len(words), COLUMNS))
    return "".join(_line("stock", row) for row in rows)


def _pack_lines(sketch: Sketch) -> str:
    """`suits:` and `done:`, each only if a reader could not work it out."""
    known, lines = sketch.known, ""
    if implied_runs(known, sketch.suits, len(sketch.cards)) is None:
        lines = _line("done", sketch.done)
        known += Counter(cards_of_runs(sketch.done))
    if fitting_suit_counts(known)[:1] != [sketch.suits]:
        lines = _line("suits", [sketch.suits]) + lines
    return lines


def _dealing_line(sketch: Sketch) -> str:
    return "" if sketch.dealing is Dealing.STANDARD else _line("dealing", [sketch.dealing])


def _words(cards: Iterable[Card | None]) -> list[str]:
    return [str(card or UNKNOWN) for card in cards]


def _line(label: object, words: Iterable[object]) -> str:
    return " ".join([f"{label}:", *map(str, words)]) + "\n"
