"""What follows a game: the result with its confetti, and the review's chart."""

from collections.abc import Callable
from typing import Final

from game.app.coach import chart
from game.app.coach.review import Review
from game.app.deals.addresses import Daily
from game.app.messages import words
from game.app.storage.statistics import records_broken
from game.app.table import Table
from game.browser.platform.dom import PAGE
from game.browser.platform.loop import Loop

_CONFETTI: Final = 90
# The celebration, and reading every result, can wait until the winning move has been drawn.
_DELAY_SECONDS: Final = 0.15


class EndingsView:
    def __init__(self, table: Table, loop: Loop) -> None:
        self._table = table
        self._loop = loop
        self._frame = PAGE.find(".table")
        self._result = PAGE.find('[data-panel="result"]')
        self._review = PAGE.find('[data-panel="review"]')
        self._confetti = PAGE.find(".confetti")
        self._won_game: str | None = None
        self._charted: Review | None = None
        self._call_off: Callable[[], None] | None = None

    def draw(self) -> bool:
        """Say whether the review changed, and with it perhaps the room left for the columns."""
        self._draw_result()
        self._draw_celebration()
        review, old = self._table.coach.review, self._charted
        self._charted = review
        if review is None:
            if old:
                self._review.clear()
            return old is not None
        if old is None:
            self._review.stamp("review")
            self._review.field("move").element.focus()
        if review is not old:
            self._draw_chart(review)
        cursor, slider = self._table.game.cursor, self._review.field("move")
        slider.element.value = str(cursor)
        slider.set("aria-valuetext", review.describe(cursor))
        self._review.fill({"here": review.describe(cursor)})
        self._review.field("cursor").set("d", chart.cursor(cursor))
        return review is not old

    def _draw_chart(self, review: Review) -> None:
        self._review.fill({"summary": review.summary()})
        self._review.field("move").set("max", str(len(review.game.line)))
        self._review.field("chart").set("viewBox", chart.view_box(review))
        for name, path in chart.paths(review).items():
            self._review.field(name).set("d", path)

    def _draw_result(self) -> None:
        session, coach = self._table.session, self._table.coach
        saved = session.saved
        won_game = saved.id if saved.is_won and not (coach.playback or coach.review) else None
        if won_game == self._won_game:
            return
        self._won_game = won_game
        panel = self._result
        panel.clear()
        if won_game is None:
            return
        panel.stamp("result")
        result, win = self._table.profile.results.find(saved.id), session.win()
        panel.field("uncounted").show(not (result and result.won))
        panel.fill(
            {
                "manner": f"{session.name} · {words.manner(win)}",
                "time": words.clock(win.seconds),
                "moves": win.moves,
                "par": session.par or "",
                "score": win.score,
            }
        )
        panel.field("has-par").show(session.par is not None)
        panel.field("share").show(isinstance(session.slot, Daily))
        if self._table.is_celebrating:
            panel.find(".result").element.focus()
            self._loop.later(_DELAY_SECONDS, lambda: self._draw_feats(saved.id))

    def _draw_feats(self, game_id: str) -> None:
        if self._won_game == game_id:
            feats = records_broken(game_id, self._table.profile.results.all())
            self._result.fill({"feats": " · ".join(feats)})

    def _draw_celebration(self) -> None:
        if self._table.is_celebrating == (self._call_off is not None):
            return
        if self._call_off is None:
            self._call_off = self._loop.later(_DELAY_SECONDS, self._celebrate)
            return
        self._call_off()
        self._call_off = None
        self._frame.set("class", "table")
        self._confetti.clear()

    def _celebrate(self) -> None:
        self._frame.set("class", "table celebrating")
        for _ in range(_CONFETTI):
            style = self._confetti.add("i").element.style
            for name in ("--across", "--luck", "--late"):
                style.setProperty(name, f"{self._table.host.random.random():.3f}")
