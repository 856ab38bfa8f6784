"""Shorter winning lines: search again with moves made dear, and cut the detours."""

from collections.abc import Generator, Sequence
from typing import Final

from game.engine import Move, Position
from game.solver.detours import without_detours
from game.solver.open_cost import TO_SHORTEN
from game.solver.pacing import finish, paced
from game.solver.sweep import sweep
from game.solver.verdicts import WORKER_STATES, certified

_NODES: Final = 60_000


def shortening(position: Position, line: Sequence[Move]) -> Generator[int, None, tuple[Move, ...]]:
    """A win no longer than `line`, which must win. Yields the nodes spent, as `search` does."""
    best = without_detours(position, certified(position, list(line)))
    attempt, _ = yield from paced(sweep(position, TO_SHORTEN, 32, WORKER_STATES), _NODES)
    if attempt is not None and attempt.line is not None:
        best = min(best, without_detours(position, attempt.line), key=len)
    return certified(position, best)


def shorten(position: Position, line: Sequence[Move]) -> tuple[Move, ...]:
    return finish(shortening(position, line))
