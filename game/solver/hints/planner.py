"""The fair player: the best way to the next turned card, completed run or deal."""

from collections import deque
from itertools import islice
from operator import itemgetter
from typing import Final, NamedTuple, TypeAlias

from game.engine import DEAL, RUN_LENGTH, Move
from game.solver.core.beam import Beam
from game.solver.core.card_codes import RANK_BITS, UNSEEN, card_code
from game.solver.core.nodes import Node, cheapest, ready_to_deal, start_node
from game.solver.core.pile_table import PileTable
from game.solver.hints.blind_cost import BlindAppraiser
from game.solver.hints.blind_weights import blind_weights
from game.solver.hints.odds import Odds
from game.solver.hints.view import View


class Reach(NamedTuple):
    """How far one beam search goes."""

    width: int
    patience: int
    nodes: int
    any_split: bool = False


class Effort(NamedTuple):
    with_stock: Reach
    without_stock: Reach
    # Before giving up: with no stock, and no card to turn found so far.
    last_resort: Reach
    follow_up: Reach
    # How many plans of each kind are weighed, and how many of the turns are followed up.
    deals: int
    turns: int
    follow_ups: int


FULL: Final = Effort(
    with_stock=Reach(width=120, patience=8, nodes=1_800),
    without_stock=Reach(width=200, patience=15, nodes=2_600),
    last_resort=Reach(width=200, patience=30, nodes=8_000, any_split=True),
    follow_up=Reach(width=6, patience=3, nodes=50),
    deals=24,
    turns=48,
    follow_ups=24,
)
QUICK: Final = Effort(
    with_stock=Reach(width=6, patience=4, nodes=60),
    without_stock=Reach(width=5, patience=8, nodes=60),
    last_resort=Reach(width=3, patience=20, nodes=60, any_split=True),
    follow_up=Reach(width=1, patience=1, nodes=6),
    deals=3,
    turns=8,
    follow_ups=4,
)

_Scored: TypeAlias = tuple[float, Node]
_SCORE: Final = itemgetter(0)


def plan(view: View, effort: Effort) -> list[Move]:
    """Moves that turn a card, deal or complete a run; none if no such moves are found."""
    planner = _Planner(view, effort)
    try:
        return planner.best_line()
    finally:
        planner.table.release()


class _Planner:
    def __init__(self, view: View, effort: Effort) -> None:
        self._effort = effort
        self._has_stock = view.deals_left > 0
        self._columns_needed = view.dealing.columns_needed if self._has_stock else 0
        self._weights = blind_weights(view.deals_left)
        self._odds = Odds(view.unseen)
        columns = [[card_code(card) for card in cards] for cards in view.face_up]
        self.table = PileTable(BlindAppraiser(self._weights, _whole_suits(columns)))
        piles = [
            self.table.column(index, [UNSEEN] * hidden + cards, hidden)
            for index, (cards, hidden) in enumerate(zip(columns, view.hidden, strict=True))
        ]
        self._start = start_node(self.table, piles)

    def best_line(self) -> list[Move]:
        effort = self._effort
        beam = self._search(effort.with_stock if self._has_stock else effort.without_stock)
        turns = beam.turns(effort.turns)
        if not (turns or self._has_stock or beam.won):
            beam = self._search(effort.last_resort)
            turns = beam.turns(effort.turns)
        turn = self._best_turn(turns)
        deal = self._best_deal(beam) if self._has_stock else None
        if deal is not None and (turn is None or deal[0] < turn[0]):
            return [*deal[1].line(), DEAL]
        if turn is not None:
            return turn[1].line()
        completed = [node for node in beam.kept.values() if node.cards < self._start.cards]
        return (beam.won or cheapest(completed, 1)[0]).line() if completed else []

    def _search(self, reach: Reach, after_turn: Node | None = None) -> Beam:
        beam = Beam(
            self.table,
            reach.width,
            columns_needed=self._columns_needed,
            stop_at_turns=after_turn is None,
            any_split=reach.any_split,
        )
        expansions = beam.explore([after_turn or self._start], reach.patience)
        deque(islice(expansions, reach.nodes), maxlen=0)
        return beam

    def _best_turn(self, turns: list[Node]) -> _Scored | None:
        scored = sorted([(self._turn_score(node), node) for node in turns], key=_SCORE)
        followed = [
            (score + self._follow_up_score(node), node)
            for score, node in scored[: self._effort.follow_ups]
        ]
        return min(followed, key=_SCORE, default=None)

    def _turn_score(self, node: Node) -> float:
        weights, odds, piles = self._weights, self._odds, node.piles
        return (
            node.cost
            + weights.turn_fits * odds.fits(piles)
            + weights.turn_takes * odds.takes(piles)
            + weights.turn_takes_suit * odds.takes_in_suit(piles)
            + weights.turn_frees * odds.frees(piles)
            + weights.turn_space * (node.spaces > 0)
        )

    def _follow_up_score(self, node: Node) -> float:
        """What can still be done after a turn, even if the new card proves useless."""
        weights = self._weights
        later = cheapest(self._search(self._effort.follow_up, node).kept.values(), 1)[0]
        turned = sum([pile.head == UNSEEN for pile in later.piles])
        return (
            weights.follow_up * (later.cost - node.cost)
            + weights.later_fits * self._odds.fits(later.piles)
            + weights.later_space * (later.spaces > 0)
            + weights.later_turns * (turned - 1)
        )

    def _best_deal(self, beam: Beam) -> _Scored | None:
        weights = self._weights
        scored = [
            (ready.cost + weights.deal + weights.deal_fits * self._odds.fits(ready.piles), ready)
            for node in cheapest(beam.kept.values(), self._effort.deals)
            if (ready := ready_to_deal(self.table, node, self._columns_needed)) is not None
        ]
        return min(scored, key=_SCORE, default=None)


def _whole_suits(columns: list[list[int]]) -> set[int]:
    suits = [card >> RANK_BITS for card in {card for cards in columns for card in cards}]
    return {suit for suit in suits if suits.count(suit) == RUN_LENGTH}
