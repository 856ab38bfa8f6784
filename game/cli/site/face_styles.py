"""The stylesheets that put a face on each card: one for large cards, and one for small."""

from collections.abc import Iterator
from typing import Final, NamedTuple
from urllib.parse import quote

from game.cli.site import faces
from game.cli.site.toolchain import Toolchain
from game.engine import ACE, KING, Card, Suit
from game.engine.cards import RANK_LETTERS

# The same screens as in cards.css, which places the compact drawings.
COMPACT_SCREENS: Final = (
    "(max-width:660px),(max-width:940px) and (orientation:portrait),(max-height:500px)"
)
_BLACK: Final = "#17191f"
_RED: Final = "#c4162a"
# Each suit's ink, by the selector of the deck that uses it.
_DECKS: Final = {
    "": {Suit.SPADES: _BLACK, Suit.HEARTS: _RED, Suit.DIAMONDS: _RED, Suit.CLUBS: _BLACK},
    '[data-deck="four-colour"]': {Suit.DIAMONDS: "#1257c9", Suit.CLUBS: "#0c7a35"},
}
# The twelve court figures take longer to load than all the rest of the table.
_AFTER_FIRST_PAINT: Final = ":where(:root:not([data-early]))"


class _Rule(NamedTuple):
    page: str
    # How the card's face is matched, such as `$="S"`.
    match: str
    # The three layers that cards.css places: two drawings, and the name of a file.
    sheet: str
    pip: str = ""
    figure: str = ""


def stylesheet(toolchain: Toolchain, shapes: faces.Shapes, *, compact: bool) -> bytes:
    rules = list(_rules(shapes, compact=compact))
    images = _images(toolchain, {svg for rule in rules for svg in (rule.sheet, rule.pip) if svg})
    lines = [
        f'[data-face^="{letter}"]{{background-position-x:{place / (KING - 1):.4%},50%,50%}}'
        for place, letter in enumerate(RANK_LETTERS)
    ]
    for page, match, sheet, pip, figure in rules:
        # For the card itself, and for the unseen element that loads its images ahead of need.
        selectors = f"{page} [data-face{match}],{page} [data-ahead{match}]"
        # Each image is spelled out. Through a variable, every restyle would parse it.
        layers = images[sheet], images.get(pip, "none"), f"url({figure})" if figure else "none"
        lines.append(f"{selectors}{{background-image:{','.join(layers)}}}")
    return "\n".join(lines).encode()


def _rules(shapes: faces.Shapes, *, compact: bool) -> Iterator[_Rule]:
    for deck, inks in _DECKS.items():
        for suit, ink in inks.items():
            cards = [Card(rank, suit) for rank in range(ACE, KING + 1)]
            pip = faces.large_pip(suit, ink) if compact else ""
            yield _Rule(deck, f'$="{suit}"', faces.sheet(cards, ink, shapes, compact=compact), pip)
            # The courts have a small sheet of their own, since each of their rules repeats it.
            courts = [card for card in cards if str(card) in shapes["pipSides"]]
            sheet = faces.sheet(courts, ink, shapes, compact=compact)
            for card in courts:
                yield _Rule(_AFTER_FIRST_PAINT + deck, f'="{card}"', sheet, figure=f"{card}.svg")


def _images(toolchain: Toolchain, drawings: set[str]) -> dict[str, str]:
    """Each drawing as a CSS image."""
    names = {svg: f"{number}.svg" for number, svg in enumerate(sorted(drawings))}
    flat = toolchain.run("flatten", {name: svg.encode() for svg, name in names.items()})
    return {
        svg: "url('data:image/svg+xml," + quote(flat[name], safe=' "=/:<>()') + "')"
        for svg, name in names.items()
    }
