"""The whole profile as one file, to carry to another device."""

from typing import Final, NamedTuple

from game.app.messages.words import counted
from game.app.storage import envelope, saves
from game.app.storage.dealer import parse_numbers
from game.app.storage.envelope import Record, field
from game.app.storage.profile import Profile
from game.app.storage.results import Result, parse_lines, parse_results
from game.app.storage.saved_games import GAME_KEY
from game.app.storage.saves import SavedGame
from game.app.storage.settings import parse_settings
from game.engine import SUIT_COUNTS, MalformedError
from game.engine.errors import quoted

MAX_BACKUP_BYTES: Final = 4_000_000
_APP: Final = "spider-solitaire"


class _Backup(NamedTuple):
    results: list[Result]
    lines: dict[str, str]
    games: dict[str, SavedGame]
    settings: dict[str, str]
    dealt: dict[int, set[int]]


def export_profile(profile: Profile) -> str:
    return envelope.encode(
        {
            "app": _APP,
            "settings": profile.settings.chosen,
            "games": {key: saves.to_record(saved) for key, saved in profile.games.all().items()},
            "dealt": {str(suits): sorted(profile.dealer.had(suits)) for suits in SUIT_COUNTS},
            "lines": profile.results.lines(),
            "results": profile.results.all(),
        }
    )


def check_size(size: int) -> None:
    if size > MAX_BACKUP_BYTES:
        raise MalformedError(f"It is larger than {MAX_BACKUP_BYTES // 10**6} MB.")


def import_profile(profile: Profile, text: str) -> str:
    """Merge a backup, and say what came of it. A bad file raises before anything changes."""
    backup = _parse(text.removeprefix("\ufeff"))
    added = profile.results.add(backup.results)
    lines = {**backup.lines, **profile.results.lines()}
    profile.results.keep_lines({r.id: lines[r.id] for r in profile.results.all() if r.id in lines})
    profile.settings.change(backup.settings)
    for suits, numbers in backup.dealt.items():
        profile.dealer.note(suits, numbers)
    here = profile.games.all()
    taken, kept = set(), 0
    for key, theirs in backup.games.items():
        ours = here.get(key)
        if not theirs.settled and profile.results.find(theirs.id):
            # It has ended since the file was made.
            continue
        if ours is None or _supersedes(theirs, ours):
            used = theirs.help | ours.help if ours and ours.id == theirs.id else theirs.help
            profile.games.save(key, theirs._replace(help=used))
            taken.add(key)
        elif theirs.in_progress and theirs.game.line != ours.game.line:
            kept += 1
    profile.games.prune(spared={key for key, ours in here.items() if ours.in_progress})
    games = counted(len(taken.intersection(profile.games.slots())), "game")
    outcome = f"Imported {counted(added, 'new result')}, {games} and settings."
    return outcome + (f" Kept {counted(kept, 'game')} of this device’s own." if kept else "")


def _supersedes(theirs: SavedGame, ours: SavedGame) -> bool:
    if theirs.id == ours.id:
        line = ours.game.line
        goes_further = theirs.settled or len(theirs.game.line) > len(line)
        return not ours.settled and goes_further and theirs.game.line[: len(line)] == line
    return theirs.in_progress and not ours.in_progress


def _parse(text: str) -> _Backup:
    check_size(len(text))
    if envelope.is_newer(text):
        raise MalformedError("It comes from a newer version of the game. Update this one first.")
    record = envelope.decode(text)
    if record.get("app") != _APP:
        raise MalformedError("It is not a Spider Solitaire backup.")
    games, dealt = field(record, "games", dict), field(record, "dealt", dict)
    return _Backup(
        results=parse_results(record),
        lines=parse_lines(record),
        settings=parse_settings(field(record, "settings", dict)),
        dealt={suits: parse_numbers(dealt, str(suits)) for suits in SUIT_COUNTS},
        games={key: _parse_game(key, games) for key in games},
    )


def _parse_game(key: str, games: Record) -> SavedGame:
    slot = GAME_KEY.fullmatch(key)
    saved = saves.from_record(field(games, key, dict)) if slot else None
    if not slot or not saved or str(saved.deal.suits) not in slot.groupdict().values():
        raise MalformedError(f"It holds a game in an unknown place, {quoted(key)}.")
    return saved
