"""Whether a game is over: no line of play turns a card, completes a run or deals.

It looks at no hidden card, so telling the player is not help.
"""

from collections.abc import Generator, Iterator
from typing import Final, TypeAlias

from game.engine import COLUMNS, RUN_LENGTH, Column, Position
from game.solver.core.card_codes import RANK_MASK, UNSEEN, card_code
from game.solver.core.pacing import finish, paced

OVER_NODES: Final = 5_000

# A column is the codes of its face-up cards, after one `UNSEEN` if any lie face down.
_TURNS: Final = bytes([UNSEEN])
# The columns are kept sorted, since their order cannot matter before the next deal.
_Table: TypeAlias = tuple[bytes, ...]


def is_over(position: Position, *, nodes: int = OVER_NODES) -> bool:
    """True only if it is proved within so many positions."""
    return finish(over_search(position, nodes=nodes))


def over_search(position: Position, *, nodes: int = OVER_NODES) -> Generator[int, None, bool]:
    """`is_over` in slices of a few milliseconds. It yields the positions visited so far."""
    over, _ = yield from paced(_explore(position), nodes)
    return bool(over)


def _explore(position: Position) -> Generator[None, None, bool]:
    if position.is_won:
        return False
    columns_needed = position.dealing.columns_needed if position.stock else COLUMNS + 1
    start = tuple(sorted(map(_face_up_codes, position.columns)))
    seen, pending = {start}, [start]
    while pending:
        table = pending.pop()
        if COLUMNS - table.count(b"") >= columns_needed:
            return False
        for source, target, rest, landed in _transfers(table):
            if rest == _TURNS or _run_length(landed) == RUN_LENGTH:
                return False
            columns = list(table)
            columns[source], columns[target] = rest, landed
            after = tuple(sorted(columns))
            if after not in seen:
                seen.add(after)
                pending.append(after)
        yield
    return True


def _face_up_codes(column: Column) -> bytes:
    return (_TURNS if column.hidden else b"") + bytes(map(card_code, column.face_up))


def _transfers(table: _Table) -> Iterator[tuple[int, int, bytes, bytes]]:
    """Each legal transfer's source and target, and what it leaves in each."""
    showing: dict[int, list[int]] = {}
    for index, column in enumerate(table):
        if column:
            showing.setdefault(column[-1] & RANK_MASK, []).append(index)
    # One empty column is as good as another, and they sort first.
    space = [] if table[0] else [0]
    for source, column in enumerate(table):
        for count in range(1, _run_length(column) + 1):
            for target in showing.get((column[-count] & RANK_MASK) + 1, []) + space:
                yield source, target, column[:-count], table[target] + column[-count:]


def _run_length(column: bytes) -> int:
    length = min(1, len(column))
    while length < len(column) and column[-length - 1] == column[-length] + 1:
        length += 1
    return length
