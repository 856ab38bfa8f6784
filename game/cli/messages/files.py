"""Reading and writing the template, and the `.po` file of each language."""

from io import BytesIO
from pathlib import Path
from typing import Final

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po

from game.cli.sources import SOURCE_ROOT

LOCALES: Final = SOURCE_ROOT / "locales"
TEMPLATE: Final = "messages.pot"
_LINE_WIDTH: Final = 100


def translated(folder: Path = LOCALES) -> list[Path]:
    """A file for each language, named for it, such as `de.po` or `pt_BR.po`."""
    return sorted(folder.glob("*.po"))


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def write(catalog: Catalog, path: Path) -> None:
    text = BytesIO()
    write_po(text, catalog, width=_LINE_WIDTH, include_lineno=False, include_previous=True)
    path.write_bytes(text.getvalue().rstrip() + b"\n")


def messages_of(catalog: Catalog) -> list[Message]:
    """Without the header, which gettext keeps as the translation of nothing."""
    return [message for message in catalog if message.id]


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """A message's English or its translation as a list, whether or not it has plurals."""
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def sources_of(message: Message) -> set[str]:
    return {path for path, _line in message.locations}
