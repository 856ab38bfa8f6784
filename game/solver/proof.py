"""The exhaustive search: the only thing that may call a position lost."""

from collections.abc import Generator
from typing import NamedTuple

from game.engine import DEAL, Move, Position, Transfer
from game.solver.piles import Appraiser, PileTable, run_code, stock_rows
from game.solver.shifts import columns_by_rank


class Proof(NamedTuple):
    complete: bool
    line: list[Move] | None = None


def exhaust(position: Position, max_states: int) -> Generator[None, None, Proof]:
    table = PileTable(Appraiser(0, 0, 0))
    rows = stock_rows(position)
    try:
        seen = set()
        stack = [(table.piles_of(position), 0, None)]
        while stack:
            piles, dealt, trail = stack.pop()
            yield
            if len(seen) // 2 + len(table.piles) > max_states:
                return Proof(False)
            if dealt == len(rows) and all(pile.empty for pile in piles):
                line = []
                while trail:
                    trail, move = trail
                    line.append(Transfer(*move) if move else DEAL)
                return Proof(True, line[::-1])
            showing = columns_by_rank(piles)
            children = []
            if dealt < len(rows) and not showing[0]:
                children.append(
                    (
                        [table.land(p, run_code(c, 1)) for p, c in zip(piles, rows[dealt])],
                        dealt + 1,
                        (trail, None),
                    )
                )
            for source, pile in enumerate(piles):
                for count in range(1, pile.length + 1):
                    for target in showing[pile.rank + count] + showing[0]:
                        child = piles.copy()
                        child[source] = table.lift(pile, count)
                        child[target] = table.land(
                            piles[target], run_code(pile.top + count - 1, count)
                        )
                        children.append((child, dealt, (trail, (source, target, count))))
            for child in children:
                keys = [p.key for p in child[0]]
                key = (child[1], *(sorted(keys) if child[1] == len(rows) else keys))
                if key not in seen:
                    seen.add(key)
                    stack.append(child)
        return Proof(True)
    finally:
        table.release()
