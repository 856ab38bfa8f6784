"""Filling the pools. Each deal is stored as it is solved, so a build resumes where it stopped."""

from collections.abc import Sequence
from datetime import date
from typing import Final, NamedTuple

from game.app.deals.pools import INDEX_FILE, SUBSTITUTE_STEP, daily_number, day_of
from game.cli.batches import run_all
from game.cli.pools.records import Record
from game.cli.pools.store import Store
from game.cli.reporting import CommandError
from game.engine import MAX_DEAL_NUMBER, SUIT_COUNTS, Deal, format_line
from game.solver import Verdict, shorten, solve

# Nodes rather than seconds, so that every machine builds the same pools.
_POOL_NODES: Final = 500_000
# A published daily cannot be replaced, so a changed solver tries much harder to win it again.
_PUBLISHED_NODES: Final = 20 * _POOL_NODES


class _Task(NamedTuple):
    deal: Deal
    published: bool = False


def build(
    store: Store, suit_counts: Sequence[int], deals: int, days: Sequence[date], jobs: int
) -> None:
    known = store.records()
    solved_days = {(day_of(deal), deal.suits) for deal, record in known.items() if record.line}
    published = _published_dailies(store)
    # All of these, whatever was asked for: the new index must not drop a published day.
    tasks = [_Task(deal, True) for slot, deal in published.items() if slot not in solved_days]
    for suits in suit_counts:
        numbered = (Deal(suits, number) for number in range(1, deals + 1))
        tasks += [_Task(deal) for deal in numbered if deal not in known]
        tasks += [
            _Task(Deal(suits, daily_number(day)))
            for day in days
            if (day, suits) not in solved_days and (day, suits) not in published
        ]
    for record in run_all(_attempt, tasks, jobs, "Solving"):
        store.add(record)
    store.write_index()


def _published_dailies(store: Store) -> dict[tuple[date | None, int], Deal]:
    if not (store.folder / INDEX_FILE).exists():
        return {}
    pools = store.read_index()
    return {
        (day, suits): pools.daily(day, suits)
        for suits in SUIT_COUNTS
        for day in pools.checked_days(suits)
    }


def _attempt(task: _Task) -> Record:
    """The deal's record. For a daily deal that is not won, that of its first substitute that is."""
    deal = task.deal
    while True:
        position = deal.position()
        answer = solve(position, nodes=_PUBLISHED_NODES if task.published else _POOL_NODES)
        if answer.verdict is Verdict.WINNABLE:
            return Record(deal, format_line(shorten(position, answer.line)))
        if day_of(deal) is None:
            return Record(deal, None)
        if task.published or deal.number + SUBSTITUTE_STEP > MAX_DEAL_NUMBER:
            raise CommandError(
                f"No win was found for {deal.suits}-suit daily deal {deal.number}, "
                "and it cannot be replaced."
            )
        deal = Deal(deal.suits, deal.number + SUBSTITUTE_STEP)
