"""The rules of Spider: pure, immutable and typed.

The names exported here are public. The modules behind them are internal.
"""

from game.engine.cards import ACE, KING, RUN_LENGTH, SUIT_COUNTS, Card, Suit
from game.engine.deals import MAX_DEAL_NUMBER, Deal
from game.engine.errors import IllegalMoveError, MalformedError, Refusal, SpiderError
from game.engine.game_text import format_position, parse_game
from game.engine.history import Game
from game.engine.moves import DEAL, Move, Transfer, format_line, parse_line
from game.engine.position import COLUMNS, RUNS_TO_WIN, Column, Dealing, Position
from game.engine.rules import Status, is_dead_end, legal_moves, play, refusal, status
from game.engine.sentences import Sentence

__all__ = [
    "ACE",
    "COLUMNS",
    "DEAL",
    "KING",
    "MAX_DEAL_NUMBER",
    "RUNS_TO_WIN",
    "RUN_LENGTH",
    "SUIT_COUNTS",
    "Card",
    "Column",
    "Deal",
    "Dealing",
    "Game",
    "IllegalMoveError",
    "MalformedError",
    "Move",
    "Position",
    "Refusal",
    "Sentence",
    "SpiderError",
    "Status",
    "Suit",
    "Transfer",
    "format_line",
    "format_position",
    "is_dead_end",
    "legal_moves",
    "parse_game",
    "parse_line",
    "play",
    "refusal",
    "status",
]
