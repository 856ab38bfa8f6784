"""What a column costs to the fair player, which sees only face-up cards."""

from math import sqrt
from typing import Final

from game.engine import ACE, KING
from game.solver.core.appraisal import Appraiser, blocked_parents, cards_of, has_king
from game.solver.core.card_codes import RANK_BITS, RANK_MASK, UNSEEN
from game.solver.core.piles import Pile
from game.solver.hints.blind_weights import BlindWeights

_MIDDLE_RANK: Final = 7
# A column's difficulty says roughly how much work it is to move all its face-up cards.
_FIRST_RUN: Final = 1
_KING_ON_FLOOR: Final = 3
_KING_ON_HIDDEN: Final = 5
_MIXED_LINK: Final = 1
_BREAK: Final = 2
_KING_BREAK: Final = 6


class BlindAppraiser(Appraiser):
    """`whole_suits` are the numbers of the suits with all thirteen ranks showing."""

    def __init__(self, weights: BlindWeights, whole_suits: set[int]) -> None:
        super().__init__(weights.move, weights.first_space, weights.further_space)
        self._weights = weights
        self._whole_suits = whole_suits

    def appraise(self, pile: Pile) -> None:
        weights, length = self._weights, pile.length
        rank = _MIDDLE_RANK if pile.head == UNSEEN else pile.head & RANK_MASK
        if pile.hidden == pile.base.height:
            cost = self._lay_first_run(pile, rank)
        else:
            cost = self._lay_further_run(pile, rank)
        if rank == KING:
            if not pile.base.empty:
                cost += weights.king_off_floor + weights.king_per_hidden * pile.hidden
        elif not pile.linked:
            cost += weights.loose_rank * (rank - _MIDDLE_RANK)
        cost += length * (weights.card + weights.suit_link * (length - 1) / 2)
        if pile.head != UNSEEN:
            pile.buried |= cards_of(pile)
            if pile.head >> RANK_BITS in self._whole_suits:
                cost += weights.whole_suit
        pile.card_costs = cost
        pile.cost = cost + self._column_cost(pile)

    def _lay_first_run(self, pile: Pile, rank: int) -> float:
        """Start the pile's totals, and return the cost of its cards so far."""
        weights = self._weights
        pile.breaks = 1
        if pile.hidden:
            pile.difficulty = _KING_ON_HIDDEN if rank == KING else _FIRST_RUN
            return weights.perched + weights.card * pile.hidden
        pile.difficulty = _KING_ON_FLOOR if rank == KING else _FIRST_RUN
        return weights.king_on_floor if rank == KING else weights.floor

    def _lay_further_run(self, pile: Pile, rank: int) -> float:
        """Carry the totals of the base on, and return the cost of the cards so far."""
        weights, base = self._weights, pile.base
        pile.buried = base.buried
        if pile.linked:
            pile.breaks, pile.difficulty = base.breaks, base.difficulty + _MIXED_LINK
            return base.card_costs + weights.mixed_link
        pile.breaks = base.breaks + 1
        pile.difficulty = base.difficulty + (_KING_BREAK if rank == KING else _BREAK)
        suits, own = blocked_parents(base.buried, pile.head)
        return (
            base.card_costs
            + (weights.break_down if rank < base.rank else weights.break_up)
            + weights.break_gap * (rank - base.rank)
            + weights.blocked_parent * suits
            + weights.blocked_own_parent * own
        )

    def _column_cost(self, pile: Pile) -> float:
        weights, hidden, difficulty = self._weights, pile.hidden, pile.difficulty
        cost = (
            weights.root_blocks * sqrt(hidden + pile.breaks)
            + weights.root_difficulty * sqrt(difficulty)
            + weights.ease_of_clearing / (1 + difficulty + 2 * hidden)
        )
        if hidden:
            cost += weights.any_hidden + weights.hidden * hidden
            cost += weights.ease_of_turning / (1 + difficulty)
        else:
            cost += weights.ease_of_emptying / (1 + difficulty)
            if pile.breaks == 1:
                cost += weights.king_column if has_king(pile.buried) else weights.tidy_column
        if pile.rank == ACE:
            cost += weights.ace_on_top
        elif pile.head == UNSEEN:
            cost += weights.turning
        return cost
