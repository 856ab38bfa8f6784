"""What every command shares: reading games, printing answers, and exit statuses."""

import argparse
import json
import sys
from collections.abc import Callable, Iterable, Mapping
from contextlib import nullcontext
from pathlib import Path
from typing import Final, NamedTuple, TypeAlias

from game.engine import Game, IllegalMoveError, MalformedError, SpiderError, parse_game
from game.engine.game_text import MAX_TEXT_LENGTH

FAILED: Final = 1
MALFORMED: Final = 2
_MAX_FILE_BYTES: Final = MAX_TEXT_LENGTH

AddCommand: TypeAlias = Callable[..., argparse.ArgumentParser]


class CommandError(SpiderError):
    """A command that was asked properly, and could not do its work."""


class Report(NamedTuple):
    """One answer, for people and for `--json`."""

    text: str
    fields: Mapping[str, object]


def add_json_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object per input")


def add_game_files(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a game as text; - is stdin")
    add_json_flag(parser)


def read_game(name: str) -> Game:
    with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
        data = file.read(_MAX_FILE_BYTES + 1)
    if len(data) > _MAX_FILE_BYTES:
        raise MalformedError(f"A game file is limited to {_MAX_FILE_BYTES:,} bytes.")
    try:
        return parse_game(data.decode())
    except UnicodeDecodeError:
        raise MalformedError("The file is not UTF-8 text.") from None


def report_each(inputs: Iterable[str], answer: Callable[[str], Report], *, as_json: bool) -> int:
    """Answer every input, whatever becomes of the others, and return the highest exit status."""
    exit_status = 0
    for name in inputs:
        try:
            report = answer(name)
        except (SpiderError, OSError) as error:
            exit_status = max(exit_status, complain(error, name))
            if as_json:
                print(json.dumps({"error": _cause(error)}), flush=True)
        else:
            print(json.dumps(report.fields) if as_json else report.text, flush=True)
    return exit_status


def complain(error: SpiderError | OSError, subject: str | None = None) -> int:
    """Print the error on one line, and return its exit status."""
    subject = subject or getattr(error, "filename", None)
    where = f"{subject}: " if subject else ""
    print(" ".join(f"spider: {where}{_cause(error)}".splitlines()), file=sys.stderr)
    return FAILED if isinstance(error, IllegalMoveError | CommandError) else MALFORMED


def _cause(error: SpiderError | OSError) -> str:
    return getattr(error, "strerror", None) or str(error)
