"""Cases and generators that many tests share."""

import json
import random
from pathlib import Path

from hypothesis import strategies as st

from game.engine import MAX_DEAL_NUMBER, SUIT_COUNTS, Deal, Game, legal_moves, parse_game

DEALS, RULES, WINS = (
    json.loads((Path(__file__).parent / "cases" / f"{name}.json").read_text())
    for name in ("deals", "rules", "wins")
)

deals = st.builds(Deal, st.sampled_from(SUIT_COUNTS), st.integers(1, MAX_DEAL_NUMBER))


def rule_position(name):
    """The position of the rule case whose name starts so."""
    case = next(case for case in RULES if case["name"].startswith(name))
    return parse_game(case["position"]).position


def winning_line(suits, number=1):
    return next(win["line"] for win in WINS if (win["suits"], win["number"]) == (suits, number))


def random_game(deal, seed, length=120):
    chance = random.Random(seed)
    game = Game.start(deal.position())
    while game.cursor < length and (moves := list(legal_moves(game.position))):
        game = game.play(chance.choice(moves))
    return game
