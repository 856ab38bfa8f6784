"""Cards, columns and moves in words, for speech and for labels."""

from collections.abc import Sequence
from typing import Final

from game.app.storage.results import Result
from game.app.storage.saves import Help
from game.engine import (
    RUNS_TO_WIN,
    Card,
    Column,
    Game,
    Position,
    Status,
    Transfer,
    is_dead_end,
)

_RANKS: Final = (
    *("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("jack", "queen", "king"),
)
_HELP_NAMES: Final = {
    Help.UNDO: "undo",
    Help.HINT: "hints",
    Help.CHECK: "a check",
    Help.REWIND: "rewind",
    Help.SHOW: "a shown win",
    Help.FINISH: "Finish",
    Help.REVIEW: "a review",
    Help.LINK: "a link’s moves",
    Help.RECOVERY: "a repaired save",
}
STUCK: Final = "No moves are left."
DEAD_END: Final = (
    "Too few cards are left to fill all ten columns, so the stock can never be dealt. "
    "This game is lost unless you undo."
)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def game_name(deal: int, day: str) -> str:
    return f"Daily {day}" if day else f"Deal {deal}"


def manner(result: Result) -> str:
    names = [name for kind, name in _HELP_NAMES.items() if kind in result.help.split()]
    return f"with {', '.join(names)}" if names else "no undo, no help"


def run_name(cards: Sequence[Card]) -> str:
    """Such as "nine to six of spades", or "nine of spades" for one card."""
    tail = f" to {_RANKS[cards[-1].rank - 1]}" if len(cards) > 1 else ""
    return f"{_RANKS[cards[0].rank - 1]}{tail} of {cards[0].suit.name.lower()}"


def column_label(index: int, column: Column) -> str:
    if not column.cards:
        return f"Column {index + 1}, empty"
    run = column.run_length
    parts = [f"Column {index + 1}", run_name(column.cards[-run:])]
    if others := len(column.face_up) - run:
        parts.append(counted(others, "other card"))
    if column.hidden:
        parts.append(f"{column.hidden} hidden")
    return ", ".join(parts)


def deals_left(position: Position) -> str:
    return f"{counted(position.deals_left, 'deal')} left" if position.stock else "No deals left"


def transfer_name(position: Position, move: Transfer) -> str:
    cards = position.columns[move.source].cards[-move.count :]
    return f"{run_name(cards)} from column {move.source + 1} to column {move.target + 1}"


def last_move(game: Game) -> str:
    """What the latest move in force did, and where that leaves the game."""
    before, after = game.positions[game.cursor - 1 : game.cursor + 1]
    move = game.line[game.cursor - 1]
    if isinstance(move, Transfer):
        parts = [transfer_name(before, move)]
    else:
        row = ", ".join(run_name([card]) for card in before.stock[: len(before.columns)])
        parts = [f"dealt {row}", deals_left(after)]
    for number, run in enumerate(after.done[before.runs :], start=before.runs + 1):
        parts.append(f"run of {run[0].suit.name.lower()} complete, {number} of {RUNS_TO_WIN}")
    for number, (was, now) in enumerate(zip(before.columns, after.columns, strict=True), start=1):
        if now.hidden < was.hidden:
            parts.append(f"turned over {run_name(now.cards[-1:])} in column {number}")
        elif was.cards and not now.cards:
            parts.append(f"column {number} is empty")
    return " ".join([*map(sentence, parts), ending(game)]).strip()


def undone_move(game: Game) -> str:
    """The move that was just taken back, which is now the first to redo."""
    move = game.line[game.cursor]
    name = transfer_name(game.position, move) if isinstance(move, Transfer) else "the deal"
    return f"Undid {name}."


def ending(game: Game) -> str:
    """That the game is over, or nothing while it is not."""
    status = game.status
    if status is Status.WON:
        return f"Won in {counted(game.cursor, 'move')}, with a score of {game.score}."
    if is_dead_end(game.position):
        return DEAD_END
    return STUCK if status is Status.STUCK else ""
