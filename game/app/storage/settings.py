"""The player's choices. Each is a name with a few values, of which the first is the default."""

from collections.abc import Mapping
from typing import Final

from game.app.storage.envelope import Record
from game.app.storage.store import Store
from game.engine import MalformedError

CHOICES: Final = {
    "theme": ("dark", "light", "contrast"),
    "felt": ("green", "blue", "wine", "slate"),
    "back": ("navy", "crimson", "plum"),
    "deck": ("two-colour", "four-colour"),
    "print": ("regular", "large"),
    "dimming": ("on", "off"),
    "hand": ("right", "left"),
    "speed": ("normal", "slow", "fast", "off"),
    "counters": ("shown", "hidden"),
    "sound": ("off", "on"),
    "tap": ("send", "select"),
    "shortcuts": ("on", "off"),
    "difficulty": ("any", "easy", "medium", "hard", "random"),
    "welcome": ("due", "seen"),
}
_KEY: Final = "settings"


def parse_settings(record: Record) -> dict[str, str]:
    chosen = {name: str(record.get(name, values[0])) for name, values in CHOICES.items()}
    for name, value in chosen.items():
        if value not in CHOICES[name]:
            raise MalformedError(f"Its “{name}” setting has an unknown value.")
    return chosen


def _salvage(text: str) -> Record | None:
    pairs = ((name, value) for name, values in CHOICES.items() for value in values)
    return {name: value for name, value in pairs if f'"{name}":"{value}"' in text} or None


class Settings:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.reload()

    def __getitem__(self, name: str) -> str:
        return self.chosen[name]

    def reload(self) -> None:
        stored = self._store.load(_KEY, "Your list of settings", parse_settings, _salvage)
        self.chosen: Mapping[str, str] = stored or parse_settings({})

    def change(self, changes: Record) -> None:
        # Another tab may have changed other settings meanwhile.
        self.reload()
        self.chosen = parse_settings({**self.chosen, **changes})
        self._store.save(_KEY, self.chosen)
