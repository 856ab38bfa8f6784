"""One attempt at a win: a beam for each stage of the stock, each seeded by the one before."""

from collections.abc import Generator
from typing import Final

from game.engine import COLUMNS, Move, Position
from game.solver.beam import Beam
from game.solver.card_codes import stock_rows
from game.solver.nodes import Node, cheapest, ready_to_deal, start_node
from game.solver.open_cost import OpenAppraiser, OpenWeights
from game.solver.pile_table import PileTable

_PATIENCE: Final = 4
_LAST_STAGE_PATIENCE: Final = 15
_DEALS_PER_WIDTH: Final = 2
# What a move costs in judging a stage's headway, so that dear moves do not end the stage early.
_HEADWAY_MOVE_COST: Final = 1


def sweep(
    position: Position, weights: OpenWeights, width: int, max_states: int
) -> Generator[None, None, list[Move] | None]:
    """Yield once per position expanded. Finding no line proves nothing."""
    appraiser = OpenAppraiser(weights)
    ready: list[Node] = []
    for stage, next_row in enumerate([*stock_rows(position), []]):
        table = PileTable(appraiser, next_row)
        try:
            if stage:
                layer = _after_deal(table, ready, has_stock=bool(next_row))
            else:
                layer = [start_node(table, table.piles_of(position))]
            beam = Beam(table, width, has_stock=bool(next_row))
            patience = _PATIENCE if next_row else _LAST_STAGE_PATIENCE
            for _ in beam.explore(layer, patience, drift=weights.move - _HEADWAY_MOVE_COST):
                yield
                if len(table.piles) + len(beam.seen) > max_states:
                    break
            if next_row:
                ready = yield from _best_to_deal(beam, _DEALS_PER_WIDTH * width)
            elif beam.won is not None:
                return beam.won.line()
        finally:
            table.release()
    return None


def _best_to_deal(beam: Beam, count: int) -> Generator[None, None, list[Node]]:
    ready = []
    for node in cheapest(beam.kept.values(), count):
        filled = ready_to_deal(beam.table, node)
        if filled is not None:
            ready.append(filled)
        if node.spaces:
            yield
    return ready


def _after_deal(table: PileTable, ready: list[Node], *, has_stock: bool) -> list[Node]:
    dealt: dict[int, Node] = {}
    for node in ready:
        child = start_node(table, table.dealt(node.piles), node)
        if child.cards >= COLUMNS or not has_stock:
            dealt.setdefault(child.key, child)
    return cheapest(dealt.values(), len(dealt))
