"""Storage that loses nothing: what cannot be read is kept, and what cannot be written is held."""

from collections.abc import Callable
from contextlib import suppress
from typing import Final, TypeVar
from zlib import crc32

from game.app.host import Storage, StorageError
from game.app.messages.announcer import Announcer
from game.app.storage import envelope
from game.app.storage.envelope import Record
from game.engine import SpiderError

T = TypeVar("T")

_NOT_SAVING: Final = (
    "This browser’s storage is full or blocked, so your progress is not being saved. "
    "You can play on until you close this tab."
)
_OVERTAKEN: Final = (
    "Another tab saved while this one could not, so this tab is not saving over it. "
    "Reload to carry on from what was saved."
)
_NEWER: Final = (
    "A newer version of the game saved data here. It is left untouched, "
    "and what you play in its place is not saved. Update to carry on with it."
)


def checksum(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"


class Store:
    def __init__(self, storage: Storage, announcer: Announcer) -> None:
        self._storage = storage
        self._announcer = announcer
        # Records that storage did not take. They stand in for the stored ones.
        self._held: dict[str, str] = {}
        # What lay stored under each key when its held record was refused.
        self._refused_over: dict[str, str | None] = {}
        # Keys whose stored text must not be replaced.
        self._protected: set[str] = set()
        self._has_warned = False

    @property
    def is_saving(self) -> bool:
        return not self._held

    def read(self, key: str) -> str | None:
        return self._held[key] if key in self._held else self._stored(key)

    def save(self, key: str, record: Record) -> str:
        """Store the record, or else hold it in memory, and return its text."""
        text = self._held[key] = envelope.encode(record)
        # Whatever was refused earlier is tried again, in case there is room now.
        for waiting in sorted(self._held.keys() - self._protected):
            self._flush(waiting)
        if self._has_warned and not self._held:
            self._has_warned = False
            self._announcer.withdraw(_NOT_SAVING)
        return text

    def remove(self, key: str) -> None:
        self._held.pop(key, None)
        self._refused_over.pop(key, None)
        if self._stored(key) is not None:
            with suppress(StorageError):
                self._storage.remove(key)

    def keys_under(self, prefix: str) -> list[str]:
        keys = set(self._held)
        with suppress(StorageError):
            keys.update(self._storage.stored_keys())
        return sorted(key for key in keys if key.startswith(prefix))

    def load(
        self,
        key: str,
        subject: str,
        parse: Callable[[Record], T],
        salvage: Callable[[str], Record | None] = lambda _: None,
    ) -> T | None:
        """Read a record. A damaged one is set aside, and replaced by what can be salvaged."""
        text = self.read(key)
        if text is None:
            return None
        try:
            return parse(envelope.decode(text))
        except SpiderError:
            self._set_aside(key, text)
        salvaged = salvage(text)
        outcome = "Nothing could be recovered" if salvaged is None else "The readable part is back"
        self._announcer.warn(f"{subject} was damaged. {outcome}, and the original is kept aside.")
        if salvaged is None:
            return None
        self.save(key, salvaged)
        return parse(salvaged)

    def _flush(self, key: str) -> None:
        stored = self._stored(key)
        if self._refused_over.pop(key, stored) != stored:
            # Another tab has written here since, and knows nothing of what was held.
            self._protected.add(key)
            self._announcer.warn(_OVERTAKEN)
        if key in self._protected:
            return
        try:
            self._storage.set(key, self._held[key])
        except StorageError:
            self._refused_over[key] = stored
            if not self._has_warned:
                self._announcer.warn(_NOT_SAVING)
            self._has_warned = True
        else:
            del self._held[key]

    def _stored(self, key: str) -> str | None:
        if key in self._protected:
            return None
        try:
            text = self._storage.get(key)
        except StorageError:
            return None
        if text is not None and envelope.is_newer(text):
            self._protected.add(key)
            self._announcer.warn(_NEWER, offers_update=True)
            return None
        return text

    def _set_aside(self, key: str, text: str) -> None:
        try:
            self._storage.set(f"damaged:{key}:{checksum(text)}", text)
            self._storage.remove(key)
        except StorageError:
            self._protected.add(key)
            self._announcer.warn(_NOT_SAVING)
