"""The whole page as one view, drawn from the table's state after every action."""

from typing import Final

from pyscript import document

from game.app.input.gestures import Gestures
from game.app.input.keys import Keys
from game.app.table import Table
from game.browser.platform.dom import PAGE
from game.browser.platform.loop import Loop
from game.browser.views.board import BoardView
from game.browser.views.endings import EndingsView
from game.browser.views.measure import measure
from game.browser.views.messages import MessagesView
from game.browser.views.navigation import Navigation
from game.browser.views.picture import APPEARANCE, store_picture
from game.browser.views.status import StatusView

# The picture waits for a lull, so that no move pays for it.
_LULL_SECONDS: Final = 0.5
_SHORTEST_TICK_SECONDS: Final = 0.1


class Screen:
    def __init__(self, table: Table, loop: Loop) -> None:
        self._table = table
        self._loop = loop
        self._body = document.body
        self._appearance: object = None
        self.column_wants_focus = False
        self._draw_appearance()
        self.gestures = Gestures(table, measure())
        self.keys = Keys(table)
        self.board = BoardView(table, self.gestures, self.keys)
        self.messages = MessagesView(table, loop)
        self.navigation = Navigation(table)
        self._status = StatusView(table)
        self._endings = EndingsView(table, loop)
        # When the table was last drawn, unless its picture has been stored since.
        self._drawn_at: float | None = None
        self._tick()

    def draw(self) -> None:
        had_focus = document.activeElement != self._body
        if restyled := self._draw_appearance():
            self.board.forget_motions()
        reshaped = restyled, self.messages.draw_banner(), self._endings.draw()
        if any(reshaped):
            self.board.remeasure()
        self.board.draw()
        self._status.draw()
        self.messages.draw_notice()
        self.navigation.follow()
        # The focus moves last, since that makes the browser settle every style. A win's result
        # has just taken it, and a button that had it may just have gone.
        is_wanted = self.column_wants_focus and not self._table.is_celebrating
        if is_wanted or (had_focus and document.activeElement == self._body):
            self.board.focus_column()
        self.column_wants_focus = False
        self._drawn_at = self._table.host.now()

    def store_picture(self) -> None:
        if not self._table.coach.playback:
            self._drawn_at = None
            store_picture(self._table, self.gestures.layout, self._status.texts())

    def _draw_appearance(self) -> bool:
        chosen = self._table.profile.settings.chosen
        if chosen == self._appearance:
            return False
        self._appearance = chosen
        for name in APPEARANCE:
            PAGE.set(f"data-{name}", chosen[name])
        return True

    def _tick(self) -> bool:
        """As each second turns, redraw the clock alone, and store the picture if it is due."""
        self._status.draw_clock()
        session = self._table.session
        wait = max(1 - session.seconds % 1, _SHORTEST_TICK_SECONDS) if session.is_ticking else 1
        self._loop.later(wait, self._tick)
        # Last, so that a fault here cannot stop the clock.
        if self._drawn_at is not None and self._table.host.now() - self._drawn_at > _LULL_SECONDS:
            self.store_picture()
        return False
