"""The statistics for each suit count, and the recent games."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from game.app.captions import game_name
from game.app.messages import words
from game.app.storage.results import RECENT_GAMES, Result, Results
from game.app.storage.statistics import Bests, summarize
from game.app.table import Table
from game.browser.dialogs.backup import BackupControls
from game.browser.dialogs.dialog import Dialog, link_to
from game.browser.platform.dom import Node
from game.browser.platform.loop import Loop

if TYPE_CHECKING:
    from js import Element

_CHARTED_GAMES: Final = 30
_HIGHEST_SCORE: Final = 1300
_NONE: Final = "–"


class StatisticsDialog:
    def __init__(self, dialog: Dialog, table: Table, loop: Loop) -> None:
        self._dialog = dialog
        self._table = table
        self._backup = BackupControls(
            table, loop, self._imported, lambda text: self._report(text, is_fault=True)
        )
        self._results = table.profile.results.all()
        dialog.open("statistics")
        dialog.choose("suits", table.session.saved.suits)
        dialog.actions = {"export": self._export, "reset": self._reset}
        dialog.on_change = self._change
        self._draw()

    def _change(self, control: Element) -> None:
        if control.name == "backup":
            self._backup.import_from(control)
        else:
            self._draw()

    def _draw(self) -> None:
        dialog, suits = self._dialog, int(self._dialog.chosen("suits"))
        results = [result for result in self._results if result.suits == suits]
        summary = summarize(results)
        dialog.fill(
            {
                "played": f"{summary.played:,}",
                "won": f"{summary.won:,}",
                "rate": f"{summary.won / summary.played:.0%}" if results else _NONE,
                "streak": summary.streak,
                "best-streak": summary.best_streak,
                **_row("all", summary.won, summary.bests),
                **_row("unaided", summary.won_unaided, summary.unaided_bests),
            }
        )
        dialog.field("history").show(bool(results))
        _draw_scores(dialog.field("chart"), results[-_CHARTED_GAMES:])
        _draw_recent(dialog.field("recent"), results, self._table.profile.results)

    def _export(self, _: Element) -> None:
        self._backup.export(self._dialog)
        self._report("Exported your games, results and settings.")

    def _imported(self, outcome: str) -> None:
        if self._dialog.name == "statistics":
            self._results = self._table.profile.results.all()
            self._draw()
        self._report(outcome)

    def _report(self, text: str, *, is_fault: bool = False) -> None:
        if self._dialog.name != "statistics":
            self._table.announcer.tell(text)
            return
        outcome = self._dialog.field("outcome")
        outcome.write(text)
        outcome.flag("data-notice", is_fault)

    def _reset(self, _: Element) -> None:
        def reset() -> None:
            self._table.profile.results.reset()
            self._table.announcer.tell("Your statistics were reset.")

        self._dialog.ask(
            "Reset all statistics?",
            "This erases every result at every suit count, with the daily calendar and streak. "
            "Games in progress and settings stay. It cannot be undone.",
            "Reset",
            reset,
        )


def _row(kind: str, wins: int, bests: Bests | None) -> dict[str, object]:
    return {
        f"{kind}-wins": f"{wins:,}",
        f"{kind}-time": words.clock(bests.seconds) if bests else _NONE,
        f"{kind}-moves": bests.moves if bests else _NONE,
        f"{kind}-score": bests.score if bests else _NONE,
    }


def _outcome(result: Result) -> str:
    return "unaided" if result.unaided else "won" if result.won else "lost"


def _draw_scores(chart: Node, results: list[Result]) -> None:
    chart.clear()
    wins = sum(result.won for result in results)
    chart.set("aria-label", f"Scores of the last {len(results)} games: {wins} won")
    for result in results:
        bar = chart.add("i")
        bar.set("class", _outcome(result))
        bar.set("title", f"Score {result.score}")
        bar.element.style.setProperty("height", f"{min(result.score / _HIGHEST_SCORE, 1):.0%}")


def _draw_recent(rows: Node, results: list[Result], stored: Results) -> None:
    rows.clear()
    for result in reversed(results[-RECENT_GAMES:]):
        rows.stamp("recent-game")
        row = rows.find("li:last-child a")
        row.set("class", "won" if result.won else "lost")
        row.fill(
            {
                "verdict": "Won" if result.won else "Lost",
                "name": game_name(result.deal, result.day),
                "figures": f"{words.move_count(result.moves)} · {words.clock(result.seconds)}",
            }
        )
        if slot := stored.link(result):
            link_to(row, slot.address)
