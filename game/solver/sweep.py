"""One attempt at a win: a beam for each stage of the stock, each seeded by the one before."""

from collections.abc import Generator
from typing import Final, NamedTuple

from game.engine import COLUMNS, Move, Position
from game.solver.beam import Beam, Node, cheapest, ready_to_deal, start_node
from game.solver.open_cost import OpenAppraiser, OpenWeights
from game.solver.piles import Pile, PileTable, run_code, stock_rows

_PATIENCE: Final = 4
_LAST_STAGE_PATIENCE: Final = 15
_DEALS_PER_WIDTH: Final = 2


class Sweep(NamedTuple):
    line: list[Move] | None
    # Whether the memory cap cut a stage short, so that a wider beam would be no use.
    cramped: bool


def sweep(
    position: Position, weights: OpenWeights, width: int, max_states: int
) -> Generator[None, None, Sweep]:
    """Yield once per position expanded. Finding no line proves nothing."""
    appraiser = OpenAppraiser(weights)
    rows = stock_rows(position)
    ready: list[Node] = []
    cramped = False
    for stage, next_row in enumerate([*rows, []]):
        table = PileTable(appraiser, next_row)
        try:
            if stage:
                layer = _after_deal(table, ready, rows[stage - 1], bool(next_row))
            else:
                layer = [start_node(table, table.piles_of(position))]
            beam = Beam(table, width, has_stock=bool(next_row))
            patience = _PATIENCE if next_row else _LAST_STAGE_PATIENCE
            for _ in beam.explore(layer, patience, drift=weights.move - 1):
                yield
                if len(table.piles) + len(beam.seen) > max_states:
                    cramped = True
                    break
            if not next_row:
                return Sweep(None if beam.won is None else beam.won.line(), cramped)
            ready = []
            for node in cheapest(beam.kept.values(), _DEALS_PER_WIDTH * width):
                if (filled := ready_to_deal(table, node)) is not None:
                    ready.append(filled)
                if node.spaces:
                    yield
        finally:
            table.release()
    raise AssertionError("The last stage always returns.")


def _after_deal(table: PileTable, ready: list[Node], row: list[int], more: bool) -> list[Node]:
    dealt: dict[int, Node] = {}
    # Positions have most of their piles in common, so each is dealt on just once.
    known: list[dict[int, Pile]] = [{} for _ in row]
    for node in ready:
        piles = []
        for index, pile in enumerate(node.piles):
            landed = known[index].get(pile.key)
            if landed is None:
                landed = table.land(table.adopt(index, pile), run_code(row[index], 1))
                known[index][pile.key] = landed
            piles.append(landed)
        child = start_node(table, piles, node)
        if child.cards >= COLUMNS or not more:
            dealt.setdefault(child.key, child)
    return cheapest(dealt.values(), len(dealt))
