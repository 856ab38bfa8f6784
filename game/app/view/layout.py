"""Where cards go within the places that the stylesheet lays out. All lengths are in pixels."""

from itertools import accumulate
from typing import Final, NamedTuple

from game.engine import Column

# The sliver of a face-down card that always shows, as a share of a card's width.
_LEAST_HIDDEN_STEP: Final = 0.04
# How much of the room on each side of the pointer a spread column gives to the nearest cards.
_SPREAD_SHARE: Final = 0.8


class Point(NamedTuple):
    x: float
    y: float


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> Point:
        return Point(self.x + self.width / 2, self.y + self.height / 2)


class Spot(NamedTuple):
    """A card, by its column and its place there from the most buried."""

    column: int
    depth: int


class Held(NamedTuple):
    """The top cards of a column, picked up."""

    column: int
    cards: int


class Layout(NamedTuple):
    # A lane is one card wide, and as tall as a column may grow.
    lanes: tuple[Box, ...]
    card_height: float
    stock: Box
    done: Box
    # How much of a covered card shows: face down, face up, and the least that can be read.
    hidden_step: float
    face_step: float
    readable_step: float
    mirrored: bool = False

    @property
    def card_width(self) -> float:
        return self.lanes[0].width

    @property
    def pitch(self) -> float:
        return self.lanes[1].x - self.lanes[0].x

    def nearest_lane(self, x: float) -> int:
        return min(range(len(self.lanes)), key=lambda lane: abs(self.lanes[lane].centre.x - x))

    def steps(self, column: Column) -> tuple[float, float]:
        """The face-down and face-up steps that make the column fit. Face-down cards give first."""
        room = max(self.lanes[0].height - self.card_height, 0.0)
        covered = len(column.cards) - column.hidden - 1
        hidden_step = self.hidden_step
        if column.hidden:
            spare = (room - covered * self.face_step) / column.hidden
            least = min(_LEAST_HIDDEN_STEP * self.card_width, room / len(column.cards))
            hidden_step = min(hidden_step, max(spare, least))
        if covered <= 0:
            return hidden_step, self.face_step
        return hidden_step, min(self.face_step, (room - column.hidden * hidden_step) / covered)

    def is_cramped(self, column: Column) -> bool:
        return self.steps(column)[1] < self.readable_step

    def fan(self, column: Column, focus: int | None = None) -> list[float]:
        """Each card's top edge. A cramped column spreads around the focus, which stays put."""
        if not column.cards:
            return []
        hidden_step, face_step = self.steps(column)
        covered = len(column.cards) - column.hidden - 1
        face_steps = [face_step] * covered
        if focus is not None and face_step < self.readable_step:
            above = min(max(focus - column.hidden, 0), covered)
            below = covered - above
            # The top card may slide out of its lane for the while, all but its index.
            slack = self.card_height - self.readable_step
            face_steps = [
                *reversed(self._spread(above, above * face_step)),
                *self._spread(below, below * face_step + slack),
            ]
        steps = [hidden_step] * column.hidden + face_steps
        return list(accumulate(steps, initial=self.lanes[0].y))

    def card_at(
        self, columns: tuple[Column, ...], point: Point, spread: Spot | None = None
    ) -> Spot | None:
        lane = self.nearest_lane(point.x)
        if abs(self.lanes[lane].centre.x - point.x) > self.pitch / 2:
            return None
        tops = self.fan(columns[lane], spread.depth if spread and spread.column == lane else None)
        if not tops or not tops[0] <= point.y <= tops[-1] + self.card_height:
            return None
        return Spot(lane, sum(top <= point.y for top in tops) - 1)

    def _spread(self, count: int, room: float) -> list[float]:
        """Steps for `count` cards within `room`, readable for as many of the first as can be."""
        if count * self.readable_step <= room:
            return [self.readable_step] * count
        near = int(room * _SPREAD_SHARE / self.readable_step)
        rest = (room - near * self.readable_step) / (count - near)
        return [self.readable_step] * near + [rest] * (count - near)
