"""Everything around the cards that shows the game's state: counters, label, buttons, attributes."""

from typing import Final

from game.app.messages import words
from game.app.table import Table
from game.browser.platform.dom import PAGE
from game.engine import RUNS_TO_WIN, is_dead_end

_TIME: Final = '[data-stat="time"]'


class StatusView:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._frame = PAGE.find(".table")
        self._label = PAGE.find(".label")
        self._done = PAGE.find(".done")
        self._undo = PAGE.find('.controls [data-action="undo"]')
        self._redo = PAGE.find('.controls [data-action="redo"]')
        self._texts = {selector: PAGE.find(selector).own_text() for selector in self.texts()}

    def texts(self) -> dict[str, str]:
        """What each counter and label says, by its selector."""
        game, session = self._table.game, self._table.session
        par = session.par
        return {
            _TIME: words.clock(session.seconds),
            '[data-stat="moves"]': str(game.cursor),
            '[data-stat="runs"]': f"{game.position.runs}/{RUNS_TO_WIN}",
            '[data-stat="score"]': str(game.score),
            ".deals-left": words.deals_left(game.position),
            ".deal-name": session.name,
            ".deal-check": "Checked" if par else "Not checked",
            ".deal-par": f"Par {par}" if par else "",
        }

    def draw_clock(self) -> None:
        self._texts[_TIME].write(words.clock(self._table.session.seconds))

    def draw(self) -> None:
        table, frame = self._table, self._frame
        game, deal, hint = table.game, table.session.saved.deal, table.hints.showing
        for selector, text in self.texts().items():
            self._texts[selector].write(text)
        frame.set("data-game", game.status.value)
        frame.set("data-suits", str(deal.suits))
        frame.set("data-deal", str(deal.number))
        frame.flag("data-dead-end", is_dead_end(game.position))
        frame.set("data-hint", hint.move.text if hint and hint.move else None)
        self._label.set("data-checked", "true" if table.session.par else "false")
        self._done.set("aria-label", f"{words.counted(game.position.runs, 'run')} complete")
        self._undo.set("aria-disabled", None if game.can_undo else "true")
        self._redo.set("aria-disabled", None if game.can_redo else "true")
