"""localStorage, under a prefix: every project of a GitHub user shares one origin."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, Final

from pyodide.ffi import JsException
from pyscript import window

from game.app.host import StorageError
from game.browser.platform.dom import SITE_PATH

if TYPE_CHECKING:
    from js import Storage

PREFIX: Final = f"spider-solitaire:{SITE_PATH}:"


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    # Some browsers throw on the very name, and others leave it null.
    except (JsException, AttributeError) as error:
        raise StorageError(str(error)) from None


class LocalStorage:
    @cached_property
    def _storage(self) -> Storage:
        """Kept, because a move comes here three times, and the lookup costs more than the call."""
        return window.localStorage

    def get(self, key: str) -> str | None:
        with _refusals():
            text = self._storage.getItem(PREFIX + key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        with _refusals():
            self._storage.setItem(PREFIX + key, text)

    def remove(self, key: str) -> None:
        with _refusals():
            self._storage.removeItem(PREFIX + key)

    def stored_keys(self) -> list[str]:
        with _refusals():
            keys: list[str] = window.Object.keys(self._storage).to_py()
        return [key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX)]
