"""What the fair player values. Every weight is a cost: lower is better."""

from dataclasses import dataclass
from functools import cache
from typing import Final

_MOST_DEALS: Final = 5


@dataclass(frozen=True, slots=True)
class BlindWeights:
    # The highest card of each face-up run. A *break* is a card on any but the next higher rank.
    king_on_floor: float
    floor: float  # Any other bottom card
    perched: float  # On a hidden card
    mixed_link: float  # On the next higher rank of another suit
    break_up: float  # A break on the same rank or a lower one
    break_down: float  # A break on a higher rank
    break_gap: float  # × (its rank − the rank beneath)
    blocked_parent: float  # × the suits whose next higher card it buries
    blocked_own_parent: float  # If its own suit is one of them
    king_off_floor: float
    king_per_hidden: float  # × the hidden cards under that King
    loose_rank: float  # × (rank − 7), unless a King or on the next higher rank
    whole_suit: float  # All thirteen ranks of its suit are showing
    # Each card.
    card: float  # Being on the table, so that completing a run pays
    suit_link: float  # × the length of the run that it extends
    # Each column, with h hidden cards, b face-up descending sequences, and difficulty d.
    root_blocks: float  # × √(h + b)
    root_difficulty: float  # × √d
    ease_of_clearing: float  # ÷ (1 + d + 2h)
    hidden: float  # × h
    any_hidden: float
    ease_of_turning: float  # ÷ (1 + d), with hidden cards
    ease_of_emptying: float  # ÷ (1 + d), without
    tidy_column: float  # One sequence from the floor up
    king_column: float  # The same, from a King
    ace_on_top: float
    turning: float  # Its top card has just been turned, and is taken for a 7
    # Each position.
    move: float  # Each move made
    first_space: float  # The first empty column
    further_space: float  # Each further one
    # A plan that turns a card. Each × is by a chance, over the unseen cards.
    turn_fits: float  # × that the card fits on some top card
    turn_takes: float  # × that it takes a run which is not yet on its next rank
    turn_takes_suit: float  # × that it takes a run of its own suit
    turn_frees: float  # × that it takes a column's only face-up run
    turn_space: float  # An empty column is in hand
    follow_up: float  # × the change in cost from playing on without the new card
    later_fits: float  # × that a card fits, after that follow-up
    later_space: float  # An empty column is in hand after it
    later_turns: float  # Each further card that it turns
    # A plan that deals.
    deal: float
    deal_fits: float  # × the chance that a card fits on some top card


# With five deals left, one, and none. They were tuned together, automatically, and many overlap:
# no single figure is advice.
_TUNED: Final = {
    "king_on_floor": (30.4, 13.7, 7.6),
    "floor": (3.3, 7.5, 10.5),
    "perched": (0.9, 10.1, 11.5),
    "mixed_link": (15.7, 12.2, 7.6),
    "break_up": (-12.4, 4.5, -1.3),
    "break_down": (-17.2, -1.1, -0.7),
    "break_gap": (0.44, 1.30, 0.76),
    "blocked_parent": (6.5, 4.7, 7.3),
    "blocked_own_parent": (12.0, -1.9, 3.5),
    "king_off_floor": (-1.45, 0.00, 3.81),
    "king_per_hidden": (-1.46, 3.18, -0.45),
    "loose_rank": (0.92, 0.14, -0.32),
    "whole_suit": (2.75, 0.04, -1.38),
    "card": (5.2, 4.7, 3.7),
    "suit_link": (-0.59, -0.84, -0.86),
    "root_blocks": (39.8, 33.4, 14.6),
    "root_difficulty": (6.2, 12.8, 1.6),
    "ease_of_clearing": (-58.1, 14.4, 17.4),
    "hidden": (24.5, 19.0, 14.5),
    "any_hidden": (-0.8, 9.7, 9.2),
    "ease_of_turning": (-63.7, -51.5, -27.5),
    "ease_of_emptying": (-37.8, -41.6, -29.2),
    "tidy_column": (-4.7, -1.1, 7.4),
    "king_column": (-1.4, 13.0, 14.1),
    "ace_on_top": (10.5, 17.4, 18.7),
    "turning": (-37.9, -19.9, -14.5),
    "move": (0.50, 0.50, 0.50),
    "first_space": (-94.4, -85.7, -76.0),
    "further_space": (-57.9, -52.4, -32.6),
    "turn_fits": (-142.8, -111.0, -102.0),
    "turn_takes": (-56.7, -87.4, -82.9),
    "turn_takes_suit": (-17.7, -5.0, -19.9),
    "turn_frees": (7.1, 11.9, 17.1),
    "turn_space": (0.3, -14.7, -24.2),
    "follow_up": (0.78, 1.35, 1.70),
    "later_fits": (-34.6, -24.2, -2.5),
    "later_space": (-12.4, -13.8, -1.8),
    "later_turns": (-9.3, -17.9, -4.3),
    "deal": (32.0, -6.6, 0.0),
    "deal_fits": (-55.1, -19.2, 0.0),
}


@cache
def blind_weights(deals_left: int) -> BlindWeights:
    """The weights for a stage of the game, which slide evenly from five deals left to one."""
    earliness = (min(deals_left, _MOST_DEALS) - 1) / (_MOST_DEALS - 1)
    return BlindWeights(
        **{
            name: late + (early - late) * earliness if deals_left else last
            for name, (early, late, last) in _TUNED.items()
        }
    )
