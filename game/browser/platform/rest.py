"""The Python that the first move does not need, which comes later, in an archive of its own.

The build puts there whatever `main` does not import at once. So to keep code out of the start,
import it inside the function that needs it. If the archive has not come by then, the page stands
still until it has; `Loop.with_rest` waits for it without that.
"""

import sys
from importlib.machinery import ModuleSpec
from pathlib import Path
from typing import Final

import js
from sitecustomize import ARCHIVES

_ARCHIVE: Final = "rest.zip"


class RestUnavailableError(Exception):
    """The archive could not be downloaded. The next import tries again."""


class _Finder:
    """Opens the archive when one of its modules is first asked for."""

    def __init__(self, paths: list[str]) -> None:
        self._paths = {path.removesuffix(".pyc").removesuffix("/__init__") for path in paths}

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name.replace(".", "/") not in self._paths:
            return None
        if not is_loaded() and not js.fetchRestNow():
            raise RestUnavailableError(name)
        ARCHIVES.add(_ARCHIVE)
        return ARCHIVES.find_spec(name)


def install() -> None:
    sys.meta_path.append(_Finder(ARCHIVES.read("rest.txt").decode().splitlines()))


def is_loaded() -> bool:
    return Path(_ARCHIVE).exists()
