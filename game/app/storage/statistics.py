"""Figures drawn from results."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from game.app.storage.results import Result


class Bests(NamedTuple):
    seconds: int
    moves: int
    score: int


class Summary(NamedTuple):
    played: int
    won: int
    won_unaided: int
    streak: int
    best_streak: int
    bests: Bests | None
    unaided_bests: Bests | None


def summarize(results: Sequence[Result]) -> Summary:
    """Sum up results that are given oldest first."""
    wins = [result for result in results if result.won]
    unaided = [result for result in wins if result.unaided]
    streaks = [len(list(games)) if won else 0 for won, games in groupby(results, lambda r: r.won)]
    return Summary(
        played=len(results),
        won=len(wins),
        won_unaided=len(unaided),
        streak=streaks[-1] if streaks else 0,
        best_streak=max(streaks, default=0),
        bests=_bests(wins),
        unaided_bests=_bests(unaided),
    )


def records_broken(game_id: str, results: Sequence[Result]) -> list[str]:
    """What was remarkable about a win, against the player's other wins at its suit count."""
    win = next((result for result in results if result.id == game_id and result.won), None)
    if win is None:
        return []
    variant = [result for result in results if result.suits == win.suits]
    summary = summarize(variant)
    feats = {"First win": summary.won == 1}
    before = _bests([result for result in variant if result is not win])
    if before and win.can_set_records:
        feats["Best time"] = win.seconds < before.seconds
        feats["Fewest moves"] = win.moves < before.moves
        feats["Best score"] = win.score > before.score
    feats[f"{summary.streak} wins in a row"] = summary.streak > 1
    return [feat for feat, achieved in feats.items() if achieved]


def _bests(results: Sequence[Result]) -> Bests | None:
    wins = [result for result in results if result.can_set_records]
    if not wins:
        return None
    return Bests(
        min(win.seconds for win in wins),
        min(win.moves for win in wins),
        max(win.score for win in wins),
    )
