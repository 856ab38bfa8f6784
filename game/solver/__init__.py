"""Search: verdicts and winning lines that see every card, and hints that do not.

The names exported here are public. The modules behind them are internal.
"""

from game.solver.hints.advice import NO_ADVICE, advise, advising
from game.solver.hints.reasons import plans_in
from game.solver.hints.steps import Plan, Principle, Step
from game.solver.hints.view import View
from game.solver.puzzles.puzzle import Goal, Idea, Outcome, Puzzle
from game.solver.review.chance import chance
from game.solver.review.judging import review_game, reviewing
from game.solver.review.moments import Moment, MomentKind, Point, Review
from game.solver.solving.over import is_over, over_search
from game.solver.solving.shorter import shorten, shortening
from game.solver.solving.verdicts import CHECK_NODES, WORKER_STATES, Answer, Verdict, search, solve

__all__ = [
    "CHECK_NODES",
    "NO_ADVICE",
    "WORKER_STATES",
    "Answer",
    "Goal",
    "Idea",
    "Moment",
    "MomentKind",
    "Outcome",
    "Plan",
    "Point",
    "Principle",
    "Puzzle",
    "Review",
    "Step",
    "Verdict",
    "View",
    "advise",
    "advising",
    "chance",
    "is_over",
    "over_search",
    "plans_in",
    "review_game",
    "reviewing",
    "search",
    "shorten",
    "shortening",
    "solve",
]
