"""localStorage, under a prefix: every project of a GitHub user shares one origin."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from pyodide.ffi import JsException
from pyscript import window

from game.app.host import StorageError
from game.browser.platform.dom import SITE_PATH

PREFIX: Final = f"spider-solitaire:{SITE_PATH}:"


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    # Some browsers throw on the very name, and others leave it null.
    except (JsException, AttributeError) as error:
        raise StorageError(str(error)) from None


class LocalStorage:
    def get(self, key: str) -> str | None:
        with _refusals():
            text = window.localStorage.getItem(PREFIX + key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        with _refusals():
            window.localStorage.setItem(PREFIX + key, text)

    def remove(self, key: str) -> None:
        with _refusals():
            window.localStorage.removeItem(PREFIX + key)

    def stored_keys(self) -> list[str]:
        with _refusals():
            keys: list[str] = window.Object.keys(window.localStorage).to_py()
        return [key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX)]
