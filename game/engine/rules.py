"""What may be played, and what follows from it."""

from collections.abc import Iterator
from enum import StrEnum

from game.engine.cards import ACE, KING, RUN_LENGTH, Card
from game.engine.errors import IllegalMoveError, Refusal
from game.engine.moves import DEAL, Move, Transfer
from game.engine.position import COLUMNS, Column, Position


class Status(StrEnum):
    """A game is stuck when it is not won, and no move is legal."""

    PLAYING = "playing"
    STUCK = "stuck"
    WON = "won"


def refusal(position: Position, move: Move) -> Refusal | None:
    """Why the move is illegal here, or None if it is legal."""
    if not isinstance(move, Transfer):
        return _deal_refusal(position)
    if move.source == move.target:
        return Refusal.SAME_COLUMN
    source = position.columns[move.source]
    return lift_refusal(source, move.count) or drop_refusal(
        source.cards[-move.count], position.columns[move.target]
    )


def play(position: Position, move: Move) -> Position:
    """The position after the move, with cards turned and complete runs removed."""
    if reason := refusal(position, move):
        raise IllegalMoveError(move.text, reason)
    columns = list(position.columns)
    stock, done = position.stock, position.done
    arriving: dict[int, tuple[Card, ...]]
    if isinstance(move, Transfer):
        arriving = {move.target: columns[move.source].cards[-move.count :]}
        columns[move.source] = _without_top(columns[move.source], move.count)
    else:
        arriving = {index: (stock[index],) for index in range(COLUMNS)}
        stock = stock[COLUMNS:]
    for index, cards in arriving.items():
        column = Column(columns[index].cards + cards, columns[index].hidden)
        if cards[-1].rank == ACE and column.run_length == RUN_LENGTH:
            done += (column.cards[-RUN_LENGTH:],)
            column = _without_top(column, RUN_LENGTH)
        columns[index] = column
    return Position(tuple(columns), stock, done, position.dealing)


def legal_moves(position: Position) -> Iterator[Move]:
    """Every legal move, useful or not. The deal comes last."""
    for source, column in enumerate(position.columns):
        for count in range(1, column.run_length + 1):
            head = column.cards[-count]
            for target, onto in enumerate(position.columns):
                if target != source and drop_refusal(head, onto) is None:
                    yield Transfer(source, target, count)
    if _deal_refusal(position) is None:
        yield DEAL


def reversal(position: Position, move: Move) -> Transfer | None:
    """The legal move that would exactly take this one back, if there is one."""
    if not isinstance(move, Transfer):
        return None
    back, after = Transfer(move.target, move.source, move.count), play(position, move)
    return None if refusal(after, back) or play(after, back) != position else back


def status(position: Position) -> Status:
    if position.is_won:
        return Status.WON
    # The deal is the quickest move to find.
    can_move = _deal_refusal(position) is None or any(legal_moves(position))
    return Status.PLAYING if can_move else Status.STUCK


def is_dead_end(position: Position) -> bool:
    """Whether stock remains that can never be dealt, for want of a card for each column."""
    cards = sum(len(column.cards) for column in position.columns)
    return bool(position.stock) and cards < position.dealing.columns_needed


def _deal_refusal(position: Position) -> Refusal | None:
    if not position.stock:
        return Refusal.STOCK_SPENT
    if sum([bool(column.cards) for column in position.columns]) < position.dealing.columns_needed:
        return Refusal.EMPTY_COLUMN
    return None


def lift_refusal(column: Column, count: int) -> Refusal | None:
    """Why the top `count` cards cannot be picked up as one run, or None if they can."""
    if count > len(column.cards):
        return Refusal.TOO_FEW_CARDS
    if count > len(column.cards) - column.hidden:
        return Refusal.FACE_DOWN
    if count > column.run_length:
        return Refusal.NOT_A_RUN
    return None


def drop_refusal(head: Card, column: Column) -> Refusal | None:
    """Why cards led by `head` cannot be put on the column, or None if they can."""
    if not column.cards or column.cards[-1].rank == head.rank + 1:
        return None
    if head.rank == KING:
        return Refusal.KING_NEEDS_SPACE
    return Refusal.ONTO_ACE if column.cards[-1].rank == ACE else Refusal.WRONG_RANK


def _without_top(column: Column, count: int) -> Column:
    """The column less its top cards, with the card that they leave on top turned up."""
    cards = column.cards[:-count]
    return Column(cards, min(column.hidden, max(len(cards) - 1, 0)))
