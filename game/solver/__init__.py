"""Search: verdicts and winning lines that see every card, and hints that do not.

The names exported here are public. The modules behind them are internal.
"""

from game.solver.advice import NO_ADVICE, Step, advise
from game.solver.shorter import shorten, shortening
from game.solver.verdicts import CHECK_NODES, WORKER_STATES, Answer, Verdict, search, solve
from game.solver.view import View

__all__ = [
    "CHECK_NODES",
    "NO_ADVICE",
    "WORKER_STATES",
    "Answer",
    "Step",
    "Verdict",
    "View",
    "advise",
    "search",
    "shorten",
    "shortening",
    "solve",
]
