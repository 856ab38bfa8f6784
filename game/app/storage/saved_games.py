"""The saved games, one to a slot, and which of them was played last."""

import re
from collections.abc import Container
from typing import Final

from game.app.host import Host
from game.app.storage import saves
from game.app.storage.envelope import field
from game.app.storage.saves import SavedGame
from game.app.storage.store import Store
from game.engine import Move, format_line

GAME_KEY: Final = re.compile(
    r"game:(ordinary:(?P<ordinary>\d)|daily:[-\d]{10}-(?P<daily>\d)|linked:(?P<linked>\d)[-\w]{,20})"
)
GAMES_KEPT: Final = {"game:linked:": 20, "game:daily:": 90}
_SAVED_AT: Final = re.compile(r'"at":([0-9]{1,15})')
_LAST_KEY: Final = "last"


class SavedGames:
    def __init__(self, store: Store, host: Host) -> None:
        self._store = store
        self._host = host
        self._known: tuple[str, str | None] = ("", None)
        self._remembered: str | None = None
        self._spelled: tuple[tuple[Move, ...], str] = ((), "")

    def new_id(self) -> str:
        return f"{self._host.random.getrandbits(48):012x}"

    def load(self, key: str) -> SavedGame | None:
        return self._store.load(
            key, "A saved game", saves.from_record, lambda text: saves.salvage(text, self.new_id())
        )

    def save(self, key: str, saved: SavedGame, *, watch: bool = False) -> None:
        text = self._store.save(key, saves.to_record(saved, self._spell(saved.game.line)))
        if watch:
            self._known = key, text

    def watch(self, key: str) -> None:
        """Note the game as it is stored now, so that `has_changed` sees another tab's writing."""
        self._known = key, self._store.read(key)

    def has_changed(self) -> bool:
        key, text = self._known
        return self._store.read(key) != text

    def slots(self) -> list[str]:
        return self._store.keys_under("game:")

    def all(self) -> dict[str, SavedGame]:
        return {key: saved for key in self.slots() if (saved := self.load(key))}

    def prune(self, spared: Container[str] = ()) -> None:
        """Drop the linked and daily games opened longest ago, beyond the number kept."""
        for prefix, kept in GAMES_KEPT.items():
            keys = self._store.keys_under(prefix)
            if len(keys) > kept:
                keys.sort(key=lambda key: (key in spared, self._saved_at(key)))
                for key in keys[:-kept]:
                    # Loading first sets a damaged save aside, where it is safe.
                    if key != self._known[0] and self.load(key):
                        self._store.remove(key)

    def last_address(self) -> str:
        subject = "The note of your last game"
        return self._store.load(_LAST_KEY, subject, lambda last: field(last, "address", str)) or ""

    def remember(self, address: str) -> None:
        if address != self._remembered and address != self.last_address():
            self._store.save(_LAST_KEY, {"address": address})
        self._remembered = address

    def doubt_last(self) -> None:
        """Another tab may have been played in since this one noted its address."""
        self._remembered = None

    def _spell(self, line: tuple[Move, ...]) -> str:
        """The line as text. It mostly goes on from the last one, which is not spelled again."""
        start, text = self._spelled
        if line[: len(start)] != start:
            start, text = (), ""
        text += format_line(line[len(start) :])
        self._spelled = line, text
        return text

    def _saved_at(self, key: str) -> int:
        found = _SAVED_AT.search(self._store.read(key) or "")
        return int(found[1]) if found else 0
