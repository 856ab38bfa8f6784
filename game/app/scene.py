"""Where each of the 104 cards sits and how it looks. A hidden card's face never enters a scene."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple, TypeAlias

from game.app.hand import Held
from game.app.layout import Box, Layout, Point, Spot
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
    # One of the stylesheet's card classes, or none.
    look: str


class Marks(NamedTuple):
    """What stands out on the table."""

    held: Held | None = None
    drag: Point | None = None
    targets: Sequence[int] = ()
    hint: Transfer | None = None
    spread: Spot | None = None
    reading: Spot | None = None


# By card serial, with each pile in order from its most buried card.
Scene: TypeAlias = dict[int, Placed]


def compose(position: Position, layout: Layout, marks: Marks) -> Scene:
    scene = dict(_trays(position, layout))
    for index, column in enumerate(position.columns):
        scene.update(_column(index, column, layout, marks))
    if marks.held and marks.drag:
        cards = position.columns[marks.held.column].cards[-marks.held.cards :]
        for card, (x, y) in zip(cards, dragged(marks.drag, len(cards), layout), strict=True):
            scene[card.serial] = scene[card.serial]._replace(x=x, y=y, look="dragged")
    return scene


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


def _column(
    index: int, column: Column, layout: Layout, marks: Marks
) -> Iterator[tuple[int, Placed]]:
    focus = marks.spread or marks.reading
    tops = layout.fan(column, focus.depth if focus and focus.column == index else None)
    looks = _looks(index, column, marks)
    pile, x = str(index + 1), round(layout.lanes[index].x)
    for depth, card in enumerate(column.cards):
        face = str(card) if depth >= column.hidden else ""
        yield card.serial, Placed(pile, depth, x, round(tops[depth]), 1, face, looks[depth])


def _looks(index: int, column: Column, marks: Marks) -> list[str]:
    run, held, hint = column.run_length, marks.held, marks.hint
    looks = [""] * column.hidden + ["blocked"] * (len(column.face_up) - run) + [""] * run
    if held and held.column == index:
        looks[-held.cards :] = ["held"] * held.cards
    elif hint and hint.source == index:
        looks[-hint.count :] = ["hinted"] * hint.count
    elif looks and index in marks.targets:
        looks[-1] = "target"
    if marks.reading and marks.reading.column == index and marks.reading.depth < len(looks):
        looks[marks.reading.depth] = "read"
    return looks


def _trays(position: Position, layout: Layout) -> Iterator[tuple[int, Placed]]:
    rows = _tray_places(layout.stock, _STOCK_ROWS, layout, from_right=not layout.mirrored)
    for depth, card in enumerate(reversed(position.stock)):
        row, place = divmod(depth, COLUMNS)
        look = "buried" if place < COLUMNS - 1 else ""
        yield card.serial, Placed(STOCK, depth, *rows[row], "", look)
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
