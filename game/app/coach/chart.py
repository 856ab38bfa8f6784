"""A review as SVG paths, one unit to a move across and 100 units down."""

from collections.abc import Sequence
from typing import Final

from game.app.coach.review import Review
from game.engine import RUNS_TO_WIN

_HEIGHT: Final = 100
# The lines stay above this, and the band of verdicts lies beneath them.
_FLOOR: Final = 82
_BAND_TOP: Final = 88


def view_box(review: Review) -> str:
    return f"0 0 {max(len(review.game.line), 1)} {_HEIGHT}"


def paths(review: Review) -> dict[str, str]:
    last = max(len(review.game.line), 1)
    drawn = {
        "hidden-cards": _steps(review.hidden, max(review.hidden[0], 1)),
        "runs": _steps(review.runs, RUNS_TO_WIN),
        "deals": "".join(f"M{move} 0V{_FLOOR}" for move in review.deals),
    }
    for verdict, band in review.bands.items():
        left, right = max(band.start - 0.5, 0), min(band.stop - 0.5, last)
        drawn[verdict] = f"M{left} {_BAND_TOP}H{right}V{_HEIGHT}H{left}z" if band else ""
    return drawn


def cursor(move: int) -> str:
    return f"M{move} 0V{_HEIGHT}"


def _steps(values: Sequence[int], highest: int) -> str:
    heights = [round(_FLOOR * (1 - value / highest), 1) for value in values]
    changes = (move for move in range(1, len(values)) if values[move] != values[move - 1])
    corners = "".join(f"H{move}V{heights[move]}" for move in changes)
    return f"M0 {heights[0]}{corners}H{len(values) - 1}"
