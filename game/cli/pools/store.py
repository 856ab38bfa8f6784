"""The pools on disk. The shards are the record, and the index is derived from them."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Final, NamedTuple

from game.app.pools import (
    FIRST_DAILY,
    INDEX_FILE,
    INDEX_VERSION,
    NO_ENTRY,
    NO_LINE,
    SUBSTITUTE_STEP,
    Entry,
    Grade,
    Pools,
    day_of,
    shard_file,
)
from game.cli.reporting import CommandError
from game.engine import SUIT_COUNTS, Deal, MalformedError, parse_line

_INDEX_ROW_WIDTH: Final = 25 * len(NO_ENTRY)
# By suit count, the highest par of an easy deal and of a medium one: about a third each.
_GRADE_LIMITS: Final = {1: (86, 89), 2: (108, 112), 4: (144, 154)}


class Record(NamedTuple):
    """A deal that was tried: and its shortened line if a win was found."""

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


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def read_text(self, name: str) -> str:
        # A damaged byte then fails as a damaged row or move, with its place named.
        return (self.folder / name).read_text(encoding="ascii", errors="replace")

    def read_index(self) -> Pools:
        return Pools.parse(self.read_text(INDEX_FILE))

    def shards(self) -> list[str]:
        return [
            f"{suits}/{path.name}"
            for suits in SUIT_COUNTS
            for path in sorted((self.folder / str(suits)).glob("*.txt"))
        ]

    def read_shard(self, name: str) -> list[Record]:
        records = []
        for number, row in enumerate(self.read_text(name).splitlines(), start=1):
            try:
                deal_number, line = row.split()
                deal = Deal.parse(name.partition("/")[0], deal_number)
                records.append(Record(deal, None if line == NO_LINE else line))
            except (ValueError, MalformedError):
                raise CommandError(f"{name}: Row {number} is damaged.") from None
            if shard_file(deal) != name:
                raise CommandError(f"{name}: Deal {deal.number} belongs in {shard_file(deal)}.")
        return records

    def records(self) -> dict[Deal, Record]:
        return {record.deal: record for name in self.shards() for record in self.read_shard(name)}

    def add(self, record: Record) -> None:
        name = shard_file(record.deal)
        known = self.read_shard(name) if (self.folder / name).exists() else []
        by_number = {each.deal.number: each for each in (*known, record)}
        rows = [f"{number} {each.line or NO_LINE}\n" for number, each in sorted(by_number.items())]
        self._write(name, "".join(rows))

    def write_index(self) -> None:
        self._write(INDEX_FILE, index_text(self.records().values()))

    def _write(self, name: str, text: str) -> None:
        """Replace a file in one step, so that an interruption never leaves half of one."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".part")
        try:
            draft.write_text(text, encoding="ascii", newline="\n")
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def index_text(records: Iterable[Record]) -> str:
    ordered = sorted(records, key=lambda record: record.deal.number)
    pools = {
        suits: _pool_fields([record for record in ordered if record.deal.suits == suits])
        for suits in SUIT_COUNTS
    }
    return json.dumps({"version": INDEX_VERSION, "pools": pools}, indent=1) + "\n"


def _pool_fields(records: list[Record]) -> dict[str, object]:
    numbered: dict[int, str] = {}
    daily: dict[int, str] = {}
    substitutes = []
    for record in records:
        day, entry = day_of(record.deal), record.entry
        if day is None:
            numbered[record.deal.number - 1] = entry.text if entry else NO_ENTRY
        elif entry and (place := (day - FIRST_DAILY).days) not in daily:
            daily[place] = entry.text
            if record.deal.number > SUBSTITUTE_STEP:
                substitutes.append(record.deal.number)
    return {"numbered": _rows(numbered), "daily": _rows(daily), "substitutes": substitutes}


def _rows(entries: dict[int, str]) -> list[str]:
    text = "".join(entries.get(place, NO_ENTRY) for place in range(max(entries, default=-1) + 1))
    return [text[at : at + _INDEX_ROW_WIDTH] for at in range(0, len(text), _INDEX_ROW_WIDTH)]
