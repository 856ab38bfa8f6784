"""The whole page as one view, drawn from the table's state after every action."""

from collections.abc import Callable
from typing import Final

from pyscript import document

from game.app.gestures import Gestures
from game.app.keys import Keys
from game.app.table import Table
from game.browser.board_view import BoardView
from game.browser.dom import PAGE
from game.browser.endings_view import EndingsView
from game.browser.loop import Loop
from game.browser.measure import measure
from game.browser.messages_view import MessagesView
from game.browser.navigation import Navigation
from game.browser.picture import LOOK, store_picture
from game.browser.status_view import StatusView

_PICTURE_DELAY_SECONDS: Final = 0.5


class Screen:
    def __init__(self, table: Table, loop: Loop) -> None:
        self._table = table
        self._loop = loop
        self._look: object = None
        self.column_wants_focus = False
        self._draw_look()
        self.gestures = Gestures(table, measure())
        self.keys = Keys(table)
        self.board = BoardView(table, self.gestures, self.keys)
        self.messages = MessagesView(table, loop)
        self.navigation = Navigation(table)
        self._status = StatusView(table)
        self._endings = EndingsView(table, loop)
        self._cancel_picture: Callable[[], None] = lambda: None
        self._tick()

    def draw(self) -> None:
        had_focus = document.activeElement != document.body
        reshaped = self._draw_look(), self.messages.draw_banner(), self._endings.draw()
        if any(reshaped):
            self.board.remeasure()
        self.board.draw()
        self._status.draw()
        self.messages.draw_notice()
        self.navigation.follow()
        # The focus moves last, since that makes the browser settle every style. A win's result
        # has just taken it, and a button that had it may just have gone.
        lost_focus = had_focus and document.activeElement == document.body
        if lost_focus or (self.column_wants_focus and not self._table.is_celebrating):
            self.board.focus_column()
        self.column_wants_focus = False
        self._cancel_picture()
        self._cancel_picture = self._loop.later(_PICTURE_DELAY_SECONDS, self.store_picture)

    def store_picture(self) -> bool:
        self._cancel_picture()
        if not self._table.coach.playback:
            store_picture(self._table, self.gestures.layout, self._status.texts())
        return False

    def _draw_look(self) -> bool:
        chosen = self._table.profile.settings.chosen
        changed, self._look = chosen != self._look, chosen
        for name in LOOK:
            PAGE.set(f"data-{name}", chosen[name])
        return changed

    def _tick(self) -> bool:
        """Redraw the clock as each second turns, without redrawing the rest."""
        self._status.draw_clock()
        self._loop.later(max(1 - self._table.session.seconds % 1, 0.1), self._tick)
        return False
