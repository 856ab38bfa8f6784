"""The cards' faces and back, drawn as SVG. The faces are delivered within stylesheets.

Every drawing is 100 units wide. A regular face is 140 high. A compact one is only its top strip.
"""

from collections.abc import Iterable, Iterator, Mapping
from math import cos, pi, sin
from typing import Final, TypedDict
from urllib.parse import quote

from game.engine import ACE, Card, Suit
from game.engine.cards import every_face


class Glyph(TypedDict):
    path: str
    width: int


class Shapes(TypedDict):
    glyphs: Mapping[str, Glyph]
    pipSides: Mapping[str, str]


# Each fills a square of 100.
SUIT_PATHS: Final = {
    Suit.SPADES: "M50 1C36 22 6 38 6 60c0 13 10 21 21 21 8 0 15-4 19-10-1 12-5 20-13 27h34"
    "c-8-7-12-15-13-27 4 6 11 10 19 10 11 0 21-8 21-21C94 38 64 22 50 1z",
    Suit.HEARTS: "M50 97C34 72 4 55 4 30 4 15 15 5 28 5c11 0 19 7 22 17C53 12 61 5 72 5"
    "c13 0 24 10 24 25 0 25-30 42-46 67z",
    Suit.DIAMONDS: "M50 0Q67 27 90 50 67 73 50 100 33 73 10 50 33 27 50 0z",
    Suit.CLUBS: "M40 44a22 22 0 1 1 20 0l-2 4 3-3a21 21 0 1 1-7 23c0 14 5 23 13 30H33"
    "c8-7 13-16 13-30a21 21 0 1 1-7-23l3 3z",
}
_BLACK: Final = "#17191f"
_RED: Final = "#c4162a"
_INKS: Final = {Suit.SPADES: _BLACK, Suit.HEARTS: _RED, Suit.DIAMONDS: _RED, Suit.CLUBS: _BLACK}
_FOUR_COLOUR_INKS: Final = {Suit.DIAMONDS: "#1257c9", Suit.CLUBS: "#0c7a35"}
# The same screens as in cards.css, which places the compact drawings.
COMPACT_SCREENS: Final = (
    "(max-width:660px),(max-width:940px) and (orientation:portrait),(max-height:500px)"
)

# Pips by rank: their heights in the two side files and in the middle one, from 0 (top) to 1.
_PIPS: Final[dict[int, tuple[tuple[float, ...], tuple[float, ...]]]] = {
    2: ((), (0, 1)),
    3: ((), (0, 1 / 2, 1)),
    4: ((0, 1), ()),
    5: ((0, 1), (1 / 2,)),
    6: ((0, 1 / 2, 1), ()),
    7: ((0, 1 / 2, 1), (1 / 4,)),
    8: ((0, 1 / 2, 1), (1 / 4, 3 / 4)),
    9: ((0, 1 / 3, 2 / 3, 1), (1 / 2,)),
    10: ((0, 1 / 3, 2 / 3, 1), (1 / 6, 5 / 6)),
}
_PIP_TOP: Final = 45
_PIP_SPAN: Final = 76
_PIP_SIZE: Final = 22


def stylesheets(shapes: Shapes) -> dict[str, str]:
    """Each image is spelled out in its rule. Through a variable, every restyle would parse it."""
    regular, compact = [], []
    for card in every_face():
        court = f"url({card}.svg)" if str(card) in shapes["pipSides"] else None
        inks = {"": _INKS[card.suit]}
        if card.suit in _FOUR_COLOUR_INKS:
            inks['[data-deck="four-colour"] '] = _FOUR_COLOUR_INKS[card.suit]
        for deck, ink in inks.items():
            face = _drawing(card.suit, ink, _regular(card, shapes), 140)
            regular.append(_rule(card, deck, face, None, court))
            index = _drawing(card.suit, ink, _compact(card, shapes), 50)
            # Apart from the index, so that it can sit at the foot of a card of any shape.
            pip = None if court else _drawing(card.suit, ink, [_pip(50, 50, 100)], 100)
            compact.append(_rule(card, deck, index, pip, court))
    return {"regular.css": "\n".join(regular), "compact.css": "\n".join(compact)}


def _rule(card: Card, deck: str, *layers: str | None) -> str:
    """For the card itself, and for the unseen element that loads its images ahead of need."""
    selectors = ",".join(f'{deck}[data-{name}="{card}"]' for name in ("face", "ahead"))
    return f"{selectors}{{background-image:{','.join(layer or 'none' for layer in layers)}}}"


def _drawing(suit: Suit, ink: str, parts: Iterable[str], height: int) -> str:
    pip = f"<path id='s' transform='translate(-50 -50)' d='{SUIT_PATHS[suit]}'/>"
    return _image(f"<defs>{pip}</defs><g fill='{ink}'>{''.join(parts)}</g>", height)


def _regular(card: Card, shapes: Shapes) -> Iterator[str]:
    rank, right = _rank(card, shapes, left=7, top=5.5, height=17, widest=27)
    yield rank
    yield _pip(right + 12, 14, 18.5)
    if side := shapes["pipSides"].get(str(card)):
        frame = "x='11' y='29' width='78' height='104' rx='1.5'"
        yield f"<rect {frame} fill='none' stroke='#27457f' stroke-width='.7'/>"
        x = 21 if side == "left" else 79
        yield _pip(x, 40, 15) + _pip(100 - x, 122, 15, inverted=True)
    elif card.rank == ACE:
        yield f"<circle cx='50' cy='81' r='38' fill='none' stroke='{_BLACK}' opacity='.1'/>"
        yield _pip(50, 80, 52)
    else:
        sides, middle = _PIPS[card.rank]
        for x, heights in ((26, sides), (50, middle), (74, sides)):
            for height in heights:
                yield _pip(x, _PIP_TOP + _PIP_SPAN * height, _PIP_SIZE, inverted=height > 1 / 2)


def _compact(card: Card, shapes: Shapes) -> Iterator[str]:
    yield _rank(card, shapes, left=6, top=5, height=34, widest=47)[0]
    yield _pip(76, 22.5, 38)


def _rank(
    card: Card, shapes: Shapes, *, left: float, top: float, height: float, widest: float
) -> tuple[str, float]:
    """The rank, narrowed if it is too wide, and where it ends."""
    letter = str(card)[0]
    glyph = shapes["glyphs"]["0" if letter == "T" else letter]
    outline, width = f"<path d='{glyph['path']}'/>", glyph["width"]
    if letter == "T":
        # A one without its foot leaves the nought more room.
        one = "<path d='M0-92 38-100V0H15V-76H0z'/>"
        outline, width = f"{one}<g transform='translate(50)'>{outline}</g>", width + 50
    down = height / 100
    across = min(down, widest / width)
    transform = f"matrix({across:.3f} 0 0 {down:.3f} {left} {top + height})"
    return f"<g transform='{transform}'>{outline}</g>", left + width * across


def _pip(x: float, y: float, size: float, *, inverted: bool = False) -> str:
    scale = -size / 100 if inverted else size / 100
    return f"<use href='#s' transform='translate({x:.1f} {y:.1f})scale({scale:.3f})'/>"


def web() -> str:
    """An orb web in pale thread, to lie over the back's colour."""
    spokes = [(cos(2 * pi * n / 16), sin(2 * pi * n / 16)) for n in range(17)]
    threads = [f"M0 0l{100 * x:.1f} {100 * y:.1f}" for x, y in spokes[1:]]
    for radius in range(15, 100, 9):
        # Each thread sags toward the hub.
        threads.append(f"M{radius} 0")
        threads += [
            f"A{radius * 0.5} {radius * 0.5} 0 0 0 {radius * x:.1f} {radius * y:.1f}"
            for x, y in spokes[1:]
        ]
    body = (
        "<g transform='translate(50 70)'>"
        f"<path d='{''.join(threads)}' fill='none' stroke='#fff' stroke-width='.7' opacity='.34'/>"
        "<circle r='13' fill='#0008' stroke='#f0d48a' stroke-width='1.2'/>"
        "<path transform='scale(.15)translate(-50 -52)' fill='#f0d48a' "
        f"d='{SUIT_PATHS[Suit.SPADES]}'/></g>"
    )
    return _svg(body, 140)


def _svg(body: str, height: int) -> str:
    return f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 {height}'>{body}</svg>"


def _image(body: str, height: int) -> str:
    return 'url("data:image/svg+xml,' + quote(_svg(body, height), safe=" '=/:<>()") + '")'
