"""Why each move of a plan is made, in words for the player."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from game.engine import Game, Move, Position, Transfer
from game.solver.hints.steps import Step


class _Aim(NamedTuple):
    """Something to work toward, as said of the move that gets there and of those before it."""

    reached: str
    pursued: str


_DEALING: Final = _Aim("Deal: nothing better is left to do", "the next deal")


def explain(position: Position, line: Iterable[Move]) -> tuple[Step, ...]:
    plan = Game.start(position).play_line(line)
    return tuple(Step(*each) for each in zip(plan.line, reasons(plan), strict=True))


def reasons(plan: Game) -> list[str]:
    """A sentence for each move of a plan that ends in a turned card, a run or a deal."""
    sentences: list[str] = []
    for index in range(plan.cursor):
        first = len(sentences)
        if aim := _aim_reached(plan, first, index):
            total = index - first + 1
            sentences += [f"Step {n} of {total} toward {aim.pursued}" for n in range(1, total)]
            sentences.append(aim.reached)
    return sentences


def _aim_reached(plan: Game, first: int, index: int) -> _Aim | None:
    """What the moves from `first` to `index` have achieved with the last of them, if anything."""
    move, before, after = plan.line[index], plan.positions[index], plan.positions[index + 1]
    if not isinstance(move, Transfer):
        return _DEALING
    suit = before.columns[move.source].cards[-1].suit.name.lower()
    source, target = f"column {move.source + 1}", f"column {move.target + 1}"
    if after.runs > before.runs:
        return _Aim(f"Completes a run of {suit}", f"completing a run of {suit}")
    if after.hidden < before.hidden:
        return _Aim(f"Turns over a card in {source}", f"turning over a card in {source}")
    # Fetching back a run that was only parked is no achievement.
    if not after.columns[move.source].cards and plan.positions[first].columns[move.source].cards:
        return _Aim(f"Empties {source}", f"emptying {source}")
    if after.columns[move.target].run_length > before.columns[move.source].run_length:
        run = f"a longer run of {suit} in {target}"
        return _Aim(f"Builds {run}", f"building {run}")
    if _fills_for_deal(plan, index):
        return _Aim(f"Fills {target}, so that you can deal", f"filling {target} for the deal")
    return None


def _fills_for_deal(plan: Game, index: int) -> bool:
    """Whether from this move on, the plan only fills empty columns and then deals."""
    *moves, last = plan.line[index:]
    return not isinstance(last, Transfer) and all(
        isinstance(move, Transfer) and not position.columns[move.target].cards
        for move, position in zip(moves, plan.positions[index:], strict=False)
    )
