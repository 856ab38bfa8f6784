"""Hints: the fair player's plan, tidied, with a reason for each move."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Final

from game.engine import RUN_LENGTH, RUNS_TO_WIN, Column, Game, Move, Position, play
from game.solver.core.detours import without_detours
from game.solver.core.pacing import collector_paused, finish
from game.solver.hints.planner import FULL, QUICK, plan
from game.solver.hints.reasons import explain
from game.solver.hints.steps import Step
from game.solver.hints.view import View
from game.solver.solving.shorter import shortening
from game.solver.solving.verdicts import search

NO_ADVICE: Final = "No useful move found. Try undoing, or start a new game."
_SHORTENING_NODES: Final = 1_500


def advise(view: View, *, quick: bool = False) -> tuple[Step, ...]:
    """The moves up to a turned card, a completed run or a deal; none if nothing useful is found.

    Keep the plan while the player follows it: as it ends in something that cannot be taken back,
    following plans never goes in circles. `quick` thinks for a few milliseconds only.
    """
    position = _stand_in(view)
    with collector_paused():
        line = [] if quick or view.unseen else _winning_line(position)
        line = line or plan(view, QUICK if quick else FULL)
    # Cut before tidying too, so that tidying never relies on the face of a stand-in card.
    tidied = without_detours(position, _to_milestone(position, line).line)
    return explain(position, _to_milestone(position, tidied).line)


def followed_plans(position: Position, *, quick: bool = False) -> Iterator[tuple[Step, ...]]:
    """Each plan that a player who only follows hints is given, until there is none."""
    while plan := advise(View.of(position), quick=quick):
        yield plan
        for step in plan:
            position = play(position, step.move)


def _winning_line(position: Position) -> list[Move]:
    """With every card showing, the solver is as fair as the player, and stronger."""
    line = finish(search(position, nodes=FULL.last_resort.nodes)).line
    return list(finish(shortening(position, line, nodes=_SHORTENING_NODES))) if line else []


def _stand_in(view: View) -> Position:
    """A position that looks like the view, with the unseen cards laid out in sorted order."""
    unseen = iter(view.unseen)
    columns = tuple(
        Column((*[next(unseen) for _ in range(hidden)], *face_up), hidden)
        for face_up, hidden in zip(view.face_up, view.hidden, strict=True)
    )
    cards_left = len(view.unseen) + sum(map(len, view.face_up))
    done = ((),) * (RUNS_TO_WIN - cards_left // RUN_LENGTH)
    return Position(columns, tuple(unseen), done, view.dealing)


def _to_milestone(position: Position, line: list[Move]) -> Game:
    """The line as far as its first turned card, which calls for fresh thought, or failing that
    its last deal or completed run."""
    game = Game.start(position).play_line(line)
    end = 0
    for played, (before, after) in enumerate(pairwise(game.positions), start=1):
        if after.hidden < before.hidden:
            end = played
            break
        if after.runs > before.runs or after.deals_left < before.deals_left:
            end = played
    return Game(game.positions[: end + 1], game.line[:end], end)
