"""A game as text: printed one way, read the many ways that people type it."""

from collections import Counter
from collections.abc import Iterable
from typing import Final

from game.engine.cards import ACE, KING, RANK_LETTERS, RUN_LENGTH, SET_SUITS, Card, Suit
from game.engine.errors import MalformedError, quoted
from game.engine.history import Game
from game.engine.moves import Move, parse_line
from game.engine.position import COLUMNS, RUNS_TO_WIN, Column, Position

MAX_TEXT_LENGTH: Final = 200_000
_PACK_SIZE: Final = RUNS_TO_WIN * RUN_LENGTH
_COLUMN_LABELS: Final = tuple(str(number) for number in range(1, COLUMNS + 1))
# U+FE0E and U+FE0F follow a suit sign that was typed on an emoji keyboard.
_SPELLINGS: Final = str.maketrans("♠♥♦♣,", "SHDC ", "\ufe0e\ufe0f")


def format_position(position: Position) -> str:
    lines = []
    for label, column in zip(_COLUMN_LABELS, position.columns, strict=True):
        hidden = [*column.cards[: column.hidden], "|"] if column.hidden else []
        lines.append(_format_row(label, [*hidden, *column.face_up]))
    for first in range(0, len(position.stock), COLUMNS):
        lines.append(_format_row("stock", position.stock[first : first + COLUMNS]))
    return "".join(lines)


def _format_row(label: str, words: Iterable[object]) -> str:
    return " ".join([f"{label}:", *map(str, words)]) + "\n"


def parse_game(text: str) -> Game:
    """Read a position, and play its `moves:`. Raises `MalformedError` or `IllegalMoveError`."""
    if len(text) > MAX_TEXT_LENGTH:
        raise MalformedError(f"A game text is limited to {MAX_TEXT_LENGTH:,} characters.")
    reader = _Reader()
    for number, line in enumerate(text.removeprefix("\ufeff").splitlines(), start=1):
        try:
            reader.read(number, line)
        except MalformedError as error:
            raise MalformedError(f"Line {number}: {error}") from None
    return Game.start(reader.position()).play_line(reader.moves)


class _Reader:
    """Gathers a game line by line, so that a fault is reported where it first shows."""

    def __init__(self) -> None:
        self.moves: list[Move] = []
        self._columns: dict[str, Column] = {}
        self._stock: list[Card] = []
        self._last_stock_line = 0
        self._copies: Counter[Card] = Counter()
        self._fitting_packs = list(SET_SUITS.values())

    def read(self, number: int, line: str) -> None:
        content = line.partition("#")[0].translate(_SPELLINGS).strip()
        if not content:
            return
        label, colon, rest = content.partition(":")
        label = label.strip().lower()
        if colon and label == "moves":
            self.moves += parse_line(rest)
        elif colon and label == "stock":
            self._stock += self._cards(rest)
            self._last_stock_line = number
        elif colon and label in _COLUMN_LABELS:
            if label in self._columns:
                raise MalformedError(f"Column {label} is listed twice.")
            self._columns[label] = self._column(rest)
        else:
            raise MalformedError(
                f"{quoted(content)} does not start with 1: to 10:, stock: or moves:."
            )

    def position(self) -> Position:
        if missing := [label for label in _COLUMN_LABELS if label not in self._columns]:
            raise MalformedError(f"All ten columns must be listed. Missing: {', '.join(missing)}.")
        if len(self._stock) % COLUMNS:
            raise MalformedError(
                f"Line {self._last_stock_line}: The stock holds {len(self._stock)} cards, "
                "which is not whole rows of ten."
            )
        columns = tuple(self._columns[label] for label in _COLUMN_LABELS)
        return Position(columns, tuple(self._stock), self._removed_runs())

    def _column(self, text: str) -> Column:
        beneath, bar, above = text.rpartition("|")
        if "|" in beneath:
            raise MalformedError("A column has one bar at most.")
        hidden, face_up = self._cards(beneath), self._cards(above)
        if bar and not face_up:
            raise MalformedError("A column needs a face-up card above its bar.")
        column = Column((*hidden, *face_up), len(hidden))
        # Covered runs count too: uncovering one would leave thirteen cards that never go.
        for height in range(len(hidden) + RUN_LENGTH, len(column.cards) + 1):
            if Column(column.cards[:height], column.hidden).run_length == RUN_LENGTH:
                raise MalformedError("A complete King-to-Ace run is left on this column.")
        return column

    def _cards(self, text: str) -> list[Card]:
        return [self._card(word) for word in text.split()]

    def _card(self, word: str) -> Card:
        face = word.upper().replace("10", "T")
        if len(face) != len("AS") or face[0] not in RANK_LETTERS or face[1] not in list(Suit):
            raise MalformedError(
                f"{quoted(word)} is not a card: write a rank from A23456789TJQK "
                "and a suit from SHDC."
            )
        card = Card(RANK_LETTERS.index(face[0]) + 1, Suit(face[1]), self._copies.total())
        self._copies[card] += 1
        self._fitting_packs = [
            sets for sets in self._fitting_packs if sets.count(card.suit) >= self._copies[card]
        ]
        if not self._fitting_packs:
            raise MalformedError(
                f"With this {card}, the cards no longer fit a pack of 1, 2 or 4 suits."
            )
        return card

    def _removed_runs(self) -> tuple[tuple[Card, ...], ...]:
        ranks = range(KING, ACE - 1, -1)
        serials = iter(range(self._copies.total(), _PACK_SIZE))
        removed_sets = []
        for suit in Suit:
            copies = Counter({Card(rank, suit): self._copies[Card(rank, suit)] for rank in ranks})
            (most, sets), *_, (fewest, short) = copies.most_common()
            if sets != short:
                raise MalformedError(
                    f"The missing cards are not whole runs: the text has {sets} of {most} "
                    f"but {short} of {fewest}."
                )
            removed_sets += [suit] * (self._fitting_packs[0].count(suit) - sets)
        return tuple(
            tuple(Card(rank, suit, next(serials)) for rank in ranks) for suit in removed_sets
        )
