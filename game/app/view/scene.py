"""Where each of the 104 cards sits and how it looks. A hidden card's face never enters a scene."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple, TypeAlias

from game.app.view.layout import Box, Held, Layout, Point, Spot
from game.engine import COLUMNS, RUN_LENGTH, RUNS_TO_WIN, Column, Position, Transfer

STOCK: Final = "stock"
DONE: Final = "done"
_STOCK_ROWS: Final = 5


class Placed(NamedTuple):
    pile: str
    depth: int
    x: int
    y: int
    scale: float
    face: str
    # One of the stylesheet's card classes, or none. `lies_as` needs it to come last.
    look: str

    def lies_as(self, other: "Placed") -> bool:
        """Whether the two differ in their look at most."""
        return self[:-1] == other[:-1]


class Marks(NamedTuple):
    """What stands out on the table."""

    held: Held | None = None
    drag: Point | None = None
    targets: Sequence[int] = ()
    hint: Transfer | None = None
    spread: Spot | None = None
    reading: Spot | None = None


# Whole piles, all or some, by card serial. Each is in order from its most buried card.
Scene: TypeAlias = dict[int, Placed]


class _ColumnMarks(NamedTuple):
    """What stands out in one column."""

    # The look of its top cards, and how many have it.
    look: str
    cards: int
    # By depth, the card that it is spread around and the card being read.
    focus: int | None
    reading: int | None
    drag: Point | None


class Composer:
    """Composes one scene after another, each holding only the piles that have changed."""

    def __init__(self) -> None:
        self._layout: Layout | None = None
        self._composed: dict[int | str, tuple[object, _ColumnMarks | None]] = {}

    def changes(self, position: Position, layout: Layout, marks: Marks) -> Scene:
        if layout != self._layout:
            self._layout, self._composed = layout, {}
        scene: Scene = {}
        if self._is_new(STOCK, position.stock):
            scene.update(_stock(position, layout))
        if self._is_new(DONE, position.done):
            scene.update(_done(position, layout))
        for index, column in enumerate(position.columns):
            own = _marks_on(index, marks)
            if self._is_new(index, column, own):
                scene.update(_column(index, column, layout, own))
        return scene

    def _is_new(self, pile: int | str, cards: object, marks: _ColumnMarks | None = None) -> bool:
        last_cards, last_marks = self._composed.get(pile, (None, None))
        self._composed[pile] = cards, marks
        # By identity, because equal piles may hold each other's twins.
        return cards is not last_cards or marks != last_marks


def compose(position: Position, layout: Layout, marks: Marks) -> Scene:
    return Composer().changes(position, layout, marks)


def dragged(corner: Point, count: int, layout: Layout) -> list[tuple[int, int]]:
    """The corners of a run's cards while it is dragged."""
    step = min(layout.face_step, layout.readable_step * 1.25)
    return [(round(corner.x), round(corner.y + step * place)) for place in range(count)]


def hint_arrow(position: Position, layout: Layout, hint: Transfer) -> tuple[Point, Point]:
    """From the first card of the hinted run to where it would land."""
    source = layout.fan(position.columns[hint.source])[-hint.count]
    target = (layout.fan(position.columns[hint.target]) or [layout.lanes[0].y])[-1]
    return (
        Point(layout.lanes[hint.source].centre.x, source + layout.card_height / 2),
        Point(layout.lanes[hint.target].centre.x, target + layout.card_height / 2),
    )


def _marks_on(index: int, marks: Marks) -> _ColumnMarks:
    def depth(spot: Spot | None) -> int | None:
        return spot.depth if spot and spot.column == index else None

    look, cards, drag = "", 0, None
    if marks.held and marks.held.column == index:
        look, cards, drag = "dragged" if marks.drag else "held", marks.held.cards, marks.drag
    elif marks.hint and marks.hint.source == index:
        look, cards = "hinted", marks.hint.count
    elif index in marks.targets:
        look, cards = "target", 1
    focus = depth(marks.spread or marks.reading)
    return _ColumnMarks(look, cards, focus, depth(marks.reading), drag)


def _column(
    index: int, column: Column, layout: Layout, marks: _ColumnMarks
) -> Iterator[tuple[int, Placed]]:
    pile, left = str(index + 1), round(layout.lanes[index].x)
    corners = [(left, round(top)) for top in layout.fan(column, marks.focus)]
    if marks.drag:
        corners[-marks.cards :] = dragged(marks.drag, marks.cards, layout)
    looks = _looks(column, marks)
    for depth, card in enumerate(column.cards):
        face = str(card) if depth >= column.hidden else ""
        yield card.serial, Placed(pile, depth, *corners[depth], 1, face, looks[depth])


def _looks(column: Column, marks: _ColumnMarks) -> list[str]:
    run = column.run_length
    looks = [""] * column.hidden + ["blocked"] * (len(column.face_up) - run) + [""] * run
    if marks.cards and looks:
        looks[-marks.cards :] = [marks.look] * marks.cards
    if marks.reading is not None and marks.reading < len(looks):
        looks[marks.reading] = "read"
    return looks


def _stock(position: Position, layout: Layout) -> Iterator[tuple[int, Placed]]:
    rows = _tray_places(layout.stock, _STOCK_ROWS, layout, from_right=not layout.mirrored)
    for depth, card in enumerate(reversed(position.stock)):
        row, place = divmod(depth, COLUMNS)
        look = "buried" if place < COLUMNS - 1 else ""
        yield card.serial, Placed(STOCK, depth, *rows[row], "", look)


def _done(position: Position, layout: Layout) -> Iterator[tuple[int, Placed]]:
    runs = _tray_places(layout.done, RUNS_TO_WIN, layout, from_right=False)
    for number, run in enumerate(position.done):
        for place, card in enumerate(reversed(run)):
            look = "buried" if place < RUN_LENGTH - 1 else ""
            depth = number * RUN_LENGTH + place
            yield card.serial, Placed(DONE, depth, *runs[number], str(card), look)


def _tray_places(
    tray: Box, count: int, layout: Layout, *, from_right: bool
) -> list[tuple[int, int, float]]:
    """Evenly spaced cards as tall as the tray. A card is scaled about its centre."""
    scale = tray.height / layout.card_height
    width = layout.card_width * scale
    step = (tray.width - width) / (count - 1)
    left = tray.x + (width - layout.card_width) / 2
    top = round(tray.centre.y - layout.card_height / 2)
    places = [(round(left + step * place), top, round(scale, 3)) for place in range(count)]
    return places[::-1] if from_right else places
