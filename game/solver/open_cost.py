"""What a column costs to the solver, which sees every card."""

from math import sqrt
from typing import Final, NamedTuple

from game.engine import ACE, KING
from game.solver.piles import RANK_MASK, Appraiser, Pile, blocked_parents, cards_of


class OpenWeights(NamedTuple):
    """A *break* is a card on anything but the next higher rank, or on the floor."""

    move: float
    card: float  # Every card on the table, so that completing a run pays.
    floor: float
    king_on_floor: float
    suit_link: float  # × the length of the run that the card extends.
    mixed_link: float
    break_down: float  # On a higher rank.
    break_up: float  # On the same rank or a lower one.
    break_gap: float  # × (its rank − the rank beneath).
    blocked_parent: float  # A break, for each suit whose next higher card lies beneath it.
    blocked_own_parent: float
    root_breaks: float  # × the square root of the column's breaks.
    hidden: float
    any_hidden: float
    ace_on_top: float
    first_space: float
    further_space: float
    next_suit_link: float  # The card to be dealt here will extend the top run.
    next_mixed_link: float


TO_WIN: Final = OpenWeights(
    1, 1.15, 10, 6, -0.5, 10.5, 8.5, 11.5, 0.2, 2, 3, 9.5, 7, 5, 5, -14, -7, -5, 0
)
TO_SHORTEN: Final = TO_WIN._replace(move=8)


class OpenAppraiser(Appraiser):
    def __init__(self, weights: OpenWeights) -> None:
        super().__init__(weights.move, weights.first_space, weights.further_space)
        self._weights = weights
        self._run_costs = [
            weights.card * length + weights.suit_link * length * (length - 1) / 2
            for length in range(KING + 1)
        ]

    def appraise(self, pile: Pile) -> None:
        weights, base = self._weights, pile.base
        rank = pile.head & RANK_MASK
        breaks = base.breaks
        if base.rank == pile.wants:
            cost = 0.0 if base.top == pile.head + 1 else weights.mixed_link
        elif base.empty:
            breaks = 1
            cost = weights.king_on_floor if rank == KING else weights.floor
        else:
            breaks += 1
            cost = weights.break_down if rank < base.rank else weights.break_up
            cost += weights.break_gap * (rank - base.rank)
            suits, own = blocked_parents(base.buried, pile.head)
            cost += weights.blocked_parent * suits + weights.blocked_own_parent * own
        cost += base.card_costs + self._run_costs[pile.length]
        pile.card_costs, pile.breaks = cost, breaks
        pile.buried = base.buried | cards_of(pile)
        cost += weights.root_breaks * sqrt(breaks)
        if pile.hidden:
            cost += weights.any_hidden + weights.hidden * pile.hidden
        if pile.rank == ACE:
            cost += weights.ace_on_top
        elif pile.rank == (pile.next_card & RANK_MASK) + 1:
            same_suit = pile.top == pile.next_card + 1
            cost += weights.next_suit_link if same_suit else weights.next_mixed_link
        pile.cost = cost
