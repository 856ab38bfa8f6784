"""A move with its reason."""

from dataclasses import dataclass, field

from game.engine import Move, Sentence


@dataclass(frozen=True, slots=True)
class Step:
    """A move, and a short sentence that tells the player why.

    `reason` is English. `sentence` says the same in a form that can be translated, and the
    solver always gives it.
    """

    move: Move
    reason: str
    sentence: Sentence | None = field(default=None, compare=False, repr=False)
