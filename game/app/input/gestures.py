"""One pointer on the table: idle, pressed, or dragging."""

from math import dist
from typing import Final, NamedTuple

from game.app.table import Table
from game.app.view.layout import Layout, Point, Spot
from game.engine import Position

_DRAG_PIXELS: Final = 7.0
_DOUBLE_TAP_SECONDS: Final = 0.4
_DOUBLE_TAP_PIXELS: Final = 8.0
# A longer press on a cramped column is for reading it.
_READING_SECONDS: Final = 0.45
# A run finds a column that takes it from this far off, as a share of the distance between two.
_DROP_REACH: Final = 0.85


class _Press(NamedTuple):
    position: Position
    spot: Spot
    start: Point
    time: float
    # Where the card was gripped, in card widths, so that the grip survives a resize.
    grip: Point

    @property
    def cards(self) -> int:
        return len(self.position.columns[self.spot.column].cards) - self.spot.depth


class Gestures:
    def __init__(self, table: Table, layout: Layout) -> None:
        self.layout = layout
        self._table = table
        self._press: _Press | None = None
        self._dragging = False
        self._point = Point(0, 0)
        self._last_tap: tuple[Point, float] | None = None
        self._focus: Spot | None = None

    @property
    def spread(self) -> Spot | None:
        """The card around which a cramped column is spread."""
        return None if self.drag else self._focus

    @property
    def drag(self) -> Point | None:
        """The corner of the dragged run's first card."""
        if not (self._dragging and self._press and self._table.hand.held):
            return None
        width, grip = self.layout.card_width, self._press.grip
        return Point(self._point.x - grip.x * width, self._point.y - grip.y * width)

    def press(self, point: Point, time: float) -> bool:
        """Begin a gesture, and say whether there was a card to begin it on."""
        self.cancel(keep_spread=True)
        position, layout = self._table.game.position, self.layout
        spot = layout.card_at(position.columns, point, self._focus)
        if spot is None:
            return False
        self._table.coach.pause()
        corner = layout.lanes[spot.column].x, layout.fan(position.columns[spot.column])[spot.depth]
        grip = Point(
            *((at - edge) / layout.card_width for at, edge in zip(point, corner, strict=True))
        )
        self._press = _Press(position, spot, point, time, grip)
        self._refocus(point)
        return True

    def move(self, point: Point) -> bool:
        """Follow the pointer, and say whether more has changed than the dragged run's place."""
        self._point = point
        press = self._live_press()
        if self._dragging:
            return False
        if press is None or dist(point, press.start) < _DRAG_PIXELS:
            return self._refocus(point)
        movable = press.cards <= press.position.columns[press.spot.column].run_length
        if movable or self._focus is None:
            self._dragging = self._table.hand.pick_up(press.spot.column, press.cards)
        if not self._dragging:
            self._press = None
        return True

    def release(self, point: Point, time: float) -> None:
        self.move(point)
        press, hand = self._live_press(), self._table.hand
        if self.drag:
            target = self.drop_target()
            hand.put_back() if target is None else hand.drop(target)
        elif press and not self._dragging:
            reading = self._focus is not None and time - press.time > _READING_SECONDS
            if not reading and not self._repeats_tap(point, time):
                self._tap(press)
        self._press, self._dragging, self._focus = None, False, None

    def note_tap(self, point: Point, time: float) -> None:
        """A button was pressed. If it vanishes, a double click must not play the card behind."""
        self._last_tap = point, time

    def cancel(self, *, keep_spread: bool = False) -> None:
        if self.drag:
            self._table.hand.put_back()
        self._press, self._dragging = None, False
        if not keep_spread:
            self._focus = None

    def drop_target(self) -> int | None:
        """The nearest column within reach that takes the run, else the one beneath it."""
        corner, layout, held = self.drag, self.layout, self._table.hand.held
        if corner is None or held is None or corner.y + layout.card_height < layout.lanes[0].y:
            return None
        beneath = layout.nearest_lane(corner.x + layout.card_width / 2)
        pointed = layout.nearest_lane(self._point.x)
        if beneath == held.column == pointed:
            return None
        offsets = {
            lane: abs(layout.lanes[lane].x - corner.x) for lane in self._table.hand.targets()
        }
        reach = _DROP_REACH * layout.pitch
        return min(
            (lane for lane, offset in offsets.items() if offset <= reach or lane == pointed),
            key=offsets.__getitem__,
            default=beneath,
        )

    def _live_press(self) -> _Press | None:
        """The press, unless the cards have changed beneath it."""
        if self._press and self._press.position is not self._table.game.position:
            self._press, self._dragging = None, False
        return self._press

    def _tap(self, press: _Press) -> None:
        hand, column = self._table.hand, press.spot.column
        if hand.held and hand.held.column != column:
            hand.choose(column)
        elif hand.held == (column, press.cards):
            hand.put_back()
        elif hand.held or self._table.profile.settings["tap"] == "select":
            hand.pick_up(column, press.cards)
        else:
            hand.send(column, press.cards)

    def _repeats_tap(self, point: Point, time: float) -> bool:
        last, self._last_tap = self._last_tap, (point, time)
        if (
            last
            and time - last[1] < _DOUBLE_TAP_SECONDS
            and dist(point, last[0]) < _DOUBLE_TAP_PIXELS
        ):
            self._last_tap = None
            return True
        return False

    def _refocus(self, point: Point) -> bool:
        columns = self._table.game.position.columns
        focus = self.layout.spread_at(columns, point, self._focus)
        changed, self._focus = focus != self._focus, focus
        return changed
