"""The whole page: after every command it hands each view the values to draw."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from pyscript import document

from game.app.deals.addresses import DAILY_PAGE
from game.app.input.gestures import Gestures
from game.app.input.keys import Keys
from game.app.presenter import Presenter
from game.app.table import Table
from game.browser.platform.dom import PAGE
from game.browser.platform.loop import Loop
from game.browser.views import status
from game.browser.views.banner import BannerView
from game.browser.views.board import BoardView
from game.browser.views.measure import measure
from game.browser.views.navigation import Navigation
from game.browser.views.notice import NoticeView
from game.browser.views.picture import APPEARANCE, store_picture
from game.browser.views.ranks import RanksView
from game.browser.views.result import ResultView

if TYPE_CHECKING:
    from game.browser.views.keypad import KeypadView
    from game.browser.views.review import ReviewView

# The picture waits for a lull, so that no move pays for it.
_LULL_SECONDS: Final = 0.5
_SHORTEST_TICK_SECONDS: Final = 0.1
# The most of the player's time that a crash can lose.
_SECONDS_PER_SAVE: Final = 5


class Screen:
    """Owns the views, and the gestures and keys that depend on where things are drawn."""

    def __init__(self, table: Table, loop: Loop) -> None:
        self._table = table
        self._loop = loop
        self._body = document.body
        self._appearance: object = None
        self.column_wants_focus = False
        self._draw_appearance()
        self.gestures = Gestures(table, measure())
        self.keys = Keys(table)
        self.presenter = Presenter(table, self.gestures, self.keys)
        self.board = BoardView(loop)
        self.notice = NoticeView(loop)
        self.navigation = Navigation(table.address)
        self._banner = BannerView()
        self._status = status.StatusView()
        self._ranks = RanksView()
        self._result = ResultView(loop, self.presenter.feats, self.presenter.daily_win)
        self._review: ReviewView | None = None
        self._keypad: KeypadView | None = None
        self._surroundings: object = None
        # When the table was last drawn, unless its picture has been stored since.
        self._drawn_at: float | None = None
        self._tick()

    def draw(self) -> None:
        table, presenter = self._table, self.presenter
        had_focus = document.activeElement != self._body
        if restyled := self._draw_appearance():
            self.board.forget_motions()
        self._status.draw(presenter.status())
        self._ranks.draw(presenter.ranks())
        self._result.draw(presenter.win(), is_celebrating=presenter.is_celebrating)
        self._draw_review()
        self._draw_keypad()
        has_new_banner = self._banner.draw(table.mode.banner(), table.mode.progress.share)
        surroundings, self._surroundings = self._surroundings, (table.mode.name, table.mode.caption)
        if restyled or has_new_banner or surroundings != self._surroundings:
            self.remeasure()
        self.board.draw(presenter.board(), self.gestures.layout)
        self.notice.draw(table.announcer, with_sound=table.profile.settings["sound"] == "on")
        self.navigation.follow(table.address, is_passing=table.mode.is_passing)
        # The focus moves last, since that makes the browser settle every style. A win's result
        # has just taken it, and a button that had it may just have gone.
        is_wanted = self.column_wants_focus and not presenter.is_celebrating
        if is_wanted or (had_focus and document.activeElement == self._body):
            self.board.focus_column(self.keys.focus)
        self.column_wants_focus = False
        self._drawn_at = table.host.now()

    def follow_pointer(self) -> None:
        if self.gestures.drag:
            self.board.follow_pointer(self.presenter.board(), self.gestures.layout)

    def remeasure(self) -> bool:
        """Say whether the room for the cards has changed."""
        layout, old = measure(), self.gestures.layout
        self.gestures.layout = layout
        # Gliding would trail behind a window that is being resized.
        if (layout.card_width, layout.lanes[0].x) != (old.card_width, old.lanes[0].x):
            self.board.jump(self.presenter.board(), layout)
        return layout != old

    def store_picture(self) -> None:
        table = self._table
        if not table.mode.is_timed:
            return
        self._drawn_at = None
        is_last = table.profile.games.last_address() == table.address
        addresses = [table.address, "", DAILY_PAGE] if is_last else [table.address]
        store_picture(
            table.host.storage,
            table.game.position,
            self.gestures.layout,
            status.texts(self.presenter.status()),
            table.profile.settings.chosen,
            # A game that could not be saved will not be there to take over from its picture.
            addresses if table.profile.store.is_saving else [],
        )

    def _draw_review(self) -> None:
        review = self._table.mode.review
        if review:
            from game.browser.views.review import ReviewView

            self._review = self._review or ReviewView()
            self._review.draw(review, self._table.game.cursor)
        elif self._review:
            self._review.close()
            self._review = None

    def _draw_keypad(self) -> None:
        mode = self._table.mode
        if keypad := mode.keypad():
            from game.browser.views.keypad import KeypadView

            self.column_wants_focus |= self._keypad is None
            self._keypad = self._keypad or KeypadView()
            self._keypad.draw(keypad)
            self.keys.focus = mode.column or 0
        elif self._keypad:
            self._keypad.close()
            self._keypad = None

    def _draw_appearance(self) -> bool:
        chosen = self._table.profile.settings.chosen
        if chosen == self._appearance:
            return False
        self._appearance = chosen
        for name in APPEARANCE:
            PAGE.set(f"data-{name}", chosen[name])
        return True

    def _tick(self) -> bool:
        """As each second turns, redraw the clock alone, and store what is due."""
        clock = self._table.session.clock
        self._status.draw_clock(clock.seconds)
        wait = max(1 - clock.seconds % 1, _SHORTEST_TICK_SECONDS) if clock.is_ticking else 1
        self._loop.later(wait, self._tick)
        # Last, so that a fault here cannot stop the clock.
        if self._drawn_at is not None and self._table.host.now() - self._drawn_at > _LULL_SECONDS:
            self.store_picture()
        return int(clock.seconds) % _SECONDS_PER_SAVE == 0 and self._table.save_clock()
