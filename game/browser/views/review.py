"""The review's panel: its chart, and the slider that lies over it."""

from game.app.coach import chart
from game.app.coach.review import Review
from game.browser.platform.dom import PAGE


class ReviewView:
    """Puts the panel on the page, until `close`."""

    def __init__(self) -> None:
        self._panel = PAGE.find('[data-panel="review"]')
        self._panel.stamp("review")
        self._slider = self._panel.field("move")
        self._slider.element.focus()
        self._charted: Review | None = None

    def draw(self, review: Review, cursor: int) -> None:
        panel = self._panel
        if review is not self._charted:
            self._charted = review
            panel.fill({"summary": review.summary()})
            self._slider.set("max", str(len(review.game.line)))
            panel.field("chart").set("viewBox", chart.view_box(review))
            for name, path in chart.paths(review).items():
                panel.field(name).set("d", path)
        self._slider.element.value = str(cursor)
        self._slider.set("aria-valuetext", review.describe(cursor))
        panel.field("cursor").set("d", chart.cursor(cursor))

    def close(self) -> None:
        self._panel.clear()
