"""What a column costs to the fair player, which sees only face-up cards."""

from math import sqrt
from typing import Final, NamedTuple

from game.engine import ACE, KING
from game.solver.piles import RANK_MASK, UNSEEN, Appraiser, Pile, blocked_parents, cards_of

_MIDDLE_RANK: Final = 7


class BlindWeights(NamedTuple):
    king_on_floor: float
    floor: float
    perched: float
    mixed_link: float
    suit_link: float
    break_up: float
    break_down: float
    break_gap: float
    blocked_parent: float
    blocked_own_parent: float
    king_off_floor: float
    king_per_hidden: float
    loose_rank: float
    root_blocks: float
    root_difficulty: float
    ease_of_clearing: float
    hidden: float
    any_hidden: float
    ease_of_turning: float
    ease_of_emptying: float
    ace_on_top: float
    turning: float
    first_space: float
    further_space: float
    run: float
    turn_fits: float
    turn_takes: float
    deal_fits: float
    deal: float
    follow_up: float
    move: float


_FIVE: Final = BlindWeights(
    35.1,
    3.4,
    -0.2,
    14.5,
    -0.2,
    -1.0,
    -4.9,
    0.56,
    1.4,
    6.8,
    8.3,
    -0.7,
    1.11,
    23.4,
    -3.1,
    -62.1,
    22.5,
    -2.8,
    -72.2,
    -64.4,
    7.7,
    -43.4,
    -130.8,
    -77.7,
    -76.4,
    178,
    59,
    89,
    62.6,
    0.75,
    0.1,
)
_ONE: Final = BlindWeights(
    13.3,
    2.4,
    8,
    10,
    -0.79,
    3.2,
    0.3,
    0.95,
    3.2,
    5.2,
    10.3,
    3,
    0.05,
    26.7,
    6.9,
    30.2,
    19.3,
    7.3,
    -67.3,
    -67.4,
    9.2,
    -20.8,
    -119.6,
    -54.9,
    -86.4,
    105.4,
    92.9,
    20.5,
    46.1,
    1.34,
    0.1,
)
_NONE: Final = BlindWeights(
    10.9,
    11.7,
    8.2,
    8.6,
    -1.17,
    1.5,
    1.4,
    1.47,
    4.5,
    -0.6,
    7.9,
    2.6,
    -0.04,
    18.1,
    -2.8,
    24.4,
    17.3,
    4.6,
    -35.6,
    -55.6,
    10.2,
    -17.4,
    -124.2,
    -53,
    -86.5,
    108.7,
    93.4,
    0,
    0,
    1.53,
    0.1,
)


def blind_weights(deals_left: int) -> BlindWeights:
    if not deals_left:
        return _NONE
    share = (min(deals_left, 5) - 1) / 4
    return BlindWeights(
        *[late + (early - late) * share for early, late in zip(_FIVE, _ONE, strict=True)]
    )


class BlindAppraiser(Appraiser):
    def __init__(self, weights: BlindWeights) -> None:
        super().__init__(weights.move, weights.first_space, weights.further_space)
        self._weights = weights

    def appraise(self, pile: Pile) -> None:
        w, base, hidden, length = self._weights, pile.base, pile.hidden, pile.length
        rank = _MIDDLE_RANK if pile.head == UNSEEN else pile.head & RANK_MASK
        king = rank == KING
        if hidden == base.height:
            breaks, buried = 1, 0
            difficulty = (5 if hidden else 3) if king else 1
            cost = w.perched if hidden else w.king_on_floor if king else w.floor
            cost -= w.run / KING * hidden
        else:
            breaks, buried, difficulty, cost = (
                base.breaks,
                base.buried,
                base.difficulty,
                base.card_costs,
            )
            if pile.linked:
                cost += w.mixed_link
                difficulty += 1
            else:
                breaks += 1
                difficulty += 6 if king else 2
                cost += (w.break_down if rank < base.rank else w.break_up) + w.break_gap * (
                    rank - base.rank
                )
                suits, own = blocked_parents(buried, pile.head)
                cost += w.blocked_parent * suits + w.blocked_own_parent * own
        if king:
            if not base.empty:
                cost += w.king_off_floor + w.king_per_hidden * hidden
        elif not pile.linked:
            cost += w.loose_rank * (rank - _MIDDLE_RANK)
        cost += w.suit_link * length * (length - 1) / 2 - w.run / KING * length
        pile.card_costs, pile.breaks, pile.difficulty = cost, breaks, difficulty
        pile.buried = buried | cards_of(pile)
        cost += w.root_blocks * sqrt(hidden + breaks) + w.root_difficulty * sqrt(difficulty)
        cost += w.ease_of_clearing / (1 + difficulty + 2 * hidden)
        if hidden:
            cost += w.hidden * hidden + w.any_hidden + w.ease_of_turning / (1 + difficulty)
        else:
            cost += w.ease_of_emptying / (1 + difficulty)
        if pile.rank == ACE:
            cost += w.ace_on_top
        if pile.head == UNSEEN:
            cost += w.turning
        pile.cost = cost
