"""The names of the site's folders: a kind, and a fingerprint of the contents."""

import re
from typing import Final, Literal, TypeAlias, get_args

from game.cli.site.files import FINGERPRINT_DIGITS, Files, fingerprint

FolderKind: TypeAlias = Literal["app", "art", "pages", "pools", "runtime"]
_NAME: Final = re.compile(f"({'|'.join(get_args(FolderKind))})-[0-9a-f]{{{FINGERPRINT_DIGITS}}}")


def folder_name(kind: FolderKind, files: Files) -> str:
    return f"{kind}-{fingerprint(files)}"


def is_folder_name(name: str) -> bool:
    return _NAME.fullmatch(name) is not None
