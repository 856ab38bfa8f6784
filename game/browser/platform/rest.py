"""The Python that the first move does not need, which comes later, in an archive of its own.

The build puts there whatever `main` does not import at once. So to keep code out of the start,
import it inside the function that needs it. If the archive has not come by then, the page stands
still until it has; `Loop.with_rest` waits for it without that.
"""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import Final
from zipimport import zipimporter

import js

_ARCHIVE: Final = Path("rest.zip")


class RestUnavailableError(Exception):
    """The archive could not be downloaded. The next import tries again."""


class _Finder:
    """Finds the archive's modules, although their packages may lie in another."""

    def __init__(self, paths: list[str]) -> None:
        self._paths = {path.removesuffix(".pyc").removesuffix("/__init__") for path in paths}

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        place = name.replace(".", "/")
        if place not in self._paths:
            return None
        if not is_loaded() and not js.fetchRestNow():
            raise RestUnavailableError(name)
        return zipimporter(str((_ARCHIVE / place).parent)).find_spec(name)


def install() -> None:
    listing = zipimporter("game.zip").get_data("rest.txt")
    sys.meta_path.append(_Finder(listing.decode().splitlines()))


def is_loaded() -> bool:
    return _ARCHIVE.exists()
