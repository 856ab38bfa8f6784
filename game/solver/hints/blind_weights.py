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
    "king_on_floor": (20.0, 9.8, 14.6),
    "floor": (5.3, 10.1, 11.0),
    "perched": (4.7, 10.3, 17.4),
    "mixed_link": (14.5, 11.7, 6.6),
    "break_up": (-16.1, 1.4, -9.7),
    "break_down": (-22.9, -5.3, -10.4),
    "break_gap": (0.36, 1.68, 1.14),
    "blocked_parent": (7.8, 4.3, 14.6),
    "blocked_own_parent": (11.1, 2.7, 6.7),
    "king_off_floor": (-5.8, -1.6, -9.9),
    "king_per_hidden": (-1.13, -0.11, 2.85),
    "loose_rank": (0.92, -0.15, 0.04),
    "whole_suit": (-3.1, 8.9, -1.9),
    "card": (2.54, 2.45, 1.57),
    "suit_link": (-1.48, -0.97, -0.83),
    "root_blocks": (47.5, 33.5, 16.0),
    "root_difficulty": (16.7, 26.4, 13.1),
    "ease_of_clearing": (-49.0, 5.1, 16.4),
    "hidden": (23.3, 29.0, 19.1),
    "any_hidden": (3.9, 10.1, 16.3),
    "ease_of_turning": (-40.7, -31.2, -19.4),
    "ease_of_emptying": (-18.8, -23.3, -14.7),
    "tidy_column": (0.3, -2.5, 12.1),
    "king_column": (13.7, 27.0, 23.6),
    "ace_on_top": (19.1, 24.9, 26.0),
    "turning": (-29.9, -29.5, -19.1),
    "move": (0.50, 0.50, 0.50),
    "first_space": (-56.5, -55.2, -48.4),
    "further_space": (-42.9, -43.9, -45.6),
    "turn_fits": (-95.2, -116.9, -83.7),
    "turn_takes": (-56.2, -73.4, -65.9),
    "turn_takes_suit": (-17.9, -9.5, -2.5),
    "turn_frees": (1.3, 25.9, 10.0),
    "turn_space": (0.8, -30.4, -31.4),
    "follow_up": (0.84, 1.32, 1.46),
    "later_fits": (-57.0, -63.0, -48.5),
    "later_space": (-19.7, -31.9, -18.0),
    "later_turns": (-18.7, -26.5, -16.6),
    "deal": (5.2, 2.5, 0.0),
    "deal_fits": (-28.2, -20.9, 0.0),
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
