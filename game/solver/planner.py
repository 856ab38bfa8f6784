"""The fair player: the best way to the next turned card, completed run or deal."""

from itertools import islice
from typing import Final, NamedTuple

from game.engine import DEAL, KING, Move
from game.solver.beam import Beam, Node, cheapest, ready_to_deal, start_node
from game.solver.blind_cost import BlindAppraiser, blind_weights
from game.solver.piles import UNSEEN, PileTable, card_code
from game.solver.view import View


class Effort(NamedTuple):
    width: int
    patience: int
    nodes: int
    turns: int
    follow_ups: int


FULL: Final = Effort(150, 8, 2500, 48, 24)
QUICK: Final = Effort(8, 4, 100, 8, 0)


def plan(view: View, effort: Effort) -> list[Move]:
    planner = _Planner(view, effort)
    try:
        return planner.plan()
    finally:
        planner.table.release()


class _Planner:
    def __init__(self, view: View, effort: Effort) -> None:
        self.view, self.effort = view, effort
        self.weights = blind_weights(view.deals_left)
        self.table = PileTable(BlindAppraiser(self.weights))
        self.odds = [0.0] * (UNSEEN + 2)
        for card in view.unseen:
            self.odds[card.rank] += 1 / len(view.unseen)

    def plan(self) -> list[Move]:
        view, table, effort, w = self.view, self.table, self.effort, self.weights
        piles = [
            table.column(i, [UNSEEN] * hidden + [card_code(c) for c in cards], hidden)
            for i, (cards, hidden) in enumerate(zip(view.face_up, view.hidden, strict=True))
        ]
        start = start_node(table, piles)
        beam = Beam(
            table,
            effort.width if view.unseen else min(effort.width, 20),
            has_stock=view.deals_left > 0,
            stop_at_turns=True,
        )
        for _ in islice(
            beam.explore([start], effort.patience if view.deals_left else 15), effort.nodes
        ):
            pass
        if beam.won is not None and not view.deals_left:
            return beam.won.line()
        turns = sorted(
            [
                (n.cost - w.turn_fits * self.fits(n) - w.turn_takes * self.takes(n), i, n)
                for i, n in enumerate(beam.turns(effort.turns))
            ]
        )
        if view.deals_left:
            ready = [
                ready_to_deal(table, n) for n in cheapest(beam.kept.values(), effort.turns // 2)
            ]
            deals = [
                (n.cost - w.deal_fits * self.fits(n), i, n)
                for i, n in enumerate(ready)
                if n is not None
            ]
            if deals and (not turns or min(deals)[0] + w.deal < turns[0][0]):
                return [*min(deals)[2].line(), DEAL]
        if len(turns) > 1 and effort.follow_ups:
            turns = sorted(
                [
                    (cost + w.follow_up * self.gain(n), i, n)
                    for cost, i, n in turns[: effort.follow_ups]
                ]
            )
        if turns:
            return turns[0][2].line()
        runs = cheapest([n for n in beam.kept.values() if n.cards < start.cards], 1)
        return runs[0].line() if runs else []

    def gain(self, node: Node) -> float:
        beam = Beam(self.table, 6, has_stock=self.view.deals_left > 0)
        for _ in islice(beam.explore([node], 3), 60):
            pass
        return cheapest(beam.kept.values(), 1)[0].cost - node.cost

    def fits(self, node: Node) -> float:
        return sum(self.odds[r - 1] for r in sorted({p.rank for p in node.piles}) if 0 < r <= KING)

    def takes(self, node: Node) -> float:
        return sum(
            self.odds[r]
            for r in sorted({p.wants for p in node.piles if not p.empty and not p.linked})
        )
