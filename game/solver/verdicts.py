"""Can this position be won? Ever wider beams look for a win while a proof looks for a loss."""

from collections.abc import Generator
from dataclasses import dataclass
from enum import StrEnum
from time import process_time
from typing import Final

from game.engine import Game, Move, Position, Status, is_dead_end
from game.solver.detours import without_detours
from game.solver.open_cost import TO_WIN
from game.solver.pacing import collector_paused, paced
from game.solver.proof import exhaust
from game.solver.sweep import sweep

CHECK_NODES: Final = 80_000
SOLVE_NODES: Final = 400_000
WORKER_STATES: Final = 200_000
DEFAULT_STATES: Final = 500_000
_FIRST_WIDTH: Final = 4


class Verdict(StrEnum):
    WINNABLE = "winnable"
    LOST = "lost"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Answer:
    """`line` wins if the verdict is `WINNABLE`, and is otherwise empty."""

    verdict: Verdict
    line: tuple[Move, ...]
    nodes: int


def search(
    position: Position, *, nodes: int, max_states: int = DEFAULT_STATES
) -> Generator[int, None, Answer]:
    """Expand at most `nodes` positions, yielding the number so far every few milliseconds.

    It holds at most about `max_states` positions and piles at a time. Close it to cancel.
    """
    found, spent = yield from paced(_settle(position, max_states), nodes)
    verdict, line = found or (Verdict.UNKNOWN, [])
    if verdict is Verdict.WINNABLE:
        return Answer(verdict, certified(position, without_detours(position, line)), spent)
    return Answer(verdict, (), spent)


def solve(position: Position, *, nodes: int = SOLVE_NODES, seconds: float | None = None) -> Answer:
    """Search until there is a verdict, or the nodes or the seconds of CPU time run out."""
    deadline = None if seconds is None else process_time() + seconds
    slices = search(position, nodes=nodes)
    with collector_paused():
        while True:
            try:
                spent = next(slices)
            except StopIteration as finished:
                answer: Answer = finished.value
                return answer
            if deadline is not None and process_time() >= deadline:
                slices.close()
                return Answer(Verdict.UNKNOWN, (), spent)


def certified(position: Position, line: list[Move]) -> tuple[Move, ...]:
    """The line, once the engine has replayed it to a win."""
    if Game.start(position).play_line(line).status is not Status.WON:
        raise ValueError("The line does not win.")
    return tuple(line)


def _settle(
    position: Position, max_states: int
) -> Generator[None, None, tuple[Verdict, list[Move]]]:
    if is_dead_end(position):
        return Verdict.LOST, []
    proof = exhaust(position, max_states // 2)
    width = _FIRST_WIDTH
    proving = True
    try:
        while True:
            attempt = yield from sweep(position, TO_WIN, width, max_states // 2)
            if attempt.line is not None:
                return Verdict.WINNABLE, attempt.line
            for _ in range(width * 20 if proving else 0):
                try:
                    next(proof)
                except StopIteration as finished:
                    if finished.value.line is not None:
                        return Verdict.WINNABLE, finished.value.line
                    if finished.value.complete:
                        return Verdict.LOST, []
                    proving = False
                    break
                yield
            if not proving and (attempt.cramped or width > max_states):
                return Verdict.UNKNOWN, []
            width *= 2
    finally:
        proof.close()
