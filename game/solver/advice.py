"""Hints: the fair player's plan, tidied, with a reason for each move."""

from dataclasses import dataclass
from typing import Final

from game.engine import Column, Game, Move, Position, Transfer
from game.solver.detours import without_detours
from game.solver.pacing import collector_paused
from game.solver.planner import FULL, QUICK, plan
from game.solver.view import View

NO_ADVICE: Final = "No useful move found. Try undoing, or start a new game."
_DEAL_REASON: Final = "Deal: nothing better is left to do"


@dataclass(frozen=True, slots=True)
class Step:
    """A move, and a short sentence that tells the player why."""

    move: Move
    reason: str


def advise(view: View, *, quick: bool = False) -> tuple[Step, ...]:
    """The moves up to a turned card, a completed run or a deal; none if nothing useful is found.

    Keep the plan while the player follows it: as it ends in something that cannot be taken back,
    following plans never goes in circles. `quick` thinks for a few milliseconds only.
    """
    with collector_paused():
        line = plan(view, QUICK if quick else FULL)
    position = _stand_in(view)
    # Cut before tidying too, so that tidying never relies on the face of a stand-in card.
    line = without_detours(position, _until_news(position, line))
    game = Game.start(position).play_line(_until_news(position, line))
    steps: list[Step] = []
    first = 0
    for last in range(game.cursor):
        if aim := _milestone(game.positions[last], game.line[last], game.positions[last + 1]):
            steps += _explained(game, first, last, aim)
            first = last + 1
    return tuple(steps)


def _stand_in(view: View) -> Position:
    """A position that looks like the view, with the unseen cards laid out in sorted order."""
    unseen = iter(view.unseen)
    columns = tuple(
        Column((*[next(unseen) for _ in range(hidden)], *face_up), hidden)
        for face_up, hidden in zip(view.face_up, view.hidden, strict=True)
    )
    return Position(columns, tuple(unseen))


def _until_news(position: Position, line: list[Move]) -> list[Move]:
    """The line as far as its first turned card, which calls for fresh thought."""
    for played, reached in enumerate(Game.start(position).play_line(line).positions):
        if reached.hidden < position.hidden:
            return line[:played]
    return line


@dataclass(frozen=True, slots=True)
class _Aim:
    reached: str
    pursued: str


def _milestone(before: Position, move: Move, after: Position) -> _Aim | None:
    """What the move achieves, if it is something that a player would work toward."""
    if not isinstance(move, Transfer):
        return _Aim(_DEAL_REASON, "dealing")
    source = move.source + 1
    if after.runs > before.runs:
        run = f"a run of {after.done[-1][0].suit.name.lower()}"
        return _Aim(f"Completes {run}", f"completing {run}")
    if after.hidden < before.hidden:
        card = f"a card in column {source}"
        return _Aim(f"Turns over {card}", f"turning over {card}")
    return None


def _explained(game: Game, first: int, last: int, aim: _Aim) -> list[Step]:
    total = last - first + 1
    steps = [
        Step(game.line[index], f"Step {index - first + 1} of {total} toward {aim.pursued}")
        for index in range(first, last)
    ]
    return [*steps, Step(game.line[last], aim.reached)]
