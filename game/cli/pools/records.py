"""A deal that was tried, and the par and grade that its line earns."""

from typing import Final, NamedTuple

from game.app.deals.pools import Entry, Grade
from game.engine import Deal, parse_line

# By suit count, the highest par of an easy deal and of a medium one: about a third each.
_GRADE_LIMITS: Final = {1: (86, 89), 2: (108, 112), 4: (144, 154)}


class Record(NamedTuple):
    """A deal that was tried, and its shortened line if a win was found."""

    deal: Deal
    line: str | None

    @property
    def entry(self) -> Entry | None:
        if self.line is None:
            return None
        par = len(parse_line(self.line))
        easy, medium = _GRADE_LIMITS[self.deal.suits]
        return Entry(
            par, Grade.EASY if par <= easy else Grade.MEDIUM if par <= medium else Grade.HARD
        )
