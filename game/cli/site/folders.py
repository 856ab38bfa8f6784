"""The names of the site's folders: a kind, and a fingerprint of the contents."""

import re
from typing import Final

from game.cli.site.files import FINGERPRINT_DIGITS, Files, fingerprint

_KINDS: Final = ("app", "art", "pages", "pools", "runtime")
# The one script outside them, which opens with their names.
SERVICE_WORKER: Final = "service-worker.js"
SERVICE_WORKER_OPENING: Final = b"const BUILD = "


def language_kind(tag: str) -> str:
    """Each language is a kind of its own, so that a player stores no other."""
    return f"lang-{tag}"


def folder_name(kind: str, files: Files) -> str:
    return f"{kind}-{fingerprint(files)}"


def kind_of(name: str) -> str | None:
    """The kind of folder that the name has the form of."""
    kinds = "|".join((*_KINDS, language_kind(r"[\w-]+")))
    found = re.fullmatch(f"({kinds})-[0-9a-f]{{{FINGERPRINT_DIGITS}}}", name)
    return found[1] if found else None
