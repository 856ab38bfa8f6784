"""The coach's searches, as the worker runs them. Each yields its progress, from 0 to 1."""

from collections.abc import Callable, Generator
from contextlib import closing
from typing import Final, TypeAlias, TypeVar

from game.app.coach.searches import Reply
from game.engine import (
    Game,
    Move,
    Position,
    format_line,
    parse_game,
    parse_line,
)
from game.engine.rules import reversal
from game.solver import (
    CHECK_NODES,
    NO_ADVICE,
    WORKER_STATES,
    Answer,
    Verdict,
    View,
    advise,
    search,
    shortening,
)

T = TypeVar("T")
Job: TypeAlias = Generator[float, None, Reply]

# Asked for by name, a win is worth a longer wait than a check. Offered unasked, a shorter one.
_SHOW_NODES: Final = 10 * CHECK_NODES
_FINISH_NODES: Final = CHECK_NODES // 10
_PROBE_NODES: Final = CHECK_NODES // 4
_MAX_PROBES: Final = 14
# Shortening often ends well within its budget, so its progress is measured against a usual run.
_USUAL_SHORTENING_NODES: Final = CHECK_NODES // 2


def plan(position: Position, *, quick: bool) -> Reply:
    steps = advise(View.of(position), quick=quick)
    reasons = [step.reason for step in steps] or [NO_ADVICE]
    return {"line": format_line(step.move for step in steps), "reasons": reasons}


def hint(text: str) -> Job:
    yield 0.0
    return plan(parse_game(text).position, quick=False)


def check(text: str) -> Job:
    answer = yield from _search(parse_game(text).position, CHECK_NODES, 0, 1)
    return {"verdict": answer.verdict, "line": format_line(answer.line)}


def win(text: str, known: str = "", nodes: int = _SHOW_NODES) -> Job:
    """A short winning line, made from a known one if there is any."""
    position, line = parse_game(text).position, parse_line(known)
    if not line:
        answer = yield from _search(position, nodes, 0, 0.5)
        if answer.verdict is not Verdict.WINNABLE:
            return {"verdict": answer.verdict, "line": ""}
        line = answer.line
    line = yield from _scaled(shortening(position, line), _USUAL_SHORTENING_NODES, 0.5, 1)
    return {"verdict": Verdict.WINNABLE, "line": format_line(line)}


def finish(text: str) -> Job:
    return win(text, nodes=_FINISH_NODES)


def survey(text: str, last_winnable: int) -> Job:
    """Close in on where a game stopped being winnable, from a position known to be, or -1."""
    game = parse_game(text)
    first_lost = len(game.positions)
    line: tuple[Move, ...] = ()
    unsettled: list[int] = []
    probe: int | None = game.cursor
    for attempt in range(_MAX_PROBES):
        if probe is None or probe <= last_winnable:
            break
        span = attempt / _MAX_PROBES, (attempt + 1) / _MAX_PROBES
        nodes = _PROBE_NODES if attempt else CHECK_NODES
        answer = yield from _search(game.positions[probe], nodes, *span)
        if answer.verdict is Verdict.WINNABLE:
            last_winnable, line = _past_reversible_moves(game, probe, answer.line)
        elif answer.verdict is Verdict.LOST:
            first_lost = probe
        else:
            unsettled.append(probe)
        probe = _next_probe(last_winnable, first_lost, unsettled)
    return {"last_winnable": last_winnable, "first_lost": first_lost, "line": format_line(line)}


JOBS: Final[dict[str, Callable[..., Job]]] = {
    job.__name__: job for job in (hint, check, win, finish, survey)
}


def _next_probe(last_winnable: int, first_lost: int, unsettled: list[int]) -> int | None:
    """The middle of the untried stretch after the last win, or else of that before the loss."""
    between = [index for index in unsettled if last_winnable < index < first_lost]
    stretches = (
        (last_winnable, min(between, default=first_lost)),
        (max(between, default=last_winnable), first_lost),
    )
    return next(((low + high) // 2 for low, high in stretches if high - low > 1), None)


def _past_reversible_moves(
    game: Game, index: int, line: tuple[Move, ...]
) -> tuple[int, tuple[Move, ...]]:
    """Carry a win forward over the moves that a legal move can take back."""
    while index < len(game.line) and (back := reversal(game.positions[index], game.line[index])):
        index, line = index + 1, (back, *line)
    return index, line


def _search(
    position: Position, nodes: int, start: float, end: float
) -> Generator[float, None, Answer]:
    return _scaled(search(position, nodes=nodes, max_states=WORKER_STATES), nodes, start, end)


def _scaled(
    work: Generator[int, None, T], nodes: int, start: float, end: float
) -> Generator[float, None, T]:
    """Report nodes spent as progress from `start` to `end`."""
    with closing(work):
        while True:
            try:
                spent = next(work)
            except StopIteration as done:
                result: T = done.value
                return result
            yield start + (end - start) * min(spent / nodes, 1)
