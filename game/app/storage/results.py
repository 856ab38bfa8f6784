"""The results of finished games, each counted once."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Final, NamedTuple

from game.app.storage.envelope import Record, field
from game.app.storage.saves import GAME_ID, MAX_SECONDS, Help
from game.app.storage.store import Store
from game.engine import MAX_DEAL_NUMBER, SUIT_COUNTS, MalformedError

RECENT_GAMES: Final = 20
# Results are spread over 256 records by the start of their id, so storing one rewrites few.
_BUCKET_PREFIX: Final = "results:"
_BUCKET_DIGITS: Final = 2
_LINES_KEY: Final = "lines"
_SUBJECT: Final = "Part of your statistics"
_YEAR_9000: Final = 221_845_392_000_000
_MAX_COUNT: Final = 10**7
_DAY: Final = re.compile(r"([0-9]{4}-[0-9]{2}-[0-9]{2})?")


class Result(NamedTuple):
    id: str
    at: int
    suits: int
    deal: int
    won: bool
    moves: int
    seconds: int
    score: int
    # Names from `Help`, with spaces between.
    help: str
    # The date, for a daily deal.
    day: str

    @property
    def unaided(self) -> bool:
        return self.won and not self.help

    @property
    def can_set_records(self) -> bool:
        """Not if it was partly played for the player, or its clock may have been lost."""
        return self.won and {Help.SHOW, Help.LINK, Help.RECOVERY}.isdisjoint(self.help.split())


_ROW_KINDS: Final = list(Result.__annotations__.values())


def parse_result(row: object) -> Result:
    if isinstance(row, list) and list(map(type, row)) == _ROW_KINDS:
        result = Result(*row)
        if (
            GAME_ID.fullmatch(result.id)
            and 0 <= result.at <= _YEAR_9000
            and result.suits in SUIT_COUNTS
            and 1 <= result.deal <= MAX_DEAL_NUMBER
            and 0 <= result.moves <= _MAX_COUNT
            and 0 <= result.seconds <= MAX_SECONDS
            and 0 <= result.score <= _MAX_COUNT
            and _DAY.fullmatch(result.day)
        ):
            return result
    raise MalformedError("One of its results is incomplete or out of range.")


def parse_results(record: Record) -> list[Result]:
    return [parse_result(row) for row in field(record, "results", list)]


def parse_lines(record: Record) -> dict[str, str]:
    lines = field(record, "lines", dict)
    return {game_id: field(lines, game_id, str) for game_id in lines}


def _bucket_key(game_id: str) -> str:
    return _BUCKET_PREFIX + game_id[:_BUCKET_DIGITS]


def _salvage(text: str) -> Record | None:
    rows = []
    for row in re.findall(r'\["[^][]*\]', text):
        with suppress(ValueError, MalformedError):
            rows.append(list(parse_result(json.loads(row))))
    return {"results": rows} if rows else None


class Results:
    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self) -> list[Result]:
        """Every result, oldest first."""
        keys = self._store.keys_under(_BUCKET_PREFIX)
        return sorted((result for key in keys for result in self._bucket(key)), key=lambda r: r.at)

    def find(self, game_id: str) -> Result | None:
        return next((r for r in self._bucket(_bucket_key(game_id)) if r.id == game_id), None)

    def add(self, results: Iterable[Result]) -> int:
        """Store those that are new, and say how many were."""
        arriving: defaultdict[str, dict[str, Result]] = defaultdict(dict)
        for result in results:
            arriving[_bucket_key(result.id)][result.id] = result
        added = 0
        for key, new in arriving.items():
            stored = self._bucket(key)
            for result in stored:
                new.pop(result.id, None)
            if new:
                self._store.save(key, {"results": [*stored, *new.values()]})
                added += len(new)
        return added

    def lines(self) -> dict[str, str]:
        """The moves of the most recent games, by id, oldest first."""
        return self._store.load(_LINES_KEY, _SUBJECT, parse_lines) or {}

    def keep_lines(self, lines: Mapping[str, str]) -> None:
        self._store.save(_LINES_KEY, {"lines": dict(list(lines.items())[-RECENT_GAMES:])})

    def reset(self) -> None:
        # Reading first sets damaged records aside, where they are safe.
        self.all()
        self.lines()
        for key in (*self._store.keys_under(_BUCKET_PREFIX), _LINES_KEY):
            self._store.remove(key)

    def _bucket(self, key: str) -> list[Result]:
        return self._store.load(key, _SUBJECT, parse_results, _salvage) or []
