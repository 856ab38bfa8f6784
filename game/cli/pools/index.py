"""The text of the index, derived from the records. `game.app.deals.pools` reads it back."""

import json
from collections.abc import Iterable
from typing import Final

from game.app.deals.pools import FIRST_DAILY, INDEX_VERSION, NO_ENTRY, SUBSTITUTE_STEP, day_of
from game.cli.pools.records import Record
from game.engine import SUIT_COUNTS

_INDEX_ROW_WIDTH: Final = 25 * len(NO_ENTRY)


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
