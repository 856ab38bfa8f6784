"""The cards' faces and back, drawn as SVG.

A face is 100 units wide. A regular one is 140 high, and a compact one is only its top strip.
Faces share sheets, because a browser spends milliseconds on each SVG image, however small.
"""

from collections.abc import Iterable, Iterator, Mapping
from math import cos, pi, sin
from typing import Final, TypedDict

from game.engine import ACE, KING, Card, Suit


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


def sheet(cards: Iterable[Card], ink: str, shapes: Shapes, *, compact: bool) -> str:
    """Faces side by side, each at its rank's place."""
    draw, height = (_compact, 50) if compact else (_regular, 140)
    faces = "".join(
        f"<g transform='translate({100 * (card.rank - ACE)})'>{''.join(draw(card, shapes))}</g>"
        for card in cards
    )
    # WebKit rounds a sheet's height, and keeping its shape would then shift the outer faces.
    return _svg(f"<g fill='{ink}'>{faces}</g>", 100 * KING, height, fit="none")


def large_pip(suit: Suit, ink: str) -> str:
    """Apart from a compact face, so that it can sit at the foot of a card of any shape."""
    return _svg(f"<g fill='{ink}'>{_pip(suit, 50, 50, 100)}</g>", 100, 100)


def _regular(card: Card, shapes: Shapes) -> Iterator[str]:
    suit = card.suit
    rank, right = _rank(card, shapes, left=7, top=5.5, height=17, widest=27)
    yield rank
    yield _pip(suit, right + 12, 14, 18.5)
    if side := shapes["pipSides"].get(str(card)):
        frame = "x='11' y='29' width='78' height='104' rx='1.5'"
        yield f"<rect {frame} fill='none' stroke='#27457f' stroke-width='.7'/>"
        x = 21 if side == "left" else 79
        yield _pip(suit, x, 40, 15) + _pip(suit, 100 - x, 122, 15, inverted=True)
    elif card.rank == ACE:
        yield "<circle cx='50' cy='81' r='38' fill='none' stroke='#17191f' stroke-opacity='.1'/>"
        yield _pip(suit, 50, 80, 52)
    else:
        sides, middle = _PIPS[card.rank]
        for x, heights in ((26, sides), (50, middle), (74, sides)):
            for height in heights:
                y = _PIP_TOP + _PIP_SPAN * height
                yield _pip(suit, x, y, _PIP_SIZE, inverted=height > 1 / 2)


def _compact(card: Card, shapes: Shapes) -> Iterator[str]:
    yield _rank(card, shapes, left=6, top=5, height=34, widest=47)[0]
    yield _pip(card.suit, 76, 22.5, 38)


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


def _pip(suit: Suit, x: float, y: float, size: float, *, inverted: bool = False) -> str:
    scale = -size / 100 if inverted else size / 100
    transform = f"translate({x:.1f} {y:.1f})scale({scale:.3f})translate(-50 -50)"
    return f"<path transform='{transform}' d='{SUIT_PATHS[suit]}'/>"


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
    return _svg(body, 100, 140)


def _svg(body: str, width: int, height: int, fit: str = "xMidYMid") -> str:
    frame = f"viewBox='0 0 {width} {height}' preserveAspectRatio='{fit}'"
    return f"<svg xmlns='http://www.w3.org/2000/svg' {frame}>{body}</svg>"
