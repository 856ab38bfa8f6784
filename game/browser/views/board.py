"""The cards and their places: what is lit, what is dragged, and the hint's arrow."""

from math import dist
from typing import Final

from game.app.input.gestures import Gestures
from game.app.input.keys import Keys
from game.app.messages import words
from game.app.table import Table
from game.app.view import motions
from game.app.view.layout import Point
from game.app.view.scene import Composer, Marks, Scene, dragged, hint_arrow
from game.browser.platform.dom import PAGE
from game.browser.views.cards import CardsView
from game.browser.views.measure import measure
from game.engine import DEAL, Column, Position, Transfer

# How far the arrow sags, as a share of its length.
_ARROW_SAG: Final = 0.22


class BoardView:
    def __init__(self, table: Table, gestures: Gestures, keys: Keys) -> None:
        self._table = table
        self._gestures = gestures
        self._keys = keys
        self._composer = Composer()
        self._cards = CardsView()
        self._columns = PAGE.find(".columns")
        self._slots = PAGE.find_all(".columns [data-slot]")
        self._stock = PAGE.find(".stock")
        self._arrow = PAGE.find(".arrow")
        self._shaft = PAGE.find(".arrow .shaft")
        self._opening: Position | None = None
        self._labelled: dict[int, Column] = {}

    def focus_column(self) -> None:
        for index, slot in enumerate(self._slots):
            slot.set("tabindex", "0" if index == self._keys.focus else "-1")
        self._slots[self._keys.focus].element.focus()

    def note_input(self, *, by_keyboard: bool) -> None:
        """Show the columns' numbers to keyboard players. With :has() that would slow each key."""
        self._columns.flag("data-keyboard", by_keyboard)

    def forget_motions(self) -> None:
        self._cards.forget_motions()

    def remeasure(self) -> None:
        layout, old = measure(), self._gestures.layout
        self._gestures.layout = layout
        # Gliding would trail behind a window that is being resized.
        if (layout.card_width, layout.lanes[0].x) != (old.card_width, old.lanes[0].x):
            self._cards.jump_to(self._changes(self._marks()))

    def draw(self) -> None:
        game, marks = self._table.game, self._marks()
        if game.positions[0] is self._opening:
            self._cards.show(self._changes(marks))
        else:
            self._lay_out(marks)
        self._draw_slots(marks)
        self._draw_arrow(marks.hint)
        for index, column in enumerate(game.position.columns):
            if column is not self._labelled.get(index):
                self._labelled[index] = column
                self._slots[index].set("aria-label", words.column_label(index, column))

    def follow_pointer(self) -> None:
        """The short way, for when nothing has changed but where the dragged run is."""
        corner, held = self._gestures.drag, self._table.hand.held
        if corner and held:
            run = self._table.game.position.columns[held.column].cards[-held.cards :]
            corners = dragged(corner, held.cards, self._gestures.layout)
            self._cards.drag([card.serial for card in run], corners)
            self._draw_slots(self._marks())

    def _changes(self, marks: Marks) -> Scene:
        return self._composer.changes(self._table.game.position, self._gestures.layout, marks)

    def _lay_out(self, marks: Marks) -> None:
        """Put another game on the table."""
        self._composer = Composer()
        scene = self._changes(marks)
        if self._opening and self._table.session.is_fresh:
            self._cards.jump_to(scene, motions.opening(scene))
        elif self._opening or PAGE.element.matches("[data-painted]"):
            self._cards.jump_to(scene)
        else:
            self._cards.jump_to(scene, motions.turning(scene))
        self._opening = self._table.game.positions[0]

    def _marks(self) -> Marks:
        hand, hint = self._table.hand, self._table.hints.showing
        suggested = hint.move if hint and isinstance(hint.move, Transfer) else None
        if hand.held:
            return Marks(
                hand.held, self._gestures.drag, hand.targets(), None, self._gestures.spread
            )
        return Marks(
            targets=[suggested.target] if suggested else [],
            hint=suggested,
            spread=self._gestures.spread,
            reading=self._keys.reading,
        )

    def _draw_slots(self, marks: Marks) -> None:
        aimed, hint = self._gestures.drop_target(), self._table.hints.showing
        for index, column in enumerate(self._table.game.position.columns):
            look = "aimed" if index == aimed and index in marks.targets else ""
            if not column.cards:
                look += " target" if index in marks.targets else ""
                look += " gap" if self._table.shows_gaps else ""
            self._slots[index].set("class", look)
        self._stock.set("class", "stock hinted" if hint and hint.move is DEAL else "stock")

    def _draw_arrow(self, hint: Transfer | None) -> None:
        self._arrow.set("class", "arrow shown" if hint else "arrow")
        if hint:
            start, end = hint_arrow(self._table.game.position, self._gestures.layout, hint)
            bow = Point(
                (start.x + end.x) / 2, (start.y + end.y) / 2 + _ARROW_SAG * dist(start, end)
            )
            self._shaft.set("d", "M{} {}Q{} {} {} {}".format(*map(round, (*start, *bow, *end))))
