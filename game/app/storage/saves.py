"""A saved game. It holds moves, never cards, so it cannot hold an impossible position."""

import json
import re
from contextlib import suppress
from enum import StrEnum
from typing import Final, NamedTuple

from game.app.storage.envelope import Record, field
from game.engine import (
    Deal,
    Game,
    IllegalMoveError,
    MalformedError,
    SpiderError,
    format_line,
    parse_line,
)

GAME_ID: Final = re.compile(r"[0-9a-f]{12}")
MAX_SECONDS: Final = 10**9


class Help(StrEnum):
    UNDO = "undo"
    HINT = "hint"
    CHECK = "check"
    REWIND = "rewind"
    SHOW = "show"
    FINISH = "finish"
    REVIEW = "review"
    LINK = "link"
    RECOVERY = "recovery"


class SavedGame(NamedTuple):
    id: str
    deal: Deal
    game: Game
    seconds: float = 0.0
    help: frozenset[Help] = frozenset()
    # The player has made a move, so abandoning the game loses it.
    started: bool = False
    # Its result is recorded, or never will be.
    settled: bool = False
    saved_at: int = 0

    @property
    def in_progress(self) -> bool:
        return self.started and not self.settled

    @property
    def is_won(self) -> bool:
        return self.game.position.is_won


def format_help(used: frozenset[Help]) -> str:
    return " ".join(sorted(used))


def to_record(saved: SavedGame, line: str = "") -> Record:
    """`line` is the game's whole line as text, if the caller has it to hand."""
    # The moves come last, so that a save cut short keeps all else and its earliest moves.
    return {
        "suits": saved.deal.suits,
        "deal": saved.deal.number,
        "id": saved.id,
        "at": saved.saved_at,
        "ms": round(saved.seconds * 1000),
        "help": format_help(saved.help),
        "started": saved.started,
        "settled": saved.settled,
        "cursor": saved.game.cursor,
        "moves": line or format_line(saved.game.line),
    }


def from_record(record: Record) -> SavedGame:
    deal = Deal(field(record, "suits", int), field(record, "deal", int))
    game = Game.start(deal.position()).play_line(parse_line(field(record, "moves", str)))
    cursor, milliseconds = field(record, "cursor", int), field(record, "ms", int)
    game_id, used = field(record, "id", str), field(record, "help", str).split()
    if not (
        0 <= cursor <= len(game.line)
        and 0 <= milliseconds <= MAX_SECONDS * 1000
        and GAME_ID.fullmatch(game_id)
        and set(used) <= set(Help)
    ):
        raise MalformedError("A saved game has a value out of range.")
    return SavedGame(
        game_id,
        deal,
        game.seek(cursor),
        milliseconds / 1000,
        frozenset(map(Help, used)),
        field(record, "started", bool),
        field(record, "settled", bool),
        field(record, "at", int),
    )


def salvage(text: str, spare_id: str) -> Record | None:
    """The deal of a damaged save, its moves while they are legal, and whatever else reads."""
    pairs = re.findall(r'"(\w+)":(true|false|0|[1-9][0-9]{0,14}|"[a-z0-9 ]*")(?=[,}])', text)
    found = {name: json.loads(value) for name, value in pairs}
    try:
        deal = Deal(field(found, "suits", int), field(found, "deal", int))
    except MalformedError:
        return None
    # Some help may be among what was lost, so the game can no longer pass as unaided.
    used = {kind for kind in Help if kind in str(found.get("help")).split()} | {Help.RECOVERY}
    fresh = SavedGame(spare_id, deal, Game.start(deal.position()), help=frozenset(used))
    record = dict(to_record(fresh))
    for name in ("id", "ms", "started", "settled"):
        with suppress(SpiderError):
            record = dict(to_record(from_record({**record, name: found.get(name)})))
    game = _legal_prefix(fresh.game, text)
    cursor = found.get("cursor")
    cursor = min(cursor, game.cursor) if type(cursor) is int else game.cursor
    return {**record, "cursor": cursor, "moves": format_line(game.line)}


def _legal_prefix(opening: Game, text: str) -> Game:
    readable = re.search(r'"moves":"((?:d|[0-9]{2}[1-9abc])*)', text)
    moves = parse_line(readable[1]) if readable else ()
    try:
        return opening.play_line(moves)
    except IllegalMoveError as error:
        return opening.play_line(moves[: (error.number or 1) - 1])
