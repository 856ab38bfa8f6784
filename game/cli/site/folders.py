"""The names of the site's folders: a kind, and a fingerprint of the contents."""

import re
from typing import Final, Literal, TypeAlias, get_args

from game.cli.site.files import FINGERPRINT_DIGITS, Files, fingerprint

FolderKind: TypeAlias = Literal["app", "art", "pages", "pools", "runtime"]
# The one script outside them, which opens with their names.
SERVICE_WORKER: Final = "service-worker.js"
SERVICE_WORKER_OPENING: Final = b"const BUILD = "
_KINDS: Final[tuple[FolderKind, ...]] = get_args(FolderKind)


def folder_name(kind: FolderKind, files: Files) -> str:
    return f"{kind}-{fingerprint(files)}"


def kind_of(name: str) -> FolderKind | None:
    """The kind of folder that the name has the form of."""
    digits = f"[0-9a-f]{{{FINGERPRINT_DIGITS}}}"
    return next((kind for kind in _KINDS if re.fullmatch(f"{kind}-{digits}", name)), None)
