"""`python -m game.cli.messages`, which the Makefile runs for translators."""

import argparse
import sys
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog

from game.cli.messages.checking import mistranslations, staleness
from game.cli.messages.extraction import extract, new_catalog
from game.cli.messages.files import LOCALES, TEMPLATE, read, translated, write


def update(template: Catalog, folder: Path, new_locales: list[str]) -> None:
    """A changed message keeps its old translation, marked fuzzy."""
    path = folder / TEMPLATE
    if path.exists():
        # So that a run which finds nothing new changes nothing.
        template.creation_date = read(path).creation_date
    write(template, path)
    for path in {*translated(folder), *(folder / f"{locale}.po" for locale in new_locales)}:
        catalog = read(path) if path.exists() else new_catalog(path.stem)
        catalog.update(template)
        catalog.obsolete.clear()
        write(catalog, path)


def faults(template: Catalog, folder: Path) -> list[str]:
    found = [f"{TEMPLATE}: {fault}" for fault in staleness(read(folder / TEMPLATE), template)]
    for path in translated(folder):
        catalog = read(path)
        troubles = (*staleness(catalog, template), *mistranslations(catalog))
        found += [f"{path.name}: {fault}" for fault in troubles]
    return found


def _locale(text: str) -> str:
    try:
        Locale.parse(code := text.replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        raise argparse.ArgumentTypeError(f"{text} is no language code, like it or pt_BR") from None
    return code


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m game.cli.messages")
    commands = parser.add_subparsers(dest="command", required=True)
    updating = commands.add_parser("update", help="bring every file up to date with the sources")
    updating.add_argument("new", nargs="*", type=_locale, metavar="CODE", help="a language to add")
    commands.add_parser("check", help="list what is stale, missing or malformed")
    arguments = parser.parse_args()
    if arguments.command == "update":
        update(extract(), LOCALES, arguments.new)
        return 0
    if found := faults(extract(), LOCALES):
        print(*found, "Run `make messages`, and translate what it adds or marks fuzzy.", sep="\n")
    return int(bool(found))


if __name__ == "__main__":
    sys.exit(main())
