"""Reading a game text, in the many ways that people type it."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from game.engine.cards import RANK_LETTERS, RUN_LENGTH, Card, Suit
from game.engine.deals import parse_suits
from game.engine.errors import MalformedError, quoted
from game.engine.moves import Move, parse_line
from game.engine.position import COLUMNS, Column, Dealing
from game.engine.printing import UNKNOWN
from game.engine.sentences import Sentence
from game.engine.sketches import Sketch
from game.engine.tally import Tally

MAX_TEXT_LENGTH: Final = 200_000
_COLUMN_LABELS: Final = tuple(str(number) for number in range(1, COLUMNS + 1))
_SETTING_LABELS: Final = ("deals", "suits", "done", "dealing")
# A phone's keyboard turns two hyphens into a dash.
_UNKNOWN_WORDS: Final = (UNKNOWN, "??", "--", "—", "–")
# U+FE0E and U+FE0F follow a suit sign that was typed on an emoji keyboard.
_SPELLINGS: Final = str.maketrans("♠♥♦♣,", "SHDC ", "\ufe0e\ufe0f")


def read_sketch(text: str) -> tuple[Sketch, tuple[Move, ...]]:
    """The position that a text gives, and its moves. Raises `MalformedError`."""
    if len(text) > MAX_TEXT_LENGTH:
        limit = {"limit": MAX_TEXT_LENGTH}
        raise MalformedError(Sentence("A game text is limited to {limit:,} characters.", limit))
    reader = _Reader()
    # The suit count comes first, since every card is checked against it.
    for line in sorted(_lines(text), key=lambda line: line.label != "suits"):
        try:
            reader.read(line)
        except MalformedError as error:
            raise _on_line(line.number, error.sentence) from None
    return reader.sketch(), tuple(reader.moves)


class _Line(NamedTuple):
    """A line less its comment. `label` is what precedes its colon, and `rest` what follows."""

    number: int
    content: str
    label: str
    rest: str


def _lines(text: str) -> Iterator[_Line]:
    for number, line in enumerate(text.removeprefix("\ufeff").splitlines(), start=1):
        if content := line.partition("#")[0].translate(_SPELLINGS).strip():
            label, colon, rest = content.partition(":")
            yield _Line(number, content, label.strip().lower() if colon else "", rest.strip())


def _on_line(number: int, cause: Sentence) -> MalformedError:
    return MalformedError(Sentence("Line {number}: {cause}", {"number": number, "cause": cause}))


class _Reader:
    """Gathers a game line by line, so that a fault is reported where it first shows."""

    def __init__(self) -> None:
        self.moves: list[Move] = []
        self._columns: dict[str, tuple[list[Card | None], list[Card]]] = {}
        self._stock: list[Card | None] = []
        self._dealing = Dealing.STANDARD
        self._tally = Tally()
        # The number of the last line that had each label.
        self._read: dict[str, int] = {}

    def read(self, line: _Line) -> None:
        self._check_label(line)
        match line.label:
            case "moves":
                self.moves += parse_line(line.rest)
            case "stock":
                self._stock += self._cards(line.rest)
            case "deals":
                self._stock += [self._tally.add(None) for _ in range(COLUMNS * _rows(line.rest))]
            case "suits":
                self._tally.set_suits(parse_suits(line.rest))
            case "done":
                self._tally.set_done(_suit(letter) for letter in "".join(line.rest.split()))
            case "dealing":
                self._dealing = Dealing.parse(line.rest)
            case _:
                self._columns[line.label] = self._column(line.rest)

    def sketch(self) -> Sketch:
        if missing := [label for label in _COLUMN_LABELS if label not in self._columns]:
            columns = {"columns": ", ".join(missing)}
            raise MalformedError(
                Sentence("All ten columns must be listed. Missing: {columns}.", columns)
            )
        if len(self._stock) % COLUMNS:
            # Translators: This has one form, so word it to suit any number.
            cause = Sentence(
                "The stock holds {count} cards, which is not whole rows of ten.",
                {"count": len(self._stock)},
            )
            raise _on_line(self._read["stock"], cause)
        piles = [self._columns[label] for label in _COLUMN_LABELS]
        return Sketch(
            (*(card for hidden, face_up in piles for card in (*hidden, *face_up)), *self._stock),
            tuple(len(hidden) + len(face_up) for hidden, face_up in piles),
            tuple(len(hidden) for hidden, _ in piles),
            self._tally.removed_runs(),
            self._tally.suits,
            self._dealing,
        )

    def _check_label(self, line: _Line) -> None:
        label = line.label
        if label not in (*_COLUMN_LABELS, *_SETTING_LABELS, "stock", "moves"):
            raise MalformedError(
                # Translators: The labels, like stock:, are typed as they are in every language.
                Sentence(
                    "{text} does not start with 1: to 10:, stock:, moves:, deals:, suits:, done: "
                    "or dealing:.",
                    {"text": quoted(line.content)},
                )
            )
        if label in self._columns:
            raise MalformedError(Sentence("Column {column} is listed twice.", {"column": label}))
        if label in self._read and label in _SETTING_LABELS:
            raise MalformedError(Sentence("{label}: is given twice.", {"label": label}))
        self._read[label] = line.number
        if "stock" in self._read and "deals" in self._read:
            raise MalformedError(Sentence("Give either stock: or deals:, not both."))

    def _column(self, text: str) -> tuple[list[Card | None], list[Card]]:
        beneath, bar, above = text.rpartition("|")
        if "|" in beneath:
            raise MalformedError(Sentence("A column has one bar at most."))
        hidden, showing = self._cards(beneath), self._cards(above)
        face_up = [card for card in showing if card]
        if len(face_up) < len(showing):
            raise MalformedError(
                Sentence("A face-up card cannot be unknown. Face-down cards go before a bar, |.")
            )
        if bar and not face_up:
            raise MalformedError(Sentence("A column needs a face-up card above its bar."))
        # Covered runs count too: uncovering one would leave thirteen cards that never go.
        for height in range(RUN_LENGTH, len(face_up) + 1):
            if Column(tuple(face_up[:height])).run_length == RUN_LENGTH:
                raise MalformedError(Sentence("A complete King-to-Ace run is left on this column."))
        return hidden, face_up

    def _cards(self, text: str) -> list[Card | None]:
        return [self._tally.add(_card(word)) for word in text.split()]


def _card(word: str) -> Card | None:
    face = word.upper().replace("10", "T")
    if face in _UNKNOWN_WORDS:
        return None
    if len(face) != len("AS") or face[0] not in RANK_LETTERS or face[1] not in list(Suit):
        raise MalformedError(
            Sentence(
                "{text} is not a card: write a rank from A23456789TJQK and a suit from SHDC.",
                {"text": quoted(word)},
            )
        )
    return Card(RANK_LETTERS.index(face[0]) + 1, Suit(face[1]))


def _suit(letter: str) -> Suit:
    if letter.upper() not in list(Suit):
        text = {"text": quoted(letter)}
        raise MalformedError(Sentence("{text} is not a suit: write S, H, D or C.", text))
    return Suit(letter.upper())


def _rows(text: str) -> int:
    if not text.isdecimal() or len(text) > len("10"):
        raise MalformedError(
            Sentence(
                "Give the deals left as a number such as 3, not {text}.", {"text": quoted(text)}
            )
        )
    return int(text)
