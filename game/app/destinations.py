"""Which move the player means by a tap or a pair of keys."""

from game.engine import COLUMNS, Position, Transfer, refusal


def targets(position: Position, source: int, count: int) -> list[int]:
    """The columns that take the run, nearest to the source's right first."""
    others = ((source + step) % COLUMNS for step in range(1, COLUMNS))
    return [target for target in others if not refusal(position, Transfer(source, target, count))]


def best_place(position: Position, source: int, count: int) -> Transfer | None:
    """The longest run of the same suit, else any suit, else an empty column."""
    cards = position.columns[source].cards

    def merit(target: int) -> int:
        column = position.columns[target]
        if not column.cards:
            return -1
        return column.run_length if column.cards[-1].suit is cards[-1].suit else 0

    # Moving a whole column to an empty one would change nothing.
    useful = [
        target
        for target in targets(position, source, count)
        if position.columns[target].cards or count < len(cards)
    ]
    return Transfer(source, max(useful, key=merit), count) if useful else None


def fitted(position: Position, source: int, target: int, count: int) -> Transfer:
    """As much of the source's run as the target's rank calls for, else `count` cards."""
    column, onto = position.columns[source], position.columns[target].cards
    if onto and 1 <= (gap := onto[-1].rank - column.cards[-1].rank) <= column.run_length:
        return Transfer(source, target, gap)
    return Transfer(source, target, count)
